"""The trial exercise of lesson 00."""

import numpy as np


def line(x: np.ndarray, slope: float, intercept: float) -> np.ndarray:
    """The height of a straight line above each x."""
    return slope * x + intercept
