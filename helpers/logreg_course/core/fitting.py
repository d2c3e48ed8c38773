"""The best weights for any data, with no learning rate to choose, and their standard errors."""

from dataclasses import replace
from functools import partial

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
from logreg_course.core.objective import Objective, centers
from logreg_course.core.shortcut import proven_weights

__all__ = ["CollinearError", "SeparableError", "fit", "standard_errors"]

SETTLED = 1e-5  # after a Newton step that moves the scores this little, its square is left to go


@np.errstate(all="ignore")  # a step that overflows is halved like any other that is too long
def fit(
    X: ArrayLike, y: ArrayLike, lam: float = 0.0, *, start: ArrayLike | None = None
) -> np.ndarray:
    """The weights with the least regularized cost. X starts with the ones; y holds 0s and 1s.

    Columns need no scaling. With lam = 0, separable classes raise SeparableError and collinear
    columns CollinearError; these and the errors for bad input are all ValueErrors. A `start`,
    such as the weights for a nearby lam, can save time. It does not change the answer.
    """
    X, names = checked_design(X)
    signs = 2 * checked_labels(y, len(X)).astype(np.int8) - 1
    lam = checked_penalty(lam)
    objective = Objective(X, signs, lam, centers(X, far_only=True))  # centering takes time
    if start is not None:
        start = objective.centered(checked_weights(start, "start", len(names)))
    theta = proven_weights(objective, start)
    if theta is None:
        objective = Objective(X, signs, lam, centers(X))
        theta = _newton(objective, Geometry(objective, names))
    return objective.uncentered(theta)


@np.errstate(all="ignore")
def standard_errors(theta: ArrayLike, X: ArrayLike) -> np.ndarray:
    """The standard error of each weight, where theta is the best fit with no penalty."""
    X, names = checked_design(X)
    theta = checked_weights(theta, "theta", len(names))
    given = Objective(X, np.ones(len(X), np.int8), 0.0, np.zeros(len(names)))
    curvature = given.rough_curvature(theta)
    if not curvature.shaky:
        sizes = curvature.sizes
        errors = uncertainty.standard_errors(theta * sizes, X / sizes) / sizes
    else:  # inverting this Hessian would lose too many digits, so its root is used instead
        objective = replace(given, center=centers(X))
        Geometry(objective, names).refuse_collinear()
        root = objective.curvature(objective.centered(theta)).root
        errors = np.linalg.norm(objective.uncentered(root), axis=1)
    if not np.isfinite(errors).all():
        raise ValueError(
            "At these weights nearly every probability is 0 or 1, so there is no curvature to "
            "measure. Pass the theta that fit(X, y) returns for this same X."
        )
    return errors


def _newton(objective: Objective, geometry: Geometry) -> np.ndarray:
    """Newton's method, until a step leaves every row's score where it is.

    That proves that a best fit exists: with separable classes, every step moves some score by 1
    or more, however small the gradient has become.
    """
    point = objective.better_of_baseline_and(None)
    blurred_steps = 0
    for count in range(1000):
        curvature = objective.curvature(point.theta)
        if curvature.shaky and count == 0 and not objective.lam:
            geometry.refuse_collinear()
        if objective.separated_at(point):
            raise geometry.separable_error()
        step = curvature.step(point.gradient)
        flat = step @ point.gradient < 1e-5  # the cost has all but stopped falling
        moves = partial(objective.moves_a_score, point.theta)
        if flat and curvature.shaky and moves(curvature.rounding_step(), SETTLED):
            blurred_steps += 1  # however short this step is, it proves nothing
        elif flat and not moves(step, SETTLED):
            theta = point.theta - step
            return geometry.least_penalized(theta) if curvature.shaky else theta
        if not objective.lam and (flat or curvature.shaky):
            geometry.refuse_separable(-step)
            geometry.refuse_separable(point.theta)
        if blurred_steps > 10 or not np.isfinite(step).all():
            break
        point = objective.downhill(point, step)
    raise ValueError(
        "The classes are so nearly separable, or the columns so nearly collinear, that rounding "
        "hides the best weights. A penalty cures it: standardize the columns and raise lam."
    )
