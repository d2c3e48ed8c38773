"""Holding rows out, so that a model is judged on rows it has not seen."""

import numpy as np

from logreg_course.core.features import add_intercept, standardize
from logreg_course.core.fitting import fit


def split(X: np.ndarray, y: np.ndarray, test_share: float, seed: int) -> tuple[np.ndarray, ...]:
    """X_train, X_test, y_train, y_test, with a random share of the rows held out for the test."""
    order = np.random.default_rng(seed).permutation(len(y))
    test_size = round(test_share * len(y))
    test, train = order[:test_size], order[test_size:]
    return X[train], X[test], y[train], y[test]


def cross_validate(features: np.ndarray, y: np.ndarray, lam: float, folds: int) -> np.ndarray:
    """Each row's score z from a model fitted without its fold. Row i is in fold i % folds."""
    z = np.zeros(len(y))
    for fold in range(folds):
        held = np.arange(len(y)) % folds == fold
        X = add_intercept(standardize(features, features[~held]))
        z[held] = X[held] @ fit(X[~held], y[~held], lam)
    return z
