"""Figures for lesson 11: Newton's method, a race of optimizers, and the O-rings."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core import costs
from logreg_course.core.features import add_intercept
from logreg_course.core.model import sigmoid
from logreg_course.core.optimizers import gradient_descent
from logreg_course.figures import controls
from logreg_course.figures.charts import CURVE_LOOKS
from logreg_course.figures.frame import Frame
from logreg_course.figures.landscape import SCALINGS, WEIGHT_LABELS, draw_path, landscape
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import scatter_classes
from logreg_course.figures.picture import still
from logreg_course.figures.style import GUIDE, INK, PURPLE, key, legend_below, new_panels

_RACERS = ("Newton", "BFGS", "gradient descent")
_MOST_STEPS = 30
_FLOOR = 1e-12  # smaller gaps are rounding noise


@still
def newton_step() -> tuple[Axes, str]:
    land = landscape()
    start, weights = np.array([land.best[0], 0.8]), np.linspace(-0.5, 6, 131)
    height, slope = costs.cost(start, land.X, land.y), costs.gradient(start, land.X, land.y)[1]
    curvature = costs.hessian(start, land.X)[1, 1]

    def parabola(step: np.ndarray) -> np.ndarray:
        return height + slope * step + curvature * step**2 / 2

    (panel,) = new_panels("Newton's method jumps to the bottom of a matching parabola", height=3.3)
    thetas = np.column_stack([np.full_like(weights, start[0]), weights])
    panel.plot(weights, land.heights(thetas), color=INK, label="the cost")
    reach, jump = np.linspace(-1.1, 3.6, 60), -slope / curvature
    panel.plot(start[1] + reach, parabola(reach), "--", color=PURPLE, label="the parabola")
    panel.plot(start[1], height, "o", color=INK, markersize=9, label="where we stand")
    panel.plot(start[1] + jump, parabola(jump), "D", color=PURPLE, markersize=8, label="next θ₁")
    panel.set(xlabel=WEIGHT_LABELS[1], ylabel="cost J")
    legend_below(panel)
    return panel, (
        "The cost along one weight, and a parabola that touches it at the current point. The "
        "parabola's lowest point lies well on the way to the cost's lowest point."
    )


def optimizer_race(newton: Callable, hessian: Callable, gradient: Callable) -> LiveFigure:
    """Your Newton's method against scipy's BFGS and gradient descent at its guaranteed rate."""
    from scipy.optimize import minimize  # slow to import, and most lessons do not need it

    jump = Watched("newton", newton)

    def background(scaling: str) -> list[Axes]:
        panels = history, chart = new_panels(
            "Knowing the curvature saves most of the steps", "AB", 4
        )
        history.set(xlim=(-0.5, _MOST_STEPS + 0.5), ylim=(_FLOOR / 4, 3), yscale="log")
        history.set(xlabel="step", ylabel="cost above the least", title="The gap (log scale)")
        history.grid(alpha=0.3)
        for name, (color, dashes) in zip(_RACERS, CURVE_LOOKS, strict=True):
            key(history, name, color=color, linestyle=dashes)
        landscape(scaling).draw(chart, close=True)
        chart.set_title("The paths (paler is lower)")
        legend_below(history)
        return panels

    def move(frame: Frame, steps: int, scaling: str) -> Caption:
        (history, chart), land = frame.panels, landscape(scaling)
        zero, rows = np.zeros(2), (land.X, land.y)
        paths = [jump(gradient, hessian, zero, *rows, steps, shape=(steps + 1, 2))]
        options = {"maxiter": steps, "gtol": 1e-8, "return_all": True}
        bfgs = minimize(costs.cost, zero, rows, "BFGS", costs.gradient, options=options)
        paths.append(np.array(bfgs.allvecs))
        paths.append(gradient_descent(gradient, zero, *rows, 0.99 * land.limits[0], steps))
        reports = []
        for name, path, (color, dashes) in zip(_RACERS, paths, CURVE_LOOKS, strict=True):
            gaps = np.maximum(land.heights(path) - land.least, _FLOOR)
            frame.curve(history, np.arange(len(gaps)), gaps, color=color, linestyle=dashes)
            draw_path(frame, chart, path, color, linestyle=dashes, linewidth=1.6)
            arrived = f"arrived at step {np.argmin(gaps)}"
            reports.append(
                f"{name} {arrived if gaps[-1] == _FLOOR else f'is {gaps[-1]:.1e} above'}"
            )
        return f"At step {steps}:", f"{'; '.join(reports)}. Arrived means within {_FLOOR:g}."

    settings = {
        "steps": controls.slider("Steps", 20, 1, _MOST_STEPS, 1),
        "scaling": controls.choice("Radius", SCALINGS),
    }
    alt = (
        "The gap to the least cost at each step, and the paths on the map, for three optimizers. "
        "Newton's gap plunges within a few steps, BFGS follows, and gradient descent trails."
    )
    runs = [jump, Watched("hessian", hessian), Watched("gradient", gradient)]
    play = controls.play(settings["steps"], 400)
    return LiveFigure(background, move, settings, runs, alt, extras=[play])


@still
def o_ring_fit(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> tuple[Axes, str]:
    temperatures, launch = np.linspace(28, 85, 115), 31
    rows = add_intercept(temperatures[:, None])
    covariance = np.linalg.inv(len(y) * costs.hessian(theta, X))
    z, margin = rows @ theta, 1.96 * np.sqrt(np.sum(rows @ covariance * rows, axis=1))
    (panel,) = new_panels("Damage grows likelier in the cold, where the data runs out", height=3.6)
    band = sigmoid(z - margin), sigmoid(z + margin)
    panel.fill_between(temperatures, *band, color="#E6E6E6", label="95% interval")
    panel.plot(temperatures, sigmoid(z), color=INK, label="the fit")
    # Flights with the same temperature and outcome are stacked, so that each can be seen.
    twins = np.array([np.sum((X[:i, 1] == X[i, 1]) & (y[:i] == y[i])) for i in range(len(y))])
    points = np.column_stack([X[:, 1], y + 0.045 * twins * (1 - 2 * y)])
    scatter_classes(panel, points, y, ("no damage", "damage"), size=6.5, alpha=1)
    panel.axvline(launch, **GUIDE)
    panel.text(launch + 0.7, 0.1, f"Challenger, {launch} °F")
    panel.set(xlabel="launch temperature (°F)", ylabel="probability of damage")
    legend_below(panel)
    return panel, (
        "The fitted probability of O-ring damage falls as the launch temperature rises. "
        "Challenger lies far to the cold side of every earlier flight, where the curve is near 1."
    )
