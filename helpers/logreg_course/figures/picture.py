"""A still picture with alt text."""

import base64
import io
import warnings
from collections.abc import Callable
from functools import lru_cache, wraps
from html import escape
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from PIL import Image

from logreg_course.figures.style import PIXELS_PER_INCH, course_style

DENSITY = 2  # image pixels per screen pixel, for sharp text on high-density screens


class Picture:
    """Shows as an HTML image: JupyterLab and nbconvert drop alt text from any other output."""

    def __init__(self, image: Image.Image, alt: str) -> None:
        self.alt = alt
        self.width, self.height = (side // DENSITY for side in image.size)
        self._png = io.BytesIO()  # kept compressed, since a notebook never lets go of an output
        image.save(self._png, "png", compress_level=3)

    @property
    def image(self) -> Image.Image:
        return Image.open(self._png)

    def html(self, attributes: str = "") -> str:
        return (
            f'<img alt="{escape(self.alt)}" width="{self.width}" height="{self.height}" '
            f'style="max-width: 100%; height: auto"{attributes} '
            f'src="data:image/png;base64,{base64.b64encode(self._png.getvalue()).decode()}">'
        )

    def _repr_html_(self) -> str:
        return self.html()

    def __repr__(self) -> str:
        return f"Figure: {self.alt}"


def rasterize(figure: Any) -> Image.Image:
    """The figure's pixels. Its panels stay where they are from here on."""
    with warnings.catch_warnings():  # a user's label may be in a script that the font lacks
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        FigureCanvasAgg(figure)
        figure.set_dpi(PIXELS_PER_INCH)
        if layout := figure.get_layout_engine():
            layout.execute(figure)
            figure.set_layout_engine("none")
        figure.set_dpi(PIXELS_PER_INCH * DENSITY)
        size = round(figure.bbox.width), round(figure.bbox.height)
        renderer = _shared_renderer(*size)
        renderer.clear()
        figure.draw(renderer)
    return Image.frombuffer("RGBA", size, renderer.buffer_rgba()).convert("RGB")


@lru_cache(maxsize=8)
def _shared_renderer(width: int, height: int) -> RendererAgg:
    """A figure holds on to its renderer, and each run of a cell would keep megabytes."""
    return RendererAgg(width, height, PIXELS_PER_INCH * DENSITY)


def with_alt_text(figure: Figure, alt: str) -> Picture:
    """A figure made with pyplot, as a picture that a screen reader can describe."""
    from matplotlib import pyplot

    pyplot.close(figure)  # or the notebook would show it a second time
    return Picture(rasterize(figure), alt)


def still(draw: Callable[..., tuple[Axes, str]]) -> Callable[..., Picture]:
    """Decorates a function that draws a figure and returns one of its panels and its alt text."""

    @wraps(draw)
    def picture(*args: Any, **kwargs: Any) -> Picture:
        with course_style():
            panel, alt = draw(*args, **kwargs)
            return Picture(rasterize(panel.figure), alt)

    return picture
