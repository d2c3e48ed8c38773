import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose
from sklearn.metrics import log_loss

import logreg_course as course
from logreg_course import cost, glm_gradient, gradient, hessian, sigmoid

pytestmark = pytest.mark.filterwarnings("error")
PAIR = ("radius_mean", "texture_mean")
FAMILIES = {  # each log-partition function with its response
    "normal": (lambda z: z**2 / 2, lambda z: z),
    "bernoulli": (lambda z: sympy.log(1 + sympy.exp(z)), sigmoid),
    "poisson": (sympy.exp, np.exp),
}


@pytest.fixture(params=range(3))
def problem(request, simulate):
    return np.random.default_rng(request.param).normal(size=3) / 2, *simulate(request.param, 7, 2)


def symbolic_derivatives(loss, theta, X, y):
    weights = sympy.Matrix(sympy.symbols(f"t:{len(theta)}"))
    scores = sympy.Matrix(X) * weights
    mean = sum(loss(z, label) for z, label in zip(scores, y.tolist(), strict=True)) / len(y)
    slopes = sympy.Matrix([mean]).jacobian(weights)
    first, second = sympy.lambdify(list(weights), [slopes, slopes.jacobian(weights)])(*theta)
    return first[0], second


def test_the_cost_is_scikit_learns_log_loss(problem):
    theta, X, y = problem
    assert cost(theta, X, y) == pytest.approx(log_loss(y, sigmoid(X @ theta), labels=[0, 1]))
    assert cost(0 * theta, X, y) == pytest.approx(np.log(2))


def test_the_cost_is_right_and_silent_at_the_extremes():
    z, y = np.array([1000.0, 1000, -1000, -1000]), np.array([1, 0, 1, 0])
    assert course.example_loss(z, y).tolist() == [0, 1000, 1000, 0]
    assert cost(np.ones(1), z[:, None], y) == 500
    assert gradient(np.ones(1), z[:, None], y).tolist() == [500]


def test_derivatives_match_finite_differences(problem, differences):
    theta, X, y = problem
    measured = differences(lambda at: cost(at, X, y), theta)
    assert_allclose(gradient(theta, X, y), measured, atol=1e-9)
    assert_allclose(course.numerical_gradient(cost, theta, X, y), measured, atol=1e-9)
    assert_allclose(hessian(theta, X), differences(lambda at: gradient(at, X, y), theta), atol=1e-9)


def test_derivatives_match_sympys_of_the_textbook_loss(problem):
    def loss(z, y):
        h = 1 / (1 + sympy.exp(-z))
        return -y * sympy.log(h) - (1 - y) * sympy.log(1 - h)

    theta, X, y = problem
    first, second = symbolic_derivatives(loss, theta, X, y)
    assert_allclose(gradient(theta, X, y), first)
    assert_allclose(hessian(theta, X), second)


def test_the_penalty_skips_the_intercept(problem, differences):
    theta, X, y = problem
    extra = course.regularized_cost(theta, X, y, 3) - cost(theta, X, y)
    assert extra == pytest.approx(3 / 14 * (theta[1] ** 2 + theta[2] ** 2))
    measured = differences(lambda at: course.regularized_cost(at, X, y, 3), theta)
    assert_allclose(course.regularized_gradient(theta, X, y, 3), measured, atol=1e-9)


@pytest.mark.parametrize("family", FAMILIES)
def test_one_gradient_serves_the_exponential_family(problem, differences, family):
    (theta, X, y), (partition, response) = problem, FAMILIES[family]
    slopes = glm_gradient(theta, X, y, response)
    assert_allclose(slopes, symbolic_derivatives(lambda z, y: partition(z) - y * z, *problem)[0])
    z = sympy.Symbol("z")
    numeric = sympy.lambdify(z, partition(z))
    measured = differences(lambda at: np.mean(numeric(X @ at) - y * (X @ at)), theta)
    assert_allclose(slopes, measured, atol=1e-8)


@pytest.mark.parametrize(
    ("scaled", "slopes"),
    [(True, [0.127417, -0.352963, -0.200739]), (False, [0.127417, 0.557284, 1.595193])],
)
def test_the_reference_gradient_at_zero(tumors, scaled, slopes):
    assert_allclose(gradient(np.zeros(3), *tumors(*PAIR, scaled=scaled)), slopes, atol=5e-7)


@pytest.mark.parametrize(
    ("names", "scaled", "safe_rate", "highest_rate", "condition"),
    [
        (PAIR, True, 6.0433, 22.239, 6.63),
        (PAIR, False, 0.013476, 0.041828, 85_862),
        (PAIR[:1], True, 8, 22.293, 5.49),
        (PAIR[:1], False, 0.037573, 0.109609, 18_309),
    ],
)
def test_the_reference_curvatures(tumors, names, scaled, safe_rate, highest_rate, condition):
    X, y = tumors(*names, scaled=scaled)
    theta = course.fit(X, y)
    at_zero, at_best = (np.linalg.eigvalsh(hessian(at, X)) for at in (0 * theta, theta))
    assert_allclose([2 / at_zero[-1], 2 / at_best[-1]], [safe_rate, highest_rate], rtol=5e-5)
    assert at_best[-1] / at_best[0] == pytest.approx(condition, rel=1e-3)
