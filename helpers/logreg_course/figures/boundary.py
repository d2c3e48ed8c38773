"""Figures for lessons 03 and 07: the decision boundary in the plane of radius and texture."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from logreg_course.core.features import add_intercept, standardize
from logreg_course.core.model import sigmoid
from logreg_course.figures import controls
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import (
    RING,
    TUMOR_CLASSES,
    corners,
    grid_over,
    tumor_plane,
    tumors,
    where_positive,
)
from logreg_course.figures.picture import still
from logreg_course.figures.style import INK, ORANGE, key, legend_below, new_panels, region_key

_SURE = np.log(9)  # the score at which h is 0.9
_BLUE_TO_ORANGE = LinearSegmentedColormap.from_list("risk", ["#C9E0F0", "#FFFFFF", "#F7D5B8"])


def shade_probability(panel: Axes, score: Callable[[np.ndarray], np.ndarray]) -> None:
    """Shade a panel by the probability of malignant, with a line where it is 0.5."""
    x, y = grid_over(panel, 80, 40)
    z = score(np.column_stack([x.ravel(), y.ravel()])).reshape(x.shape)
    shades = panel.contourf(x, y, sigmoid(z), np.linspace(0, 1, 11), cmap=_BLUE_TO_ORANGE)
    panel.contour(x, y, z, [0], colors=INK, linewidths=2)
    panel.figure.colorbar(shades, label="probability of malignant", ticks=[0, 0.5, 1], pad=0.02)
    key(panel, "decision boundary", color=INK)


@still
def score_lines(theta: np.ndarray) -> tuple[Axes, str]:
    features, y = tumors()
    (panel,) = new_panels("Equal scores lie on parallel lines; the boundary is z = 0", height=4)
    tumor_plane(panel, standardize(features, features), y, standardized=True)
    for score in (-3, 0, 3):
        texture = np.array([-2.7, 5])
        radius = (score - theta[0] - theta[2] * texture) / theta[1]
        panel.plot(radius, texture, color=INK, linewidth=0.8 if score else 2.2)
        label = f"z = {score}\nh = {sigmoid(np.array(score)):.2f}".replace("-", "−")
        panel.text(radius[1], 5.1, label, ha="center", va="bottom", size=10)
    legend_below(panel)
    return panel, (
        "Standardized tumors crossed by three parallel lines, for scores -3, 0 and 3. The middle "
        "line, score 0 and probability 0.5, has mostly malignant tumors on its right."
    )


def boundary_explorer(probability: Callable, X: np.ndarray, y: np.ndarray) -> LiveFigure:
    """Three weights to set by hand, and the tumors that they misclassify."""
    watched = Watched("probability", probability)
    features, labels = tumors()
    points = standardize(features, features)

    def background() -> list[Axes]:
        (panel,) = new_panels("Three weights place one straight boundary", height=3.9)
        tumor_plane(panel, points, labels, standardized=True)
        key(panel, "misclassified", **RING)
        region_key(panel, "called malignant", ORANGE, 0.2)
        legend_below(panel)
        return [panel]

    def move(frame: Frame, theta1: float, theta2: float, theta0: float) -> Caption:
        (panel,), theta = frame.panels, np.array([theta0, theta1, theta2])
        frame.fill(panel, [where_positive(corners(panel), [theta])], color=ORANGE, alpha=0.13)
        edge = _line_at(panel, theta, 0)
        frame.line(panel, *edge.T)
        for score in (-_SURE, _SURE):
            frame.line(panel, *_line_at(panel, theta, score).T, linewidth=1, linestyle="--")
        wrong = (watched(theta, X, shape=y.shape) >= 0.5) != y
        frame.markers(panel, *points[wrong].T, **{**RING, "markersize": 7, "markeredgewidth": 0.7})
        missed, alarms = np.sum(wrong & (y == 1)), np.sum(wrong & (y == 0))
        unseen = "" if len(edge) >= 2 else " No boundary crosses the chart."
        return (
            f"{wrong.sum()} mistakes in {len(y)} tumors.",
            f"{missed} malignant called benign, {alarms} benign called malignant. "
            f"The dashed lines are where h is 0.1 and 0.9.{unseen}",
        )

    sliders = {
        "theta1": controls.slider("Radius weight θ₁", 1, -5, 5, 0.1),
        "theta2": controls.slider("Texture weight θ₂", 2, -5, 5, 0.1),
        "theta0": controls.slider("Intercept θ₀", 0, -5, 5, 0.1),
    }
    alt = (
        "Standardized tumors split by a straight boundary that the three weights set. The side "
        "called malignant is shaded, and each misclassified tumor has a ring."
    )
    return LiveFigure(background, move, sliders, [watched], alt)


def _line_at(panel: Axes, theta: np.ndarray, score: float) -> np.ndarray:
    """The points at which the line with this score meets the panel's edges."""
    shifted = theta - [score, 0, 0]
    side = where_positive(corners(panel), [shifted])
    return side[np.abs(add_intercept(side) @ shifted) < 1e-9] if theta[1:].any() else side[:0]


def new_tumor_explorer(
    predict: Callable, theta: np.ndarray, train_features: np.ndarray, y_train: np.ndarray
) -> LiveFigure:
    """A new tumor's two measurements, its probability and the class that `predict` gives it."""
    watched = Watched("predict", predict)

    def prepare(points: np.ndarray) -> np.ndarray:
        return add_intercept(standardize(points, train_features))

    def background() -> list[Axes]:
        (panel,) = new_panels("The class flips at the boundary; the probability only slides")
        tumor_plane(panel, train_features, y_train)
        shade_probability(panel, lambda points: prepare(points) @ theta)
        key(panel, "new tumor", marker="X", markersize=11, color=INK, linestyle="none")
        legend_below(panel)
        return [panel]

    def move(frame: Frame, radius: float, texture: float) -> Caption:
        row = prepare(np.array([[radius, texture]]))
        frame.markers(frame.panels[0], radius, texture, marker="X", markersize=15)
        answer, z = watched(theta, row, shape=(1,))[0], row[0] @ theta
        name = dict(enumerate(TUMOR_CLASSES)).get(answer, f"{answer:g}, which is not a class")
        return f"Predicted: {name}.", f"Score z = {z:.2f}, probability h = {sigmoid(z):.3f}."

    sliders = {
        "radius": controls.slider("Radius", 13, 7, 28, 0.1),
        "texture": controls.slider("Texture", 20, 10, 39, 0.5),
    }
    alt = (
        "The training tumors over shading for the probability of malignant, the straight decision "
        "boundary, and a cross for a new tumor that the sliders move."
    )
    return LiveFigure(background, move, sliders, [watched], alt)
