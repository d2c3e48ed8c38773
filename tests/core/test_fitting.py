"""fit and standard_errors against published values, statsmodels and scikit-learn."""

import tracemalloc

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression

import logreg_course as course
from logreg_course import add_intercept, fit, standard_errors

pytestmark = pytest.mark.filterwarnings("error")
PAIR = ("radius_mean", "texture_mean")


def by_statsmodels(X, y):
    result = sm.Logit(y, X).fit(disp=0, tol=1e-12, maxiter=200)
    return result.params, result.bse


def by_scikit_learn(X, y, lam):
    model = LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12, max_iter=500)
    model.fit(X[:, 1:], y)
    return np.append(model.intercept_, model.coef_)


def exact_error(theta, X, y, lam):
    """How far theta is from the best weights: Newton's step, in 60-digit arithmetic."""
    with mpmath.workdps(60):
        exact = np.vectorize(mpmath.mpf, otypes=[object])
        X, theta = exact(X.astype(object)), exact(theta.astype(object))
        penalty = np.array([0] + [mpmath.mpf(lam)] * (len(theta) - 1))
        h = np.array([1 / (1 + mpmath.exp(-z)) for z in X @ theta])
        hessian = X.T @ (X * (h * (1 - h))[:, None]) + np.diag(penalty)
        gradient = X.T @ (h - y) + penalty * theta
        return np.array(list(mpmath.lu_solve(hessian.tolist(), gradient.tolist())), dtype=float)


def assert_best(X, y, lam, tolerance=1e-6):
    theta = fit(X, y, lam)
    assert_allclose(theta, theta - exact_error(theta, X, y, lam), rtol=tolerance)


@pytest.mark.parametrize(
    ("scaled", "weights", "errors"),
    [
        (True, [-0.707567, 3.722003, 0.937407], [0.151770, 0.357308, 0.159282]),
        (False, [-19.849417, 1.057102, 0.218141], [1.773945, 0.101481, 0.037066]),
    ],
)
def test_reference_values_for_two_features(tumors, scaled, weights, errors):
    X, y = tumors(*PAIR, scaled=scaled)
    theta = fit(X, y)
    assert_allclose(theta, weights, rtol=0, atol=5e-7)
    assert_allclose(standard_errors(theta, X), errors, rtol=0, atol=5e-7)
    assert course.cost(theta, X, y) == pytest.approx(0.2558201, abs=5e-8)
    assert course.probability(theta, X).mean() == pytest.approx(0.372583, abs=5e-7)


@pytest.mark.parametrize(
    ("scaled", "weights"), [(True, [-0.644060, 3.639215]), (False, [-15.245871, 1.033589])]
)
def test_reference_values_for_the_radius(tumors, scaled, weights):
    X, y = tumors("radius_mean", scaled=scaled)
    theta = fit(X, y)
    assert_allclose(theta, weights, rtol=0, atol=5e-7)
    assert course.cost(theta, X, y) == pytest.approx(0.289992, abs=5e-7)
    assert np.sum(course.predict(theta, X) == y) == 500


def test_reference_values_for_all_features(tumors):
    X, y = tumors(scaled=True)
    theta = fit(X, y, lam=1)
    assert theta[0] == pytest.approx(-0.214503, abs=5e-7)
    assert course.regularized_cost(theta, X, y, 1) == pytest.approx(0.0663602, abs=5e-8)
    assert np.sum(course.predict(theta, X) == y) == 562


def test_the_published_o_ring_table():
    flights = course.load_o_rings()
    X, y = add_intercept(flights.features), flights.labels == "damage"
    theta = fit(X, y)
    assert theta.round(4).tolist() == [15.0429, -0.2322]
    assert standard_errors(theta, X).round(4).tolist() == [7.3786, 0.1082]
    assert round(2 * len(y) * course.cost(theta, X, y), 3) == 20.315


@pytest.mark.parametrize("intercept", [0.3, -3.5])
@pytest.mark.parametrize(("m", "n"), [(150, 1), (600, 8), (3000, 40), (40_000, 5)])
def test_any_units_and_row_order_give_statsmodels_answer(simulate, m, n, intercept):
    X, y = simulate(m + n, m, n, intercept)
    weights, errors = by_statsmodels(X, y)
    rng = np.random.default_rng(n)
    for order in (np.arange(m), np.argsort(y), rng.permutation(m)):
        units = np.append(1, 10 ** rng.uniform(-8, 8, n))
        theta = fit(X[order] * units, y[order])
        assert_allclose(theta * units, weights, rtol=1e-6, atol=1e-6)
        assert_allclose(standard_errors(theta, X * units) * units, errors, rtol=1e-5)


@pytest.mark.parametrize("lam", [1e-3, 1, 1e3])
@pytest.mark.parametrize(("m", "n"), [(12, 30), (40, 40), (500, 6), (2000, 70), (30_000, 8)])
def test_penalized_fits_agree_with_scikit_learn(simulate, m, n, lam):
    X, y = simulate(m, m, n)
    assert_allclose(fit(X, y, lam), by_scikit_learn(X, y, lam), rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("lam", [1e-2, 1])
def test_raw_tumors_and_spam_agree_with_scikit_learn(tumors, lam):
    spam = course.load_spam()
    for X, y in [tumors(), (add_intercept(spam.features), spam.labels == "spam")]:
        assert_allclose(fit(X, y, lam), by_scikit_learn(X, y, lam), rtol=1e-5, atol=1e-6)


@pytest.mark.filterwarnings("ignore:overflow:RuntimeWarning:statsmodels")
def test_spam_has_a_best_fit_though_many_probabilities_round_to_0():
    spam = course.load_spam()
    X, y = add_intercept(spam.features), (spam.labels == "spam").astype(int)
    weights, errors = by_statsmodels(X, y)
    theta = fit(X, y)
    assert_allclose(theta, weights, rtol=1e-5)
    assert_allclose(standard_errors(theta, X), errors, rtol=1e-5)


@pytest.mark.parametrize("scaled", [True, False])
def test_degree_8_with_a_small_penalty(tumors, scaled):
    X, y = tumors(*PAIR, scaled=scaled)
    X, y = add_intercept(course.polynomial_features(X[:120, 1:], 8)), y[:120]
    theta = fit(X, y, 1e-4)
    assert_allclose(X @ theta, X @ (theta - exact_error(theta, X, y, 1e-4)), rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("m", [300, 20_000])
@pytest.mark.parametrize("offset", [1e4, 1.7e9])
def test_far_off_columns_change_only_the_intercept(simulate, m, offset):
    X, y = simulate(3, m, 3)
    X = np.round(X * 1024) / 1024  # so that adding the offset is exact
    shift = np.array([0, offset, 0, -offset])
    result = sm.Logit(y, X).fit(disp=0, tol=1e-12)
    move = np.eye(4) - np.outer([1, 0, 0, 0], shift)
    theta = fit(X + shift, y)
    assert_allclose(theta, move @ result.params, rtol=1e-5)
    errors = np.sqrt(np.diag(move @ result.cov_params() @ move.T))
    assert_allclose(standard_errors(theta, X + shift), errors, rtol=1e-5)


@pytest.mark.parametrize("lam", [0, 1])
@pytest.mark.parametrize("label", [0, 1])
@pytest.mark.parametrize(("columns", "outlier"), [([1], 1e6), ([1], 1e15), ([1, 2], 999_999_999)])
def test_a_huge_outlier_on_either_side(simulate, columns, outlier, label, lam):
    X, y = simulate(5, 60, 3)
    X[7, columns], y[7] = outlier, label
    assert_best(X, y, lam)


@pytest.mark.parametrize("lam", [1e-30, 1e-12, 1e-4, 1e6, 1e30])
def test_any_penalty_fits_separable_classes(simulate, lam):
    X, _ = simulate(6, 40, 2)
    assert_best(X, (X @ [0.5, 1, -2] > 0).astype(int), lam)


@pytest.mark.parametrize("size", [1, 1e4, 1e7])
def test_a_penalty_shares_the_weight_among_collinear_columns(simulate, size):
    X, y = simulate(7, 80, 2)
    amounts = np.round(X[:, 1:] * 10) * size
    assert_best(np.column_stack([X[:, 0], amounts, amounts @ [1, 3]]), y, 1)


def test_a_penalty_gives_a_constant_column_no_weight(simulate):
    X, y = simulate(8, 100, 2)
    wider = np.column_stack([X, np.zeros(100), np.full(100, 3.0), np.full(100, 1.7e9)])
    assert_allclose(fit(wider, y, 1), [*fit(X, y, 1), 0, 0, 0], atol=1e-8)


def test_nearly_collinear_columns_still_fit(simulate):
    X, y = simulate(9, 200, 2)
    mix = np.array([[1, 0, 0], [0, 1, 1], [0, 0, 1e-7]])
    result, back = sm.Logit(y, X).fit(disp=0, tol=1e-12), np.linalg.inv(mix)
    theta = fit(X @ mix, y)
    assert_allclose(theta, back @ result.params, rtol=1e-6)
    errors = np.sqrt(np.diag(back @ result.cov_params() @ back.T))
    assert_allclose(standard_errors(theta, X @ mix), errors, rtol=1e-6)


def test_the_intercept_alone_is_the_log_odds():
    X, y = np.ones((10, 1)), [1, 1, 0, 0, 0, 0, 0, 0, 0, 0]
    assert_allclose([fit(X, y), fit(X, y, 5)], np.log(0.25))
    assert_allclose(standard_errors(fit(X, y), X), np.sqrt(1 / 2 + 1 / 8))


def test_weights_that_rounding_hides_are_refused():
    X = add_intercept([1, 2, 3, 3, 4, 5, 6, 7, 8, 9])
    with pytest.raises(ValueError, match="rounding hides the best weights.*raise lam"):
        fit(X, [0, 0, 0, 1, 1, 1, 1, 1, 1, 1], lam=1e-25)


@pytest.mark.parametrize("lam", [0, 1])
@pytest.mark.parametrize("m", [200, 20_000])
def test_a_start_never_changes_the_answer(simulate, m, lam):
    X, y = simulate(10, m, 4)
    X[:, 2] += 1e6
    theta = fit(X, y, lam)
    for start in (theta, fit(X, y, 50), -theta, np.full(5, 1e200)):
        assert_allclose(fit(X, y, lam, start=start), theta, rtol=1e-5)


def test_standard_errors_refuses_weights_that_leave_no_curvature():
    with pytest.raises(ValueError, match="every probability is 0 or 1"):
        standard_errors([0, 1e4], add_intercept([-2, -1, 1, 2]))


@pytest.mark.parametrize(("m", "n", "offset"), [(300_000, 2, 0), (50_000, 30, 1e9), (8000, 150, 0)])
def test_fit_needs_less_than_half_a_copy_of_x(simulate, m, n, offset):
    X, y = simulate(11, m, n)
    X[:, 1] += offset
    tracemalloc.start()
    fit(X, y, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 2
