"""The cost, with and without a penalty, and its derivatives."""

from collections.abc import Callable

import numpy as np

from logreg_course.core.model import sigmoid, sigmoid_slope


def example_loss(z: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The loss of each row, from its score z and its label y."""
    return np.logaddexp(0, z) - y * z


def cost(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The mean loss over the rows."""
    return float(np.mean(example_loss(X @ theta, y)))


def gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The slope of the cost along each weight."""
    return X.T @ (sigmoid(X @ theta) - y) / len(y)


def numerical_gradient(
    cost: Callable, theta: np.ndarray, X: np.ndarray, y: np.ndarray, epsilon: float = 1e-5
) -> np.ndarray:
    """The slope of any cost along each weight, measured by nudging that weight both ways."""
    nudges = epsilon * np.eye(len(theta))
    rises = [cost(theta + nudge, X, y) - cost(theta - nudge, X, y) for nudge in nudges]
    return np.array(rises) / (2 * epsilon)


def regularized_cost(theta: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    """The cost plus a penalty on every weight but the intercept."""
    return cost(theta, X, y) + lam / (2 * len(y)) * np.sum(theta[1:] ** 2)


def regularized_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """The slope of the regularized cost along each weight."""
    pull = lam / len(y) * theta
    pull[0] = 0
    return gradient(theta, X, y) + pull


def glm_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray, response: Callable) -> np.ndarray:
    """The gradient of the model that predicts response(z) for a row with score z."""
    return X.T @ (response(X @ theta) - y) / len(y)


def hessian(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """The second derivatives of the cost: one row and one column for each weight."""
    slopes = sigmoid_slope(X @ theta)
    return X.T @ (slopes[:, None] * X) / len(X)
