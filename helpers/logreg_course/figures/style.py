"""One look for every figure. The class colors are Okabe and Ito's, safe for color blindness."""

from contextlib import AbstractContextManager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

BLUE, ORANGE, GREEN, PURPLE = "#0072B2", "#D55E00", "#009E73", "#8E3B7A"
INK, GRAY, PALE = "#1A1A1A", "#666666", "#D9D9D9"
CLASS_COLORS = (BLUE, ORANGE, GREEN)
CLASS_MARKERS = ("o", "^", "s")
GUIDE: dict[str, Any] = {"color": GRAY, "linewidth": 1, "linestyle": "--"}

PIXELS_PER_INCH = 96
WIDE, NARROW = 9.6, 7.2

_SETTINGS: dict[Any, Any] = {
    "font.size": 11,
    "axes.titlesize": 11,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GRAY,
    "axes.facecolor": "white",
    # An opaque white card reads the same on JupyterLab's light and dark themes.
    "figure.facecolor": "white",
    "figure.constrained_layout.h_pad": 0.06,
    "figure.constrained_layout.w_pad": 0.08,
    "legend.frameon": False,
    "legend.columnspacing": 1.4,
    "legend.handletextpad": 0.5,
    "lines.linewidth": 2.2,
    "text.color": INK,
    "text.hinting": "no_hinting",  # or text would be laid out at one width and drawn at another
    "xtick.labelsize": 10,
    "ytick.labelsize": 10,
}


def course_style() -> AbstractContextManager:
    """The course's settings, for the length of a block: the learner's own plots keep theirs."""
    return matplotlib.rc_context(_SETTINGS)


def new_panels(
    title: str, mosaic: str = "A", height: float = 3.7, width: float | None = None, **grid: Any
) -> list[Axes]:
    """The panels of a new figure, in alphabetical order. The title states the figure's point."""
    figure = Figure((width or (NARROW if mosaic == "A" else WIDE), height), layout="constrained")
    figure.suptitle(title, x=0.012, ha="left", size=13, weight="bold", parse_math=False)
    panels = figure.subplot_mosaic(mosaic, **grid)
    return [panels[letter] for letter in sorted(panels)]


def key(panel: Axes, label: str, **style: Any) -> None:
    """A legend entry for something that is drawn later, or drawn many times."""
    panel.plot([], [], label=label, **style)


def region_key(panel: Axes, label: str, color: str, alpha: float) -> None:
    """A legend entry for a shaded region."""
    panel.fill([], [], label=label, color=color, alpha=alpha, linewidth=0)


def legend_below(panel: Axes) -> None:
    """One legend for the whole figure, under the panels, where it cannot cover data."""
    entries: dict[str, Any] = {}
    for other in panel.figure.axes:
        handles, labels = other.get_legend_handles_labels()
        entries.update(zip(labels, handles, strict=True))
    place: Any = "outside lower center"  # missing from matplotlib's annotations
    panel.figure.legend(entries.values(), entries.keys(), loc=place, ncols=len(entries))
