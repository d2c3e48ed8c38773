"""Live figures: a background sent once, and on top of it a small SVG that follows the controls."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import numpy as np
from matplotlib.axes import Axes

from logreg_course.exercises.running import Sink
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Trouble, Watched, whose_code
from logreg_course.figures.picture import Picture, rasterize
from logreg_course.figures.showing import STYLE, as_text, show
from logreg_course.figures.style import course_style
from logreg_course.timelimit import TooSlow, time_limit

PATIENCE_SECONDS = 3
_ACCESSIBILITY = Path(__file__).with_name("accessibility.js").read_text(encoding="utf-8")

Caption = tuple[str, str]  # a headline and the sentences after it, both plain text


class LiveFigure:
    """A figure with controls.

    `background` returns the panels. Its parameters name the controls that change the axes.
    `move(frame, **controls)` draws what moves and returns the caption.
    """

    def __init__(
        self,
        background: Callable[..., Sequence[Axes]],
        move: Callable[..., Caption],
        controls: dict[str, widgets.Widget],
        runs: list[Watched],
        alt: str,
        extras: Sequence[widgets.Widget] = (),
    ) -> None:
        self.controls, self.runs, self.alt = controls, runs, alt
        self.background, self.move = background, move
        self.axes_controls = list(inspect.signature(background).parameters)
        self._backgrounds: dict[tuple, tuple[Sequence[Axes], Picture, str]] = {}
        self._back = widgets.HTML()
        self._front = widgets.Image(format="svg+xml")
        self._caption = widgets.HTML().add_class("logreg-caption")
        self.owners = whose_code(runs)
        self.redraw()
        parts = [
            widgets.Box([*controls.values(), *extras]).add_class("logreg-controls"),
            widgets.GridBox([self._back, self._front]).add_class("logreg-layers"),
            self._caption,
            widgets.HTML(f"{STYLE}{self.owners}").add_class("logreg-owners"),
        ]
        parts[1].layout.max_width = f"{self._picture.width}px"
        self.widget = widgets.VBox(parts).add_class("logreg-live")
        for control in controls.values():
            control.observe(lambda _: self.redraw(), "value")

    def redraw(self) -> None:
        """Bring the picture and the caption in line with the controls."""
        values = {name: control.value for name, control in self.controls.items()}
        panels, self._picture, html = self._background_for(values)
        self.frame = Frame(panels)
        self.trouble = self._attempt(values)
        if self.trouble:
            self.caption = ("The figure could not be finished.", self.trouble)
        self._back.value = html
        self._caption.value = self._caption_html()
        self._front.value = self.frame.svg()

    def snapshot(self) -> Picture:
        """The figure as it stands, as a still."""
        return Picture(self.frame.over(self._picture.image), self.alt)

    def _attempt(self, values: dict[str, Any]) -> str:
        """Draw the frame, and say what went wrong: an error in a callback would show nowhere."""
        try:
            quiet = redirect_stdout(Sink())
            with np.errstate(all="ignore"), quiet, time_limit(PATIENCE_SECONDS):
                self.caption = self.move(self.frame, **values)
        except TooSlow:
            return (
                f"The code was stopped after {PATIENCE_SECONDS} seconds. Look for a loop that "
                "never ends, or a loop over the rows that one array operation could replace."
            )
        except Trouble as trouble:
            return str(trouble)
        except Exception as error:
            return f"The results could not be used ({type(error).__name__}: {error})."
        return ""

    def _background_for(self, values: dict[str, Any]) -> tuple[Sequence[Axes], Picture, str]:
        setting = tuple(values[name] for name in self.axes_controls)
        if setting not in self._backgrounds:
            with course_style():
                panels = self.background(*setting)
                if self._backgrounds:  # keep each panel where it was, whatever its new tick labels
                    panels[0].get_figure(root=True).set_layout_engine("none")  # type: ignore[union-attr]
                    for panel, before in zip(panels, self.frame.panels, strict=True):
                        panel.set_position(before.get_position())
                picture = Picture(rasterize(panels[0].figure), self.alt)
            html = picture.html(f' onload="{escape(_ACCESSIBILITY)}"')
            self._backgrounds[setting] = panels, picture, html
        return self._backgrounds[setting]

    def _caption_html(self) -> str:
        headline, sentences = self.caption
        return as_text(f"<b>{escape(headline)}</b> {escape(sentences)}")

    def _ipython_display_(self) -> None:
        show(self.widget, self.snapshot().html() + self._caption_html(), f"Live figure: {self.alt}")
