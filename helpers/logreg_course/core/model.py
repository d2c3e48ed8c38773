"""The model: from a row's score to its probability and its class."""

import numpy as np


def sigmoid(z: np.ndarray) -> np.ndarray:
    """The probability that belongs to each score z."""
    with np.errstate(over="ignore"):  # far below zero, 1 / (1 + inf) is 0: the right answer
        return 1 / (1 + np.exp(-z))


def logit(p: np.ndarray) -> np.ndarray:
    """The log-odds of each probability p."""
    return np.log(p / (1 - p))


def sigmoid_slope(z: np.ndarray) -> np.ndarray:
    """The derivative of the sigmoid at each score z."""
    h = sigmoid(z)
    return h * (1 - h)


def probability(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """The probability of class 1 for each row of X."""
    return sigmoid(X @ theta)


def predict(theta: np.ndarray, X: np.ndarray, threshold: float = 0.5) -> np.ndarray:
    """1 for each row whose probability is at least the threshold, 0 for the others."""
    return (probability(theta, X) >= threshold).astype(int)
