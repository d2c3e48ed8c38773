"""Small inputs that several topics probe with. Rows come as (theta, X, y)."""

import numpy as np

# Small enough to work out by hand.
ONE_ROW = np.array([-1.0, 1.5]), np.array([[1.0, 2.0]]), np.array([1])
THREE_ROWS = (
    np.array([0.5, -1.0]),
    np.array([[1.0, 2.0], [1.0, -1.0], [1.0, 1.5]]),
    np.array([0, 0, 1]),
)

# Not square, no zero weight, unequal classes, and the scores 3, -0.75, 0, 0.25 and -2.
# Every number is exact in binary, so the 0 is exact in whatever order the terms are added.
FIVE_ROWS = (
    np.array([0.5, 0.75, -1.0]),
    np.array([[1, 2, -1], [1, -1, 0.5], [1, 2, 2], [1, 1, 1], [1, -2, 1]]),
    np.array([1, 0, 0, 1, 1]),
)

ROWS = [ONE_ROW, THREE_ROWS, FIVE_ROWS]
INTEGER_ROWS = np.array([1, -1]), np.array([[1, 2], [1, -1], [1, 3]]), np.array([0, 0, 1])

# With lam last. None is 1, 2 or m, each of which would hide a mistake.
PENALIZED_ROWS = [(*THREE_ROWS, 1.5), (*FIVE_ROWS, 0.7), (*FIVE_ROWS, 0.0)]

# Row i holds the number i, so that it can be recognized after a shuffle.
NUMBERED_X = np.column_stack([np.ones(14), np.arange(14)])
NUMBERED_Y = np.array([1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0])


def cubic_cost(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Not the logistic cost, to show whether a function uses the one that it is given."""
    return float(np.sum(theta**3))


def cubic_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 3 * theta**2


def cubic_hessian(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    return np.diag(6 * theta)
