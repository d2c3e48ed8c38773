import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from logreg_course import cross_validate, load_spam, split


def test_split_deals_every_row_once_with_its_label():
    y = np.arange(50)
    X_train, X_test, y_train, y_test = split(10 * y[:, None], y, 0.3, seed=0)
    assert len(y_test) == 15 and sorted([*y_train, *y_test]) == y.tolist()
    assert_array_equal(np.vstack([X_train, X_test])[:, 0], 10 * np.append(y_train, y_test))
    assert_array_equal(split(y, y, 0.3, seed=0)[3], y_test)
    assert set(split(y, y, 0.3, seed=1)[3]) != set(y_test)


@pytest.mark.parametrize(("lam", "folds"), [(0.1, 3), (10, 7)])
def test_cross_validate_agrees_with_a_scikit_learn_pipeline(tumors, lam, folds):
    X, y = tumors()
    model = LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12)
    expected = cross_val_predict(
        make_pipeline(StandardScaler(), model),
        X[:, 1:],
        y,
        cv=PredefinedSplit(np.arange(len(y)) % folds),
        method="decision_function",
    )
    assert_allclose(cross_validate(X[:, 1:], y, lam, folds), expected, atol=1e-5)


def test_nothing_in_a_fold_reaches_the_model_that_scores_it(simulate):
    X, y = simulate(0, 100, 3)
    before = cross_validate(X[:, 1:], y, 1, 5)
    X[0, 1:] += 50
    y[::5] = 1 - y[::5]
    after = cross_validate(X[:, 1:], y, 1, 5)
    assert_allclose(after[5::5], before[5::5], rtol=1e-12)
    assert not np.allclose(after[1::5], before[1::5])


def test_the_reference_error_rates(tumors):
    def error(features, y):
        return np.mean((cross_validate(features, y, 1, 10) >= 0) != y)

    X, y = tumors()
    spam = load_spam()
    assert error(X[:, 1:], y) == pytest.approx(0.023, abs=0.005)
    assert error(spam.features, spam.labels == "spam") == pytest.approx(0.075, abs=0.003)
    logs = np.log(spam.features + 0.1)
    assert error(logs, spam.labels == "spam") == pytest.approx(0.057, abs=0.003)
