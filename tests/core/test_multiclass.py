import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose, assert_array_equal
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsOneClassifier, OneVsRestClassifier

import logreg_course as course
from logreg_course import softmax, softmax_cost, softmax_gradient

PEER = LogisticRegression(C=1 / 2, solver="newton-cholesky", tol=1e-12)


@pytest.fixture(scope="module")
def penguins():
    data = course.load_penguins()
    features = data.columns("bill_length_mm", "flipper_length_mm")
    X = course.add_intercept(course.standardize(features, features))
    return X, np.unique(data.labels, return_inverse=True)[1]


def weights(models):
    return [np.append(model.intercept_, model.coef_) for model in models.estimators_]


def test_one_vs_rest_agrees_with_scikit_learn(penguins):
    X, y = penguins
    expected = weights(OneVsRestClassifier(PEER).fit(X[:, 1:], y))
    assert_allclose(course.one_vs_rest(X, y, 2).T, expected, atol=1e-6)


def test_one_vs_one_and_its_votes_agree_with_scikit_learn(penguins):
    X, y = penguins
    peer, models = OneVsOneClassifier(PEER).fit(X[:, 1:], y), course.one_vs_one(X, y, 2)
    assert list(models) == [(0, 1), (0, 2), (1, 2)]
    assert_allclose(list(models.values()), weights(peer), atol=1e-6)
    assert_array_equal(course.count_votes(models, X), peer.decision_function(X[:, 1:]).round())


@pytest.mark.filterwarnings("error")
def test_softmax_is_scipys_and_for_two_classes_the_sigmoid():
    Z = np.array([[1000, -1000, 999], [0.5, 2, -1], [-1000, -1000, -1000]])
    assert_allclose(softmax(Z), special.softmax(Z, axis=1))
    assert_allclose(softmax(Z[:, :2])[:, 1], course.sigmoid(Z[:, 1] - Z[:, 0]))
    expected = -special.log_softmax(Z, axis=1)[:, 1].mean()
    assert softmax_cost(Z, np.eye(3), np.eye(3)[[1, 1, 1]]) == pytest.approx(expected)


def test_the_softmax_gradient_matches_finite_differences_and_sympy(differences):
    rng = np.random.default_rng(0)
    Theta, X, y = rng.normal(size=(2, 3)), rng.normal(size=(4, 2)), [0, 2, 1, 2]
    Y = np.eye(3)[y]
    slopes = softmax_gradient(Theta, X, Y)
    assert_allclose(slopes, differences(lambda at: softmax_cost(at, X, Y), Theta), atol=1e-9)
    symbols = sympy.symbols("t:6")
    powers = (sympy.Matrix(X) * sympy.Matrix(2, 3, symbols)).applyfunc(sympy.exp)
    cost = sum(-sympy.log(powers[i, k] / sum(powers[i, :])) for i, k in enumerate(y)) / 4
    derived = sympy.lambdify(symbols, [cost.diff(symbol) for symbol in symbols])
    assert_allclose(slopes.ravel(), derived(*Theta.ravel()))


def test_the_reference_softmax_fit(penguins):
    X, y = penguins
    Y = np.eye(3)[y]
    best = optimize.minimize(
        lambda flat: softmax_cost(flat.reshape(3, 3), X, Y),
        np.zeros(9),
        jac=lambda flat: softmax_gradient(flat.reshape(3, 3), X, Y).ravel(),
        tol=1e-8,
    )
    assert best.fun == pytest.approx(0.1142225, abs=5e-8)
    assert np.sum(np.argmax(X @ best.x.reshape(3, 3), axis=1) == y) == 328
