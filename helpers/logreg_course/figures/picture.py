"""A still picture with alt text."""

import base64
import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from html import escape
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from logreg_course.figures.style import PIXELS_PER_INCH, course_style

DENSITY = 2  # image pixels per screen pixel, for sharp text on high-density screens


@dataclass(frozen=True)
class Picture:
    """Shows as an HTML image: JupyterLab and nbconvert drop alt text from any other output."""

    image: Image.Image
    alt: str

    def html(self, attributes: str = "") -> str:
        png = io.BytesIO()
        self.image.save(png, "png", compress_level=4)
        width, height = (side // DENSITY for side in self.image.size)
        return (
            f'<img alt="{escape(self.alt)}" width="{width}" height="{height}" '
            f'style="max-width: 100%; height: auto"{attributes} '
            f'src="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}">'
        )

    def _repr_html_(self) -> str:
        return self.html()

    def __repr__(self) -> str:
        return f"Figure: {self.alt}"


def rasterize(figure: Any) -> Image.Image:
    """The figure's pixels."""
    figure.set_dpi(PIXELS_PER_INCH * DENSITY)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba()).convert("RGB")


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
