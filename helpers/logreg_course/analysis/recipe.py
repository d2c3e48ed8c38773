"""What a fit remembers in order to treat new rows as it treated its own."""

import warnings
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from logreg_course.analysis.labels import Labels
from logreg_course.core.model import probability
from logreg_course.data.cells import MISSING, listing, text_of
from logreg_course.data.columns import Categories, Column, Numbers, find_column
from logreg_course.data.design import Design, Indicators, Scaling


@dataclass
class Recipe:
    """The columns (without their rows), the design and the weights on the design's X."""

    target: Categories
    columns: list[Column]
    design: Design
    theta: np.ndarray
    names: dict[str, Any]  # each column's name as the table has it, such as 11 for "11"
    converted: dict[str, bool]  # numbers that the table did not hold as such: can pandas read them?

    @classmethod
    def of(
        cls,
        table: pd.DataFrame,
        labels: Labels,
        columns: list[Column],
        design: Design,
        theta: np.ndarray,
    ) -> "Recipe":
        names = {text_of(name): name for name in table.columns.tolist()}
        converted = {}
        for column in columns:
            cells = table[names[column.name]]
            if isinstance(column, Numbers) and (cells.dtype.kind not in "iuf" or column.words):
                plain = Numbers.of("", pd.to_numeric(cells[labels.labeled], errors="coerce"))
                same = np.allclose(plain.values, column.values, rtol=1e-12, atol=0, equal_nan=True)
                converted[column.name] = same and not plain.words
        target = replace(labels.column, values=np.zeros(0))
        bare = [replace(column, values=np.zeros(0)) for column in columns]
        return cls(target, bare, design, theta, names, converted)

    def probability(self, table: pd.DataFrame) -> np.ndarray:
        """The probability of the positive class for each row."""
        if not len(table):
            return np.zeros(0)
        needed = {step.name for step, _ in self.design.kept}
        columns = [
            self._like(known, step, table)
            if known.name in needed
            else replace(known, values=np.zeros(len(table)))
            for known, step in zip(self.columns, self.design.steps, strict=True)
        ]
        return probability(self.theta, self.design.matrix(columns, np.arange(len(table))))

    def _like(self, known: Column, step: Scaling | Indicators, table: pd.DataFrame) -> Column:
        """The new table's column, read as the known one was, whatever its type is now."""
        try:
            cells = table.iloc[:, find_column(table, known.name)]
        except ValueError as error:
            raise ValueError(
                f"The new rows need every column that the model uses. {error}"
            ) from None
        if isinstance(known, Categories):
            column = Categories.of(known.name, cells, MISSING - set(known.labels))
            seen = {"", *known.keys}
            pairs = zip(column.labels, column.keys, strict=True)
            if unseen := [label for label, key in pairs if key not in seen]:
                assert isinstance(step, Indicators)
                baseline = f'"{step.baseline}"' if step.baseline else "a rare label"
                _warn(f'"{known.name}" has the new label {listing(unseen)}, treated as {baseline}.')
            return column
        if known.is_date:
            return Numbers.of_dates(known.name, cells)
        numbers = Numbers.of(known.name, cells)
        if cells.dtype.kind in "mM" and cells.notna().any():
            raise ValueError(f'"{known.name}" should hold numbers, but holds dates or times.')
        if words := sorted(set(numbers.words) - set(known.words)):
            problem = f'"{known.name}" should hold numbers, but holds {listing(words)}'
            if np.isnan(numbers.values).all():
                raise ValueError(f"{problem}.")
            _warn(f"{problem}, treated as missing.")
        return numbers


def _warn(message: str) -> None:
    warnings.warn_explicit(message, UserWarning, "new rows", 0)  # every time, and with no traceback
