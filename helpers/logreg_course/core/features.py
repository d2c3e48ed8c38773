"""From labels and measurements to the y and X that the model takes."""

import re

import numpy as np


def encode_labels(labels: np.ndarray, positive: str) -> np.ndarray:
    """1 where the label is the positive one, 0 everywhere else."""
    return (labels == positive).astype(int)


def add_intercept(X: np.ndarray) -> np.ndarray:
    """X with a column of ones in front."""
    return np.column_stack([np.ones(len(X)), X])


def standardize(X: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Each column of X in standard deviations from the mean, both taken from the reference rows."""
    return (X - reference.mean(axis=0)) / reference.std(axis=0)


def polynomial_features(X: np.ndarray, degree: int) -> np.ndarray:
    """A column for each product of powers of X's two columns, of total degree 1 to `degree`."""
    x1, x2 = X.T
    powers = [(total - b, b) for total in range(1, degree + 1) for b in range(total + 1)]
    return np.column_stack([x1**a * x2**b for a, b in powers])


def email_features(text: str, words: list[str], characters: str) -> np.ndarray:
    """Word percentages, character percentages, then the mean, longest and total capital run."""
    found = re.findall("[a-z0-9]+", text.lower())
    runs = [len(run) for run in re.findall("[A-Z]+", text)] or [1]
    word_percentages = [100 * found.count(word) / max(len(found), 1) for word in words]
    character_percentages = [100 * text.count(mark) / max(len(text), 1) for mark in characters]
    capitals = [sum(runs) / len(runs), max(runs), sum(runs)]
    return np.array(word_percentages + character_percentages + capitals)
