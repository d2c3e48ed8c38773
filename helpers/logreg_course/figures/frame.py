"""The parts of a live figure that move, drawn apart from its background."""

import io
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D, ScaledTranslation
from numpy.typing import ArrayLike
from PIL import Image

from logreg_course.figures.picture import DENSITY
from logreg_course.figures.style import INK, PIXELS_PER_INCH

_SVG_DPI = 72
_NOTICE_INCHES = (1.35, 0.22)
_NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])


class Frame:
    """What one setting of the controls puts on top of the panels. Each move starts a new one."""

    def __init__(self, panels: Sequence[Axes]) -> None:
        self.panels = panels
        self._figure: Any = panels[0].figure
        self.artists: list[Artist] = []
        self.cut_off: list[Axes] = []  # panels whose results do not all fit

    def line(self, panel: Axes, x: ArrayLike, y: ArrayLike, **style: Any) -> None:
        """A line, cut off silently at the panel's edge."""
        self._add(panel, Line2D(x, y, **{"color": INK, "linewidth": 2.2, **style}))

    def curve(self, panel: Axes, x: ArrayLike, y: ArrayLike, **style: Any) -> None:
        """A line whose points are results, so the panel says so if some are out of view."""
        self.line(panel, x, y, **style)
        for values, limits in ((x, panel.get_xlim()), (y, panel.get_ylim())):
            values = np.asarray(values)
            if np.any((values < min(limits)) | (values > max(limits))):
                self.cut_off.append(panel)

    def markers(self, panel: Axes, x: ArrayLike, y: ArrayLike, **style: Any) -> None:
        """A few markers, by default large dots with a white rim."""
        dot = {"marker": "o", "markersize": 10, "markeredgecolor": "white", "linestyle": "none"}
        self.curve(panel, np.atleast_1d(x), np.atleast_1d(y), **{**dot, **style})

    def dots(self, panel: Axes, x: ArrayLike, y: ArrayLike, size: float = 4, **style: Any) -> None:
        """Hundreds of dots, as one path of round stubs: markers would cost an SVG element each."""
        stub = np.array([0, 1e-5 * np.ptp(panel.get_xlim()), np.nan])
        x, y = np.add.outer(x, stub).ravel(), np.repeat(y, 3)
        self.curve(panel, x, y, linewidth=size, solid_capstyle="round", snap=False, **style)

    def fill(self, panel: Axes, outlines: Sequence[np.ndarray], **style: Any) -> None:
        """Polygons. One that runs the other way round inside another is a hole."""
        paths = [Path(np.vstack([o, o[:1]]), closed=True) for o in outlines if len(o) > 2]
        if paths:
            self._add(panel, PathPatch(Path.make_compound_path(*paths), linewidth=0, **style))

    def text(
        self, panel: Axes, x: float, y: float, words: str, size: float = 11, align: float = 0.5
    ) -> None:
        """Words centered on height y. `align` is 0 to start at x, 0.5 to center, 1 to end there."""
        outline = _outline(words, size, align)
        in_inches = Affine2D().scale(1 / 72) + self._figure.dpi_scale_trans
        patch = PathPatch(outline, color=INK, linewidth=0, snap=False)
        patch.set_transform(in_inches + ScaledTranslation(x, y, panel.transData))  # type: ignore[arg-type]
        self.artists.append(patch)

    def svg(self) -> bytes:
        """The frame alone, on a clear ground."""
        self._figure.set_dpi(_SVG_DPI)
        text = io.StringIO()
        width, height = self._figure.bbox.size
        renderer = RendererSVG(width, height, text, metadata=_NO_METADATA)
        self._draw(renderer)
        renderer.finalize()
        return text.getvalue().encode()

    def over(self, background: Image.Image) -> Image.Image:
        """The frame and its background as one image."""
        self._figure.set_dpi(PIXELS_PER_INCH * DENSITY)
        renderer = RendererAgg(*background.size, self._figure.dpi)
        self._draw(renderer)
        layer = Image.frombuffer("RGBA", background.size, renderer.buffer_rgba())
        return Image.composite(layer.convert("RGB"), background, layer)

    def _add(self, panel: Axes, artist: Artist) -> None:
        artist.set_figure(self._figure)
        artist.set_transform(panel.transData)
        artist.set_clip_box(panel.bbox)
        self.artists.append(artist)

    def _draw(self, renderer: RendererBase) -> None:
        notices = Frame(self.panels)
        for panel in dict.fromkeys(self.cut_off):
            to_data = (panel.transAxes - panel.transData).transform
            width, height = np.divide(_NOTICE_INCHES, panel.bbox.size) * self._figure.dpi
            left, bottom = 1 - width, 1 - height
            card = to_data([(left, bottom), (1, bottom), (1, 1), (left, 1)])
            notices.fill(panel, [card], color="#FFF3C4")
            x, y = to_data((1 - width / 2, 1 - height / 2))
            notices.text(panel, x, y, "runs off the chart", size=10)
        for artist in self.artists + notices.artists:
            artist.draw(renderer)


@lru_cache(maxsize=512)
def _outline(words: str, size: float, align: float) -> Path:
    """Laying text out costs more than all the lines of a frame, and the same words come back."""
    path = TextPath(
        (0, 0), words.replace("$", r"\$"), prop=FontProperties(family="DejaVu Sans", size=size)
    )
    width = path.vertices[:, 0].max()
    return path.transformed(Affine2D().translate(-align * width, -0.36 * size))
