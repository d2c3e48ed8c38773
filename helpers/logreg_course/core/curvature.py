"""What the curvature of the cost says about the learning rate."""

import numpy as np

from logreg_course.core.costs import hessian
from logreg_course.core.fitting import fit


def curvatures(theta: np.ndarray, X: np.ndarray) -> tuple[float, float]:
    """The gentlest and the sharpest curvature of the cost at theta, over all directions."""
    eigenvalues = np.linalg.eigvalsh(hessian(theta, X))
    return float(eigenvalues[0]), float(eigenvalues[-1])


def rate_limits(X: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The rate below which descent is guaranteed, and the one above which it cannot settle."""
    _, sharpest_anywhere = curvatures(np.zeros(X.shape[1]), X)  # h(1 - h) peaks where z = 0
    _, sharpest_at_best = curvatures(fit(X, y), X)
    return 2 / sharpest_anywhere, 2 / sharpest_at_best
