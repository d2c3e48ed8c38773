"""Judging a model: its threshold, its held-out scores, and columns too good to be true."""

import numpy as np
import pandas as pd

from logreg_course.core import metrics
from logreg_course.core.costs import example_loss
from logreg_course.core.model import logit, sigmoid
from logreg_course.data.cells import spread
from logreg_course.data.columns import Column, Numbers

GIVEAWAY_AUC = 0.98


def balanced_threshold(y: np.ndarray, h: np.ndarray) -> float:
    """The threshold at which the two classes, whatever their sizes, are equally worth catching."""
    share = float(y.mean())
    lowest_flagged = metrics.cheapest_threshold(y, h, cost_fp=share, cost_fn=1 - share)
    below = h[h < lowest_flagged]
    if np.isinf(lowest_flagged) or not len(below):
        return 0.5
    # Any threshold in the gap does as well on these rows; the nearest to the share is the safest.
    return float(np.clip(share, (lowest_flagged + below.max()) / 2, lowest_flagged))


def score_table(y: np.ndarray, z: np.ndarray, threshold: float, share: float) -> pd.DataFrame:
    """The held-out scores, beside those of giving every row the training rows' share."""
    nothing = np.full(len(y), logit(np.asarray(share)))
    return pd.DataFrame(
        {
            "do nothing": _scores(y, nothing, 0.5),
            "threshold 0.5": _scores(y, z, 0.5),
            "chosen threshold": _scores(y, z, threshold),
        }
    )


def _scores(y: np.ndarray, z: np.ndarray, threshold: float) -> dict[str, float]:
    predicted = (sigmoid(z) >= threshold).astype(int)
    precision, recall = metrics.precision_recall(y, predicted)
    _, specificity = metrics.precision_recall(1 - y, 1 - predicted)
    return {
        "accuracy": metrics.accuracy(y, predicted),
        "balanced accuracy": (recall + specificity) / 2,
        "precision": precision,
        "recall": recall,
        "ROC AUC": _auc(y, z),
        "cost J": float(np.mean(example_loss(z, y))),
    }


def _auc(y: np.ndarray, ranks: np.ndarray) -> float:
    return metrics.area_under(*metrics.roc_curve(y, ranks))


def giveaways(columns: list[Column], y: np.ndarray) -> list[str]:
    """The columns that alone, or by where they are missing, all but settle the label."""
    rows = np.concatenate([spread(np.flatnonzero(y == label), 5000) for label in (0, 1)])
    y, found = y[rows], []
    for column in columns:
        values = column.values[rows]
        if isinstance(column, Numbers):
            ranks = np.where(np.isnan(values), np.inf, values)
            known = np.isfinite(ranks)
            both = known.mean() > 0.5 and len(np.unique(y[known])) == 2
            aucs = [_auc(y, known * 1.0), _auc(y[known], ranks[known]) if both else 0.5]
        else:
            counts = np.bincount(values)
            shares = np.bincount(values, weights=y) / counts.clip(min=1)
            aucs = [_auc(y, np.where(counts > 2, shares, y.mean())[values])]
        if any(max(auc, 1 - auc) >= GIVEAWAY_AUC for auc in aucs):
            found.append(column.name)
    return found
