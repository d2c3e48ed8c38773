"""Holding rows out: one split, judged by its properties, and cross-validation."""

from collections.abc import Callable
from typing import Any

import numpy as np

from logreg_course.core.features import add_intercept, standardize
from logreg_course.core.fitting import fit
from logreg_course.core.model import sigmoid
from logreg_course.core.validation import cross_validate, split
from logreg_course.exercises.definition import Exercise, Mistake, Trial, same_fit
from logreg_course.exercises.topics.samples import NUMBERED_X, NUMBERED_Y
from logreg_course.exercises.values import numbers, parts, same

SEED_MISTAKES = [
    Mistake(
        "not-shuffled",
        "You take the rows in the order they came. Files are often sorted, by date or even by "
        "label, so shuffle the row numbers first.",
    ),
    Mistake(
        "not-repeatable",
        "Two calls with the same seed give different results. The shuffle has to come from a "
        "generator that was given `seed`.",
    ),
    Mistake("seed-ignored", "Every seed gives the same shuffle. The `seed` argument is not used."),
]


def _four_arrays(value: Any, target: Any, inputs: dict[str, Any]) -> bool:
    arrays = [numbers(part) for part in parts(value)]
    forms = [array.shape[1:] for array in arrays if array is not None and array.ndim]
    return len(arrays) == 4 and sorted(forms) == sorted(part.shape[1:] for part in target)


def _judge_split(trial: Trial) -> str | None:
    X, y, share, seed = trial.inputs.values()
    X_train, X_test, y_train, y_test = map(np.asarray, trial.value)
    if (X_train.ndim, X_test.ndim) != (2, 2):
        return "result-order"
    train, test = X_train[:, 1].astype(int), X_test[:, 1].astype(int)  # row i of X is [1, i]
    rows = np.append(train, test)
    if not same(np.vstack([X_train, X_test]), X.take(rows, axis=0, mode="clip")):
        return "rows-altered"
    if len(set(rows)) < len(rows):
        return "rows-repeated"
    if len(rows) < len(y):
        return "rows-lost"
    if not (same(y_train, y[train]) and same(y_test, y[test])):
        return "result-order" if same(y_train, y[test]) else "unpaired"
    if abs(len(test) - share * len(y)) > 1:
        return "shares-swapped" if abs(len(train) - share * len(y)) <= 1 else "wrong-size"
    if not same(trial.again(), tuple(trial.value)):
        return "not-repeatable"
    reseeded = (parts(trial.again(seed=seed + step))[1:2] for step in (1, 2, 3))
    if all(_rows(other) == _rows([X_test]) for other in reseeded):
        return "not-shuffled" if np.ptp(test) == len(test) - 1 else "seed-ignored"
    return None


def _rows(blocks: list) -> set[tuple]:
    return {tuple(row) for block in blocks for row in block}


_MANY_X = add_intercept(np.arange(200))  # enough rows that no size comes out right by luck

SPLIT = Exercise(
    split,
    lesson=7,
    hints=(
        "Shuffle the row numbers, not the rows. Then cut the shuffled numbers in two, and use "
        "each part to index both X and y.",
        "`np.random.default_rng(seed).permutation(len(y))` gives the shuffled numbers. The first "
        "`round(test_share * len(y))` of them are the test rows, and the rest are for training.",
    ),
    arguments=[(NUMBERED_X, NUMBERED_Y, 0.25, 0), (_MANY_X, np.resize(NUMBERED_Y, 200), 0.6, 5)],
    agree=_four_arrays,
    judge=_judge_split,
    mistakes=[
        Mistake(
            "result-order",
            "The four results are in another order. The lesson unpacks them as "
            "`X_train, X_test, y_train, y_test`.",
        ),
        Mistake(
            "rows-altered",
            "Some of the rows that you return are not rows of X. A split only sorts rows into two "
            "groups; it changes no values.",
        ),
        Mistake(
            "rows-repeated",
            "A row turns up twice, so the model could be tested on a row it was trained on. Do "
            "your slices overlap, or do you draw row numbers with replacement?",
        ),
        Mistake(
            "rows-lost",
            "Some rows are in neither part. The second slice should start exactly where the first "
            "one ends.",
        ),
        Mistake(
            "unpaired",
            "Rows of X end up with the labels of other rows. Use one shuffle for both X and y.",
        ),
        Mistake(
            "shares-swapped",
            "Your training part has the size meant for the test. `test_share` is the share that "
            "is held out.",
        ),
        Mistake(
            "wrong-size",
            "The test part has the wrong size. It should be `test_share` of the rows, rounded to "
            "a whole number, whatever the share and the seed.",
        ),
        *SEED_MISTAKES,
    ],
)


def _validated(
    fold_of: Callable = lambda m, folds: np.arange(m) % folds,
    scaled: Callable = lambda features, held: standardize(features, features[~held]),
    trained: Callable = lambda held: ~held,
) -> Callable:
    """Cross-validation with one of its choices made differently."""

    def validate(features: np.ndarray, y: np.ndarray, lam: float, folds: int) -> np.ndarray:
        z = np.zeros(len(y))
        for held in fold_of(len(y), folds) == np.arange(folds)[:, None]:
            X, rows = add_intercept(scaled(features, held)), trained(held)
            z[held] = X[held] @ fit(X[rows], y[rows], lam)
        return z

    return validate


def _each_by_itself(features: np.ndarray, held: np.ndarray) -> np.ndarray:
    own, others = standardize(features, features[held]), standardize(features, features[~held])
    return np.where(held[:, None], own, others)


def _zero_outside(fold: int) -> Callable:
    return lambda features, y, lam, folds: np.where(
        np.arange(len(y)) % folds == fold % folds, cross_validate(features, y, lam, folds), 0
    )


# No line separates the rows outside a fold, so a fit that forgets lam still has an answer.
_FEATURES = np.column_stack(
    [
        [1.0, 4, 2, 8, 5, 3, 7, 12, 6, 9, 10, 4, 8, 3],
        [20, 15, 35, 10, 30, 5, 50, 0, 45, 40, 20, 25, 25, 20],
    ]
)
_LABELS = np.array([0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1])

CROSS_VALIDATE = Exercise(
    cross_validate,
    lesson=9,
    hints=(
        "For each fold: mark its rows, then standardize, add the intercept and `fit`, learning "
        "only from the other rows. Store the scores of the marked rows in their own places.",
        "`held = np.arange(len(y)) % folds == fold` marks the fold. Standardize with "
        "`features[~held]` as the reference, fit on `X[~held]` and `y[~held]`, and set `z[held]` "
        "to `X[held] @ theta`.",
    ),
    arguments=[(_FEATURES[:6, :1], _LABELS[:6], 0.5, 2), (_FEATURES, _LABELS, 2.0, 3)],
    agree=same_fit,
    mistakes=[
        Mistake(
            "answers-for-scores",
            "You return answers of 0 and 1. Return each row's score z, from which its loss can "
            "be worked out too.",
            lambda *arguments: cross_validate(*arguments) >= 0,
        ),
        Mistake(
            "scaled-on-all-rows",
            "You standardize with the mean and spread of all the rows, so the held-out fold leaks "
            "into its own model. The scaling is learned too.",
            _validated(scaled=lambda features, held: standardize(features, features)),
        ),
        Mistake(
            "fold-scaled-by-itself",
            "The held-out rows are standardized by their own mean and spread, so they are not in "
            "the units that the model was fitted in.",
            _validated(scaled=_each_by_itself),
        ),
        Mistake(
            "not-scaled",
            "You fit on the raw features, so the penalty depends on their units. Standardize "
            "inside each fold.",
            _validated(scaled=lambda features, held: features),
        ),
        Mistake(
            "fitted-on-all-rows",
            "Each model has seen the rows that it scores. Leave the fold out when you fit.",
            _validated(trained=np.ones_like),
            _validated(scaled=lambda rows, _: standardize(rows, rows), trained=np.ones_like),
        ),
        Mistake(
            "fitted-on-the-fold",
            "You fit on the fold itself rather than on all the other rows. Is a `~` missing?",
            _validated(trained=lambda held: held),
        ),
        Mistake(
            "folds-in-blocks",
            "Your folds are blocks of neighboring rows. Here the rows are dealt out like cards: "
            "row i goes to fold `i % folds`.",
            _validated(fold_of=lambda m, folds: np.sort(np.arange(m) % folds)),
            _validated(fold_of=lambda m, folds: np.arange(m) * folds // m),
        ),
        Mistake(
            "probabilities",
            "These are probabilities. Return the scores z, from which the loss can be computed "
            "without rounding.",
            lambda *arguments: sigmoid(cross_validate(*arguments)),
        ),
        Mistake(
            "fold-order",
            "The scores are right but listed fold after fold, so they no longer line up with y. "
            "Put each in its own row's place.",
            when=lambda trial: same(np.sort(trial.value), np.sort(trial.expected), 1e-3),
        ),
        Mistake(
            "one-fold",
            "Only one fold gets its scores. Is `return` inside the loop, or the storing outside?",
            _zero_outside(0),
            _zero_outside(-1),
        ),
        Mistake(
            "lam-ignored",
            "Your scores are the same whatever λ is. Hand `lam` on to `fit`.",
            when=lambda trial: trial.ignores("lam"),
        ),
    ],
)
