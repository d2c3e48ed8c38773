"""Gradient descent, when to stop it, and Newton's method."""

from collections.abc import Callable

import numpy as np

from logreg_course.core.costs import gradient, hessian
from logreg_course.core.optimizers import gradient_descent, has_converged, newton
from logreg_course.exercises.definition import Exercise, Mistake
from logreg_course.exercises.topics.samples import (
    FIVE_ROWS,
    INTEGER_ROWS,
    THREE_ROWS,
    cubic_gradient,
    cubic_hessian,
)
from logreg_course.exercises.values import same

# Each makes a wrong path out of the right one.
PATH_MISTAKES = [
    Mistake(
        "start-missing",
        "The path begins after the first step. Row 0 should be the starting θ, so that the path "
        "has one row more than there are steps.",
        lambda path: path[1:],
    ),
    Mistake(
        "last-only",
        "You return only the final weights. The lesson draws the whole path, so keep θ from the "
        "start and after every step.",
        lambda path: path[-1],
    ),
    Mistake(
        "identical-rows",
        "Every row of your path holds the final weights. `theta -= ...` changes one array in "
        "place, and the list holds that same array many times. Each step needs a new array.",
        lambda path: path[[-1] * len(path)],
        lambda path: path[[0] + [-1] * (len(path) - 1)],
    ),
    Mistake(
        "never-moves",
        "Every row of your path is the starting θ. Is the result of a step stored anywhere?",
        lambda path: path[[0] * len(path)],
    ),
    Mistake(
        "last-step-missing",
        "Your path stops one step early. Count the turns of the loop, and see whether θ is "
        "recorded before or after each step.",
        lambda path: path[:-1],
        lambda path: np.vstack([path[0], path[:-1]]),
    ),
    Mistake(
        "return-in-loop",
        "You stop after the first step. Is `return` indented so that it is inside the loop?",
        lambda path: path[:2],
    ),
    Mistake(
        "append-after-loop",
        "Your path has only the start and the end. Is θ recorded inside the loop?",
        lambda path: path[[0, -1]],
    ),
    Mistake(
        "start-overwritten",
        "Row 0 of your path is no longer the starting θ: the first step changed that array in "
        "place after you had stored it.",
        lambda path: np.vstack([path[-1], path[1:]]),
        lambda path: np.vstack([path[1:], path[-1]]),
    ),
    Mistake(
        "stale-gradient",
        "The first step is right, but every later one uses the slope at the start. The gradient "
        "has to be computed again at each new θ.",
        lambda path: path[0] + np.outer(np.arange(len(path)), path[1] - path[0]),
        lambda path: path[[0] + [1] * (len(path) - 1)],
    ),
    Mistake(
        "transposed",
        "Your path has a column for each step. It should have a row for each.",
        lambda path: path.T,
    ),
    Mistake(
        "flattened",
        "Your path is one long row of numbers. `np.append` flattens what it joins; collect the "
        "rows in a list instead.",
        lambda path: path.ravel(),
    ),
]


_FIXED_STEPS = Mistake(
    "fixed-steps",
    "Your path is the same whatever `steps` is. That argument is not used.",
    when=lambda trial: trial.ignores("steps"),
)
_START_IGNORED = Mistake(
    "start-ignored",
    "Your path is the same whatever `theta` is. Start from the weights that you are given.",
    when=lambda trial: trial.ignores("theta"),
)


def _one_at_a_time(
    gradient: Callable, theta: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float, steps: int
) -> np.ndarray:
    path = [theta.copy()]
    for _ in range(steps):
        for j in range(len(theta)):
            theta[j] -= rate * gradient(theta, X, y)[j]
        path.append(theta.copy())
    return np.array(path)


GRADIENT_DESCENT = Exercise(
    gradient_descent,
    lesson=6,
    hints=(
        "Keep a list that starts with `theta`. Each turn of a loop takes one step against the "
        "gradient and adds the new weights to the list.",
        "In the loop, set `theta` to `theta` minus the learning rate times "
        "`gradient(theta, X, y)`, with `=` rather than `-=`, and append it. After the loop, "
        "return `np.array(path)`.",
    ),
    arguments=[
        (gradient, *THREE_ROWS, 0.5, 2),
        (cubic_gradient, *THREE_ROWS, 0.1, 3),
        (gradient, *FIVE_ROWS, 0.8, 4),
    ],
    integers=(gradient, *INTEGER_ROWS, 0.5, 2),
    mistakes=[
        Mistake(
            "uphill",
            "The cost rises from your first step. The gradient points uphill: which way should θ "
            "move?",
            lambda g, theta, X, y, rate, steps: gradient_descent(g, theta, X, y, -rate, steps),
        ),
        Mistake(
            "one-at-a-time",
            "After one step only the first weight is right. You change a weight before computing "
            "the slope of the next; all the slopes must come from the same θ.",
            _one_at_a_time,
        ),
        Mistake(
            "divided-again",
            "Your steps are m times too short. The gradient has already been divided by m.",
            lambda g, theta, X, y, rate, steps: gradient_descent(
                g, theta, X, y, rate / len(y), steps
            ),
        ),
        Mistake(
            "extra-step",
            "You take one step too many. The path has `steps + 1` rows because of the start, not "
            "because of an extra turn of the loop.",
            lambda g, theta, X, y, rate, steps: gradient_descent(g, theta, X, y, rate, steps + 1),
        ),
        Mistake(
            "gradient-ignored",
            "You follow the logistic gradient whichever function is passed in. Call the one that "
            "you are given: later lessons pass others.",
            lambda _, *others: gradient_descent(gradient, *others),
        ),
        *(
            mistake.inside(lambda spoil, *arguments: spoil(gradient_descent(*arguments)))
            for mistake in PATH_MISTAKES
        ),
        Mistake(
            "fixed-rate",
            "Your path is the same whatever `learning_rate` is. That argument is not used.",
            when=lambda trial: trial.ignores("learning_rate"),
        ),
        _FIXED_STEPS,
        _START_IGNORED,
    ],
)

HAS_CONVERGED = Exercise(
    has_converged,
    lesson=6,
    hints=(
        "A slope of −5 is as far from flat as a slope of 5. One steep slope is enough to say no.",
        "`np.abs` gives the sizes and `np.max` the largest. Compare that with the tolerance.",
    ),
    arguments=[
        (np.array([0.02, -0.05]), 0.1),
        (np.array([0.3, 0.2]), 0.1),
        (np.array([-0.3, 0.02]), 0.1),
        (np.array([0.02, 0.3]), 0.1),
        (np.array([0.12, 0.0, 0.0]), 0.1),
        (np.array([0.0, 0.5, -0.5]), 0.1),
        (np.array([0.09, -0.09, 0.09]), 0.1),
        (np.array([2e-7, -3e-7, 4e-7]), 1e-6),
        (np.array([2e-7, -3e-7, 4e-7]), 1e-8),
    ],
    mistakes=[
        Mistake(
            "sign-ignored",
            "A steep negative slope passes your test. It is the size of each slope that matters, "
            "so drop the signs before anything else.",
            lambda slopes, tolerance: np.max(slopes) < tolerance,
            lambda slopes, tolerance: abs(np.max(slopes)) < tolerance,
        ),
        Mistake(
            "any-for-all",
            "One flat slope is enough to pass your test. Every slope has to be flat.",
            lambda slopes, tolerance: np.min(np.abs(slopes)) < tolerance,
        ),
        Mistake(
            "slopes-combined",
            "You test a sum, a mean or a length made from all the slopes. The rule here is about "
            "each slope on its own.",
            lambda slopes, tolerance: np.mean(np.abs(slopes)) < tolerance,
            lambda slopes, tolerance: np.linalg.norm(slopes) < tolerance,
            lambda slopes, tolerance: abs(np.sum(slopes)) < tolerance,
        ),
        Mistake(
            "reversed",
            "You answer True while the cost is still steep. Look at the comparison.",
            lambda slopes, tolerance: np.max(np.abs(slopes)) > tolerance,
            lambda slopes, tolerance: np.min(np.abs(slopes)) > tolerance,
        ),
        Mistake(
            "first-only",
            "Only the first slope is tested. Does the loop `return` on its first turn?",
            lambda slopes, tolerance: abs(slopes[0]) < tolerance,
        ),
        Mistake(
            "array-for-answer",
            "You return True or False for each slope. They still have to become one answer.",
            lambda slopes, tolerance: np.abs(slopes) < tolerance,
        ),
        Mistake(
            "fixed-tolerance",
            "Your answer is the same whatever `tolerance` is. That argument is not used.",
            when=lambda trial: same(trial.again(tolerance=1e-12), trial.again(tolerance=1e3)),
        ),
    ],
)


def _newton_with(change: Callable) -> Callable:
    """Newton's method, solving with another matrix in place of the Hessian."""
    return lambda g, h, *others: newton(g, lambda theta, X: change(h(theta, X)), *others)


NEWTON = Exercise(
    newton,
    lesson=11,
    hints=(
        "The loop is that of `gradient_descent`. Only the step differs: subtract the vector s "
        "that solves H s = gradient. There is no learning rate.",
        "`np.linalg.solve(hessian(theta, X), gradient(theta, X, y))` is the step. Subtract it "
        "from `theta` with `=` rather than `-=`, and append the result to the path.",
    ),
    arguments=[
        (cubic_gradient, cubic_hessian, *THREE_ROWS, 2),
        (gradient, hessian, *THREE_ROWS, 3),
    ],
    integers=(gradient, hessian, *INTEGER_ROWS, 1),
    errors={
        "inhomogeneous shape": Mistake(
            "entrywise-division",
            "The weights changed shape along the way. `/` and `*` work entry by entry, and turn "
            "a vector and a matrix into a matrix. The step needs `np.linalg.solve`.",
        )
    },
    mistakes=[
        Mistake(
            "uphill",
            "Your steps lead away from the minimum. Look at the sign in the update.",
            _newton_with(np.negative),
        ),
        Mistake(
            "not-inverted",
            "You multiply the gradient by the Hessian. Where the cost curves sharply the step "
            "should be shorter, not longer.",
            _newton_with(np.linalg.inv),
        ),
        Mistake(
            "diagonal-only",
            "You divide each slope by one entry of the Hessian. The step depends on the whole "
            "matrix: it solves a system of equations.",
            _newton_with(lambda H: np.diag(np.diag(H))),
        ),
        Mistake(
            "no-hessian",
            "This is gradient descent with a learning rate of 1. The Hessian is not used.",
            _newton_with(lambda H: np.eye(len(H))),
        ),
        Mistake(
            "stale-hessian",
            "The first step is right, but later ones still use the Hessian from the start. It "
            "changes with θ.",
            lambda g, h, theta, *others: newton(g, lambda _, X: h(theta, X), theta, *others),
        ),
        *(
            mistake.inside(lambda spoil, *arguments: spoil(newton(*arguments)))
            for mistake in PATH_MISTAKES
        ),
        _FIXED_STEPS,
        _START_IGNORED,
    ],
)
