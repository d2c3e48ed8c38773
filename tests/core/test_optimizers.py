import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import logreg_course as course
from logreg_course import gradient, gradient_descent, stochastic_descent


def test_descent_on_a_parabola_follows_the_closed_form():
    start = np.array([8, -4])
    path = gradient_descent(lambda theta, X, y: theta, start, None, None, 0.25, 5)
    assert_allclose(path, np.outer(0.75 ** np.arange(6), [8, -4]))
    assert start.tolist() == [8, -4]


@pytest.mark.parametrize(("rate", "steps"), [(0.1, 1520), (1, 150), (8, 14), (22, 15), (25, 14)])
def test_the_reference_step_counts(tumors, rate, steps):
    X, y = tumors("radius_mean", scaled=True)
    least = course.cost(course.fit(X, y), X, y)
    path = gradient_descent(gradient, np.zeros(2), X, y, rate, steps)
    close = [course.cost(theta, X, y) - least < 1e-4 for theta in path]
    assert close.index(True) == steps


def test_has_converged_looks_at_the_size_of_every_slope():
    assert course.has_converged(np.array([0.09, -0.09]), 0.1)
    assert not course.has_converged(np.array([0.0, -0.2]), 0.1)
    assert not course.has_converged(np.array([0.0, np.nan]), 0.1)


def test_one_batch_of_all_rows_is_gradient_descent(simulate):
    X, y = simulate(0, 30, 2)
    path = stochastic_descent(gradient, np.zeros(3), X, y, np.full(6, 0.5), 30, seed=1)
    assert_allclose(path, gradient_descent(gradient, np.zeros(3), X, y, 0.5, 6))


def test_each_pass_visits_every_row_once_in_a_new_order_at_its_own_rate():
    batches = []

    def record(theta, X, y):
        assert_array_equal(X[:, 0], y)
        batches.append(y)
        return np.ones(1)

    rows = np.arange(10)
    path = stochastic_descent(record, np.zeros(1), rows[:, None], rows, np.array([1, 0.5]), 4, 0)
    assert path[:, 0].tolist() == [0, -1, -2, -3, -3.5, -4, -4.5]
    first, second = np.concatenate(batches).reshape(2, 10).tolist()
    assert sorted(first) == sorted(second) == rows.tolist() != first != second


def test_stochastic_descent_repeats_with_its_seed_and_nears_the_best_fit(simulate):
    X, y = simulate(0, 200, 2)
    rates = 1 / np.arange(1, 41)
    a, b, c = (stochastic_descent(gradient, np.zeros(3), X, y, rates, 5, s) for s in (1, 1, 2))
    assert np.array_equal(a, b) and not np.array_equal(a, c)
    assert_allclose(a[-1], course.fit(X, y), atol=0.03)


def test_newton_reaches_the_reference_weights_on_raw_features(tumors):
    X, y = tumors("radius_mean", "texture_mean")
    path = course.newton(gradient, course.hessian, np.zeros(3), X, y, 8)
    assert path.shape == (9, 3) and not path[0].any()
    assert_allclose(path[-1], [-19.849417, 1.057102, 0.218141], rtol=0, atol=5e-7)
