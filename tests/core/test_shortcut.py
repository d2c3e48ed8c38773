"""The shortcut answers on ordinary data, and its answer is that of Newton's method."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression

from logreg_course import fit
from logreg_course.core import fitting
from logreg_course.core.objective import Objective, centers
from logreg_course.core.shortcut import proven_weights

SHAPES = [(300, 3), (700, 30), (25_000, 6), (9000, 50)]


def shortcut(X, y, lam):
    objective = Objective(X, 2 * y.astype(np.int8) - 1, lam, centers(X, far_only=True))
    with np.errstate(all="ignore"):
        theta = proven_weights(objective, None)
    return None if theta is None else objective.uncentered(theta)


def awkward(kind, X, y):
    if kind == "sorted":
        return X[np.argsort(y)], np.sort(y)
    if kind == "periodic":
        y[::15] = y[::7] = y[::5] = 0
    if kind == "rare":
        X[:, -1] = np.isin(np.arange(len(y)), [1, 2, 4, 8])
        y[[1, 2, 4, 8]] = 0, 1, 1, 1
    if kind == "skewed":
        X[:, 1:] = np.exp(X[:, 1:])
    if kind == "tiny":
        X[:, 1] *= 1e-22
    return np.asfortranarray(X) if kind == "by columns" else X, y


@pytest.mark.parametrize("lam", [0.0, 1.0])
@pytest.mark.parametrize("kind", ["sorted", "periodic", "rare", "skewed", "tiny", "by columns"])
@pytest.mark.parametrize(("m", "n"), SHAPES)
def test_the_shortcut_agrees_with_newton(simulate, monkeypatch, m, n, kind, lam):
    X, y = awkward(kind, *simulate(m, m, n))
    theta = shortcut(X, y, lam)
    assert theta is not None
    monkeypatch.setattr(fitting, "proven_weights", lambda *_: None)
    assert_allclose(X @ theta, X @ fit(X, y, lam), rtol=1e-5, atol=3e-5)


@pytest.mark.parametrize(("m", "n"), SHAPES)
def test_the_shortcut_has_no_answer_where_none_exists(simulate, m, n):
    X, y = simulate(m, m, n)
    assert shortcut(X, X[:, 1] > 0, 0.0) is None
    for extra in (X[:, 1:].mean(axis=1), 1e-22 * X[:, 1], y * (np.arange(m) < 20)):
        assert shortcut(np.column_stack([X, extra]), y, 0.0) is None
    centered_rows = X[:, 1:] - X[:, 1:].mean(axis=1, keepdims=True)
    assert shortcut(np.column_stack([X[:, 0], centered_rows]), y, 0.0) is None


@pytest.mark.parametrize("lam", [0.01, 1.0, 100.0])
@pytest.mark.parametrize("kind", ["plain", "repeated rows", "far off", "skewed", "tiny"])
def test_more_columns_than_rows_agree_with_scikit_learn(simulate, kind, lam):
    X, y = awkward(kind, *simulate(4, 30, 150))
    if kind == "repeated rows":
        X[15:] = X[:15]
    peer = LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12).fit(X[:, 1:], y)
    expected = np.append(peer.intercept_, peer.coef_)
    if kind == "far off":
        X[:, 1] += 5000
        expected[0] -= 5000 * expected[1]
    assert_allclose(shortcut(X, y, lam), expected, rtol=1e-5, atol=1e-7)
    assert_allclose(fit(X, y, lam, start=expected / 2), expected, rtol=1e-5, atol=1e-7)


def test_a_huge_column_does_not_blur_the_others_in_a_wide_table(simulate, monkeypatch):
    X, y = simulate(4, 30, 150)
    X[:, -1] *= 1e15
    theta = fit(X, y, 1.0)
    monkeypatch.setattr(fitting, "proven_weights", lambda *_: None)
    assert_allclose(theta, fit(X, y, 1.0), rtol=1e-4)
