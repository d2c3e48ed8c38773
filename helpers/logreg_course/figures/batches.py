"""Figures for lesson 10: descent on a few rows at a time, and one rule for three models."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.costs import gradient as true_gradient
from logreg_course.figures import controls
from logreg_course.figures.frame import Frame
from logreg_course.figures.landscape import draw_path, landscape
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.picture import still
from logreg_course.figures.style import (
    GRAY,
    GREEN,
    GUIDE,
    INK,
    PURPLE,
    key,
    legend_below,
    new_panels,
)

_PASSES = 5
_MOST_COSTS = 100


@still
def noisy_steps() -> tuple[Axes, str]:
    land, rng = landscape(), np.random.default_rng(0)
    title = "Small batches point every which way, but are right on average"
    panels = new_panels(title, "ABC", 3.5, sharex=True, sharey=True)
    whole = -true_gradient(np.zeros(2), land.X, land.y)
    for panel, size in zip(panels, (1, 8, 64), strict=True):
        for _ in range(25):
            rows = rng.choice(len(land.y), size, replace=False)
            step = -true_gradient(np.zeros(2), land.X[rows], land.y[rows])
            panel.plot([0, step[0]], [0, step[1]], ".-", color=PURPLE, linewidth=0.8, alpha=0.6)
        panel.plot([0, whole[0]], [0, whole[1]], "o-", color=INK, markevery=[1], label="all rows")
        panel.set(title=f"Batches of {size}", xlabel="step in θ₀")
    panels[0].set_ylabel("step in θ₁")
    key(panels[0], "one random batch", color=PURPLE, linewidth=0.8, marker=".")
    legend_below(panels[0])
    return panels[0], (
        "Downhill steps from random batches of 1, 8 and 64 rows. They fan out widely for single "
        "rows and gather around the step from all rows as the batch grows."
    )


def batch_explorer(stochastic_descent: Callable, gradient: Callable) -> LiveFigure:
    """The same passes over the data, with all rows in one batch and with small batches."""
    descend, land = Watched("stochastic_descent", stochastic_descent), landscape()

    def background() -> list[Axes]:
        title = f"In {_PASSES} passes over the data, small batches take many more steps"
        panels = whole, small, history = new_panels(title, "ABC")
        for chart, name in ((whole, "All rows in one batch"), (small, "Small batches")):
            land.draw(chart, close=True)
            chart.set_title(name)
        history.axhline(land.least, **GUIDE)
        history.set(xlim=(0, _PASSES), ylim=(0.25, 0.8), xlabel="passes", ylabel="cost J")
        history.set_title("The cost on all rows")
        key(history, "all rows", color=GREEN, linestyle="--")
        key(history, "small batches", color=PURPLE)
        legend_below(history)
        return panels

    def move(frame: Frame, size: float, rate: float, schedule: str) -> Caption:
        size = round(size)
        rates = rate / (1 + np.arange(_PASSES)) ** (schedule == "decaying")
        runs = zip(frame.panels, (len(land.y), size), (GREEN, PURPLE), ("--", "-"), strict=False)
        results = []
        for chart, batch_size, color, dashes in runs:
            start = gradient, np.zeros(2), land.X, land.y
            path = descend(*start, rates, batch_size, 0, shape=(-1, 2))
            draw_path(frame, chart, path, color)
            passes = np.linspace(0, 1, min(len(path), _MOST_COSTS))
            costs = land.heights(path[np.round(passes * (len(path) - 1)).astype(int)])
            style = {"color": color, "linestyle": dashes, "linewidth": 1.6}
            frame.curve(frame.panels[2], _PASSES * passes, costs, **style)
            results.append(f"{len(path) - 1:,} steps, ending {costs[-1] - land.least:.4f} above")
        return f"Batches of {size}: {results[1]} the least cost.", f"All rows: {results[0]} it."

    settings = {
        "size": controls.log_slider("Batch size", 16, 1, 256, 1, base=2),
        "rate": controls.log_slider("Learning rate α", 1, 0.01, 10, 0.1),
        "schedule": controls.choice("The rate is", ["constant", "decaying"]),
    }
    alt = (
        "Two paths on the map of the cost after the same number of passes. With all rows in one "
        "batch there are a few smooth steps; small batches jitter but get much nearer the bottom."
    )
    return LiveFigure(background, move, settings, [descend, Watched("gradient", gradient)], alt)


@still
def fitted_means(x: np.ndarray, fits: dict[str, tuple[np.ndarray, np.ndarray]]) -> tuple[Axes, str]:
    """Each fit is the observed y and the predicted mean at each x."""
    panels = new_panels("One update rule fits quantities, classes and counts", "ABC", 3.4)
    order = np.argsort(x)
    for panel, (name, (y, mean)) in zip(panels, fits.items(), strict=True):
        panel.plot(x, y, ".", color=GRAY, alpha=0.35, markeredgewidth=0, label="simulated rows")
        panel.plot(x[order], mean[order], color=PURPLE, label="predicted mean h")
        panel.set(title=name, xlabel="feature x", ylabel="observed y")
    legend_below(panels[0])
    return panels[0], (
        "Three simulated data sets with their fits: a straight line through quantities, an S "
        "through zeros and ones, and an exponential curve through counts."
    )
