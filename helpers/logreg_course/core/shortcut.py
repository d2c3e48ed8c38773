"""The quick way to the best weights: BFGS, with a Hessian now and then, from few rows if possible.

It answers only when it can prove the answer. Otherwise `fit` starts over with Newton's method.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from logreg_course.core.features import add_intercept
from logreg_course.core.objective import Curvature, Objective, Point


class Move(NamedTuple):
    """What one step taught about the curvature."""

    step: np.ndarray
    change: np.ndarray  # in the gradient
    product: float  # of the two


def proven_weights(objective: Objective, start: np.ndarray | None) -> np.ndarray | None:
    """The best weights, or None where the shortcut cannot be sure of them."""
    m, n = objective.X.shape
    # Rotating the columns mixes their rounding, so none may dwarf the penalty.
    if n > 2 * m + 50 and np.linalg.norm(objective.X) < 1e6 * np.sqrt(objective.lam):
        return _along_the_rows(objective, start)
    point, rows = _head_start(objective, start)
    precision = 1e-7 if objective.X.size < 100_000 else 1e-6  # finer where steps cost little
    doubts, blowup = 0, 0.0
    for count in range(40):
        curvature, anchor = rows.rough_curvature(point.theta, blowup), point
        blowup, step = curvature.blowup, None
        if not curvature.shaky:
            tolerance = min(point.cost * precision**2, 1e-8) / 100**doubts
            point, step = _bfgs(objective, point, rows, curvature, tolerance)
        if step is not None:
            reach = 50 * precision * m / len(rows.X)
            if _proven(point, rows, curvature, anchor, reach):
                return point.theta - step
            doubts += 1
        if (curvature.shaky and rows is objective) or doubts > 3 or objective.separated_at(point):
            break
        if count or point is anchor:  # a sample gets a second chance if it was of any use
            rows = objective
    return None


def _along_the_rows(objective: Objective, start: np.ndarray | None) -> np.ndarray | None:
    """With far more columns than rows, fit one weight for each row instead.

    A direction at right angles to every row changes no score, so the penalty keeps it at zero.
    """
    axes, coordinates = np.linalg.qr((objective.X - objective.center)[:, 1:].T)
    X = add_intercept(coordinates.T)
    if start is not None:
        start = np.append(start[0], start[1:] @ axes)
    theta = proven_weights(replace(objective, X=X, center=np.zeros(X.shape[1])), start)
    return None if theta is None else np.append(theta[0], axes @ theta[1:])


def _head_start(objective: Objective, start: np.ndarray | None) -> tuple[Point, Objective]:
    """A first guess, by default from a rough fit to a sample of the rows, and that sample."""
    m, n = objective.X.shape
    stride = min(min(m, 4 * min(objective.class_sizes)) // max(15 * n, 500), m // 1600, 15)
    stride = max(stride - 1, 0) | 1  # odd, in case the classes take turns
    sample = objective.sample(stride)
    if start is None and stride >= 5 and min(sample.class_sizes):
        rough, rows = _head_start(sample, None)
        curvature = rows.rough_curvature(rough.theta)
        if not curvature.shaky:  # no use in fitting a sample closer than its own noise
            rough, step = _bfgs(sample, rough, rows, curvature, n / 3)
            start = rough.theta if step is None else rough.theta - step
    return objective.better_of_baseline_and(start), sample


def _bfgs(
    objective: Objective, point: Point, rows: Objective, curvature: Curvature, tolerance: float
) -> tuple[Point, np.ndarray | None]:
    """Step downhill, starting from the curvature of these rows, while that beats a new Hessian.

    Returns the last point and, if the next step promises less than the tolerance, that step.
    """
    scale = len(rows.X) / len(objective.X)
    patience = 5 + scale * len(point.theta) / 25  # about what a new Hessian costs, in steps
    tries = 60 if rows is objective else 2  # a sample that overshoots has missed some rare rows
    moves: list[Move] = []
    promises: list[float] = []
    while True:
        step = _bfgs_step(point.gradient, moves, curvature, scale)
        promise = step.dot(point.gradient)
        promises.append(promise)
        if promise < tolerance:
            return point, step
        if len(moves) >= 3 and promise * (promise / promises[-3]) ** (patience / 2) > tolerance:
            return point, None
        if not moves:  # far from the best fit the curvature flattens, so Newton's step falls short
            step = step * (1 + 2 * min(promise / point.cost, 1))
        old, point = point, objective.downhill(point, step, tries)
        step, change = point.theta - old.theta, point.gradient - old.gradient
        moves.append(Move(step, change, step.dot(change)))
        if not moves[-1].product > 0 or len(moves) > 100:
            return point, None


def _bfgs_step(
    gradient: np.ndarray, moves: list[Move], curvature: Curvature, scale: float
) -> np.ndarray:
    """Newton's step, corrected so that each move in turn explains the change in slope it caused."""
    if not moves:
        return scale * curvature.step(gradient)
    step, change, product = moves[-1]
    share = step.dot(gradient) / product
    rest = _bfgs_step(gradient - share * change, moves[:-1], curvature, scale)
    return rest + (share - change.dot(rest) / product) * step


def _proven(
    point: Point, rows: Objective, curvature: Curvature, anchor: Point, reach: float
) -> bool:
    """Whether best weights exist within reach of each score, by the curvature at the anchor.

    Leaving rows out only lowers the curvature, and a row's share of it shrinks by at most a factor
    of e for each unit that its score has drifted. So this overstates the step that is left. That
    it moves no score by 1 rules out separable classes, as in Newton's method.
    """
    step = curvature.step(point.gradient)
    drift, move = rows.largest_moves(point.theta - anchor.theta, step)
    slack = np.exp(drift)
    promise = step.dot(point.gradient)
    return bool(move < reach and slack * move < 0.01 and slack * promise < 1e-8 * point.cost)
