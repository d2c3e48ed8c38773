"""More than two classes: many two-class models, or one softmax."""

from collections.abc import Callable
from itertools import combinations

import numpy as np

from logreg_course.core.fitting import fit
from logreg_course.core.model import sigmoid
from logreg_course.core.multiclass import one_vs_one, one_vs_rest, softmax, softmax_gradient
from logreg_course.exercises.definition import Edge, Exercise, Mistake, same_fit
from logreg_course.exercises.topics.gradients import FORMULA_MISTAKES
from logreg_course.exercises.topics.samples import FIVE_ROWS, THREE_ROWS

# Any two classes overlap, so that a fit which forgets lam still has an answer to show.
_X = np.column_stack([np.ones(9), [-2, -1, 0, 1, 2, 3, 0.5, -1.5, 2.5]])
_CLASSES = [
    (_X[:6], np.array([0, 1, 2, 0, 1, 2]), 0.5),
    (_X, np.array([2, 0, 1, 3, 0, 1, 2, 3, 2]), 2.0),
]

_LAM_IGNORED = Mistake(
    "lam-ignored",
    "Your weights are the same whatever λ is. Hand `lam` on to `fit`.",
    when=lambda trial: trial.ignores("lam"),
)
_THREE_CLASSES = "You are right for three classes, but there may be any number. Count them in y."

ONE_VS_REST = Exercise(
    one_vs_rest,
    lesson=12,
    hints=(
        "Fit one model for each class, on all the rows, with new labels: 1 for that class and 0 "
        "for every other.",
        "`fit(X, y == k, lam)` gives the weights for class k. Collect them for each k in "
        "`np.unique(y)`, and put them side by side with `np.column_stack`.",
    ),
    arguments=_CLASSES,
    agree=same_fit,
    mistakes=[
        Mistake(
            "transposed",
            "Each class's weights are a row of your result. They should be a column, so that "
            "`X @ Theta` gives the scores.",
            lambda X, y, lam: one_vs_rest(X, y, lam).T,
        ),
        Mistake(
            "reversed",
            "Every weight has the wrong sign: each model calls its own class 0 and the rest 1.",
            lambda X, y, lam: -one_vs_rest(X, y, lam),
        ),
        Mistake(
            "class-missing",
            "One class has no model. The labels run from 0 to K − 1, so there are K of them.",
            lambda X, y, lam: one_vs_rest(X, y, lam)[:, :-1],
            lambda X, y, lam: one_vs_rest(X, y, lam)[:, 1:],
        ),
        Mistake("three-classes", _THREE_CLASSES, lambda X, y, lam: one_vs_rest(X, y, lam)[:, :3]),
        _LAM_IGNORED,
    ],
)


def _pairs(changed: Callable) -> Callable:
    """The right models, after changed(a, b, theta) has replaced each by a list of entries."""
    return lambda X, y, lam: dict(
        entry for (a, b), theta in one_vs_one(X, y, lam).items() for entry in changed(a, b, theta)
    )


ONE_VS_ONE = Exercise(
    one_vs_one,
    lesson=12,
    hints=(
        "For each pair of classes, keep only the rows of those two, and fit with the higher class "
        "as 1. Store the weights in a dictionary under the key `(a, b)`.",
        "`combinations(np.unique(y), 2)` gives the pairs. With `rows = (y == a) | (y == b)`, fit "
        "on `X[rows]` with the labels `y[rows] == b`.",
    ),
    arguments=_CLASSES,
    agree=same_fit,
    errors={
        "y holds": Mistake(
            "class-numbers",
            "You pass the class numbers to `fit`, which takes only 0 and 1. Within a pair, the "
            "label says whether the row is of class b.",
        )
    },
    mistakes=[
        Mistake(
            "reversed",
            "Every weight has the wrong sign. In the pair (a, b), class b is the one that counts "
            "as 1.",
            _pairs(lambda a, b, theta: [((a, b), -theta)]),
        ),
        Mistake(
            "all-rows",
            "Each pair's model is fitted on all the rows, which makes it one against the rest. "
            "The other classes should take no part.",
            lambda X, y, lam: {
                (a, b): fit(X, y == b, lam) for a, b in combinations(np.unique(y), 2)
            },
        ),
        Mistake(
            "both-orders",
            "You fit every pair twice, as (a, b) and as (b, a). Keep only the one with a < b.",
            _pairs(lambda a, b, theta: [((a, b), theta), ((b, a), -theta)]),
        ),
        Mistake(
            "neighbors-only",
            "You pair each class only with the next. Every two classes need a contest.",
            _pairs(lambda a, b, theta: [((a, b), theta)] if b == a + 1 else []),
        ),
        Mistake(
            "return-in-loop",
            "Only the first pair has a model. Is `return` indented so that it is inside the loop?",
            _pairs(lambda a, b, theta: [((a, b), theta)] if b == 1 else []),
        ),
        Mistake(
            "three-classes",
            _THREE_CLASSES,
            _pairs(lambda a, b, theta: [((a, b), theta)] if b < 3 else []),
        ),
        _LAM_IGNORED,
    ],
)

_SHIFT = "Subtracting each row's largest score first changes no answer, and avoids this."

SOFTMAX = Exercise(
    softmax,
    lesson=12,
    hints=(
        "Raise e to every score, then divide each row by that row's own total.",
        "`powers.sum(axis=1, keepdims=True)` is a column of row totals, which divides row by row. "
        "Subtract `Z.max(axis=1, keepdims=True)` before `np.exp`, and nothing can overflow.",
    ),
    arguments=[
        (np.array([[0.0, 1.0, 2.0]]),),
        (np.array([[1.0, 0.0], [-1.0, 2.0]]),),
        (np.array([[0.5, -1.0, 2.0], [3.0, 0.0, 0.25]]),),
    ],
    integers=(np.array([[0, 1, 2], [3, 1, 1]]),),
    edges=[
        Edge((np.array([[1000.0, 0.0]]),), _SHIFT),
        Edge((np.array([[0.0, 0.0], [-1000.0, -1000.0]]),), _SHIFT),
    ],
    mistakes=[
        Mistake(
            "wrong-axis",
            "Your columns add up to 1, rather than your rows. Look at `axis`.",
            lambda Z: softmax(Z.T).T,
            lambda Z: softmax(np.transpose(Z - Z.max(axis=1, keepdims=True))).T,
        ),
        Mistake(
            "no-axis",
            "Your whole array adds up to 1, rather than each row. A sum with no `axis` adds "
            "everything.",
            lambda Z: np.exp(Z) / np.exp(Z).sum(),
            lambda Z: (powers := np.exp(Z - Z.max(axis=1, keepdims=True))) / powers.sum(),
        ),
        Mistake(
            "no-keepdims",
            "Your row totals, or row maxima, are lined up with the columns. An array of shape "
            "(m,) acts as a row; to work row by row it must be a column of shape (m, 1).",
            lambda Z: np.exp(Z) / np.exp(Z).sum(axis=1),
            lambda Z: softmax(Z - Z.max(axis=1)),
            lambda Z: (powers := np.exp(Z - Z.max(axis=1))) / powers.sum(axis=1),
            lambda Z: (powers := np.exp(Z - Z.max(axis=1, keepdims=True))) / powers.sum(axis=1),
        ),
        Mistake(
            "no-exponential",
            "You divide the scores themselves by their total. Scores can be negative, so they "
            "have to be made positive first.",
            lambda Z: Z / Z.sum(axis=1, keepdims=True),
        ),
        Mistake(
            "not-normalized",
            "Your rows do not add up to 1. The powers still have to be divided by something.",
            lambda Z: np.exp(Z),
            lambda Z: np.exp(Z - Z.max(axis=1, keepdims=True)),
        ),
        Mistake(
            "mirrored",
            "The lowest score gets the highest probability. Unlike the sigmoid's formula, this "
            "one has no minus in the exponent.",
            lambda Z: softmax(-Z),
        ),
        Mistake(
            "sigmoid-of-each",
            "You take the sigmoid of each score on its own. In softmax, the classes share one "
            "denominator.",
            lambda Z: sigmoid(Z),
        ),
    ],
)

SOFTMAX_GRADIENT = Exercise(
    softmax_gradient,
    lesson=12,
    hints=(
        "It has the form of the two-class gradient, with a column of errors for each class.",
        "The errors are `softmax(X @ Theta) - Y`. Put `X.T @` in front of them, and divide by the "
        "number of rows.",
    ),
    arguments=[
        (np.array([[0.5, 0, -1], [-1, 2, 0.25]]), THREE_ROWS[1][:1], np.eye(3)[[2]]),
        (np.sin(np.arange(1, 13)).reshape(3, 4).round(1), FIVE_ROWS[1], np.eye(4)[[0, 3, 1, 0, 2]]),
    ],
    integers=(np.array([[1, 0, -1], [0, 1, 2]]), np.array([[1, 2]]), np.array([[0, 1, 0]])),
    mistakes=[
        *(
            mistake.inside(lambda wrong, Theta, X, Y: wrong(X, softmax(X @ Theta), Y))
            for mistake in FORMULA_MISTAKES
            if mistake.name not in {"column-against-row", "entrywise-product"}
        ),
        Mistake(
            "no-softmax",
            "You compare the scores with the labels. The errors are measured from probabilities.",
            lambda Theta, X, Y: X.T @ (X @ Theta - Y) / len(Y),
        ),
        Mistake(
            "sigmoid-for-softmax",
            "You use the sigmoid, which gives the gradients of separate one-vs-rest models.",
            lambda Theta, X, Y: X.T @ (sigmoid(X @ Theta) - Y) / len(Y),
        ),
        Mistake(
            "transposed",
            "Your result has a row for each class. It needs the shape of Theta, so that descent "
            "can subtract one from the other.",
            lambda Theta, X, Y: softmax_gradient(Theta, X, Y).T,
        ),
        Mistake(
            "divided-by-classes",
            "The number of classes has got into your divisor. m is the number of rows.",
            lambda Theta, X, Y: softmax_gradient(Theta, X, Y) * len(Y) / Y.shape[1],
            lambda Theta, X, Y: softmax_gradient(Theta, X, Y) / Y.shape[1],
        ),
    ],
)
