"""Figures for lesson 12: three species of penguin, and three ways to divide the plane."""

from collections.abc import Callable, Sequence
from itertools import combinations

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.multiclass import softmax, softmax_cost
from logreg_course.figures import controls
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import corners, scatter_classes, where_positive
from logreg_course.figures.picture import still
from logreg_course.figures.style import (
    CLASS_COLORS,
    GRAY,
    legend_below,
    new_panels,
    region_key,
)

SPECIES = ("Adelie", "Chinstrap", "Gentoo")
_UNDECIDED = {
    "one-vs-rest": "In the gray areas no model says yes or more than one does.",
    "one-vs-one": "In the gray triangle each species wins one vote.",
    "softmax": "Every point of the chart has a most probable species.",
}


def _penguin_plane(panel: Axes, X: np.ndarray, y: np.ndarray) -> None:
    scatter_classes(panel, X[:, 1:], y, SPECIES, size=5)
    panel.set(xlim=(-3, 3.3), xlabel="bill length (standardized)")
    panel.set(ylim=(-2.7, 2.7), ylabel="flipper length (standardized)")


@still
def penguin_scatter(X: np.ndarray, y: np.ndarray) -> tuple[Axes, str]:
    (panel,) = new_panels("Three species, and no single line can part them")
    _penguin_plane(panel, X, y)
    legend_below(panel)
    return panel, (
        "Penguins by bill and flipper length. Adelies have short bills and flippers, Chinstraps "
        "long bills and short flippers, and Gentoos long bills and long flippers."
    )


@still
def softmax_steps(scores: Sequence[float]) -> tuple[Axes, str]:
    panels = new_panels("Softmax turns any scores into shares of a whole", "ABC", 2.7)
    stages = {
        "scores z": np.array(scores),
        "made positive by exp": np.exp(scores),
        "divided by their total": softmax(np.array([scores]))[0],
    }
    for panel, (name, heights) in zip(panels, stages.items(), strict=True):
        labels = [f"{height:.2f}".replace("-", "−") for height in heights]
        panel.bar_label(panel.bar(SPECIES, heights, color=CLASS_COLORS), labels, padding=2)
        panel.axhline(0, color=GRAY, linewidth=1)
        panel.margins(y=0.25)
        panel.set(title=name, yticks=[])
        panel.spines["left"].set_visible(False)
    told = "; ".join(f"{name}: {np.round(heights, 2).tolist()}" for name, heights in stages.items())
    return panels[0], f"Bars for the three species in three stages. The {told}."


def multiclass_explorer(
    one_vs_rest: Callable,
    one_vs_one: Callable,
    softmax_gradient: Callable,
    X: np.ndarray,
    y: np.ndarray,
) -> LiveFigure:
    """The region that each species wins outright, by each method, refitted at each move."""
    rest, pairs = Watched("one_vs_rest", one_vs_rest), Watched("one_vs_one", one_vs_one)
    slopes = Watched("softmax_gradient", softmax_gradient)
    others = [[(k + 1) % 3, (k + 2) % 3] for k in range(3)]

    def conditions(method: str, lam: float) -> list[list[np.ndarray]]:
        """For each species, the weights whose scores must all be positive for it to win."""
        if method == "one-vs-one":
            found = pairs.call(X, y, lam)
            models = {pair: pairs.usable(found[pair], (3,)) for pair in combinations(range(3), 2)}
            return [[models[j, k] if j < k else -models[k, j] for j in others[k]] for k in range(3)]
        if method == "one-vs-rest":
            columns = rest(X, y, lam, shape=(3, 3)).T
            return [[columns[k], *-columns[others[k]]] for k in range(3)]
        columns = _fit_softmax(slopes, X, np.eye(3)[y], lam).T
        return [list(columns[k] - columns[others[k]]) for k in range(3)]

    def background() -> list[Axes]:
        title = "Yes-or-no answers can clash; a highest score always decides"
        panels = plane, close_up = new_panels(title, "AB", 4.1, width_ratios=[2, 1])
        _penguin_plane(plane, X, y)
        region_key(plane, "undecided", GRAY, 0.4)
        close_up.set(xlim=(-1, 1), ylim=(-1, 1), xticks=[], yticks=[])
        close_up.set_title("Where the lines meet")
        close_up.spines[:].set_visible(True)
        legend_below(plane)
        return panels

    def move(frame: Frame, lam: float, method: str) -> Caption:
        (plane, close_up), wins = frame.panels, conditions(method, lam)
        _draw_regions(frame, plane, wins)
        to_plane = _zoom_on([thetas[0] for thetas in wins])
        _draw_regions(frame, close_up, [list(np.array(thetas) @ to_plane) for thetas in wins])
        won = np.column_stack([np.all(X @ np.transpose(thetas) >= 0, axis=1) for thetas in wins])
        right, undecided = won[np.arange(len(y)), y].sum(), np.sum(~won.any(axis=1))
        return (
            f"{right} right, {len(y) - right - undecided} wrong, {undecided} undecided.",
            f"{_UNDECIDED[method]} The right panel spans {2 * to_plane[1, 1]:.3g} on each axis.",
        )

    settings = {
        "lam": controls.log_slider("Penalty λ", 1, 0.01, 1000, 0.25),
        "method": controls.choice("Method", list(_UNDECIDED)),
    }
    settings["method"].layout.width = "auto"
    alt = (
        "The plane of bill and flipper length divided among three species. One-vs-rest leaves gray "
        "wedges undecided, one-vs-one a tiny gray triangle, and softmax nothing."
    )
    return LiveFigure(background, move, settings, [rest, pairs, slopes], alt)


def _draw_regions(frame: Frame, panel: Axes, wins: list[list[np.ndarray]]) -> None:
    regions = [where_positive(corners(panel), thetas) for thetas in wins]
    frame.fill(panel, [corners(panel), *(hole[::-1] for hole in regions)], color=GRAY, alpha=0.4)
    for region, color in zip(regions, CLASS_COLORS, strict=True):
        frame.fill(panel, [region], color=color, alpha=0.13)
        frame.line(panel, *np.vstack([region, region[:1]]).T, linewidth=1)


def _zoom_on(lines: list[np.ndarray]) -> np.ndarray:
    """The matrix that takes a close-up's (1, x, y) to the plane's, around the lines' triangle."""
    pairs = [np.array(pair) for pair in combinations(lines, 2)]
    crossings = np.array([np.linalg.lstsq(pair[:, 1:], -pair[:, 0])[0] for pair in pairs])
    x, y = middle = crossings.mean(axis=0)
    reach = max(1.8 * np.abs(crossings - middle).max(), 0.005)
    return np.array([[1, 0, 0], [x, reach, 0], [y, 0, reach]])


def _fit_softmax(slopes: Watched, X: np.ndarray, Y: np.ndarray, lam: float) -> np.ndarray:
    from scipy.optimize import minimize  # slow to import, and most lessons do not need it

    shape = X.shape[1], Y.shape[1]
    strength = lam / len(Y) * (np.arange(shape[0]) > 0)[:, None]

    def cost_and_gradient(flat: np.ndarray) -> tuple[float, np.ndarray]:
        Theta = flat.reshape(shape)
        height = softmax_cost(Theta, X, Y) + np.sum(strength * Theta**2) / 2
        return height, (slopes(Theta, X, Y, shape=shape) + strength * Theta).ravel()

    start, options = np.zeros(np.prod(shape)), {"gtol": 1e-7, "ftol": 1e-13}
    return minimize(
        cost_and_gradient, start, jac=True, method="L-BFGS-B", options=options
    ).x.reshape(shape)
