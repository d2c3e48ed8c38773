"""Error bars from the curvature of the cost, as lesson 11 teaches them."""

import numpy as np

from logreg_course.core.costs import hessian


def standard_errors(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """The standard error of each weight, where theta is the best fit with no penalty."""
    covariance = np.linalg.inv(len(X) * hessian(theta, X))
    return np.sqrt(np.diag(covariance))
