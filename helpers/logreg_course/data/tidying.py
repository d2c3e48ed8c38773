"""Taking out what lies among a table's rows and is no example: gaps, totals, footnotes."""

import numpy as np
import pandas as pd

from logreg_course.data.cells import counted, listing, text_of
from logreg_course.data.numerals import is_number


def rows_like(cells: pd.DataFrame, texts: list[str]) -> np.ndarray:
    """The positions of the rows that hold just these texts. Few survive the first column."""
    rows = np.arange(len(cells))
    for j in np.argsort([dtype.kind != "f" for dtype in cells.dtypes], stable=True).tolist():
        codes, values = pd.factorize(cells.iloc[:, j].to_numpy()[rows], use_na_sentinel=False)
        if values.dtype.kind == "f":
            same = np.isnan(values) & (texts[j] == "")
        else:
            same = np.array([text_of(value) == texts[j] for value in values], dtype=bool)
        rows = rows[same[codes]]
        if not len(rows):
            break
    return rows


def drop_non_data(cells: pd.DataFrame, names: list[str], notes: list[str]) -> pd.DataFrame:
    """The cells without empty rows, repeats of the header, and lone remarks under the table."""
    empty = rows_like(cells, [""] * len(names))
    repeats = rows_like(cells, names) if any(names) else empty[:0]
    kept = np.delete(np.arange(len(cells)), np.append(empty, repeats))
    if len(kept) and (gaps := np.sum(empty < kept[-1])):
        notes.append(f"Skipped {counted(gaps, 'empty row')}.")
    if len(repeats):
        notes.append(f"Skipped {counted(len(repeats), 'repeat')} of the column names.")

    def filled(position: int) -> list[str]:
        return list(filter(None, map(text_of, cells.iloc[position])))

    # Only a few: a long run of rows with one value is data with gaps.
    lone = 0
    while lone < min(6, len(kept)) and _is_remark(filled(kept[-1 - lone])):
        lone += 1
    if 0 < lone < min(6, len(kept)) and len(filled(kept[-1 - lone])) > 2:
        remarks = [filled(position)[0] for position in kept[-lone:]]
        notes.append(f"Skipped {counted(lone, 'remark')} under the table: {listing(remarks)}.")
        kept = kept[:-lone]
    return cells if len(kept) == len(cells) else cells.iloc[kept]


def _is_remark(texts: list[str]) -> bool:
    return len(texts) == 1 and not is_number(texts[0])


def is_total(last: list[str], numbers: dict[int, np.ndarray]) -> bool:
    """Whether the last row is mostly the sums of the columns of numbers above it."""
    present = [values for values in numbers.values() if np.isfinite(values[-1])]
    sums = sum(
        np.sum(np.abs(values[:-1]) > 0) > 2
        and np.isclose(np.nansum(values[:-1]), values[-1], atol=0)
        for values in present
        if values[-1] and not np.isinf(values).any()
    )
    says_total = any(text.casefold().startswith(("total", "sum", "grand total")) for text in last)
    no_accident = sums > 1 and len(present[0]) > 10
    return bool(2 * sums > len(present) and (says_total or no_accident or "" in last))
