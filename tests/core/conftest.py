import numpy as np
import pytest

from logreg_course import add_intercept, load_tumors, sigmoid, standardize


@pytest.fixture(scope="session")
def tumors():
    """tumors(*names, scaled=False) gives X and y, with malignant as 1; no names means all 30."""
    data = load_tumors()

    def design(*names, scaled=False):
        features = data.columns(*(names or data.names))
        X = add_intercept(standardize(features, features) if scaled else features)
        return X, (data.labels == "M").astype(int)

    return design


@pytest.fixture(scope="session")
def simulate():
    """simulate(seed, m, n) gives X and y, with correlated columns and logistic labels."""

    def draw(seed, m, n, intercept=0.3, strength=1.5):
        rng = np.random.default_rng(seed)
        features = rng.normal(size=(m, n)) + 0.7 * rng.normal(size=(m, 1))
        z = features @ rng.normal(size=n)
        y = rng.random(m) < sigmoid(intercept + strength * z / z.std())
        return add_intercept(features), y.astype(int)

    return draw


@pytest.fixture(scope="session")
def differences():
    """differences(f, at) gives f's slopes by central differences, with the axes of `at` first."""

    def slopes(f, at, nudge=1e-5):
        nudges = nudge * np.eye(at.size).reshape(-1, *at.shape)
        rises = np.array([f(at + each) - f(at - each) for each in nudges])
        return rises.reshape(at.shape + rises.shape[1:]) / (2 * nudge)

    return slopes
