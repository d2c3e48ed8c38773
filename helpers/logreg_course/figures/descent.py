"""Figures for lesson 06: gradient descent and its learning rate."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.costs import gradient as true_gradient
from logreg_course.core.model import sigmoid
from logreg_course.core.optimizers import gradient_descent as true_descent
from logreg_course.figures import controls
from logreg_course.figures.diagnosis import diagnose
from logreg_course.figures.frame import Frame
from logreg_course.figures.landscape import SCALINGS, draw_path, landscape
from logreg_course.figures.learner import NOT_FINITE, Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import draw_fit, radius_panel
from logreg_course.figures.picture import still
from logreg_course.figures.style import GUIDE, INK, PURPLE, key, legend_below, new_panels

_RATES = (0.001, 100)
_MOST_STEPS = 200


@still
def first_steps() -> tuple[Axes, str]:
    land = landscape()
    (panel,) = new_panels("Steps shrink by themselves as the ground levels out", height=3.6)
    land.draw(panel, close=True)
    path = true_descent(true_gradient, np.zeros(2), land.X, land.y, 3, 25)
    panel.plot(*path.T, "o-", color=PURPLE, markersize=5, linewidth=1.2, label="one dot per step")
    panel.annotate("start", (0, 0), (10, -4), textcoords="offset points")
    legend_below(panel)
    return panel, (
        "A path on the contour map of the cost, from zero weights toward the least cost. The "
        "first steps are long and the later ones ever shorter."
    )


def learning_rate_explorer(
    gradient_descent: Callable, gradient: Callable, cost: Callable
) -> LiveFigure:
    """Your descent from θ = 0: its costs, its path, and the curve where it ends."""
    descend = Watched("gradient_descent", gradient_descent)
    height_of = Watched("cost", cost)

    def move(frame: Frame, rate: float, steps: int, scaling: str) -> Caption:
        (ruler, history, chart, fitted), land = frame.panels, landscape(scaling)
        frame.line(ruler, [rate], [0.14], marker="v", markersize=9, color=PURPLE)
        path = descend(gradient, np.zeros(2), land.X, land.y, rate, steps, shape=(steps + 1, 2))
        draw_path(frame, chart, path)
        z = land.curve_X @ path[-1]
        crossing = draw_fit(frame, fitted, z, sigmoid(z))
        costs = height_of.each(path, land.X, land.y)
        frame.curve(history, np.arange(steps + 1), costs, color=PURPLE, linewidth=1.6)
        frame.markers(history, steps, costs[-1], color=PURPLE, markersize=8)
        if not np.isfinite(costs).all():
            crossing = NOT_FINITE
            costs = land.heights(path)
        headline, sentence = diagnose(path, costs, land.least, rate, land.limits)
        return headline, f"{sentence} {crossing}"

    settings = {
        "rate": controls.log_slider("Learning rate α", 1, *_RATES, 0.05),
        "steps": controls.slider("Steps", 60, 0, _MOST_STEPS, 1),
        "scaling": controls.choice("Radius", SCALINGS),
    }
    alt = (
        "Gradient descent in three panels: the cost at each step, the path on a contour map of the "
        "cost, and the fitted sigmoid over the tumors. A ruler above shows the learning rate "
        "against the limit for guaranteed descent and the limit for settling."
    )
    runs = [descend, Watched("gradient", gradient), height_of]
    play = controls.play(settings["steps"], 80)
    return LiveFigure(_explorer_panels, move, settings, runs, alt, extras=[play])


def _explorer_panels(scaling: str) -> list[Axes]:
    land = landscape(scaling)
    title = "The learning rate decides whether descent crawls, converges or bounces"
    panels = ruler, history, chart, fitted = new_panels(
        title, "AAA;BCD", 4.7, height_ratios=[1, 5.2]
    )
    _draw_ruler(ruler, land.limits)
    history.axhline(land.least, **GUIDE)
    history.set(title="The cost at each step", xlabel="step", ylabel="cost J")
    history.set(xlim=(-5, _MOST_STEPS + 5), ylim=(0.2, 1))
    if scaling == "raw":
        history.set(yscale="log", ylim=(0.2, 200), ylabel="cost J (log scale)")
        history.set_yticks([0.3, 1, 3, 10, 30, 100], ["0.3", "1", "3", "10", "30", "100"])
        history.minorticks_off()
    key(history, "least cost", **GUIDE)
    land.draw(chart)
    chart.set_title("The path (paler is lower)")
    radius_panel(fitted)
    fitted.set_title("The curve after the last step")
    legend_below(chart)
    return panels


def _draw_ruler(ruler: Axes, limits: tuple[float, float]) -> None:
    edges = (_RATES[0] / 1.2, *limits, _RATES[1] * 1.2)
    zones = {
        f"descent guaranteed\nbelow {limits[0]:.3g}": "#CDEBDF",
        "may\nsettle": "#FFF3C4",
        f"cannot settle\nabove {limits[1]:.3g}": "#F7D5B8",
    }
    for low, high, (name, color) in zip(edges, edges[1:], zones.items(), strict=False):
        ruler.axvspan(low, high, color=color, linewidth=0)
        ruler.text(
            np.sqrt(low * high), 0.65, name, ha="center", va="center", size=9.5, linespacing=1
        )
    ticks = np.geomspace(*_RATES, 6)
    ruler.set(xscale="log", xlim=(edges[0], edges[-1]), ylim=(0, 1), yticks=[])
    ruler.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    ruler.minorticks_off()
    ruler.set_ylabel("rate α", rotation=0, ha="right", va="center")
    ruler.spines["left"].set_visible(False)


def parabola_explorer(gradient_descent: Callable) -> LiveFigure:
    """Your descent on the parabola J = c θ² / 2, from θ = 2."""
    descend, steps = Watched("gradient_descent", gradient_descent), 10
    thetas = np.linspace(-3, 3, 61)

    def background() -> list[Axes]:
        panels = bowl, history = new_panels(
            "On a parabola, α = 2 / c is the exact limit", "AB", 3.3
        )
        bowl.set(xlim=(-3, 3), ylim=(-0.3, 9), xlabel="weight θ", ylabel="cost J")
        history.axhline(0, **GUIDE)
        history.set(xlim=(-0.4, steps + 0.4), ylim=(-3, 3), xlabel="step", ylabel="weight θ")
        return panels

    def move(frame: Frame, rate: float, curvature: float) -> Caption:
        (bowl, history), land = frame.panels, landscape()
        frame.line(bowl, thetas, curvature * thetas**2 / 2, color=INK, linewidth=1.5)
        start = (lambda theta, X, y: curvature * theta), np.array([2.0]), land.X[:, :1], land.y
        path = descend(*start, rate, steps, shape=(steps + 1, 1))[:, 0]
        dotted = {"color": PURPLE, "marker": "o", "markersize": 5, "linewidth": 1.2}
        frame.curve(bowl, path, curvature * path**2 / 2, **dotted)
        frame.curve(history, np.arange(steps + 1), path, **dotted)
        factor = round(path[1] / path[0], 9) + 0.0
        return _name_factor(factor), (
            f"Each step multiplies θ by {factor:.2f}. The limit 2 / c is {2 / curvature:.2f}."
        )

    sliders = {
        "rate": controls.slider("Learning rate α", 0.15, 0.05, 1.2, 0.05),
        "curvature": controls.slider("Curvature c", 2, 1, 4, 0.5),
    }
    alt = (
        "Ten steps of descent on a parabola, and the weight at each step. Small rates creep to the "
        "bottom, larger ones jump from side to side, and past the limit the jumps grow."
    )
    return LiveFigure(background, move, sliders, [descend], alt)


def _name_factor(factor: float) -> str:
    if abs(factor) >= 1:
        return "Flying off." if abs(factor) > 1 else "Getting no closer."
    if factor == 0:
        return "There in one step."
    return "Converging from one side." if factor > 0 else "Overshooting, but converging."
