"""Figures for lesson 05: the slope of the sigmoid and the gradient of the cost."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from logreg_course.core.model import sigmoid, sigmoid_slope
from logreg_course.figures.frame import Frame
from logreg_course.figures.landscape import WEIGHT_LABELS, landscape, weight_sliders
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.picture import still
from logreg_course.figures.style import GRAY, INK, ORANGE, PURPLE, key, legend_below, new_panels

_ARROW_SCALE = 4


@still
def sigmoid_and_slope() -> tuple[Axes, str]:
    z = np.linspace(-8, 8, 161)
    (panel,) = new_panels("The sigmoid is steepest where the model is least sure", height=3.1)
    panel.plot(z, sigmoid(z), color=INK, label="the sigmoid g(z)")
    panel.plot(z, sigmoid_slope(z), "--", color=PURPLE, label="its slope g′(z)")
    panel.set(xlabel="score z", ylabel="value", yticks=[0, 0.25, 0.5, 1])
    panel.grid(alpha=0.3)
    legend_below(panel)
    return panel, "The sigmoid and its slope, a bump that peaks at 0.25 where the score is 0."


@still
def gradient_shapes() -> tuple[Axes, str]:
    (panel,) = new_panels("Each slope is one row of Xᵀ times the column of errors", height=3.1)
    blocks = [
        (0, 3, 6, "Xᵀ\n(n + 1, m)", lambda row, _: row == 1),
        (8.5, 6, 1, "h − y\n(m,)", lambda *_: True),
        (15, 3, 1, "gradient\n(n + 1,)", lambda row, _: row == 1),
    ]
    for left, rows, columns, name, is_used in blocks:
        for row, column in np.ndindex(rows, columns):
            shade = "#DDB8D3" if is_used(row, column) else "white"
            corner = (left + column, rows / 2 - row - 1)
            panel.add_patch(Rectangle(corner, 1, 1, facecolor=shade, edgecolor=GRAY))
        panel.text(left + columns / 2, -3.3, name, ha="center", va="top")
    for row, name in enumerate(["ones", "radius", "texture"]):
        panel.text(-0.3, 1 - row, name, ha="right", va="center")
        panel.text(16.3, 1 - row, f"slope along θ{'₀₁₂'[row]}", va="center")
    panel.text(7.25, 0, "@", size=16, ha="center", va="center")
    panel.text(12.25, 0, "/ m   =", size=16, ha="center", va="center")
    panel.set(xlim=(-3, 21), ylim=(-5, 3.2), aspect="equal")
    panel.axis("off")
    return panel, (
        "X transposed, with a row for each weight and a column for each tumor, times the column of "
        "errors, divided by m, gives a column with one slope for each weight."
    )


def gradient_explorer(cost: Callable, gradient: Callable) -> LiveFigure:
    """The gradient as an arrow on the map, and as a tangent to the slice along each weight."""
    height_of, slopes_of, land = Watched("cost", cost), Watched("gradient", gradient), landscape()

    def background() -> list[Axes]:
        panels = new_panels(
            "The gradient is one slope for each weight, and points uphill", "ABC", 4
        )
        land.draw(panels[0])
        # Equal scales, or the arrow would not look square to the contours.
        panels[0].set(title="The cost (paler is lower)", aspect="equal")
        for weight, cut in enumerate(panels[1:]):
            cut.set(xlim=land.view[weight], ylim=(0, 3.5), xlabel=WEIGHT_LABELS[weight])
            cut.set(ylabel="cost J", title=f"Changing only θ{'₀₁'[weight]}")
        key(panels[1], "cost", color=INK)
        key(panels[1], f"gradient (arrow drawn {_ARROW_SCALE} times as long)", color=ORANGE)
        legend_below(panels[0])
        return panels

    def move(frame: Frame, theta1: float, theta0: float) -> Caption:
        (chart, *cuts), theta = frame.panels, np.array([theta0, theta1])
        height = height_of(theta, land.X, land.y, shape=())
        slopes = slopes_of(theta, land.X, land.y, shape=(2,))
        _draw_arrow(frame, chart, theta, _ARROW_SCALE * slopes)
        frame.markers(chart, *theta, color=PURPLE, markersize=8)
        for weight, cut in enumerate(cuts):
            thetas, reach = land.slice_through(theta, weight), np.array([-2.0, 2.0])
            frame.curve(cut, thetas[:, weight], land.heights(thetas))
            frame.line(cut, theta[weight] + reach, height + reach * slopes[weight], color=ORANGE)
            frame.markers(cut, theta[weight], height, color=PURPLE)
        moves = ["lower" if slope > 0 else "raise" for slope in slopes]
        return (
            f"Gradient ({slopes[0]:.3f}, {slopes[1]:.3f}).",
            f"To go downhill from cost {height:.3f}, {moves[0]} θ₀ and {moves[1]} θ₁.",
        )

    alt = (
        "The contours of the cost with an arrow that points uphill, at right angles to them, and "
        "two slices of the cost, each with a tangent whose slope is one entry of the gradient."
    )
    return LiveFigure(background, move, weight_sliders(1, 1.5, 2), [height_of, slopes_of], alt)


def _draw_arrow(frame: Frame, panel: Axes, start: np.ndarray, arrow: np.ndarray) -> None:
    back = arrow * min(0.5, 0.55 / (np.hypot(*arrow) + 1e-12))
    tip, across = start + arrow, np.array([-back[1], back[0]]) / 2
    frame.curve(panel, *np.array([start, tip - back]).T, color=ORANGE)
    frame.fill(panel, [np.array([tip, tip - back + across, tip - back - across])], color=ORANGE)
