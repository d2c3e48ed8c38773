"""A distinct name for each column of a file."""

import numpy as np
import pandas as pd

from logreg_course.data.cells import counted, text_of


def name_columns(
    header: list[str], cells: pd.DataFrame, lengths: np.ndarray, notes: list[str]
) -> dict[int, str]:
    """The name of each column that has a name or a value. `lengths` counts each row's values."""
    names = _fit_names_to_rows(header, cells, lengths, notes)
    used = [j for j, name in enumerate(names) if name or any(map(text_of, cells[j]))]
    return dict(zip(used, _unique([names[j] for j in used], notes), strict=True))


def _fit_names_to_rows(
    names: list[str], cells: pd.DataFrame, lengths: np.ndarray, notes: list[str]
) -> list[str]:
    """A name or "" for each column. A row with values to spare has slipped, and is refused."""
    width = len(names) or int(np.bincount(lengths).argmax())
    if names and (lengths == width + 1).all() and all(map(text_of, cells[width])):
        first = cells[0]
        if first.is_unique:  # as R writes tables
            notes.append("The first column has no name above it, and was read as row labels.")
            return ["", *names]
    for j in cells.columns[width:]:
        if spare := next((row for row, cell in cells[j].items() if text_of(cell)), None):
            raise ValueError(
                f"Row {spare} has more values than the table has columns ({width}). If a value "
                "there contains the separator, put it in quotes. If the separator or the row of "
                "names was mistaken, pass separator= or header=."
            )
    named = max((j + 1 for j, name in enumerate(names) if name), default=width)
    if len(short := cells.index[lengths < named]):
        notes.append(
            f"Found {counted(len(short), 'row')} with too few values, first row {short[0]}. The "
            "last columns were read as missing there: check that no value has slipped left."
        )
    return names or [""] * width


def _unique(names: list[str], notes: list[str]) -> list[str]:
    """The names made distinct. A column with no name is called by its position."""
    taken: dict[str, None] = {}
    for position, given in enumerate(names, start=1):
        name = stem = " ".join(given.split()) or str(position)
        repeat = 1
        while name in taken or (name != given and name in names):
            repeat += 1
            name = f"{stem} ({repeat})"
        if given and name != stem:
            notes.append(f'Another column is called "{stem}", so column {position} is "{name}".')
        taken[name] = None
    return list(taken)
