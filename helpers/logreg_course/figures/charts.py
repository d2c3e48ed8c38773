"""General charts for results that a lesson computes itself."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from logreg_course.figures.picture import still
from logreg_course.figures.style import (
    BLUE,
    GRAY,
    GREEN,
    INK,
    ORANGE,
    PURPLE,
    legend_below,
    new_panels,
)

CURVE_LOOKS = ((PURPLE, "-"), (GREEN, "--"), (INK, ":"))


@still
def curves(
    x: np.ndarray, heights: dict[str, Sequence[float]], title: str, alt: str, **axes: object
) -> tuple[Axes, str]:
    """Up to three named curves. Other keywords, such as xlabel and xscale, go to the axes."""
    (panel,) = new_panels(title, height=3.3)
    for index, (name, values) in enumerate(heights.items()):
        color, dashes = CURVE_LOOKS[index]
        panel.plot(x, values, color=color, linestyle=dashes, label=name)
    panel.set(**axes)
    if panel.get_xscale() == "log":
        panel.xaxis.set_major_formatter("{x:,g}")
    panel.grid(alpha=0.3)
    if len(heights) > 1:
        legend_below(panel)
    return panel, alt


@still
def largest_weights(
    names: Sequence[str], weights: Sequence[float], positive: str, count: int = 12
) -> tuple[Axes, str]:
    """The largest weights of standardized features, as bars."""
    sizes = np.asarray(weights, dtype=float)
    top = np.argsort(-np.abs(sizes), kind="stable")[:count]
    top = top[np.argsort(sizes[top], kind="stable")]
    labels, positive = [shorten(list(names)[index], 44) for index in top], shorten(positive, 17)
    (panel,) = new_panels(
        f"What counts most for and against “{positive}”", height=1.3 + 0.23 * len(top)
    )
    panel.barh(range(len(top)), sizes[top], color=np.where(sizes[top] > 0, ORANGE, BLUE))
    panel.set_yticks(range(len(top)), labels, parse_math=False)
    panel.axvline(0, color=GRAY, linewidth=1)
    panel.set_xlabel("change in log-odds per standard deviation", loc="right")  # clear of the edge
    bars = ", ".join(f"{name} {size:+.1f}" for name, size in zip(labels, sizes[top], strict=True))
    return panel, f"Bars for the largest weights, from against to toward {positive}: {bars}."


def shorten(name: object, width: int) -> str:
    """A user's name for a column or a class, on one line and short enough for a label."""
    text = " ".join(str(name).split())
    return text if len(text) <= width else f"{text[: width // 2]}…{text[1 - width // 2 :]}"
