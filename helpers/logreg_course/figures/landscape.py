"""The cost of the radius-only model as a map. It has two weights, so the map is exact."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import BoundaryNorm, LinearSegmentedColormap

from logreg_course.core.costs import cost, example_loss
from logreg_course.core.curvature import rate_limits
from logreg_course.core.features import add_intercept, standardize
from logreg_course.core.fitting import fit
from logreg_course.figures import controls
from logreg_course.figures.frame import Frame
from logreg_course.figures.panels import RADII, corners, grid_over, tumors
from logreg_course.figures.style import INK, PURPLE

SCALINGS = ("standardized", "raw")
WEIGHT_LABELS = ("intercept θ₀", "radius weight θ₁")
_VIEWS: dict[str, Any] = {"standardized": ((-5, 4), (-2, 10)), "raw": ((-21, 5), (-0.7, 1.7))}
_CLOSE_VIEWS = {**_VIEWS, "standardized": ((-2.4, 1.2), (-0.5, 5.5))}
_HEIGHTS_ABOVE_LEAST = [0, 0.005, 0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1, 1.8, 3.5, 7, 100]
_SHADES = LinearSegmentedColormap.from_list("depth", ["#FFFFFF", "#A9BBCB"])

Loss = Callable[[np.ndarray, np.ndarray], np.ndarray]


class Landscape:
    """The tumors with radius as their only feature, raw or standardized."""

    def __init__(self, scaling: str) -> None:
        features, labels = tumors()
        radius, self.y = features[:, :1], labels.astype(float)
        rows = np.vstack([radius, RADII[:, None]])
        scaled = add_intercept(standardize(rows, radius) if scaling == "standardized" else rows)
        self.X, self.curve_X = np.split(scaled, [len(radius)])
        self.view, self.close_view = _VIEWS[scaling], _CLOSE_VIEWS[scaling]
        self._grid_points = 110 if scaling == "raw" else 56  # the raw valley is narrow
        self._grids: dict[tuple[Loss, bool], np.ndarray] = {}
        self.best = fit(self.X, self.y)
        self.least = cost(self.best, self.X, self.y)

    @cached_property
    def limits(self) -> tuple[float, float]:
        return rate_limits(self.X, self.y)

    def heights(self, thetas: np.ndarray, loss: Loss = example_loss) -> np.ndarray:
        """The mean loss at each row of weights."""
        blocks = np.array_split(thetas, len(thetas) // 64 + 1)  # small enough to stay in the cache
        return np.concatenate([loss(block @ self.X.T, self.y).mean(axis=1) for block in blocks])

    def slice_through(self, theta: Any, weight: int, points: int = 49) -> np.ndarray:
        """Rows of weights across the map, through theta, in which only this weight changes."""
        thetas = np.tile(np.asarray(theta, dtype=float), (points, 1))
        low, high = self.view[weight]
        thetas[:, weight] = np.linspace(low, high, points)
        return thetas

    def draw(self, panel: Axes, loss: Loss = example_loss, close: bool = False) -> None:
        """Contours of the mean loss, paler where it is lower. `close` shows just start and goal."""
        across, up = self.close_view if close else self.view
        panel.set(xlim=across, ylim=up)
        panel.set(xlabel=WEIGHT_LABELS[0], ylabel=WEIGHT_LABELS[1])
        x, y = grid_over(panel, self._grid_points, self._grid_points)
        if (loss, close) not in self._grids:
            self._grids[loss, close] = self.heights(np.column_stack([x.ravel(), y.ravel()]), loss)
        heights = self._grids[loss, close].reshape(x.shape)
        levels = heights.min() + np.array(_HEIGHTS_ABOVE_LEAST)
        panel.contourf(x, y, heights, levels, cmap=_SHADES, norm=BoundaryNorm(levels, 256))
        panel.contour(x, y, heights, levels[1:], colors="#7F93A6", linewidths=0.6)
        if loss is example_loss:
            size = 20 if close else 13  # close up, it must show around the paths that end on it
            panel.plot(*self.best, "*", color=INK, markersize=size, label="best weights")


@cache
def landscape(scaling: str = "standardized") -> Landscape:
    return Landscape(scaling)


def weight_sliders(theta0: float, theta1: float, margin: float = 0.5) -> dict[str, Any]:
    """Sliders that move a point over the standardized map, stopping short of its edges."""
    (left, right), (bottom, top) = _VIEWS["standardized"]
    return {
        "theta1": controls.slider("Radius weight θ₁", theta1, bottom + margin, top - margin, 0.1),
        "theta0": controls.slider("Intercept θ₀", theta0, left + margin, right - margin, 0.1),
    }


def draw_path(
    frame: Frame, panel: Axes, path: np.ndarray, color: str = PURPLE, **style: Any
) -> None:
    """An optimizer's path: a small dot for each step and a large one where it ends."""
    length = np.abs(np.diff(path, axis=0) / np.ptp(corners(panel), axis=0)).sum()
    width = 1.2 if length < 10 else 0.4  # a path that crosses the panel many times would hide it
    frame.line(panel, *path.T, **{"color": color, "linewidth": width, **style})
    frame.dots(panel, path[:, 0], path[:, 1], size=3.5 if len(path) < 300 else 1.2, color=color)
    frame.markers(panel, *path[-1], color=color, markersize=8)
