"""Reading a table of your own, as people really save them."""

import difflib
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from logreg_course.data.cells import (
    MISSING_AMONG_NUMBERS,
    listing,
    text_of,
)
from logreg_course.data.conversion import convert
from logreg_course.data.layout import Header, Layout, find_layout
from logreg_course.data.naming import name_columns
from logreg_course.data.sources import SheetGrid, TextGrid, open_grid
from logreg_course.data.tidying import drop_non_data


class NoSuchFileError(FileNotFoundError, ValueError):
    """A wrong path. It is a ValueError too, like every other problem with the user's input."""


def read_table(
    path: str | Path,
    *,
    header: Header = "infer",
    decimal: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    missing: Iterable[object] | None = None,
) -> pd.DataFrame:
    """The table in a text file or a workbook. attrs["notes"] says what was skipped or interpreted.

    The keywords settle what the file leaves open:

    header: True if a row names the columns; False or None if none does (they are then numbered
        from 1); or the number of rows above the names.
    decimal: "." or ",". The other one then separates thousands.
    separator: the character between values.
    encoding: such as "cp1252".
    sheet: the name of a sheet. The default is the largest.
    missing: the values that mean "missing" besides a blank, in place of "?", "NA" and the like.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    if separator is not None and (len(separator.encode()) != 1 or separator in '\r\n"'):
        raise ValueError(
            f'separator must be one character, such as ";" or "\\t", not {separator!r}.'
        )
    if not (header is None or header == "infer" or isinstance(header, int)):
        raise ValueError(f"header must be True, False or a number of rows, not {header!r}.")
    if isinstance(missing, str | int | float):
        missing = [missing]
    markers = None if missing is None else frozenset(map(text_of, missing))
    try:
        grid = open_grid(_existing(path), separator, encoding, sheet)
        return _read(grid, find_layout(grid.head, header), decimal, markers)
    except PermissionError as error:
        raise ValueError(
            f'"{path}" may not be read. If another program has it open, close it there.'
        ) from error
    except MemoryError:
        pass  # leaving this block frees what was read so far
    raise ValueError(
        "This computer has too little free memory to read the file. Close other notebooks, or "
        "save a random sample of the rows as a new file."
    )


def _existing(given: str | Path) -> Path:
    if not isinstance(given, str) and not hasattr(given, "__fspath__"):
        raise ValueError(
            f'Give the path of a file, as in "data.csv", not a {type(given).__name__}.'
        )
    if "://" in str(given):
        raise NoSuchFileError("That is a web address. Download the file, then give its path.")
    path = Path(str(Path(given)).strip('"')).expanduser()  # Windows copies paths with quotes
    if path.exists():
        return path
    advice = f'Paths start from the folder "{Path.cwd()}".'
    if not str(path).isprintable():
        advice = r'Put an r before a Windows path, as in r"C:\temp\data.csv".'
    elif path.parent.is_dir():
        names = [neighbor.name for neighbor in path.parent.iterdir()]
        if close := difflib.get_close_matches(path.name, names):
            advice = f"Did you mean {listing(close)}?"
    raise NoSuchFileError(f'There is no file "{path}". {advice}')


def _read(
    grid: TextGrid | SheetGrid, layout: Layout, decimal: str | None, markers: frozenset[str] | None
) -> pd.DataFrame:
    notes = grid.notes + layout.notes
    among_numbers = MISSING_AMONG_NUMBERS if markers is None else markers
    no_rows = ValueError("The file has column names but no rows of data. Save or export it again.")
    if layout.start >= len(grid.lengths):
        raise no_rows
    cells = grid.body(layout.start, decimal, among_numbers)
    cells.index += layout.start + 1  # row numbers, as a spreadsheet shows them
    names = [] if layout.header is None else grid.head[layout.header]
    cells = drop_non_data(cells, names + [""] * (cells.shape[1] - len(names)), notes)
    if cells.empty:
        raise no_rows
    labels = name_columns(names, cells, grid.lengths[cells.index - 1], notes)
    columns = convert(grid, cells, labels, decimal, markers, notes)
    if len(columns) == 1:
        notes.append("Only one column was found. If there are more, pass separator=.")
    table = pd.DataFrame(columns, copy=False)
    table.attrs["notes"] = notes
    return table
