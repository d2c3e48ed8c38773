"""The figure for lesson 09: a curved boundary, and the penalty that calms it."""

from collections.abc import Callable

import numpy as np
from contourpy import contour_generator
from matplotlib.axes import Axes

from logreg_course.core.costs import cost
from logreg_course.core.features import add_intercept, standardize
from logreg_course.core.fitting import fit
from logreg_course.figures import controls
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import grid_over, tumor_plane
from logreg_course.figures.style import ORANGE, legend_below, new_panels, region_key


def penalty_explorer(
    polynomial_features: Callable,
    regularized_cost: Callable,
    train: tuple[np.ndarray, np.ndarray],
    validation: tuple[np.ndarray, np.ndarray],
) -> LiveFigure:
    """A polynomial boundary, refitted at each move. Each pair is raw features and labels."""
    expand = Watched("polynomial_features", polynomial_features)
    penalized = Watched("regularized_cost", regularized_cost)
    (features, y), (other_features, other_y) = train, validation
    points, other_points = standardize(features, features), standardize(other_features, features)

    def background() -> list[Axes]:
        panels = new_panels("A boundary that chases the training rows fails on new ones", "AB", 4)
        tumor_plane(panels[0], points, y, standardized=True)
        tumor_plane(panels[1], other_points, other_y, standardized=True)
        panels[0].set_title(f"The {len(y)} rows it is fitted to")
        panels[1].set_title(f"{len(other_y)} rows it has not seen")
        region_key(panels[0], "called malignant", ORANGE, 0.2)
        legend_below(panels[0])
        return panels

    def move(frame: Frame, lam: float, degree: int) -> Caption:
        across, up = grid_over(frame.panels[0], 56, 44)
        rows = np.vstack([points, other_points, np.column_stack([across.ravel(), up.ravel()])])
        columns = expand(rows, degree, shape=(len(rows), -1))
        prepared = add_intercept(standardize(columns, columns[: len(y)]))
        X, other_X, grid = np.split(prepared, [len(y), len(y) + len(other_y)])
        theta = fit(X, y, lam)
        contours = contour_generator(across, up, (grid @ theta).reshape(up.shape), name="serial")
        region, edges = _outlines(*contours.filled(0, np.inf)), contours.lines(0)
        for panel in frame.panels:
            frame.fill(panel, region, color=ORANGE, alpha=0.13)
            for edge in edges:
                frame.line(panel, *np.asarray(edge).T, linewidth=1.8)
        seen, unseen = np.mean((X @ theta >= 0) == y), np.mean((other_X @ theta >= 0) == other_y)
        return f"Right on {seen:.0%} of the training rows and {unseen:.0%} of the others.", (
            f"Cost J: {cost(theta, X, y):.2f} and {cost(theta, other_X, other_y):.2f}. "
            f"Regularized cost: {penalized(theta, X, y, lam, shape=()):.2f}. The largest of the "
            f"{len(theta) - 1} penalized weights has size {np.abs(theta[1:]).max():.2g}."
        )

    sliders = {
        "lam": controls.log_slider("Penalty λ", 0.0001, 0.0001, 1000, 0.25),
        "degree": controls.slider("Degree", 6, 1, 8, 1),
    }
    alt = (
        "One curved boundary over the training tumors and over unseen tumors. With a high degree "
        "and a small penalty it winds around single training points; a larger penalty smooths it."
    )
    return LiveFigure(background, move, sliders, [expand, penalized], alt)


def _outlines(polygons: list, offsets: list) -> list[np.ndarray]:
    """contourpy packs a polygon and its holes into one array."""
    pairs = zip(polygons, offsets, strict=True)
    return [outline for points, starts in pairs for outline in np.split(points, starts[1:-1])]
