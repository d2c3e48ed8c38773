"""From labels and measurements to y and X."""

from collections.abc import Callable
from typing import Any

import numpy as np

from logreg_course.core.features import (
    add_intercept,
    encode_labels,
    polynomial_features,
    standardize,
)
from logreg_course.exercises.definition import Exercise, Mistake
from logreg_course.exercises.values import numbers, same

_DIAGNOSES = np.array(["malignant", "benign", "benign"])

ENCODE_LABELS = Exercise(
    encode_labels,
    lesson=1,
    hints=(
        "Comparing an array with one value compares every entry, and gives True or False for each.",
        "`labels == positive` marks the right rows. `.astype(int)` turns True into 1 and False "
        "into 0.",
    ),
    arguments=[
        (_DIAGNOSES, "malignant"),
        (_DIAGNOSES, "benign"),
        (np.array(["not spam", "spam", "unsure", "spam", "not spam"]), "spam"),
    ],
    mistakes=[
        Mistake(
            "reversed",
            "The positive label gets 0 and the others get 1. Look at the comparison.",
            lambda labels, positive: labels != positive,
        ),
        Mistake(
            "fixed-label",
            "You compare with one fixed word. Compare with the argument `positive`, without "
            "quotes, so that the caller chooses the class.",
            *(lambda labels, _, word=word: labels == word for word in ["malignant", "benign", "M"]),
        ),
        Mistake(
            "alphabetical",
            "You number the labels in alphabetical order, so the alphabet chooses which class is "
            "1. That choice belongs to `positive`.",
            lambda labels, positive: np.unique(labels, return_inverse=True)[1],
        ),
        Mistake(
            "minus-one",
            "The other rows get −1. Some methods want that, but this course's formulas need 0.",
            lambda labels, positive: 2 * encode_labels(labels, positive) - 1,
        ),
        Mistake(
            "part-of-label",
            'You also accept a label that merely contains the positive one, such as "not spam". '
            "Test for equality rather than with `in`.",
            lambda labels, positive: [positive in label for label in labels],
        ),
        Mistake(
            "positions",
            "These are the positions of the positive rows. Every row needs a 0 or a 1.",
            lambda labels, positive: np.flatnonzero(labels == positive),
            lambda labels, positive: np.where(labels == positive),
        ),
        Mistake(
            "text",
            "Your result holds text, not numbers. An array copied from `labels`, or made like it, "
            "turns whatever you store in it into text.",
            when=lambda trial: np.asarray(trial.value).dtype.kind == "U",
        ),
    ],
)

_COLUMN = np.array([[2.5], [4.0], [9.5]])
_TABLE = np.array([[1.5, 10.0], [2.0, 40.0], [4.0, 20.0], [8.5, 70.0]])

ADD_INTERCEPT = Exercise(
    add_intercept,
    lesson=3,
    hints=(
        "You need a 1 for each row of X, joined to X as a new first column.",
        "`np.ones(len(X))` makes the ones. `np.column_stack` takes a list of columns and tables, "
        "and puts them side by side.",
    ),
    arguments=[(_COLUMN,), (_TABLE,)],
    mistakes=[
        Mistake(
            "ones-last",
            "The ones are in the last column. They go first, so that θ₀ is the intercept.",
            lambda X: np.roll(add_intercept(X), -1, axis=1),
        ),
        Mistake(
            "row-of-ones",
            "You add a row of ones, which is one more example. Every row needs one more entry.",
            lambda X: add_intercept(X.T).T,
        ),
        Mistake(
            "zeros",
            "The new column holds zeros, so θ₀ would be multiplied away.",
            lambda X: np.insert(X, 0, 0, axis=1),
        ),
        Mistake(
            "column-replaced",
            "The ones replace the first feature. The result should be one column wider than X.",
            lambda X: add_intercept(X[:, 1:]),
        ),
        Mistake(
            "many-columns",
            "You add a column of ones for each feature. One is enough, however wide X is.",
            lambda X: np.hstack([np.ones_like(X), X]),
        ),
        Mistake(
            "one-added",
            "You add 1 to every value. The values stay as they are, and gain a column.",
            lambda X: X + 1,
        ),
        Mistake(
            "flattened",
            "Your result is one long row. `np.append` and `np.insert` flatten a table unless they "
            "are given an axis.",
            when=lambda trial: np.ndim(trial.value) == 1,
        ),
    ],
)

STANDARDIZE = Exercise(
    standardize,
    lesson=3,
    hints=(
        "Each column has its own mean and its own standard deviation. Both come from `reference`, "
        "and are applied to `X`.",
        "`reference.mean(axis=0)` and `reference.std(axis=0)` give one number for each column. "
        "Subtract the first from X, in parentheses, and divide by the second.",
    ),
    arguments=[(_COLUMN, _COLUMN), (_TABLE, _TABLE), (_TABLE[:3] + [3, -5], _TABLE)],
    integers=(np.array([[1, 10], [2, 40], [6, 20]]),) * 2,
    mistakes=[
        Mistake(
            "all-entries",
            "You take one mean or one spread over the whole table, so columns in different units "
            "are mixed. Each column needs its own: look at `axis`.",
            lambda X, ref: (X - ref.mean()) / ref.std(),
            lambda X, ref: (X - ref.mean()) / ref.std(axis=0),
            lambda X, ref: (X - ref.mean(axis=0)) / ref.std(),
        ),
        Mistake(
            "own-statistics",
            "You scale X by its own mean or spread, so rows that are all larger than the "
            "reference come back looking ordinary. Both numbers come from `reference`.",
            lambda X, ref: standardize(X, X),
            lambda X, ref: (X - X.mean(axis=0)) / ref.std(axis=0),
            lambda X, ref: (X - ref.mean(axis=0)) / X.std(axis=0),
        ),
        Mistake(
            "reference-returned",
            "You standardize the reference rows themselves. They supply the mean and spread; the "
            "rows to return are those of X.",
            lambda X, ref: standardize(ref, ref),
        ),
        Mistake(
            "along-rows",
            "You average along each row, mixing features. The mean of a column runs down axis 0.",
            lambda X, ref: (X - ref.mean(1, keepdims=True)) / ref.std(1, keepdims=True),
            lambda X, ref: (X - ref.mean(axis=1)) / ref.std(axis=1),
        ),
        Mistake(
            "sample-deviation",
            "Your standard deviation divides by m − 1. This course divides by m, as numpy does by "
            "default.",
            lambda X, ref: (X - ref.mean(axis=0)) / ref.std(axis=0, ddof=1),
        ),
        Mistake(
            "variance",
            "You divide by the variance, which is the square of the standard deviation.",
            lambda X, ref: (X - ref.mean(axis=0)) / ref.var(axis=0),
        ),
        Mistake(
            "missing-parentheses",
            "Only the mean is divided by the spread. Python divides before it subtracts.",
            lambda X, ref: X - ref.mean(axis=0) / ref.std(axis=0),
        ),
        Mistake(
            "not-scaled",
            "Your columns are centered, but still in their own units.",
            lambda X, ref: X - ref.mean(axis=0),
        ),
        Mistake(
            "not-centered",
            "Your columns have the right spread, but are not centered on zero.",
            lambda X, ref: X / ref.std(axis=0),
        ),
        Mistake(
            "range-for-deviation",
            "You divide by the range of each column. Standardizing uses the standard deviation.",
            lambda X, ref: (X - ref.min(axis=0)) / np.ptp(ref, axis=0),
            lambda X, ref: (X - ref.mean(axis=0)) / np.ptp(ref, axis=0),
        ),
    ],
)


def _same_columns(value: Any, target: Any, inputs: dict[str, Any]) -> bool:
    """The same columns in any order. The probes' first row tells the products apart."""
    got = numbers(value)
    if got is None or got.shape != np.shape(target):
        return False
    return same(got[:, np.argsort(got[0])], target[:, np.argsort(target[0])])


def _products(kept: Callable[[int, int, int], bool]) -> Callable:
    """The columns x1**i * x2**j for which kept(i, j, degree) holds."""
    return lambda X, degree: np.transpose(
        [X[:, 0] ** i * X[:, 1] ** j for i, j in np.ndindex(6, 6) if kept(i, j, degree)]
    )


_PAIRS = np.array([[2.0, 3.0], [-1.0, 0.5], [1.5, -2.0], [0.0, 4.0]])

POLYNOMIAL_FEATURES = Exercise(
    polynomial_features,
    lesson=9,
    hints=(
        "Degree 2 gives five columns: x₁, x₂, x₁², x₁x₂ and x₂². In each, the two powers add up "
        "to 1 or 2. There is no column of ones.",
        "Loop `total` from 1 to `degree`, and inside it `k` from 0 to `total`, both ends included. "
        "Collect `x1 ** (total - k) * x2**k` in a list for `np.column_stack`.",
    ),
    arguments=[(_PAIRS[:1], 2), (_PAIRS, 1), (_PAIRS, 4)],
    agree=_same_columns,
    mistakes=[
        Mistake(
            "ones-included",
            "You include the product of degree 0, a column of ones. `add_intercept` supplies that "
            "later, after standardizing.",
            _products(lambda i, j, degree: i + j <= degree),
        ),
        Mistake(
            "no-mixed-terms",
            "You have the powers of each feature alone, but no products of both, such as x₁x₂.",
            _products(lambda i, j, degree: 0 < i + j <= degree and i * j == 0),
        ),
        Mistake(
            "top-degree-only",
            "You have only the products of the highest degree. The lower degrees belong too.",
            _products(lambda i, j, degree: i + j == degree),
        ),
        Mistake(
            "one-degree-short",
            "Your products stop one degree early. `range` leaves out its end.",
            lambda X, degree: polynomial_features(X, degree - 1),
            when=lambda trial: _same_columns(
                trial.again(degree=trial.inputs["degree"] + 1), trial.expected, {}
            ),
        ),
        Mistake(
            "pure-power-missing",
            "One feature never appears on its own. Each power runs from 0 up to the total, and "
            "`range` leaves out its end.",
            _products(lambda i, j, degree: i > 0 and i + j <= degree),
            _products(lambda i, j, degree: j > 0 and i + j <= degree),
        ),
        Mistake(
            "degree-of-each",
            "You let each power go up to `degree`. It is their sum that must not exceed it.",
            _products(lambda i, j, degree: 0 < max(i, j) <= degree),
            _products(lambda i, j, degree: max(i, j) <= degree),
        ),
        Mistake(
            "transposed",
            "Each product is a row of your result. It should be a column, with a row for each row "
            "of X.",
            when=lambda trial: _same_columns(np.transpose(trial.value), trial.expected, {}),
        ),
    ],
)
