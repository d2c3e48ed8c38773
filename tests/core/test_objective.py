"""The quick forms of the cost and its derivatives are the taught ones."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from logreg_course import add_intercept, hessian, regularized_cost, regularized_gradient
from logreg_course.core.objective import Objective, centers


@pytest.mark.parametrize(("m", "n"), [(30, 2), (20_000, 5), (2500, 70)])
def test_cost_gradient_and_hessian_are_the_taught_ones(simulate, m, n):
    X, y = simulate(0, m, n)
    theta = np.random.default_rng(0).normal(size=n + 1) / n
    objective = Objective(X, 2 * y - 1, 3.0, np.zeros(n + 1))
    point = objective.at(theta)
    assert point.cost / m == pytest.approx(regularized_cost(theta, X, y, 3), rel=1e-12)
    assert_allclose(point.gradient / m, regularized_gradient(theta, X, y, 3), atol=1e-13)
    taught = m * hessian(theta, X) + np.diag([0] + [3] * n)
    for curvature, error in [(objective.curvature, 1e-12), (objective.rough_curvature, 1e-4)]:
        root = curvature(theta).root
        assert_allclose(root.T @ taught @ root, np.eye(n + 1), atol=error)


def test_both_tails_keep_their_digits():
    objective = Objective(add_intercept([-1, 1]), np.array([-1, 1]), 0.0, np.zeros(2))
    right, wrong = objective.at(np.array([0, 100.0])), objective.at(np.array([0, -1000.0]))
    assert_allclose([right.cost, right.gradient[1]], [2 * np.exp(-100), -2 * np.exp(-100)])
    assert_allclose([wrong.cost, wrong.gradient[1]], [2000, -2])


def test_only_far_off_columns_need_centering():
    steps = np.arange(9.0)
    X = add_intercept(np.column_stack([steps, steps + 1e9, (steps == 3) - 0.1]))
    assert centers(X).tolist() == [0, 4, 1e9 + 4, -0.1]
    assert centers(X, far_only=True).tolist() == [0, 0, 1e9 + 4, 0]
