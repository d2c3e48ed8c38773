"""Scoring predicted classes against the true ones."""

import numpy as np

from logreg_course.core.metrics import accuracy, confusion_matrix, precision_recall
from logreg_course.exercises.definition import Exercise, Mistake


def _rows(tn: int, fp: int, fn: int, tp: int) -> tuple[np.ndarray, np.ndarray]:
    """y and predicted with these four counts."""
    return np.repeat([0, 0, 1, 1], [tn, fp, fn, tp]), np.repeat([0, 1, 0, 1], [tn, fp, fn, tp])


# Four distinct counts tell every ratio from every other. The last two leave a class empty.
_CASES = [_rows(1, 2, 0, 1), _rows(5, 1, 2, 3), _rows(2, 0, 1, 0), _rows(2, 1, 0, 0)]

ACCURACY = Exercise(
    accuracy,
    lesson=7,
    hints=(
        "Compare the two arrays entry by entry. True counts as 1 and False as 0.",
        "`y == predicted` is True for each right answer. Its mean is the share of them.",
    ),
    arguments=_CASES,
    mistakes=[
        Mistake(
            "count",
            "This is the number of right answers. Accuracy is their share of all the rows.",
            lambda y, predicted: np.sum(y == predicted),
        ),
        Mistake(
            "percent",
            "This is a percentage. Return a share from 0 to 1.",
            lambda y, predicted: 100 * accuracy(y, predicted),
        ),
        Mistake(
            "error-rate",
            "This is the share of wrong answers. Look at the comparison.",
            lambda y, predicted: 1 - accuracy(y, predicted),
        ),
        Mistake(
            "positives-only",
            "You count only the rows that are rightly called 1. A 0 called 0 is right too.",
            lambda y, predicted: np.mean(y * predicted),
            lambda y, predicted: np.sum(y * predicted) / np.sum(y),
        ),
        Mistake(
            "array-for-number",
            "You return an answer for each row. They still have to become one number.",
            lambda y, predicted: y == predicted,
            lambda y, predicted: (y == predicted) / len(y),
        ),
        Mistake(
            "column-against-row",
            "Every prediction is compared with every label, not only with its own. That happens "
            "when an (m, 1) column meets an (m,) array.",
            lambda y, predicted: accuracy(y[:, None], predicted),
        ),
    ],
)

CONFUSION_MATRIX = Exercise(
    confusion_matrix,
    lesson=8,
    hints=(
        "The entry in row i and column j counts the rows whose true class is i and whose "
        "predicted class is j.",
        "`np.sum((y == 0) & (predicted == 1))` counts the false positives; the parentheses "
        "matter. Count the other three alike, and arrange them as `[[TN, FP], [FN, TP]]`.",
    ),
    arguments=_CASES,
    mistakes=[
        Mistake(
            "transposed",
            "False positives and false negatives have traded places. A row of the matrix is a "
            "true class, and a column is an answer.",
            lambda y, predicted: confusion_matrix(predicted, y),
        ),
        Mistake(
            "positive-first",
            "The true positives are in the top left corner. Here class 0 comes first, in the rows "
            "and in the columns, and class 1 is the positive one.",
            lambda y, predicted: confusion_matrix(1 - y, 1 - predicted),
            lambda y, predicted: confusion_matrix(1 - predicted, 1 - y),
        ),
        Mistake(
            "shares",
            "These are shares of the rows. The matrix holds counts.",
            lambda y, predicted: confusion_matrix(y, predicted) / len(y),
        ),
        Mistake(
            "flat",
            "The four counts are right, but in one row. Arrange them as two rows of two.",
            lambda y, predicted: confusion_matrix(y, predicted).ravel(),
        ),
        Mistake(
            "never-above-one",
            "No count gets past 1. `= 1` does not add, and `matrix[y, predicted] += 1` adds only "
            "once to each entry, however often it is named.",
            lambda y, predicted: confusion_matrix(y, predicted) > 0,
        ),
        Mistake(
            "or-for-and",
            "You count a row when either condition holds. Both have to.",
            lambda y, predicted: len(y) - confusion_matrix(1 - y, 1 - predicted),
        ),
    ],
)


def _unguarded(y: np.ndarray, predicted: np.ndarray) -> tuple[float, float]:
    return np.sum(y * predicted) / np.sum(predicted), np.sum(y * predicted) / np.sum(y)


PRECISION_RECALL = Exercise(
    precision_recall,
    lesson=8,
    hints=(
        "Both have the true positives on top. Precision divides by the rows that were called 1, "
        "and recall by the rows that are 1.",
        "`(tn, fp), (fn, tp) = confusion_matrix(y, predicted)` unpacks the counts. Dividing by "
        "`max(tp + fp, 1)` gives 0 rather than 0 / 0.",
    ),
    arguments=_CASES,
    mistakes=[
        Mistake(
            "swapped",
            "Precision and recall have traded places. Which of them asks how many of the real "
            "positives were found?",
            lambda y, predicted: precision_recall(predicted, y),
            lambda y, predicted: _unguarded(predicted, y),
        ),
        Mistake(
            "wrong-positive-class",
            "You treat class 0 as the positive class, so your recall is the specificity. "
            "Positive means class 1.",
            lambda y, predicted: precision_recall(1 - y, 1 - predicted),
            lambda y, predicted: _unguarded(1 - y, 1 - predicted),
        ),
        Mistake(
            "zero-over-zero",
            "You are right until there is nothing to divide by: no row is called 1, or none is 1. "
            "That case counts as 0.",
            _unguarded,
            lambda y, predicted: tuple(np.nan_to_num(_unguarded(y, predicted), nan=1)),
        ),
        Mistake(
            "precision-for-recall",
            "Both of your results are the precision. Recall has another denominator.",
            lambda y, predicted: [precision_recall(y, predicted)[0]] * 2,
            lambda y, predicted: [_unguarded(y, predicted)[0]] * 2,
        ),
        Mistake(
            "recall-for-precision",
            "Both of your results are the recall. Precision has another denominator.",
            lambda y, predicted: [precision_recall(y, predicted)[1]] * 2,
            lambda y, predicted: [_unguarded(y, predicted)[1]] * 2,
        ),
        Mistake(
            "percent",
            "These are percentages. Return shares from 0 to 1.",
            lambda y, predicted: 100 * np.array(precision_recall(y, predicted)),
        ),
    ],
)
