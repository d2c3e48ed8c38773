"""Separable classes and collinear columns, against a linear program and the matrix rank."""

import pickle
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import linprog

from logreg_course import add_intercept, fit, gradient, sigmoid, standard_errors
from logreg_course.core.fitting import CollinearError, SeparableError

pytestmark = pytest.mark.filterwarnings("error")
KINDS = ["plain", "grid", "ties", "rare", "skewed", "flipped", "outlier", "category"]


def expected_verdict(X, y):
    if np.linalg.matrix_rank(X) < X.shape[1]:
        return CollinearError
    signed = X * (2 * y - 1)[:, None] / np.abs(X).max(axis=1, keepdims=True)
    best = linprog(-signed.sum(axis=0), A_ub=-signed, b_ub=np.zeros(len(y)), bounds=(-1, 1))
    return SeparableError if -best.fun > 1e-6 else None


def verdict(X, y):
    try:
        fit(X, y)
    except (CollinearError, SeparableError) as error:
        return type(error)
    return None


def borderline_case(kind, rng):
    n = rng.integers(1, 9)
    m = rng.choice([n + 1, 2 * n + 2, 4 * n + 3, 60, 300])
    features = np.round(rng.normal(size=(m, n)) * 1024) / 1024
    if kind in ("grid", "ties"):
        features = rng.integers(-2, 3, (m, n))
    elif kind == "rare":
        features[:, n // 2 :] = rng.random((m, n - n // 2)) < rng.choice([3, 10]) / max(m, 30)
    elif kind == "skewed":
        features = np.round(np.exp(2 * features) * 64) / 64
    elif kind == "category":
        features[:, 1:] = rng.integers(0, n, (m, 1)) == np.arange(1, n)
    X = add_intercept(features)
    z = X @ rng.normal(size=n + 1) * rng.choice([0.3, 1, 3])
    y = rng.random(m) < sigmoid(z)
    if kind == "ties":
        z = X @ rng.integers(-1, 2, n + 1)
        y = np.where(z == 0, y, z > 0)
        y[0] ^= rng.random() < 0.5
    elif kind == "flipped":
        y = z > 0
        y[np.argsort(np.abs(z))[: rng.integers(0, 5)]] ^= True
    elif kind == "outlier":
        X[rng.integers(m), rng.integers(1, n + 1, 2)] *= 2.0 ** rng.integers(10, 35)
    return X, y.astype(int)


def disguised(X, rng):
    """The same problem, exactly, with its columns shifted and in other units."""
    n = X.shape[1] - 1
    offsets = (rng.random(n) < 0.3) * 2.0 ** rng.integers(3, 31, n)
    return add_intercept((X[:, 1:] + offsets) * 2.0 ** rng.integers(-25, 25, n))


@pytest.mark.parametrize("kind", KINDS)
def test_verdicts_agree_with_a_linear_program(kind):
    seen = Counter()
    for seed in range(60):
        rng = np.random.default_rng([KINDS.index(kind), seed])
        X, y = borderline_case(kind, rng)
        if y.min() < y.max():
            expected = expected_verdict(X, y)
            assert verdict(X, y) is expected, seed
            assert verdict(disguised(X, rng), y) is expected, seed
            seen[expected] += 1
    assert min(seen[None], seen[SeparableError]) >= 3


def test_all_thirty_tumor_features_are_separable(tumors):
    for scaled in (True, False):
        with pytest.raises(SeparableError, match="separable.*penalty cures it"):
            fit(*tumors(scaled=scaled))


@pytest.mark.parametrize("m", [200, 40_000])
@pytest.mark.parametrize("rows", [[0], [1], [0, 15, 30, 77]])
def test_a_rare_column_in_one_class_is_named(simulate, m, rows):
    X, y = simulate(1, m, 2)
    table = pd.DataFrame(X, columns=["one", "age", "dose"]).assign(smoker=0)
    table.loc[rows, "smoker"], y[rows] = 1, 1
    for start in (None, [0, 0, 0, 50], [0, 0, 0, 900]):
        with pytest.raises(SeparableError, match="separable by column 'smoker'") as caught:
            fit(table, y, start=start)
        assert caught.value.columns == [3]
    assert fit(table, y, lam=1)[3] > 0
    table.loc[101, "smoker"], y[101] = 1, 0
    assert np.abs(gradient(fit(table, y), table.to_numpy(), y)).max() < 1e-4 / m


def test_a_pure_baseline_category_is_separable(simulate):
    X, y = simulate(2, 500, 1)
    level = np.arange(500) % 4
    y[level == 0] = 0
    with pytest.raises(SeparableError) as caught:
        fit(np.column_stack([X, level[:, None] == [1, 2, 3]]), y)
    assert caught.value.columns == [2, 3, 4]


@pytest.mark.parametrize("gap", [1e-1, 1e-4, 1e-9])
def test_the_least_overlap_fits_and_none_does_not(gap):
    y = np.array([0, 0, 0, 1, 1, 1])
    X = add_intercept([1, 2, 3 + gap, 3, 4, 5])
    assert np.abs(gradient(fit(X, y), X, y)).max() < gap * 1e-5
    for boundary in (3, 3 - gap):
        with pytest.raises(SeparableError):
            fit(add_intercept([1, 2, boundary, 3, 4, 5]), y)


@pytest.mark.parametrize("m", [100, 30_000])
@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        (lambda X: 0 * X[:, 0], "column 4 is constant"),
        (lambda X: 0.1 * X[:, 0], "column 4 is constant"),
        (lambda X: 1.7e9 * X[:, 0], "column 4 is constant"),
        (lambda X: np.where(X[:, 1] > 0, 0.3, 0.1 + 0.2), "column 4 is constant"),
        (lambda X: X[:, 2], "column 4 can be computed from column 2[.]"),
        (lambda X: 1.8 * X[:, 1] + 32, "column 4 can be computed from column 1[.]"),
        (lambda X: 1e-9 * (X[:, 1] - X[:, 3]), "from column 1, column 3[.]"),
        (lambda X: 1.7e9 + X[:, 1], "column 4 can be computed from column 1[.]"),
    ],
)
def test_collinear_columns_are_named(simulate, m, extra, cause):
    X, y = simulate(3, m, 3)
    X = np.column_stack([X, extra(X)])
    with pytest.raises(CollinearError, match=f"collinear.*{cause}.*penalty") as caught:
        fit(X, y)
    assert caught.value.columns == [4]
    with pytest.raises(CollinearError, match=cause):
        standard_errors(np.zeros(5), X)


def test_leaving_out_the_listed_columns_is_a_cure(simulate):
    X, y = simulate(4, 3000, 2)
    level = np.arange(3000)[:, None] % 60 == np.arange(60)
    X = np.column_stack([X[:, :2], level, X[:, 1] + X[:, 2], X[:, 2], level[:, 0]])
    with pytest.raises(CollinearError) as caught:
        fit(X, y)
    assert caught.value.columns == [61, 63, 64]
    assert verdict(np.delete(X, caught.value.columns, axis=1), y) is None


def test_more_columns_than_rows(simulate):
    with pytest.raises(CollinearError, match=r"more columns \(21\) than rows \(10\).*separable"):
        fit(*simulate(5, 10, 20))


def test_an_error_survives_the_trip_between_processes():
    error = pickle.loads(pickle.dumps(CollinearError("why", [2])))
    assert (str(error), error.columns) == ("why", [2])
