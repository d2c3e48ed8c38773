"""Figures for lesson 02: the S in the data, and the sigmoid that follows it."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.model import logit
from logreg_course.figures import controls
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import RADII, draw_fit, radius_panel
from logreg_course.figures.picture import still
from logreg_course.figures.style import GUIDE, INK, PURPLE, key, legend_below, new_panels


def _plot_shares(panel: Axes, centers: np.ndarray, shares: np.ndarray) -> None:
    radius_panel(panel)
    panel.plot(centers, shares, "D", color=PURPLE, markersize=7, label="share in a bin")


@still
def binned_shares(centers: np.ndarray, shares: np.ndarray) -> tuple[Axes, str]:
    (panel,) = new_panels("The share of malignant tumors rises along an S", height=3.4)
    _plot_shares(panel, centers, shares)
    panel.set(ylabel="share that is malignant")
    legend_below(panel)
    return panel, (
        "The share of malignant tumors in each bin of radius: flat at 0 for small radii, rising "
        "steeply in the middle, and flat at 1 for large radii."
    )


@still
def binned_log_odds(centers: np.ndarray, shares: np.ndarray) -> tuple[Axes, str]:
    mixed = (shares > 0) & (shares < 1)
    x, log_odds = centers[mixed], logit(shares[mixed])
    (panel,) = new_panels("As log-odds, the same shares lie close to a straight line", height=3.2)
    panel.axhline(0, **GUIDE)
    panel.plot(x, np.polyval(np.polyfit(x, log_odds, 1), x), color=INK, linewidth=1.5)
    panel.plot(x, log_odds, "D", color=PURPLE, markersize=7)
    panel.set(xlabel="radius", ylabel="log-odds of malignant")
    return panel, (
        "The log-odds of malignant in each bin that holds both classes, against radius. The "
        "points follow a rising straight line."
    )


def sigmoid_explorer(sigmoid: Callable, centers: np.ndarray, shares: np.ndarray) -> LiveFigure:
    """Your `sigmoid` of a straight line, over the tumors."""
    watched = Watched("sigmoid", sigmoid)

    def background() -> list[Axes]:
        panels = scores, fitted = new_panels("The sigmoid bends a straight line into an S", "AB")
        scores.axhline(0, **GUIDE)
        scores.set(xlim=RADII[[0, -1]], ylim=(-15, 15), xlabel="radius", ylabel="score z")
        scores.set_title("z = θ₀ + θ₁ · radius")
        _plot_shares(fitted, centers, shares)
        fitted.set_title("h = g(z)")
        key(fitted, "the model", color=INK)
        legend_below(fitted)
        return panels

    def move(frame: Frame, slope: float, intercept: float) -> Caption:
        z = intercept + slope * RADII
        frame.curve(frame.panels[0], RADII, z)
        crossing = draw_fit(frame, frame.panels[1], z, watched(z, shape=z.shape))
        miss = np.abs(watched(intercept + slope * centers, shape=centers.shape) - shares).max()
        return f"The worst bin is missed by {miss:.2f}.", crossing

    sliders = {
        "slope": controls.slider("Slope θ₁", 0.4, -0.2, 2, 0.02),
        "intercept": controls.slider("Intercept θ₀", -7, -30, 5, 0.2),
    }
    alt = (
        "Left, the score as a straight line in the radius. Right, its sigmoid: an S over the "
        "tumors and their binned shares, crossing 0.5 where the score crosses 0."
    )
    return LiveFigure(background, move, sliders, [watched], alt)
