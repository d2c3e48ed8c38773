"""Ways to walk downhill. Each returns its whole path, the start included."""

from collections.abc import Callable

import numpy as np


def gradient_descent(
    gradient: Callable,
    theta: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    learning_rate: float,
    steps: int,
) -> np.ndarray:
    """The path of the weights: theta in row 0, then one more row after each step."""
    path = [theta]
    for _ in range(steps):
        theta = theta - learning_rate * gradient(theta, X, y)
        path.append(theta)
    return np.array(path)


def has_converged(slopes: np.ndarray, tolerance: float) -> bool:
    """Whether every slope of a gradient is smaller in size than the tolerance."""
    return bool(np.max(np.abs(slopes)) < tolerance)


def stochastic_descent(
    gradient: Callable,
    theta: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    rates: np.ndarray,
    batch_size: int,
    seed: int,
) -> np.ndarray:
    """The path over one shuffled pass for each rate: theta, then one more row after each batch."""
    rng = np.random.default_rng(seed)
    path = [theta]
    for rate in rates:
        order = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            batch = order[start : start + batch_size]
            theta = theta - rate * gradient(theta, X[batch], y[batch])
            path.append(theta)
    return np.array(path)


def newton(
    gradient: Callable,
    hessian: Callable,
    theta: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    steps: int,
) -> np.ndarray:
    """The path of Newton's method: theta in row 0, then one more row after each step."""
    path = [theta]
    for _ in range(steps):
        theta = theta - np.linalg.solve(hessian(theta, X), gradient(theta, X, y))
        path.append(theta)
    return np.array(path)
