"""The best weights for any data, with no learning rate to choose, and their standard errors."""

import numpy as np
from numpy.typing import ArrayLike

from logreg_course.core import uncertainty
from logreg_course.core.degeneracy import CollinearError, Geometry, SeparableError
from logreg_course.core.inputs import (
    checked_design,
    checked_labels,
    checked_penalty,
    checked_weights,
)
from logreg_course.core.model import logit
from logreg_course.core.objective import Objective, Point, far_centers

__all__ = ["CollinearError", "SeparableError", "fit", "standard_errors"]

SETTLED = 1e-5  # after a Newton step that moves the scores this little, its square is left to go


@np.errstate(all="ignore")  # a step that overflows is halved like any other that is too long
def fit(
    X: ArrayLike, y: ArrayLike, lam: float = 0.0, *, start: ArrayLike | None = None
) -> np.ndarray:
    """The weights with the least regularized cost. X starts with the ones; y holds 0s and 1s.

    Columns need no scaling. With lam = 0, separable classes raise SeparableError and collinear
    columns CollinearError; these and the errors for bad input are all ValueErrors. With a penalty,
    `start` (say, the weights for a nearby lam) can save time. It does not change the answer.
    """
    X, names = checked_design(X)
    positive = checked_labels(y, len(X))
    objective = Objective(X, 2 * positive.astype(np.int8) - 1, checked_penalty(lam), far_centers(X))
    theta = np.zeros(len(names))
    theta[0] = logit(np.asarray(np.count_nonzero(positive) / len(X)))
    point = objective.at(theta)
    if start is not None:
        offered = objective.at(objective.centered(checked_weights(start, "start", len(names))))
        if objective.lam and offered.cost < point.cost:
            point = offered
    return objective.uncentered(_newton(objective, point, Geometry(objective, names)))


@np.errstate(all="ignore")
def standard_errors(theta: ArrayLike, X: ArrayLike) -> np.ndarray:
    """The standard error of each weight, where theta is the best fit with no penalty."""
    X, names = checked_design(X)
    theta = checked_weights(theta, "theta", len(names))
    objective = Objective(X, np.ones(len(X), np.int8), 0.0, far_centers(X))
    curvature = objective.curvature(objective.centered(theta))
    if curvature.shaky:
        Geometry(objective, names).refuse_collinear()
    if curvature.shaky or objective.shifted:  # the Hessian of these columns is too near singular
        errors = np.linalg.norm(objective.uncentered(curvature.root), axis=1)
    else:
        sizes = curvature.sizes
        errors = uncertainty.standard_errors(theta * sizes, X / sizes) / sizes
    if not np.isfinite(errors).all():
        raise ValueError(
            "At these weights nearly every probability is 0 or 1, so there is no curvature to "
            "measure. Pass the theta that fit(X, y) returns for this same X."
        )
    return errors


def _newton(objective: Objective, point: Point, geometry: Geometry) -> np.ndarray:
    """Newton's method, until a step leaves every row's score where it is."""
    for count in range(1000):
        curvature = objective.curvature(point.theta)
        if curvature.shaky and count == 0 and not objective.lam:
            geometry.refuse_collinear()
        step = curvature.step(point.gradient)
        flat = step @ point.gradient < 1e-5
        if flat and not objective.moves_a_score(point.theta, step, SETTLED):
            if not curvature.shaky:
                return point.theta - step
            if not objective.moves_a_score(point.theta, curvature.rounding_step(), SETTLED):
                return geometry.least_penalized(point.theta - step)
            break
        if not objective.lam:
            if point.cost < np.log(2) - 1e-6:  # a single row on the wrong side would cost more
                raise geometry.separable_error()
            if (flat or curvature.shaky) and objective.moves_a_score(point.theta, step, 1e-3):
                geometry.refuse_separable(-step)
                geometry.refuse_separable(point.theta)
        if not np.isfinite(step).all():
            break
        point = _downhill(objective, point, step)
    raise ValueError(
        "The classes are so nearly separable, or the columns so nearly collinear, that rounding "
        "hides the best weights. Standardize the columns and use a larger penalty, such as lam=1."
    )


def _downhill(objective: Objective, point: Point, step: np.ndarray) -> Point:
    """Where the step leads, once it has been halved often enough not to raise the cost."""
    while True:
        new = objective.at(point.theta - step)
        # The cost is convex, so its slope at the far end also bounds the rise, with less rounding.
        if min(new.cost - point.cost, -step @ new.gradient) <= 1e-13 * point.cost:
            return new
        step = step / 2
