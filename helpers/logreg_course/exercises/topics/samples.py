"""Small inputs that several topics probe with, each as (theta, X, y)."""

import numpy as np

# Small enough to work out by hand.
ONE_ROW = np.array([-1.0, 1.5]), np.array([[1.0, 2.0]]), np.array([1])
THREE_ROWS = (
    np.array([0.5, -1.0]),
    np.array([[1.0, 2.0], [1.0, -1.0], [1.0, 0.25]]),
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
