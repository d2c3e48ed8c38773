import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose
from scipy import special

from logreg_course import logit, predict, probability, sigmoid, sigmoid_slope

pytestmark = pytest.mark.filterwarnings("error")
SCORES = np.linspace(-12, 12, 49)


def test_sigmoid_agrees_with_scipy_and_logit_undoes_it():
    assert_allclose(sigmoid(SCORES), special.expit(SCORES), rtol=1e-14)
    assert_allclose(logit(sigmoid(SCORES)), SCORES, atol=1e-10)


def test_sigmoid_is_right_and_silent_at_the_extremes():
    assert sigmoid(np.array([-1000, 0, 1000])).tolist() == [0, 0.5, 1]
    assert sigmoid_slope(np.array([-1000.0, 1000.0])).tolist() == [0, 0]
    assert f"{sigmoid(-40):.3e}" == "4.248e-18"


def test_the_slope_is_sympys_derivative():
    z = sympy.Symbol("z", real=True)
    g = 1 / (1 + sympy.exp(-z))
    assert sympy.simplify(g.diff(z) - g * (1 - g)) == 0
    assert_allclose(sigmoid_slope(SCORES), sympy.lambdify(z, g.diff(z))(SCORES), rtol=1e-10)


def test_a_tie_is_class_1_and_the_threshold_counts():
    X, theta = np.array([[1, 0.9], [1, 1], [1, 1.1], [1, 3]]), np.array([-2, 2])
    assert_allclose(probability(theta, X), special.expit([-0.2, 0, 0.2, 4]))
    assert predict(theta, X).tolist() == [0, 1, 1, 1]
    assert predict(theta, X, threshold=0.9).tolist() == [0, 0, 0, 1]
