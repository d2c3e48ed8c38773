"""The best weights for any data, with no learning rate to choose."""

import numpy as np
from numpy.typing import ArrayLike

from logreg_course.core.costs import hessian, regularized_gradient
from logreg_course.core.uncertainty import standard_errors

__all__ = ["fit", "standard_errors"]


def fit(X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> np.ndarray:
    """The weights with the least regularized cost, by Newton's method."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    theta = np.zeros(X.shape[1])
    penalty = np.diag(np.append(0, np.full(len(theta) - 1, lam / len(y))))
    for _ in range(100):
        slopes = regularized_gradient(theta, X, y, lam)
        step = np.linalg.solve(hessian(theta, X) + penalty, slopes)
        theta = theta - step
        if step @ slopes < 1e-16:
            return theta
    raise ValueError("Newton's method did not converge.")
