"""Figures for lesson 04: ways to judge a fit, and the one that works."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.model import sigmoid
from logreg_course.figures.frame import Frame
from logreg_course.figures.landscape import WEIGHT_LABELS, landscape, weight_sliders
from logreg_course.figures.learner import NOT_FINITE, Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import RADII, draw_fit, radius_panel, tumors
from logreg_course.figures.picture import still
from logreg_course.figures.style import (
    BLUE,
    CLASS_COLORS,
    GUIDE,
    INK,
    ORANGE,
    PURPLE,
    legend_below,
    new_panels,
)


def is_mistake(z: np.ndarray, y: np.ndarray) -> np.ndarray:
    return (z >= 0) != y


def squared_error(z: np.ndarray, y: np.ndarray) -> np.ndarray:
    return (sigmoid(z) - y) ** 2


@still
def two_failed_costs() -> tuple[Axes, str]:
    land = landscape()
    steps, bowl = new_panels(
        "Two natural costs go flat, and give no hint of the way down", "AB", 3.3
    )
    close = np.column_stack([np.full(400, land.best[0]), np.linspace(2, 6, 400)])
    steps.plot(close[:, 1], len(land.y) * land.heights(close, is_mistake), color=INK)
    steps.set(title="Counting mistakes: flat steps", ylabel="mistakes", xlabel=WEIGHT_LABELS[1])
    steps.locator_params(axis="y", integer=True)
    wide = np.column_stack([np.full(200, land.best[0]), np.linspace(-15, 15, 200)])
    errors = land.heights(wide, squared_error)
    bowl.plot(wide[:, 1], errors, color=INK)
    bowl.plot(wide[[0, 115], 1], errors[[0, 115]], marker="o", label="a chord", **GUIDE)
    bowl.set(title="Squared error: a high plateau", xlabel=WEIGHT_LABELS[1])
    bowl.set_ylabel("mean squared error")
    bowl.legend()
    return bowl, (
        "Left, the number of mistakes against the radius weight is a staircase. Right, squared "
        "error has a plateau at negative weights and bulges above a chord, so it is not convex."
    )


@still
def coin_likelihood(heads: int, tails: int) -> tuple[Axes, str]:
    p, best = np.linspace(0, 1, 201), heads / (heads + tails)
    (panel,) = new_panels(
        f"{heads} heads and {tails} tails are likeliest at p = {best:g}", height=3
    )
    panel.plot(p, p**heads * (1 - p) ** tails, color=INK)
    panel.axvline(best, **GUIDE)
    panel.set(xlabel="p, the coin's probability of heads", ylabel="likelihood")
    return panel, f"The likelihood against p: a single hill with its top at p = {best:g}."


@still
def loss_curves() -> tuple[Axes, str]:
    h = np.linspace(0.005, 0.995, 199)
    (panel,) = new_panels("Being sure and wrong costs without limit", height=3.2)
    panel.plot(h, -np.log(h), color=ORANGE, label="malignant (y = 1): −log h")
    panel.plot(h, -np.log(1 - h), "--", color=BLUE, label="benign (y = 0): −log(1 − h)")
    panel.set(xlabel="h, the model's probability of malignant", ylabel="loss", xlim=(0, 1))
    legend_below(panel)
    return panel, (
        "Two mirrored curves. The loss of a malignant tumor is 0 at h = 1 and shoots up as h nears "
        "0; the loss of a benign tumor does the opposite."
    )


def three_costs_explorer(cost: Callable) -> LiveFigure:
    """The three surfaces as maps, each above a slice through the chosen point."""
    watched, land = Watched("cost", cost), landscape()

    def background() -> list[Axes]:
        panels = new_panels("Of the three, only the cost J is a bowl", "ABC;DEF", 5)
        land.draw(panels[0], is_mistake)
        land.draw(panels[1], squared_error)
        land.draw(panels[2])
        names = ("share of mistakes", "squared error", "cost J")
        for chart, cut, name, top in zip(panels[:3], panels[3:], names, (1, 0.7, 4), strict=True):
            chart.set_title(f"{name[0].upper()}{name[1:]} (paler is lower)")
            cut.set(xlim=land.view[1], ylim=(0, top), xlabel=WEIGHT_LABELS[1], ylabel=name)
        return panels

    def move(frame: Frame, theta1: float, theta0: float) -> Caption:
        thetas = np.vstack([land.slice_through([theta0, theta1], 1, 61), [theta0, theta1]])
        cuts = [land.heights(thetas, is_mistake), land.heights(thetas, squared_error)]
        cuts.append(watched.each(thetas, land.X, land.y))
        for chart, cut, heights in zip(frame.panels[:3], frame.panels[3:], cuts, strict=True):
            frame.line(chart, [theta0] * 2, land.view[1], color=PURPLE, linewidth=1.2)
            frame.markers(chart, theta0, theta1, color=PURPLE)
            frame.curve(cut, thetas[:-1, 1], heights[:-1], color=PURPLE)
            frame.markers(cut, theta1, heights[-1], color=PURPLE)
        mistakes, squared, loss = (heights[-1] for heights in cuts)
        return (
            f"Mistakes {mistakes:.1%}, squared error {squared:.3f}, cost {loss:.3f}.",
            "Each lower panel is the height along the vertical line in the map above it."
            if np.isfinite(cuts).all()
            else NOT_FINITE,
        )

    alt = (
        "Maps of three costs over the two weights, each with a slice below it. Mistakes and "
        "squared error have flat stretches; the cost J is a single smooth bowl."
    )
    return LiveFigure(background, move, weight_sliders(-3, -1), [watched], alt)


def cost_explorer(cost: Callable, example_loss: Callable) -> LiveFigure:
    """A point on the map of the cost, the curve it stands for, and each tumor's loss."""
    total, each = Watched("cost", cost), Watched("example_loss", example_loss)
    land, radius = landscape(), tumors()[0][:, 0]

    def background() -> list[Axes]:
        panels = chart, fitted, losses = new_panels("Each point on the map is one curve", "ABC")
        land.draw(chart)
        chart.set_title("The cost (paler is lower)")
        radius_panel(fitted)
        fitted.set_title("The curve at that point")
        losses.set(xlim=RADII[[0, -1]], ylim=(-0.3, 8), xlabel="radius", ylabel="loss")
        losses.set_title("Each tumor's loss")
        legend_below(chart)
        return panels

    def move(frame: Frame, theta1: float, theta0: float) -> Caption:
        (chart, fitted, losses), theta = frame.panels, np.array([theta0, theta1])
        frame.markers(chart, *theta, color=PURPLE)
        draw_fit(frame, fitted, land.curve_X @ theta, sigmoid(land.curve_X @ theta))
        loss = each(land.X @ theta, land.y, shape=land.y.shape, finite=False)
        for label, (color, size) in enumerate(zip(CLASS_COLORS, (3, 5), strict=False)):
            rows = land.y == label
            frame.dots(losses, radius[rows], loss[rows], size, color=color)
        height = total(theta, land.X, land.y, shape=(), finite=False)
        return (
            f"Cost {height:.4f}; the least possible is {land.least:.4f}.",
            f"The largest single loss is {loss.max():.2f}. Malignant tumors have the larger dots."
            if np.isfinite([*loss, height]).all()
            else NOT_FINITE,
        )

    alt = (
        "A point on the contour map of the cost, the sigmoid that its two weights give, and every "
        "tumor's loss. Tumors on the wrong side of the curve have the large losses."
    )
    return LiveFigure(background, move, weight_sliders(1, 1), [total, each], alt)
