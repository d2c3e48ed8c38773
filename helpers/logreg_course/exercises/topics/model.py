"""From a straight line to the sigmoid, a probability and a class."""

import numpy as np

from logreg_course.core.model import logit, predict, probability, sigmoid, sigmoid_slope
from logreg_course.core.warmup import line
from logreg_course.exercises.definition import Edge, Exercise, Mistake
from logreg_course.exercises.topics.samples import FIVE_ROWS, INTEGER_ROWS, ROWS

_SCORES = [(np.array([0.0, 2.0]),), (np.array([-3.0, -0.5, 0.25, 1.0, 6.0]),)]
_INTEGER_SCORES = (np.array([-2, 0, 1]),)
_ARRAY_AT_ONCE = "numpy's arithmetic needs no loop, and then takes one number or any array."

LINE = Exercise(
    line,
    lesson=0,
    hints=(
        "At x = 0 the height is the intercept. Each step of 1 to the right adds the slope.",
        "Multiply `x` by the slope, add the intercept, and `return` the result. numpy does the "
        "arithmetic for every entry of `x` at once.",
    ),
    arguments=[(np.array([0.0, 1.0]), 2.0, 3.0), (np.array([-2.0, 0.5, 4.0]), -1.5, 0.25)],
    integers=(np.array([1, 2, 3]), 0.5, 0.25),
    mistakes=[
        Mistake(
            "no-intercept",
            "Your line always passes through 0 at x = 0. One of the three arguments is not used.",
            lambda x, slope, intercept: slope * x,
        ),
        Mistake(
            "no-slope",
            "Your line always rises by 1 for each step to the right, whatever the slope.",
            lambda x, slope, intercept: x + intercept,
        ),
        Mistake(
            "swapped",
            "The slope and the intercept have traded places. Which one is the height at x = 0?",
            lambda x, slope, intercept: intercept * x + slope,
        ),
        Mistake(
            "intercept-multiplied",
            "The slope multiplies the intercept as well as x. Look at your parentheses.",
            lambda x, slope, intercept: slope * (x + intercept),
        ),
        Mistake(
            "intercept-subtracted",
            "The slope is right, but at x = 0 your line is on the wrong side of zero.",
            lambda x, slope, intercept: slope * x - intercept,
        ),
    ],
)

SIGMOID = Exercise(
    sigmoid,
    lesson=2,
    hints=(
        "Build the formula from the inside out, starting with the power of e. `np.exp` raises e "
        "to every entry of an array.",
        "The denominator is 1 plus `np.exp(-z)`. Put all of it in parentheses and divide 1 by it.",
    ),
    arguments=_SCORES,
    integers=_INTEGER_SCORES,
    edges=[
        Edge((np.array([-1000.0]),), "e¹⁰⁰⁰ is too large for a float."),
        Edge((np.array([1000.0]),), "e¹⁰⁰⁰ is too large for a float."),
        Edge((0.0,), _ARRAY_AT_ONCE),
        Edge((np.array([[0.0, 1.0]]),), _ARRAY_AT_ONCE),
    ],
    mistakes=[
        Mistake(
            "missing-parentheses",
            "At z = 0 you get 2, and no probability is above 1. Is 1 divided by the whole "
            "denominator? Python divides before it adds.",
            lambda z: 1 / 1 + np.exp(-z),
        ),
        Mistake(
            "mirrored",
            "Your curve falls where the sigmoid rises: it is 1 − g(z). Look at the sign in the "
            "exponent.",
            lambda z: sigmoid(-z),
        ),
        Mistake(
            "minus-in-denominator",
            "Your denominator is zero at z = 0, though the sigmoid's is always above 1. Look at "
            "the sign between its two terms.",
            lambda z: 1 / (1 - np.exp(-z)),
            lambda z: 1 / (1 - np.exp(z)),
        ),
        Mistake(
            "odds",
            "You return the odds, which grow without limit, rather than a probability. A term is "
            "missing from the denominator.",
            lambda z: np.exp(z),
        ),
        Mistake(
            "tanh-unscaled",
            "This is an S, but not the sigmoid: `tanh` runs from −1 to 1, and it rises twice as "
            "fast even when moved to run from 0 to 1.",
            lambda z: np.tanh(z),
            lambda z: sigmoid(2 * z),
        ),
    ],
)

LOGIT = Exercise(
    logit,
    lesson=2,
    hints=(
        "There are two steps: from a probability to its odds, then from the odds to their log.",
        "The odds are `p` divided by `1 - p`. The natural logarithm is `np.log`.",
    ),
    arguments=[(np.array([0.5, 0.8]),), (np.array([0.01, 0.25, 0.6, 0.999]),)],
    edges=[Edge((0.5,), _ARRAY_AT_ONCE)],
    mistakes=[
        Mistake(
            "no-logarithm",
            "These are the odds: 1 at p = 0.5, and never negative. One step is still to come.",
            lambda p: p / (1 - p),
        ),
        Mistake(
            "odds-against",
            "Every sign is reversed: these are the log-odds against. Which chance goes on top?",
            lambda p: -logit(p),
        ),
        Mistake(
            "log-base",
            "Your values are off by a constant factor, because the logarithm has another base. "
            "It has to undo a power of e.",
            lambda p: logit(p) / np.log(10),
            lambda p: logit(p) / np.log(2),
        ),
        Mistake(
            "missing-parentheses",
            "Your odds come out as 0 for every p. Python divides before it subtracts: what "
            "exactly is your denominator?",
            lambda p: np.log(p / 1 - p),
        ),
        Mistake(
            "log-of-part",
            "The logarithm should be taken once, of the whole ratio. Look at where its "
            "parentheses close.",
            lambda p: np.log(p) / (1 - p),
            lambda p: np.log(p) / np.log(1 - p),
        ),
        Mistake(
            "no-odds",
            "This is the logarithm of the probability itself, which is never positive. Turn the "
            "probability into odds first.",
            lambda p: np.log(p),
        ),
        Mistake(
            "sigmoid-again",
            "This is the sigmoid. The logit goes the other way, from a probability to a score.",
            lambda p: sigmoid(p),
        ),
    ],
)

PROBABILITY = Exercise(
    probability,
    lesson=3,
    hints=(
        "First one score for each row, then one probability for each score. `X` already has its "
        "column of ones.",
        "`X @ theta` gives all the scores at once. Pass them through `sigmoid`.",
    ),
    arguments=[rows[:2] for rows in ROWS],
    integers=INTEGER_ROWS[:2],
    mistakes=[
        Mistake(
            "no-sigmoid",
            "These are the scores z, which can be any number. They still have to become "
            "probabilities.",
            lambda theta, X: X @ theta,
        ),
        Mistake(
            "entrywise-product",
            "You return a number for each entry of X rather than for each row. `*` multiplies "
            "entry by entry and adds nothing up.",
            lambda theta, X: sigmoid(X * theta),
        ),
        Mistake(
            "class-zero",
            "These are the probabilities of class 0. A high score should mean class 1.",
            lambda theta, X: sigmoid(-X @ theta),
        ),
        Mistake(
            "sigmoid-first",
            "The sigmoid is applied before the weighted sum. It belongs around the whole score.",
            lambda theta, X: sigmoid(X) @ theta,
            lambda theta, X: X @ sigmoid(theta),
        ),
        Mistake(
            "no-intercept",
            "θ₀ is left out of your scores. The column of ones is there to bring it in.",
            lambda theta, X: sigmoid(X[:, 1:] @ theta[1:]),
        ),
        Mistake(
            "intercept-twice",
            "θ₀ counts twice in your scores. The column of ones already brings it in.",
            lambda theta, X: sigmoid(theta[0] + X @ theta),
        ),
    ],
)

SIGMOID_SLOPE = Exercise(
    sigmoid_slope,
    lesson=5,
    hints=(
        "The derivative can be written with the sigmoid's own value and nothing else.",
        "Compute `h = sigmoid(z)` once. The slope is h times its distance from 1.",
    ),
    arguments=_SCORES,
    integers=_INTEGER_SCORES,
    edges=[
        Edge((np.array([-1000.0]),), "e¹⁰⁰⁰ is too large for a float."),
        Edge((0.0,), _ARRAY_AT_ONCE),
    ],
    mistakes=[
        Mistake(
            "no-sigmoid",
            "You put z where the formula has g(z). The argument is a score, not yet a probability.",
            lambda z: z * (1 - z),
            lambda z: sigmoid(z) * (1 - z),
        ),
        Mistake(
            "negated",
            "Your slopes are negative, but the sigmoid rises everywhere. Look at the subtraction.",
            lambda z: -sigmoid_slope(z),
        ),
        Mistake(
            "missing-parentheses",
            "You get 0 for every z. Python multiplies before it subtracts.",
            lambda z: 0 * z,
        ),
        Mistake(
            "one-factor",
            "The slope is a product of two factors, and you return only one of them.",
            lambda z: sigmoid(z),
            lambda z: 1 - sigmoid(z),
        ),
        Mistake(
            "misplaced-parenthesis",
            "You take the sigmoid of 1 − z. The subtraction belongs outside the sigmoid.",
            lambda z: sigmoid(z) * sigmoid(1 - z),
        ),
        Mistake(
            "plus-for-minus",
            "Your slope keeps growing with z, though the sigmoid flattens out. Look at the sign "
            "in the second factor.",
            lambda z: sigmoid(z) * (1 + sigmoid(z)),
        ),
    ],
)

PREDICT = Exercise(
    predict,
    lesson=7,
    hints=(
        "Get each row's probability, then compare it with the threshold. A tie is class 1.",
        "`probability(theta, X) >= threshold` is True or False for each row, and `.astype(int)` "
        "turns those into 1 and 0.",
    ),
    arguments=[*(rows[:2] for rows in ROWS), (*FIVE_ROWS[:2], 0.2), (*FIVE_ROWS[:2], 0.9)],
    mistakes=[
        Mistake(
            "score-for-probability",
            "You compare the score z with the threshold, so a row with z between 0 and 0.5 comes "
            "out as class 0. The threshold is a probability.",
            lambda theta, X, threshold=0.5: X @ theta >= threshold,
            lambda theta, X, threshold=0.5: X @ theta >= 0.5,
        ),
        Mistake(
            "tie",
            "A row whose probability is exactly 0.5 comes out as class 0, but a tie counts as "
            "class 1. Both `>` and rounding send it down.",
            lambda theta, X, threshold=0.5: probability(theta, X) > threshold,
            lambda theta, X, threshold=0.5: np.round(probability(theta, X)),
        ),
        Mistake(
            "all-zeros",
            "Every row comes out as class 0. `astype(int)` cuts off the fraction, so it turns "
            "even 0.99 into 0. Is it applied to the probability rather than to a comparison?",
            lambda theta, X, threshold=0.5: probability(theta, X).astype(int),
        ),
        Mistake(
            "fixed-threshold",
            "You are right at a threshold of 0.5, but give the same classes at every other. The "
            "`threshold` argument is not used.",
            lambda theta, X, threshold=0.5: predict(theta, X),
        ),
        Mistake(
            "reversed",
            "The likely rows come out as 0 and the unlikely ones as 1. Look at the comparison.",
            lambda theta, X, threshold=0.5: probability(theta, X) < threshold,
            lambda theta, X, threshold=0.5: probability(theta, X) <= threshold,
        ),
        Mistake(
            "probabilities",
            "These are the probabilities. Each still has to become a class, 0 or 1.",
            lambda theta, X, threshold=0.5: probability(theta, X),
        ),
    ],
)
