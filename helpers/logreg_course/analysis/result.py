"""What fit_table returns."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path

import numpy as np
import pandas as pd

from logreg_course.analysis.recipe import Recipe
from logreg_course.analysis.saving import save_csv
from logreg_course.analysis.translation import scikit_learn_code

NewRows = pd.DataFrame | pd.Series | Mapping


@dataclass(repr=False, eq=False)
class TableFit:
    """A model fitted to all the labeled rows, and the scores of the same steps on held-out rows."""

    target: str
    positive: str
    negative: str
    lam: float
    threshold: float
    coefficients: pd.DataFrame
    columns: pd.DataFrame
    scores: pd.DataFrame
    notes: list[str]
    validation: tuple[np.ndarray, np.ndarray]  # y and out-of-fold h of the training rows
    rows: int
    held_out: np.ndarray  # positions in the table
    recipe: Recipe

    def probability(self, table: NewRows) -> np.ndarray:
        """The probability of the positive class for each row. One row may be a dict."""
        return self.recipe.probability(_as_table(table))

    def save_predictions(
        self, table: NewRows, path: str | Path = "predictions.csv", threshold: float | None = None
    ) -> Path:
        """Saves the rows, their probability and class, overwriting nothing. Returns the path."""
        threshold = self.threshold if threshold is None else threshold
        if not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be from 0 to 1, not {threshold}.")
        saved = _as_table(table).copy(deep=False)
        h = self.probability(saved)
        added = {
            f"probability of {self.positive}": h,
            f"predicted at {threshold:.3g}": np.where(h >= threshold, self.positive, self.negative),
        }
        if any(name is not None for name in saved.index.names) or saved.index.dtype.kind != "i":
            saved = saved.reset_index(allow_duplicates=True)
        for name, values in added.items():
            saved.insert(saved.shape[1], name, values, allow_duplicates=True)
        return save_csv(saved, path)

    def scikit_learn_code(self) -> str:
        """Lines that fit the same model to `table` in scikit-learn, and set `probabilities`."""
        return scikit_learn_code(self.recipe, self.positive, self.lam)

    def _summary(self) -> str:
        return (
            f'Is "{self.target}" "{self.positive}"? Fitted to {self.rows:,} rows with '
            f"λ = {self.lam:g}. The chosen threshold is {self.threshold:.3g}."
        )

    def _sections(self) -> dict[str, pd.DataFrame]:
        return {
            f"Scores on {len(self.held_out):,} held-out rows": self.scores.map("{:.3f}".format),
            "Coefficients": self.coefficients.map(lambda x: "" if np.isnan(x) else f"{x:.4g}"),
            "Columns": self.columns,
        }

    def __repr__(self) -> str:
        tables = [f"{title}\n{table.to_string()}" for title, table in self._sections().items()]
        return "\n\n".join(
            ["\n".join([self._summary().replace("λ =", "lam =", 1), *self.notes]), *tables]
        )

    def _repr_html_(self) -> str:
        notes = "".join(f"<li>{escape(note)}</li>" for note in self.notes)
        parts = [f"<p>{escape(self._summary())}</p>", f"<ul>{notes}</ul>" if notes else ""]
        parts += [_html_table(title, table) for title, table in self._sections().items()]
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _html_table(title: str, table: pd.DataFrame) -> str:
    style = ' style="text-align: left"' if "details" in table else ""
    names = "".join(f'<th scope="col"{style}>{escape(name)}</th>' for name in table.columns)
    rows = "".join(
        f'<tr><th scope="row">{escape(name)}</th>'
        + "".join(f"<td{style}>{escape(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in table.itertuples()
    )
    return (
        f'<p><b>{title}</b></p><table style="margin-left: 0">'
        f"<thead><tr><td></td>{names}</tr></thead><tbody>{rows}</tbody></table>"
    )


def _as_table(rows: NewRows) -> pd.DataFrame:
    if isinstance(rows, pd.DataFrame):
        return rows
    if isinstance(rows, pd.Series | Mapping):
        one_row = all(np.ndim(value) == 0 for value in dict(rows).values())
        return pd.DataFrame([dict(rows)] if one_row else dict(rows))
    raise ValueError(
        f"Give the new rows as a DataFrame, or one row as a dict, not as a {type(rows).__name__}."
    )
