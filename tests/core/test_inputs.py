"""What fit and standard_errors accept, and what they say about the rest."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse

from logreg_course import add_intercept, fit, standard_errors

pytestmark = pytest.mark.filterwarnings("error")
X = add_intercept([[1, 0], [2, 1], [3, 1], [4, 0], [5, 0], [6, 1], [2, 0], [7, 1]])
y = np.array([0, 0, 1, 0, 1, 0, 1, 1])
TABLE = pd.DataFrame(X, columns=["one", "dose", "smoker"], index=list("hgfedcba"))


def with_entry(array, where, value):
    changed = array.astype(float if isinstance(value, float) else object)
    changed[where] = value
    return changed


@pytest.mark.parametrize(
    "design",
    [
        X.tolist(),
        X.astype(np.uint8),
        X.astype(np.float32),
        np.asfortranarray(X),
        np.repeat(X, 2, axis=1)[:, ::2],
        TABLE,
        TABLE.astype({"dose": "Int64", "smoker": bool}),
    ],
)
def test_forms_of_x(design):
    theta = fit(X, y)
    assert_allclose(fit(design, y), theta)
    assert_allclose(standard_errors(theta.tolist(), design), standard_errors(theta, X))


@pytest.mark.parametrize(
    "labels",
    [
        y.tolist(),
        y == 1,
        y.astype(np.uint8),
        y.astype(float),
        y[:, None],
        pd.Series(y, dtype="boolean"),
        pd.Series(y, dtype="category"),
        pd.DataFrame({"y": y}),
    ],
)
def test_forms_of_y(labels):
    assert_array_equal(fit(X, labels), fit(X, y))


def test_inputs_are_never_written_to():
    design, labels, start = X + [0, 1e9, 0], y.copy(), np.zeros(3)
    for array in (design, labels, start):
        array.flags.writeable = False
    theta = fit(design, labels, start=start)
    assert theta.flags.writeable
    theta.flags.writeable = False
    assert standard_errors(theta, design).shape == (3,)


@pytest.mark.parametrize(
    ("design", "message"),
    [
        (with_entry(X, (5, 2), np.nan), "nan in row 5 .* column 2. Fill in"),
        (with_entry(X, (0, 1), -np.inf), "-inf in row 0 .* column 1"),
        (with_entry(X, (3, 0), np.nan), "nan in row 3 .* column 0"),
        (with_entry(X, (3, 1), None), "nan in row 3 .* column 1"),
        (np.ma.masked_equal(X, 7), "nan in row 7 .* column 1"),
        (with_entry(X, (3, 1), 1e200), "1e.200 in row 3 .* too large"),
        (with_entry(X, (4, 1), "high"), "'high' in row 4 .* column 1, which is not a real"),
        (TABLE.replace(7, np.nan), "nan in row 7 .* column 'dose'"),
        (TABLE.astype("Int64").replace(7, pd.NA), "in row 7 .* column 'dose'.* Fill in"),
        (TABLE.assign(day=pd.Timestamp("2020-01-01")), "column 'day'.* dates into numbers"),
        (X + 1j, "complex"),
        (sparse.csr_array(X), "toarray"),
        ([[1, 2], [1]], "differ in length"),
        (X[:, 1:], "first column of X must be all ones.*add_intercept"),
        (X[:, ::-1], "first column of X must be all ones"),
        (X[:, :0], "first column of X must be all ones"),
        (X[:, 1], r"shape is \(8,\).*add_intercept"),
        (X[:0], "no rows"),
        ([], "no rows"),
    ],
)
def test_bad_x(design, message):
    with pytest.raises(ValueError, match=message):
        fit(design, y)
    with pytest.raises(ValueError, match=message):
        standard_errors(np.zeros(3), design)


def test_the_last_row_of_a_long_x_is_checked_too():
    long, labels = np.tile(X, (20_000, 1)), np.tile(y, 20_000)
    with pytest.raises(ValueError, match="inf in row 159999"):
        fit(with_entry(long, (-1, 1), np.inf), labels)
    with pytest.raises(ValueError, match="all ones"):
        fit(with_entry(long, (-1, 0), 2.0), labels)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (2 * y - 1, "holds -1 in row 0 .* must be 0 and 1.*encode_labels"),
        (y + 1, "holds 2 in row 2"),
        (y / 2, "holds 0.5 in row 2"),
        (np.where(y, "M", "B"), "holds 'B' in row 0 .*encode_labels"),
        (with_entry(y, 6, np.nan), "nan in row 6 .* Leave out"),
        (0 * y, "only one class: every label is 0"),
        (y >= 0, "only one class: every label is 1"),
        (y[1:], "8 rows but y has 7 labels"),
        (np.column_stack([y, 1 - y]), r"shape is \(8, 2\)"),
        (1, r"shape is \(\)"),
    ],
)
def test_bad_y(labels, message):
    with pytest.raises(ValueError, match=message):
        fit(X, labels)


@pytest.mark.parametrize("lam", [-1, -1e-9, np.nan, np.inf, None, "1", [1, 2]])
def test_bad_lam(lam):
    with pytest.raises(ValueError, match="lam must be .* not negative.* Use 0"):
        fit(X, y, lam)


@pytest.mark.parametrize(
    ("weights", "message"),
    [([0, 0], "3 columns but .* 2 weights"), ([0, np.nan, 0], r"\[1\] is nan")],
)
def test_bad_weights(weights, message):
    with pytest.raises(ValueError, match=message):
        standard_errors(weights, X)
    with pytest.raises(ValueError, match=message):
        fit(X, y, start=weights)
