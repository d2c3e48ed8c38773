"""What a caller hands to `fit` and `standard_errors`, checked and turned into arrays."""

import sys
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

LARGEST = 1e100  # sums of squares of larger numbers may overflow


def checked_design(X: ArrayLike) -> tuple[np.ndarray, list[str]]:
    """X as a table of finite floats that starts with the ones, and how to name each column."""
    table = _numbers(X, "X")
    if table.ndim and not len(table):
        raise ValueError("X has no rows. Pass at least one row of each class.")
    if table.ndim != 2:
        raise ValueError(
            f"X must be a table with a row for each example, but its shape is {table.shape}. "
            "add_intercept(x) turns a single measurement into such a table."
        )
    names = _column_names(X, table.shape[1])
    # One quick product overflows, or is nan, whenever an entry needs a closer look.
    magnifier = np.full(len(names), sys.float_info.max / LARGEST)
    has_ones, size = bool(names), max(2**17 // (len(names) + 1), 1)
    for first in range(0, len(table), size):  # by blocks, so that both checks share one visit
        block = table[first : first + size]
        if not np.isfinite(block @ magnifier).all():
            _refuse_unusable_entries(block, first, names)
        has_ones = has_ones and bool((block[:, 0] == 1).all())
    if not has_ones:
        raise ValueError(
            "The first column of X must be all ones, for the intercept. "
            "add_intercept(X) puts a column of ones there."
        )
    return table, names


def checked_labels(y: ArrayLike, m: int) -> np.ndarray:
    """For each of the m rows, whether its label is 1."""
    labels = _flat(_numbers(y, "y"), "y")
    if len(labels) != m:
        raise ValueError(
            f"X has {m} rows but y has {len(labels)} labels. Their lengths must match: "
            "pass one label for each row."
        )
    positive = labels == 1
    ones = np.count_nonzero(positive)
    if ones + np.count_nonzero(labels == 0) < m:
        row = int(np.argmax(~positive & (labels != 0)))
        found = f"y holds {labels[row]} in row {row} (counting from 0)."
        if not np.isfinite(labels[row]):
            raise ValueError(f"{found} Leave out the rows that have no label.")
        raise ValueError(f"{found} {_CURES['y']}")
    if ones in (0, m):
        raise ValueError(
            f"y holds only one class: every label is {int(positive[0])}. "
            "Pass rows of both classes, 0 and 1."
        )
    return positive


def checked_penalty(lam: Any) -> float:
    """lam as a float."""
    value = np.asarray(lam)
    if value.ndim or value.dtype.kind not in "iuf" or not 0 <= value < np.inf:
        raise ValueError(
            f"lam must be one finite number that is not negative, but it is {lam!r}. "
            "Use 0 for no penalty, or a positive number such as 1."
        )
    return float(value)


def checked_weights(theta: ArrayLike, name: str, columns: int) -> np.ndarray:
    """The argument called `name` as a finite float for each column of X."""
    weights = _flat(_numbers(theta, name), name).astype(float)
    if len(weights) != columns:
        raise ValueError(
            f"X has {columns} columns but {name} has {len(weights)} weights. "
            "Pass one weight for each column, the intercept first."
        )
    if not np.isfinite(weights).all():
        j = np.argmin(np.isfinite(weights))
        raise ValueError(f"{name}[{j}] is {weights[j]}. Pass finite weights, as fit returns them.")
    return weights


_CURES = {
    "X": "Fill in missing values, and turn text and dates into numbers, such as 0/1 columns.",
    "y": "Labels must be 0 and 1: encode_labels(y, positive) makes them so.",
}


def _numbers(values: Any, name: str) -> np.ndarray:
    """The values as an array of real numbers. Only X is sure to come back as floats."""
    if hasattr(values, "toarray"):
        raise ValueError(f"{name} is a sparse matrix. Pass {name}.toarray() instead.")
    if np.ma.is_masked(values):
        values = values.astype(float).filled(np.nan)
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"The rows of {name} differ in length. Make them equally long.") from None
    if array.dtype.kind in "biuf":
        return array.astype(float, copy=False) if name == "X" else array
    if array.dtype.kind in "OUS":
        try:
            return array.astype(float)
        except (TypeError, ValueError):
            pass
    raise ValueError(
        f"{name} holds {_first_non_number(values, array)}, which is not a real number. "
        f"{_CURES.get(name, 'Pass numbers only.')}"
    )


def _first_non_number(values: Any, array: np.ndarray) -> str:
    if array.dtype.kind in "OUS" and array.ndim in (1, 2):
        table = array.reshape(len(array), -1).astype(object)
        names = _column_names(values, table.shape[1])
        for (row, column), entry in np.ndenumerate(table):
            try:
                float(entry)
            except (TypeError, ValueError):
                where = f", {names[column]}" if array.ndim == 2 else ""
                return f"{entry!r} in row {row} (counting from 0){where}"
    return f"data of type {array.dtype if array.ndim else type(values).__name__}"


def _flat(array: np.ndarray, name: str) -> np.ndarray:
    if not array.ndim or array.shape[1:] not in ((), (1,)):
        raise ValueError(
            f"{name} must be a flat list or a single column, but its shape is {array.shape}."
        )
    return array.reshape(-1)


def _column_names(X: Any, count: int) -> list[str]:
    return [f"column {name!r}" for name in getattr(X, "columns", range(count))]


def _refuse_unusable_entries(X: np.ndarray, first_row: int, names: list[str]) -> None:
    unusable = ~(np.abs(X) <= LARGEST)
    if unusable.any():
        row, column = np.unravel_index(np.argmax(unusable), X.shape)
        cure = (
            "That is too large to compute with: divide the column by a power of ten."
            if np.isfinite(X[row, column])
            else "Fill in such values, or leave out their rows."
        )
        raise ValueError(
            f"X holds {X[row, column]} in row {first_row + row} (counting from 0), "
            f"{names[column]}. {cure}"
        )
