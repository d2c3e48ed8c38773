"""Every threshold at once: the ROC curve, and the threshold that costs least."""

from collections.abc import Callable
from typing import Any

import numpy as np

from logreg_course.core.metrics import candidate_thresholds, cheapest_threshold, roc_curve
from logreg_course.exercises.definition import Exercise, Mistake
from logreg_course.exercises.values import numbers, parts, same

_SMALL = np.array([0, 1, 0]), np.array([0.2, 0.6, 0.8])
_TIED = np.array([1, 0, 1, 0, 0, 1, 0, 0]), np.array([0.9, 0.4, 0.4, 0.1, 0.7, 0.8, 0.3, 0.25])
# Closer together than any grid of thresholds, as a confident model's probabilities are.
_CROWDED = np.array([0, 1, 0, 1, 1]), np.array([0.999951, 0.999952, 0.5, 0.999954, 0.999953])
_GRID = np.linspace(1, 0, 101)
_GRID_MESSAGE = (
    "You try evenly spaced thresholds, which step over probabilities that lie close together. "
    "The only thresholds that matter come from h itself."
)


def _corners(curve: Any) -> np.ndarray | None:
    """The points at which a curve starts, turns and ends, whichever way it was drawn."""
    points = numbers(parts(curve))
    if points is None or points.ndim != 2 or len(points) != 2 or not points.size:
        return None
    points = points.T if points[:, 0].sum() <= points[:, -1].sum() else points.T[::-1]
    points = points[np.append(True, np.abs(np.diff(points, axis=0)).sum(axis=1) != 0)]
    turns = np.ones(len(points), dtype=bool)
    headings = np.arctan2(*np.diff(points, axis=0).T)
    turns[1:-1] = ~np.isclose(headings[1:], headings[:-1])
    return points[turns]


def _same_curve(value: Any, target: Any, inputs: dict[str, Any]) -> bool:
    return same(_corners(value), _corners(target))


def _curve(
    thresholds: Callable = candidate_thresholds, flags: Callable = np.greater_equal
) -> Callable:
    def curve(y: np.ndarray, h: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        flagged = flags(h, thresholds(h)[:, None])
        return flagged[:, y == 0].mean(axis=1), flagged[:, y == 1].mean(axis=1)

    return curve


def _counts(y: np.ndarray, h: np.ndarray) -> np.ndarray:
    return np.array(roc_curve(y, h)) * np.bincount(y)[:, None]


ROC_CURVE = Exercise(
    roc_curve,
    lesson=8,
    hints=(
        "Each threshold gives one point: the share of the rows labeled 0 that it flags, and the "
        "share of the rows labeled 1. `candidate_thresholds(h)` lists the thresholds.",
        "`count_at_least(h[y == 0], thresholds)` counts the false positives at every threshold. "
        "Divide by the number of rows labeled 0, then do the same for class 1.",
    ),
    arguments=[_SMALL, _CROWDED, _TIED],
    agree=_same_curve,
    mistakes=[
        Mistake(
            "swapped",
            "The two rates have traded places. The false positive rate comes first, and it is "
            "about the rows labeled 0.",
            lambda y, h: roc_curve(1 - y, h),
        ),
        Mistake(
            "counts",
            "These are counts. A rate is a share of the rows of one class.",
            _counts,
        ),
        Mistake(
            "divided-by-all-rows",
            "Your curve never reaches (1, 1), because you divide by all the rows. Each rate is a "
            "share of one class only.",
            lambda y, h: _counts(y, h) / len(y),
        ),
        Mistake(
            "denominators-swapped",
            "Each count is divided by the size of the other class. Which rows can become false "
            "positives?",
            lambda y, h: _counts(y, h) / np.bincount(y)[::-1, None],
        ),
        Mistake(
            "origin-missing",
            "Your curve does not start at (0, 0). It needs a threshold so high that no row is "
            "flagged.",
            _curve(np.unique),
        ),
        Mistake(
            "strict-comparison",
            "Your curve never reaches (1, 1). A row whose probability equals the threshold is "
            "flagged too.",
            _curve(flags=np.greater),
        ),
        Mistake(
            "reversed",
            "You flag the rows below the threshold. A positive answer is one at or above it.",
            _curve(flags=np.less),
        ),
        Mistake(
            "ties-split",
            "You step through the rows one at a time, but no threshold can separate rows with the "
            "same probability. They have to be flagged together.",
            lambda y, h: roc_curve(y, h + 1e-9 * y),
            lambda y, h: roc_curve(y, h - 1e-9 * y),
        ),
        Mistake(
            "unsorted",
            "Your points are in the order of the rows, so the line zigzags. Take the thresholds "
            "in order of size.",
            _curve(lambda h: np.append(np.inf, h)),
            _curve(lambda h: h),
        ),
        Mistake("fixed-grid", _GRID_MESSAGE, _curve(lambda h: _GRID)),
    ],
)


def _total(threshold: float, y: np.ndarray, h: np.ndarray, cost_fp: float, cost_fn: float) -> float:
    flagged = h >= threshold
    return cost_fp * np.sum(flagged & (y == 0)) + cost_fn * np.sum(~flagged & (y == 1))


def _totals(thresholds: np.ndarray, *inputs: Any) -> np.ndarray:
    return np.array([_total(threshold, *inputs) for threshold in thresholds])


def _same_cost(value: Any, target: Any, inputs: dict[str, Any]) -> bool:
    """Thresholds agree when their mistakes cost the same in total."""
    threshold = numbers(value)
    if threshold is None or threshold.size != 1 or np.isnan(threshold).any():
        return False
    return same(*_totals(np.append(threshold, target), *inputs.values()))


def _search(thresholds: Callable, pick: Callable = np.argmin) -> Callable:
    return lambda y, h, *costs: thresholds(h)[pick(_totals(thresholds(h), y, h, *costs))]


def _strict(y: np.ndarray, h: np.ndarray, *costs: float) -> float:
    thresholds = candidate_thresholds(h)
    return thresholds[np.argmin(_totals(np.nextafter(thresholds, 2), y, h, *costs))]


CHEAPEST_THRESHOLD = Exercise(
    cheapest_threshold,
    lesson=8,
    hints=(
        "For each of `candidate_thresholds(h)`, count both kinds of mistake and price them. Then "
        "pick the threshold with the lowest total.",
        "The false positives are `count_at_least(h[y == 0], thresholds)`. The false negatives are "
        "the rows labeled 1 that do not reach the threshold. `np.argmin` of the totals is the "
        "position of the threshold to return.",
    ),
    arguments=[
        (*_SMALL, 1.0, 5.0),
        (*_SMALL, 5.0, 1.0),
        (*_CROWDED, 2.0, 3.0),
        (*_TIED, 1.0, 10.0),
        (*_TIED, 3.0, 2.0),
        (*_TIED, 1.0, 1.8),
    ],
    agree=_same_cost,
    mistakes=[
        Mistake(
            "costs-swapped",
            "Each kind of mistake is charged the other's price. A false negative is a row labeled "
            "1 that is not flagged.",
            lambda y, h, cost_fp, cost_fn: cheapest_threshold(y, h, cost_fn, cost_fp),
        ),
        Mistake(
            "costs-ignored",
            "Your threshold makes the fewest mistakes, whatever they cost. The two prices are not "
            "used.",
            lambda y, h, *costs: cheapest_threshold(y, h, 1, 1),
            lambda y, h, *costs: cheapest_threshold(y, h, 1, 1.001),
        ),
        Mistake(
            "formula",
            "This is the threshold from the formula, which is best if the probabilities are "
            "exactly right. Here you search for the one that does best on these rows.",
            lambda y, h, cost_fp, cost_fn: cost_fp / (cost_fp + cost_fn),
        ),
        Mistake(
            "most-expensive",
            "You pick the threshold whose mistakes cost most.",
            _search(candidate_thresholds, np.argmax),
        ),
        Mistake(
            "position-or-total",
            "You return the lowest total, or its position in the list, rather than the threshold "
            "that gives it.",
            lambda y, h, *costs: _totals(candidate_thresholds(h), y, h, *costs).argmin(),
            lambda y, h, *costs: _totals(candidate_thresholds(h), y, h, *costs).min(),
        ),
        Mistake(
            "flag-nothing-missing",
            "Sometimes it is cheapest to flag no row at all, and you never try a threshold that "
            "high.",
            _search(np.unique),
        ),
        Mistake(
            "strict-comparison",
            "Your threshold is one candidate too low. A row whose probability equals the "
            "threshold is flagged too.",
            _strict,
        ),
        Mistake(
            "rates-for-counts",
            "You price the two rates of mistakes. Each mistake is paid for, so price the counts.",
            lambda y, h, *costs: cheapest_threshold(y, h, *(costs / np.bincount(y))),
        ),
        Mistake("fixed-grid", _GRID_MESSAGE, _search(lambda h: _GRID)),
    ],
)
