"""How good the predictions are, at one threshold and at all of them."""

import numpy as np


def accuracy(y: np.ndarray, predicted: np.ndarray) -> float:
    """The share of rows whose predicted class is the true one, from 0 to 1."""
    return float(np.mean(y == predicted))


def confusion_matrix(y: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """The counts [[TN, FP], [FN, TP]]: a row for each true class, a column for each answer."""
    return np.array([[np.sum((y == i) & (predicted == j)) for j in (0, 1)] for i in (0, 1)])


def precision_recall(y: np.ndarray, predicted: np.ndarray) -> tuple[float, float]:
    """Precision, then recall. One that would be 0 / 0 counts as 0."""
    (_, fp), (fn, tp) = confusion_matrix(y, predicted)
    return tp / max(tp + fp, 1), tp / max(tp + fn, 1)


def candidate_thresholds(h: np.ndarray) -> np.ndarray:
    """Infinity, which flags no row, then each distinct probability from high to low."""
    return np.append(np.inf, np.unique(h)[::-1])


def count_at_least(values: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    """For each threshold, how many of the values reach it."""
    return len(values) - np.searchsorted(np.sort(values), thresholds)


def roc_curve(y: np.ndarray, h: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The false positive rates, then the true positive rates, at each candidate threshold."""
    thresholds = candidate_thresholds(h)
    fp = count_at_least(h[y == 0], thresholds)
    tp = count_at_least(h[y == 1], thresholds)
    return fp / np.sum(y == 0), tp / np.sum(y == 1)


def area_under(x: np.ndarray, heights: np.ndarray) -> float:
    """The area under a curve whose points are joined by straight lines."""
    return float(np.trapezoid(heights, x))


def cheapest_threshold(y: np.ndarray, h: np.ndarray, cost_fp: float, cost_fn: float) -> float:
    """The candidate threshold at which the mistakes on these rows cost least in total."""
    thresholds = candidate_thresholds(h)
    fp = count_at_least(h[y == 0], thresholds)
    fn = np.sum(y == 1) - count_at_least(h[y == 1], thresholds)
    return float(thresholds[np.argmin(cost_fp * fp + cost_fn * fn)])
