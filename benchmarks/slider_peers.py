"""Runs inside a lesson's kernel: a live figure beside the two things it is measured against."""

import gc
from typing import Any

import ipywidgets as widgets
import psutil
from IPython.display import display
from matplotlib_inline.backend_inline import set_matplotlib_formats

from logreg_course.figures.frame import Frame
from logreg_course.figures.live import LiveFigure
from logreg_course.figures.style import PIXELS_PER_INCH, course_style


def twin(control: widgets.Widget) -> widgets.Widget:
    """Another control of the same kind, range and value."""
    names = ("min", "max", "step", "options", "value")
    return type(control)(
        **{name: getattr(control, name) for name in names if control.has_trait(name)}
    )


def contenders(figure: LiveFigure) -> widgets.Widget:
    """The figure, the same figure under `interact`, and a callback that draws nothing."""
    set_matplotlib_formats("retina")
    name, first = next(iter(figure.controls.items()))
    defaults = {key: control.value for key, control in figure.controls.items()}

    def redraw_everything(value: Any) -> None:
        values = defaults | {name: value}
        with course_style():
            panels = figure.background(*(values[key] for key in figure.axes_controls))
            frame = Frame(panels)
            caption = figure.move(frame, **values)
            for artist in frame.artists:
                artist.set_in_layout(False)
                panels[0].figure.add_artist(artist)
            panels[0].figure.set_dpi(PIXELS_PER_INCH)  # type: ignore[union-attr]
            display(panels[0].figure)
        print(*caption)

    usual = widgets.interactive(redraw_everything, value=twin(first))
    control, readout = twin(first), widgets.HTML("ready")
    control.observe(lambda change: setattr(readout, "value", str(change.new)), "value")
    empty = widgets.VBox([control, readout])
    boxes = {"ours": figure.widget, "usual": usual, "empty": empty}
    return widgets.VBox([box.add_class(f"contender-{key}") for key, box in boxes.items()])


def growth_in_megabytes(figure: LiveFigure, moves: int) -> float:
    """How much more memory the kernel holds after this many further moves of the first slider."""
    slider = next(iter(figure.controls.values()))

    def after(count: int) -> int:
        for move in range(count):
            slider.value = 0.5 + move / count
        return psutil.Process().memory_info().rss

    gc.collect()  # or freeing the figures that `interact` left behind would hide growth
    before = after(100)
    return (after(moves) - before) / 1e6
