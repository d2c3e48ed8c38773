"""More than two classes. Labels are 0 to K - 1; Theta has a column of weights for each class."""

from itertools import combinations

import numpy as np

from logreg_course.core.fitting import fit


def one_vs_rest(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Theta, whose column k holds the weights for class k (as 1) against all others (as 0)."""
    return np.column_stack([fit(X, y == k, lam) for k in np.unique(y)])


def one_vs_one(X: np.ndarray, y: np.ndarray, lam: float) -> dict[tuple[int, int], np.ndarray]:
    """For each pair of classes (a, b) with a < b, the weights for b (as 1) against a (as 0)."""
    models = {}
    for a, b in combinations(np.unique(y).tolist(), 2):
        rows = (y == a) | (y == b)
        models[a, b] = fit(X[rows], y[rows] == b, lam)
    return models


def count_votes(models: dict[tuple[int, int], np.ndarray], X: np.ndarray) -> np.ndarray:
    """How many of the one-vs-one contests each class wins: a row of K counts for each row of X."""
    votes = np.zeros((len(X), 1 + max(b for _, b in models)), dtype=int)
    for (a, b), theta in models.items():
        b_wins = X @ theta >= 0
        votes[:, a] += ~b_wins
        votes[:, b] += b_wins
    return votes


def softmax(Z: np.ndarray) -> np.ndarray:
    """Each row of scores as a row of probabilities that add up to 1."""
    powers = np.exp(Z - Z.max(axis=1, keepdims=True))  # the shift cancels, and nothing overflows
    return powers / powers.sum(axis=1, keepdims=True)


def softmax_cost(Theta: np.ndarray, X: np.ndarray, Y: np.ndarray) -> float:
    """The mean of -log(probability of the true class). Each row of Y has a 1 at its class."""
    Z = X @ Theta
    return float(np.mean(np.logaddexp.reduce(Z, axis=1) - np.sum(Y * Z, axis=1)))


def softmax_gradient(Theta: np.ndarray, X: np.ndarray, Y: np.ndarray) -> np.ndarray:
    """The slope of the softmax cost along each entry of Theta, in the shape of Theta."""
    return X.T @ (softmax(X @ Theta) - Y) / len(Y)
