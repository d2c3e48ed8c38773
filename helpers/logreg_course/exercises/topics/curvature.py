"""The Hessian, and the standard errors that come from it."""

import numpy as np

from logreg_course.core.costs import hessian
from logreg_course.core.model import sigmoid, sigmoid_slope
from logreg_course.core.uncertainty import standard_errors
from logreg_course.exercises.definition import Exercise, Mistake
from logreg_course.exercises.topics.samples import INTEGER_ROWS, ROWS


def _weighted(X: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return X.T * weights @ X / len(X)


HESSIAN = Exercise(
    hessian,
    lesson=11,
    hints=(
        "Each row counts in proportion to the sigmoid's slope at its score. The result has a row "
        "and a column for each weight.",
        "With `slopes = sigmoid_slope(X @ theta)`, `slopes[:, None] * X` scales each row of X. "
        "Put `X.T @` in front of that, and divide by the number of rows.",
    ),
    arguments=[rows[:2] for rows in ROWS],
    integers=INTEGER_ROWS[:2],
    mistakes=[
        Mistake(
            "sum-for-mean",
            "Your entries are m times too large. The cost is a mean, and so are its derivatives.",
            lambda theta, X: hessian(theta, X) * len(X),
        ),
        Mistake(
            "divided-by-columns",
            "You divide by the number of columns. m is the number of rows.",
            lambda theta, X: hessian(theta, X) * len(X) / len(theta),
        ),
        Mistake(
            "negated",
            "Every sign is reversed. The cost curves upward, so the diagonal must be positive.",
            lambda theta, X: -hessian(theta, X),
        ),
        Mistake(
            "unweighted",
            "Your result does not depend on θ: this is the Hessian of linear regression. Each row "
            "needs a factor that comes from its probability.",
            lambda theta, X: X.T @ X / len(X),
        ),
        Mistake(
            "probability-for-slope",
            "You weight each row by h. Differentiating h − y gives the slope of the sigmoid, not "
            "its value.",
            lambda theta, X: _weighted(X, sigmoid(X @ theta)),
        ),
        Mistake(
            "slope-of-probability",
            "`sigmoid_slope` gets the probabilities, but it takes scores and applies the sigmoid "
            "itself.",
            lambda theta, X: _weighted(X, sigmoid_slope(sigmoid(X @ theta))),
        ),
        Mistake(
            "weighted-twice",
            "Both copies of X are scaled by the slopes, so each row's factor is squared.",
            lambda theta, X: _weighted(X, sigmoid_slope(X @ theta) ** 2),
        ),
        Mistake(
            "one-weight-for-all",
            "The rows' slopes are added into one number that scales everything. Each row needs "
            "its own: is there a `@` between h and 1 − h?",
            lambda theta, X: _weighted(X, sigmoid_slope(X @ theta).sum()),
            lambda theta, X: _weighted(X, sigmoid_slope(X @ theta).mean()),
        ),
        Mistake(
            "diagonal-only",
            "You have the diagonal only. The other entries say how one weight's slope changes "
            "when another weight moves.",
            lambda theta, X: np.diag(hessian(theta, X)),
            lambda theta, X: np.diag(np.diag(hessian(theta, X))),
        ),
        Mistake(
            "row-by-row",
            "Your matrix is m by m, with an entry for each pair of rows. It needs one for each "
            "pair of weights: which X is transposed?",
            when=lambda trial: np.shape(trial.value) == (len(trial.inputs["X"]),) * 2,
        ),
    ],
)

STANDARD_ERRORS = Exercise(
    standard_errors,
    lesson=11,
    hints=(
        "The variances are on the diagonal of an inverse: that of the Hessian of the total "
        "loss. `hessian` gives that of the mean loss.",
        "Multiply the Hessian by `len(X)` and invert it with `np.linalg.inv`. `np.diag` then "
        "picks out the variances, whose square roots you want.",
    ),
    arguments=[rows[:2] for rows in ROWS[1:]],
    mistakes=[
        Mistake(
            "mean-hessian",
            "Your errors are √m times too large, and would not shrink with more rows. `hessian` "
            "is a mean over the rows; the evidence in the data is their total.",
            lambda theta, X: standard_errors(theta, X) * np.sqrt(len(X)),
        ),
        Mistake(
            "m-misplaced",
            "The factor m is in the wrong place. It scales the Hessian up, before the inverse and "
            "the square root.",
            lambda theta, X: standard_errors(theta, X) * len(X),
            lambda theta, X: standard_errors(theta, X) / np.sqrt(len(X)),
        ),
        Mistake(
            "variances",
            "These are the variances, the squares of the standard errors.",
            lambda theta, X: standard_errors(theta, X) ** 2,
        ),
        Mistake(
            "not-inverted",
            "Your errors grow with the curvature, though a sharply curved cost pins a weight "
            "down. A step is missing between the Hessian and the variances.",
            lambda theta, X: np.sqrt(np.diag(len(X) * hessian(theta, X))),
            lambda theta, X: np.sqrt(np.diag(hessian(theta, X))),
        ),
        Mistake(
            "entrywise-inverse",
            "You take 1 over each entry, which ignores how the weights trade off against each "
            "other. The inverse of a matrix is something else.",
            lambda theta, X: 1 / np.sqrt(np.diag(len(X) * hessian(theta, X))),
        ),
        Mistake(
            "whole-matrix",
            "You return a whole matrix. Each weight's own variance is on its diagonal.",
            when=lambda trial: np.shape(trial.value) == trial.expected.shape * 2,
        ),
    ],
)
