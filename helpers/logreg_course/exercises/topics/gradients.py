"""The slope of the cost: exact, measured, with a penalty, and for other responses."""

from collections.abc import Callable

import numpy as np

from logreg_course.core.costs import (
    cost,
    glm_gradient,
    gradient,
    numerical_gradient,
    regularized_gradient,
)
from logreg_course.core.model import sigmoid, sigmoid_slope
from logreg_course.exercises.definition import Exercise, Mistake
from logreg_course.exercises.topics.samples import (
    FIVE_ROWS,
    INTEGER_ROWS,
    PENALIZED_ROWS,
    ROWS,
    THREE_ROWS,
    cubic_cost,
)
from logreg_course.exercises.values import same

# Every gradient in the course is X.T @ (h - y) / m. Each of these gets that wrong, from X, h and y.
FORMULA_MISTAKES = [
    Mistake(
        "error-reversed",
        "Every slope has the wrong sign, so descent would climb. Look at the order of the "
        "subtraction, and for a leading minus.",
        lambda X, h, y: X.T @ (y - h) / len(y),
    ),
    Mistake(
        "sum-for-mean",
        "Your slopes are m times too large. The cost is a mean over the rows, and so is its "
        "gradient.",
        lambda X, h, y: X.T @ (h - y),
    ),
    Mistake(
        "divided-by-columns",
        "You divide by the number of columns. m is the number of rows.",
        lambda X, h, y: X.T @ (h - y) / X.shape[1],
    ),
    Mistake(
        "divided-twice",
        "Your slopes are m times too small. A mean has already been divided by m.",
        lambda X, h, y: X.T @ (h - y) / len(y) ** 2,
    ),
    Mistake(
        "halved",
        "Your slopes are half of what they should be. There is no 2 in this gradient.",
        lambda X, h, y: X.T @ (h - y) / (2 * len(y)),
    ),
    Mistake(
        "one-number",
        "You add all the slopes into one number, but each weight has its own. A matrix product "
        "already sums over the rows; `np.sum` with no axis sums over everything.",
        lambda X, h, y: np.sum(X.T @ (h - y)) / len(y),
        lambda X, h, y: np.mean(X.T @ (h - y)) / len(y),
        lambda X, h, y: np.mean(X.T @ (h - y)),
    ),
    Mistake(
        "features-missing",
        "You return the errors h − y without the features. Each row's error "
        "counts in proportion to that row's x.",
        lambda X, h, y: h - y,
        lambda X, h, y: (h - y) / len(y),
    ),
    Mistake(
        "entrywise-product",
        "You return a number for each entry of X. `*` multiplies entry by entry, so the sum over "
        "the rows is missing.",
        lambda X, h, y: X.T * (h - y) / len(y),
        lambda X, h, y: X * (h - y)[:, None] / len(y),
    ),
    Mistake(
        "column-against-row",
        "Every prediction is paired with every label, not only with its own. That happens when "
        "an (m, 1) column meets an (m,) array: look for a `reshape` or a `[:, None]`.",
        lambda X, h, y: X.T @ (h[:, None] - y) / len(y),
        lambda X, h, y: X.T @ (h - y[:, None]) / len(y),
    ),
    Mistake(
        "one-row",
        "Only one row counts. Is `return` inside the loop, or does each turn of the loop replace "
        "the total instead of adding to it?",
        lambda X, h, y: X[:1].T @ (h - y)[:1] / len(y),
        lambda X, h, y: X[-1:].T @ (h - y)[-1:] / len(y),
    ),
]

_GRADIENT_MISTAKES = [
    *(
        mistake.inside(lambda wrong, theta, X, y: wrong(X, sigmoid(X @ theta), y))
        for mistake in FORMULA_MISTAKES
    ),
    Mistake(
        "no-sigmoid",
        "You compare the score z with the label, as linear regression does. The error is measured "
        "from the probability.",
        lambda theta, X, y: X.T @ (X @ theta - y) / len(y),
    ),
    Mistake(
        "extra-slope",
        "This is the gradient of squared error: it has an extra factor h(1 − h). For our cost, "
        "that factor cancels in the chain rule.",
        lambda theta, X, y: X.T @ ((sigmoid(X @ theta) - y) * sigmoid_slope(X @ theta)) / len(y),
    ),
    Mistake(
        "label-inside-sigmoid",
        "The label is subtracted inside the sigmoid. Look at where its parentheses close.",
        lambda theta, X, y: X.T @ sigmoid(X @ theta - y) / len(y),
    ),
]

GRADIENT = Exercise(
    gradient,
    lesson=5,
    hints=(
        "Start with each row's error, h − y, which has shape (m,). The result needs one number "
        "for each column of X.",
        "The errors are `sigmoid(X @ theta) - y`. Put `X.T @` in front of them to sum over the "
        "rows, and divide by the number of rows.",
    ),
    arguments=ROWS,
    integers=INTEGER_ROWS,
    mistakes=_GRADIENT_MISTAKES,
)


def _measured(ahead: float, behind: float, run: float) -> Callable:
    """Finite differences with these nudges and this divisor, all in units of epsilon."""

    def measure(
        cost: Callable, theta: np.ndarray, X: np.ndarray, y: np.ndarray, epsilon: float = 1e-5
    ) -> np.ndarray:
        nudges = epsilon * np.eye(len(theta))
        rises = [cost(theta + ahead * n, X, y) - cost(theta - behind * n, X, y) for n in nudges]
        return np.array(rises) / (run * epsilon)

    return measure


NUMERICAL_GRADIENT = Exercise(
    numerical_gradient,
    lesson=5,
    hints=(
        "Take one weight at a time. Find the cost with that weight a little higher, and with it "
        "a little lower, while the others stay put.",
        "For weight j, make `nudge = np.zeros(len(theta))` and set `nudge[j] = epsilon`. The rise "
        "is the cost at `theta + nudge` minus the cost at `theta - nudge`; the run is two nudges.",
    ),
    # Only a large epsilon tells a nudge both ways from a nudge one way.
    arguments=[(cost, *THREE_ROWS), (cubic_cost, *THREE_ROWS), (cost, *FIVE_ROWS, 0.25)],
    integers=(cost, *INTEGER_ROWS),
    mistakes=[
        Mistake(
            "one-sided",
            "You nudge each weight one way only. That is close, but nudging both ways is far more "
            "accurate for the same epsilon.",
            _measured(1, 0, 1),
            _measured(0, 1, 1),
        ),
        Mistake(
            "doubled",
            "Your slopes are twice too large. How far apart are the two points that you compare?",
            _measured(1, 1, 1),
        ),
        Mistake(
            "halved",
            "Your slopes are half of what they should be: your two points are only one nudge "
            "apart. If you change one array twice, the second nudge just undoes the first.",
            _measured(1, 0, 2),
            _measured(0, 1, 2),
        ),
        Mistake(
            "reversed",
            "Every slope has the wrong sign. Which of the two costs is subtracted from the other?",
            _measured(1, 1, -2),
        ),
        Mistake(
            "same-point",
            "Every slope is 0, so both costs are taken at the same point. `a = theta` gives the "
            "same array a second name; it does not copy it.",
            _measured(0, 0, 2),
        ),
        Mistake(
            "times-epsilon",
            "Your slopes are far too small. Python reads `a / 2 * epsilon` from left to right, so "
            "it multiplies by epsilon.",
            lambda cost, theta, X, y, epsilon=1e-5: (
                numerical_gradient(cost, theta, X, y, epsilon) * epsilon**2
            ),
        ),
        Mistake(
            "all-at-once",
            "You nudge all the weights together, which gives a single number. Each weight needs a "
            "nudge of its own.",
            lambda cost, theta, X, y, epsilon=1e-5: (
                (cost(theta + epsilon, X, y) - cost(theta - epsilon, X, y)) / (2 * epsilon)
            ),
        ),
        Mistake(
            "fixed-epsilon",
            "Your result is the same whatever `epsilon` is. That argument is not used.",
            lambda cost, theta, X, y, epsilon=None: numerical_gradient(cost, theta, X, y),
        ),
        Mistake(
            "cost-ignored",
            "You return the logistic gradient whichever cost is passed in. Measure the function "
            "that you are given, without the formula that it is meant to check.",
            lambda cost, theta, X, y, epsilon=None: gradient(theta, X, y),
            lambda _, *others: numerical_gradient(cost, *others),
        ),
    ],
)


def _pulled(theta: np.ndarray) -> np.ndarray:
    """Theta with 0 for the intercept."""
    return np.append(0, theta[1:])


# Each is a wrong slope of the penalty, from theta, lam and m.
_PULL_MISTAKES = [
    Mistake(
        "intercept-penalized",
        "Only the first slope is wrong. The penalty does not involve θ₀, so it cannot pull on it.",
        lambda theta, lam, m: lam / m * theta,
    ),
    Mistake(
        "penalty-not-averaged",
        "The penalty's part is m times too large. Its factor is divided by m, as in the cost.",
        lambda theta, lam, m: lam * _pulled(theta),
    ),
    Mistake(
        "penalty-times-m",
        "The penalty's part is multiplied by m where it should be divided by it.",
        lambda theta, lam, m: lam * m * _pulled(theta),
        lambda theta, lam, m: lam / 2 * m * _pulled(theta),
    ),
    Mistake(
        "penalty-halved",
        "The penalty's part is half of what it should be. What does differentiating θ² do to the "
        "2 in λ/2m?",
        lambda theta, lam, m: lam / (2 * m) * _pulled(theta),
    ),
    Mistake(
        "penalty-doubled",
        "The penalty's part is twice what it should be. The 2 from differentiating θ² meets the "
        "2 in λ/2m.",
        lambda theta, lam, m: 2 * lam / m * _pulled(theta),
    ),
    Mistake(
        "penalty-subtracted",
        "Your penalty would push the weights away from zero. Look at its sign: descent does the "
        "subtracting later.",
        lambda theta, lam, m: -lam / m * _pulled(theta),
    ),
    Mistake(
        "penalty-summed",
        "You add the same amount to several slopes. Each weight is pulled by its own value, so "
        "there is no sum here.",
        lambda theta, lam, m: lam / m * np.sum(theta[1:]),
        lambda theta, lam, m: lam / m * np.sum(theta[1:]) * _pulled(np.ones(len(theta))),
    ),
    Mistake(
        "not-differentiated",
        "The weights are still squared. The gradient needs the slope of the penalty, not the "
        "penalty itself.",
        lambda theta, lam, m: lam / m * _pulled(theta) ** 2,
        lambda theta, lam, m: lam / (2 * m) * _pulled(theta) ** 2,
        lambda theta, lam, m: lam / (2 * m) * np.sum(theta[1:] ** 2),
    ),
    Mistake("no-penalty", "This is the plain gradient: λ has no effect on it.", lambda *_: 0),
]

REGULARIZED_GRADIENT = Exercise(
    regularized_gradient,
    lesson=9,
    hints=(
        "Start from `gradient(theta, X, y)`. The penalty adds something to each slope but the "
        "first.",
        "`lam / len(y) * theta` is a new array with the penalty's slope for each weight. Set its "
        "entry 0 to zero, and add it to the gradient.",
    ),
    arguments=PENALIZED_ROWS,
    integers=(*INTEGER_ROWS, 0.7),
    errors={
        "could not be broadcast": Mistake(
            "one-entry-short",
            "Two arrays of different lengths were combined. `theta[1:]` is one entry shorter than "
            "the gradient, so it can be added only to the entries from 1 on.",
        )
    },
    mistakes=[
        *(
            mistake.inside(
                lambda pull, theta, X, y, lam: gradient(theta, X, y) + pull(theta, lam, len(y))
            )
            for mistake in _PULL_MISTAKES
        ),
        *(
            mistake.inside(
                lambda wrong, theta, X, y, lam: wrong(theta, X, y) + lam / len(y) * _pulled(theta)
            )
            for mistake in _GRADIENT_MISTAKES
            if mistake.name not in {"features-missing", "column-against-row", "entrywise-product"}
        ),
        Mistake(
            "intercept-dropped",
            "θ₀ is set to 0 before the scores are computed. It is left out of the penalty only.",
            lambda theta, X, y, lam: regularized_gradient(_pulled(theta), X, y, lam),
        ),
        Mistake(
            "intercept-frozen",
            "Your first slope is always 0, so θ₀ could never move. It loses only the penalty's "
            "part of its slope.",
            lambda theta, X, y, lam: _pulled(regularized_gradient(theta, X, y, lam)),
        ),
        Mistake(
            "intercept-missing",
            "You return one slope too few. θ₀ has no penalty, but it still has a slope.",
            when=lambda trial: same(trial.value, trial.expected[1:]),
        ),
    ],
)


def identity(z: np.ndarray) -> np.ndarray:
    return z


GLM_GRADIENT = Exercise(
    glm_gradient,
    lesson=10,
    hints=(
        "This is the gradient of lesson 05 with one thing changed. `response` is a function.",
        "Where the logistic gradient has `sigmoid(X @ theta)`, call `response` instead.",
    ),
    arguments=[
        (*THREE_ROWS, sigmoid),
        (*THREE_ROWS[:2], np.array([-0.5, 2.5, 1.0]), identity),
        (*FIVE_ROWS[:2], np.array([9, 0, 2, 1, 0]), np.exp),
    ],
    integers=(*INTEGER_ROWS, np.exp),
    mistakes=[
        *(
            mistake.inside(lambda wrong, theta, X, y, response: wrong(X, response(X @ theta), y))
            for mistake in FORMULA_MISTAKES
        ),
        Mistake(
            "always-sigmoid",
            "You use the sigmoid whichever response is passed in, so this is right for logistic "
            "regression only.",
            lambda theta, X, y, response: gradient(theta, X, y),
        ),
        Mistake(
            "no-response",
            "You compare the score itself with y, so this is right for linear regression only. "
            "The `response` argument is not used.",
            lambda theta, X, y, response: glm_gradient(theta, X, y, identity),
        ),
        Mistake(
            "label-inside-response",
            "y is subtracted inside the response. Look at where its parentheses close.",
            lambda theta, X, y, response: X.T @ response(X @ theta - y) / len(y),
        ),
    ],
)
