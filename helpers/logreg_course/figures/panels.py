"""Panels that several figures share: classes as markers, tumors by radius, regions of a plane."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.features import encode_labels
from logreg_course.data.datasets import load_tumors
from logreg_course.figures.frame import Frame
from logreg_course.figures.style import CLASS_COLORS, CLASS_MARKERS, GUIDE, INK

TUMOR_CLASSES = ("benign", "malignant")
RADII = np.linspace(6, 29, 93)
RING: dict[str, Any] = {
    "marker": "o",
    "markersize": 9,
    "markerfacecolor": "none",
    "markeredgecolor": INK,
    "linestyle": "none",
}


@cache
def tumors() -> tuple[np.ndarray, np.ndarray]:
    """Every tumor's radius and texture, and its label."""
    data = load_tumors()
    return data.columns("radius_mean", "texture_mean"), encode_labels(data.labels, "M")


def scatter_classes(
    panel: Axes,
    points: np.ndarray,
    y: np.ndarray,
    names: Sequence[str] = TUMOR_CLASSES,
    size: float = 4.5,
    alpha: float = 0.7,
) -> None:
    """Each class in its own color and marker."""
    for k, name in enumerate(names):
        (markers,) = panel.plot(*points[y == k].T, CLASS_MARKERS[k], label=name)
        markers.set(color=CLASS_COLORS[k], markersize=size, markeredgewidth=0, alpha=alpha)


def tumor_plane(panel: Axes, points: np.ndarray, y: np.ndarray, standardized: bool = False) -> None:
    """Tumors by radius and texture."""
    scatter_classes(panel, points, y)
    if standardized:
        panel.set(xlim=(-2.5, 4.5), xlabel="radius (standardized)")
        panel.set(ylim=(-2.7, 5), ylabel="texture (standardized)")
    else:
        panel.set(xlim=(5, 30), ylim=(7, 42), xlabel="radius", ylabel="texture")


def radius_panel(panel: Axes) -> None:
    """Tumors at heights 0 and 1 along the radius, ready for a fitted sigmoid."""
    features, y = tumors()
    scatter_classes(panel, np.column_stack([features[:, 0], y]), y, size=5.5, alpha=0.45)
    panel.axhline(0.5, **GUIDE)
    panel.set(xlim=RADII[[0, -1]], ylim=(-0.06, 1.06), yticks=[0, 0.5, 1])
    panel.set(xlabel="radius", ylabel="probability of malignant")


def draw_fit(frame: Frame, panel: Axes, z: np.ndarray, h: np.ndarray) -> str:
    """The curve h over RADII, marked where its score z is 0. Says where that is."""
    frame.curve(panel, RADII, h)
    if z[0] * z[-1] >= 0:
        return "The curve does not cross 0.5 on the chart."
    crossing = RADII[0] - z[0] * np.ptp(RADII) / (z[-1] - z[0])
    frame.line(panel, [crossing] * 2, [-1, 0.5], linewidth=1.2, linestyle=":")
    frame.markers(panel, crossing, 0.5, markersize=9)
    return f"The curve crosses 0.5 at radius {crossing:.2f}."


def corners(panel: Axes) -> np.ndarray:
    """The panel's corners, counterclockwise."""
    (left, right), (bottom, top) = panel.get_xlim(), panel.get_ylim()
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top)])


def where_positive(polygon: np.ndarray, thetas: Sequence[np.ndarray]) -> np.ndarray:
    """The part of a convex polygon in which every theta gives a score of at least 0."""
    for theta in thetas:
        z = theta[0] + polygon @ theta[1:]
        kept = []
        for end in range(len(polygon)):
            start = end - 1
            if (z[start] >= 0) != (z[end] >= 0):
                along = z[start] / (z[start] - z[end])
                kept.append(polygon[start] + along * (polygon[end] - polygon[start]))
            if z[end] >= 0:
                kept.append(polygon[end])
        polygon = np.reshape(kept, (-1, 2))
    return polygon


def grid_over(panel: Axes, columns: int, rows: int) -> tuple[np.ndarray, np.ndarray]:
    """The x and the y of each point of a grid that covers the panel."""
    x, y = np.meshgrid(
        np.linspace(*panel.get_xlim(), columns), np.linspace(*panel.get_ylim(), rows)
    )
    return x, y
