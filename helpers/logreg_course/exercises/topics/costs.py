"""The loss of a row, the cost, and the cost with a penalty."""

import numpy as np

from logreg_course.core.costs import cost, example_loss, regularized_cost
from logreg_course.core.model import sigmoid
from logreg_course.exercises.definition import Edge, Exercise, Mistake
from logreg_course.exercises.topics.samples import INTEGER_ROWS, PENALIZED_ROWS, ROWS


def _ones(z: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The term -y log(h), which is the loss of the rows labeled 1."""
    return y * example_loss(z, y)


def _zeros(z: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The term -(1 - y) log(1 - h), which is the loss of the rows labeled 0."""
    return (1 - y) * example_loss(z, y)


def _textbook(h: np.ndarray, y: np.ndarray) -> np.ndarray:
    return -y * np.log(h) - (1 - y) * np.log(1 - h)


def _squares(theta: np.ndarray) -> float:
    return float(np.sum(theta[1:] ** 2))


_ROUNDS = "So far out, h rounds to 0 or 1. A loss computed straight from z has no such limit."
_OVERFLOWS = "e¹⁰⁰⁰ is too large for a float; `np.logaddexp` never computes it."
_EXTREMES = [(40.0, 1, _ROUNDS), (40.0, 0, _ROUNDS), (1e3, 0, _OVERFLOWS), (-1e3, 1, _OVERFLOWS)]

_LOSS_MISTAKES = [
    Mistake(
        "minus-lost",
        "The size is right but the sign is not: a loss is never negative. The logarithm of a "
        "probability is below zero, so what has to stand in front of it?",
        lambda z, y: -example_loss(z, y),
    ),
    Mistake(
        "terms-subtracted",
        "Rows of one class add to the loss and rows of the other take away from it. Look at the "
        "sign between the two terms, and at how far the leading minus reaches.",
        lambda z, y: _ones(z, y) - _zeros(z, y),
        lambda z, y: _zeros(z, y) - _ones(z, y),
    ),
    Mistake(
        "term-missing",
        "Rows of one class lose nothing, however wrong the model is about them. The loss has a "
        "term for y = 1 and a term for y = 0.",
        _ones,
        _zeros,
    ),
    Mistake(
        "log-base",
        "You are off by a constant factor (0.434 or 1.443), because the logarithm has base 10 or "
        "2. The course uses the natural logarithm.",
        lambda z, y: example_loss(z, y) / np.log(10),
        lambda z, y: example_loss(z, y) / np.log(2),
    ),
    Mistake(
        "labels-swapped",
        "This is the loss for the opposite labels: it is largest where the model is right. Which "
        "logarithm should count when y = 1?",
        lambda z, y: example_loss(z, 1 - y),
    ),
    Mistake(
        "no-sigmoid",
        "You take the logarithm of the score z as if it were the probability h. A score can be "
        "negative or above 1, which is where `nan` comes from.",
        _textbook,
    ),
    Mistake(
        "sigmoid-twice",
        "You put the probability h where the formula has the score z, so the sigmoid is in "
        "effect applied twice.",
        lambda z, y: example_loss(sigmoid(z), y),
    ),
    Mistake(
        "one-minus-log",
        "The rows labeled 0 are wrong: you subtract the logarithm from 1, where the formula "
        "subtracts first. Look at the parentheses of the second logarithm.",
        lambda z, y: _ones(z, y) - (1 - y) * (1 - np.log(sigmoid(z))),
    ),
    Mistake(
        "score-added",
        "The rows labeled 0 are right, but a row labeled 1 loses more as its score rises. Look "
        "at the sign of the term with y and z.",
        lambda z, y: example_loss(z, -y),
    ),
    Mistake(
        "squared-error",
        "This is the squared error. The lesson replaces it with a loss made of logarithms.",
        lambda z, y: (sigmoid(z) - y) ** 2,
        lambda z, y: (sigmoid(z) - y) ** 2 / 2,
    ),
]

_CROSSED = (
    "Every score is paired with every label, not only with its own. That happens when an (m, 1) "
    "column meets an (m,) array: look for a `reshape` or a `[:, None]`."
)

EXAMPLE_LOSS = Exercise(
    example_loss,
    lesson=4,
    hints=(
        "Use the last line of the derivation, which needs only z and y. Which a and b make "
        "eᵃ + eᵇ equal to 1 + eᶻ?",
        "log(1 + eᶻ) is `np.logaddexp(0, z)`. Subtract y times z from it.",
    ),
    arguments=[(X @ theta, y) for theta, X, y in ROWS[1:]],
    integers=(np.array([-1, 2, 0]), np.array([0, 0, 1])),
    edges=[Edge((np.array([z]), np.array([y])), advice) for z, y, advice in _EXTREMES],
    mistakes=[
        *_LOSS_MISTAKES,
        Mistake(
            "one-as-exponent",
            "You compute log(e + eᶻ). `np.logaddexp` takes the two exponents: which power of e "
            "is 1?",
            lambda z, y: np.logaddexp(1, z) - y * z,
        ),
        Mistake(
            "one-number",
            "You combine the rows into one number. This function gives each row its own loss; "
            "the mean is the job of `cost`.",
            lambda z, y: np.mean(example_loss(z, y)),
            lambda z, y: np.sum(example_loss(z, y)),
        ),
        Mistake(
            "return-in-loop",
            "You return the loss of one row only. Is `return` inside the loop, or does each turn "
            "of the loop overwrite the last?",
            lambda z, y: example_loss(z, y)[0],
            lambda z, y: example_loss(z, y)[-1],
        ),
        Mistake(
            "column-against-row",
            _CROSSED,
            lambda z, y: example_loss(z[:, None], y),
            lambda z, y: example_loss(z, y[:, None]),
        ),
    ],
)

_COST_MISTAKES = [
    *(
        mistake.inside(lambda loss, theta, X, y: np.mean(loss(X @ theta, y)))
        for mistake in _LOSS_MISTAKES
    ),
    Mistake(
        "sum-for-mean",
        "Your cost is m times too large: it is the total loss, which grows with the number of "
        "rows.",
        lambda theta, X, y: cost(theta, X, y) * len(y),
    ),
    Mistake(
        "halved",
        "Your cost is half of what it should be. The 1/(2m) belongs to squared error; this cost "
        "is a plain mean.",
        lambda theta, X, y: cost(theta, X, y) / 2,
    ),
    Mistake(
        "divided-by-columns",
        "You divide by the number of columns. m is the number of rows.",
        lambda theta, X, y: cost(theta, X, y) * len(y) / len(theta),
    ),
    Mistake(
        "divided-twice",
        "Your cost is m times too small. A mean has already been divided by m.",
        lambda theta, X, y: cost(theta, X, y) / len(y),
    ),
    Mistake(
        "mean-of-one-term",
        "Only one of the two terms is divided by m. Look at the parentheses: the factor in front "
        "has to reach both.",
        lambda theta, X, y: _ones(X @ theta, y).mean() + _zeros(X @ theta, y).sum(),
        lambda theta, X, y: _ones(X @ theta, y).mean() - _zeros(X @ theta, y).sum(),
        lambda theta, X, y: _ones(X @ theta, y).sum() + _zeros(X @ theta, y).mean(),
    ),
    Mistake(
        "return-in-loop",
        "Only the first row counts. Is `return` indented so that it is inside the loop?",
        lambda theta, X, y: example_loss(X @ theta, y)[0] / len(y),
    ),
    Mistake(
        "total-overwritten",
        "Only the last row counts. Does each turn of the loop add to the total, or replace it?",
        lambda theta, X, y: example_loss(X @ theta, y)[-1] / len(y),
    ),
    Mistake(
        "column-against-row",
        _CROSSED,
        lambda theta, X, y: cost(theta, X, y.mean()),
        lambda theta, X, y: cost(theta, X, y.mean()) * len(y),
    ),
]

_NOT_ONE_NUMBER = Mistake(
    "array-for-number",
    "You return an array, but the cost is one number for the whole data set. Is a mean or a sum "
    "missing, or is there a `*` where the formula has a matrix product?",
    when=lambda trial: np.asarray(trial.value, dtype=float).size > 1,
)

COST = Exercise(
    cost,
    lesson=4,
    hints=(
        "There are three steps: a score for each row, a loss for each row, one number for all.",
        "The scores are `X @ theta`. Hand them to `example_loss` with `y`, and take `np.mean`.",
    ),
    arguments=ROWS,
    integers=INTEGER_ROWS,
    edges=[
        Edge((np.array([z]), np.ones((1, 1)), np.array([y])), advice) for z, y, advice in _EXTREMES
    ],
    mistakes=[*_COST_MISTAKES, _NOT_ONE_NUMBER],
)

# Each is a wrong penalty, from theta, lam and m.
_PENALTY_MISTAKES = [
    Mistake(
        "intercept-penalized",
        "Your cost is too high by λθ₀²/2m. One of the weights is not meant to be penalized.",
        lambda theta, lam, m: lam / (2 * m) * np.sum(theta**2),
    ),
    Mistake(
        "penalty-times-m",
        "Your penalty is m² times too large. Python reads `a / 2 * m` from left to right, so it "
        "multiplies by m.",
        lambda theta, lam, m: lam / 2 * m * _squares(theta),
    ),
    Mistake(
        "penalty-not-averaged",
        "Your penalty is m times too large. Like the loss, it is shared among the rows.",
        lambda theta, lam, m: lam / 2 * _squares(theta),
    ),
    Mistake(
        "penalty-doubled",
        "Your penalty is twice what it should be. Look at the denominator of its factor.",
        lambda theta, lam, m: lam / m * _squares(theta),
    ),
    Mistake(
        "norm-not-squared",
        "You penalize the length of θ, which is the square root of what the formula sums.",
        lambda theta, lam, m: lam / (2 * m) * np.sqrt(_squares(theta)),
    ),
    Mistake(
        "weights-not-squared",
        "The weights are not squared one by one before they are added up. Look at where the "
        "square is, if there is one.",
        lambda theta, lam, m: lam / (2 * m) * np.sum(theta[1:]),
        lambda theta, lam, m: lam / (2 * m) * np.sum(theta[1:]) ** 2,
        lambda theta, lam, m: lam / (2 * m) * np.sum(np.abs(theta[1:])),
    ),
    Mistake(
        "penalty-subtracted",
        "Large weights lower your cost, which rewards them. Look at the penalty's sign.",
        lambda theta, lam, m: -lam / (2 * m) * _squares(theta),
    ),
    Mistake("no-penalty", "This is the plain cost: λ has no effect on it.", lambda *_: 0),
    Mistake(
        "lam-ignored",
        "Your penalty is the same whatever λ is. The `lam` argument is not used.",
        lambda theta, lam, m: _squares(theta) / (2 * m),
    ),
    Mistake(
        "penalty-divided-by-columns",
        "The penalty is divided by a count of weights. m is the number of rows.",
        lambda theta, lam, m: lam / (2 * len(theta)) * _squares(theta),
        lambda theta, lam, m: lam / 2 * np.mean(theta[1:] ** 2),
    ),
]

REGULARIZED_COST = Exercise(
    regularized_cost,
    lesson=9,
    hints=(
        "Start from `cost(theta, X, y)` and add one term. It involves every weight but the first.",
        "`theta[1:]` leaves out the intercept. Sum its squares, multiply by `lam`, and divide by "
        "`(2 * len(y))`, parentheses included.",
    ),
    arguments=PENALIZED_ROWS,
    integers=(*INTEGER_ROWS, 0.7),
    mistakes=[
        *(
            mistake.inside(
                lambda penalty, theta, X, y, lam: cost(theta, X, y) + penalty(theta, lam, len(y))
            )
            for mistake in _PENALTY_MISTAKES
        ),
        *(
            mistake.inside(
                lambda wrong, theta, X, y, lam: (
                    wrong(theta, X, y) + lam / (2 * len(y)) * _squares(theta)
                )
            )
            for mistake in _COST_MISTAKES
        ),
        Mistake(
            "intercept-dropped",
            "θ₀ is missing from the scores as well. It is left out of the penalty only.",
            lambda theta, X, y, lam: regularized_cost(np.append(0, theta[1:]), X, y, lam),
        ),
        _NOT_ONE_NUMBER,
    ],
)
