"""Reading a table of your own, as people really save them."""

import difflib
from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from logreg_course.data.cells import (
    MISSING,
    MISSING_AMONG_NUMBERS,
    counted,
    distinct,
    listing,
    text_of,
)
from logreg_course.data.layout import Header, Layout, find_layout
from logreg_course.data.numerals import Numerals, numerals_in
from logreg_course.data.sources import SheetGrid, TextGrid, open_grid
from logreg_course.data.tidying import drop_non_data, is_total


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
    names = _fit_names_to_rows(names, cells, grid.lengths[cells.index - 1], notes)
    used = [j for j, name in enumerate(names) if name or any(map(text_of, cells[j]))]
    labels = dict(zip(used, _unique([names[j] for j in used], notes), strict=True))

    numerals = _find_numerals(cells, labels, among_numbers, notes)
    marks = grid.marks.union(*(found.marks for found in numerals.values()))
    if "," in (decimal or marks):
        notes.append("Commas in numbers were read as decimal marks: 1,5 is one and a half.")
    numbers = {j: cells[j].to_numpy() for j in used if cells[j].dtype.kind == "f"}
    for j, found in numerals.items():
        mark = decimal or _decimal_mark(labels[j], found, marks, grid.separator)
        numbers[j] = found.numbers(mark)
        notes += _interpretations(labels[j], found, mark)

    size = len(cells)
    if is_total([text_of(cell) for cell in cells.iloc[-1].iloc[used]], numbers):
        notes.append(f"Skipped row {cells.index[-1]}, which holds the totals of the rows above.")
        size -= 1
    seen = grid.markers.union(*(found.markers for found in numerals.values()))
    columns = {}
    for j, label in labels.items():
        if j in numbers:
            columns[label] = _number_column(label, numbers[j][:size], numerals.get(j), notes)
        else:
            among_words = MISSING if markers is None else markers
            columns[label] = _text_column(cells[j].iloc[:size], among_words, seen)
    if seen:
        notes.append(
            f"Read as missing: {listing(sorted(seen))}. To change that, pass missing=[...]."
        )
    if len(columns) == 1:
        notes.append("Only one column was found. If there are more, pass separator=.")
    table = pd.DataFrame(columns, copy=False)
    table.attrs["notes"] = notes
    return table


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


def _find_numerals(
    cells: pd.DataFrame, labels: dict[int, str], markers: Collection[str], notes: list[str]
) -> dict[int, Numerals]:
    numerals = {}
    for j, label in labels.items():
        if cells[j].dtype.kind != "f" and (found := numerals_in(cells[j], markers)):
            if code := found.code:
                notes.append(f'"{label}" was kept as text, since as a number {code} would change.')
            else:
                numerals[j] = found
    return numerals


def _decimal_mark(name: str, found: Numerals, in_file: set[str], separator: str | None) -> str:
    """The mark that the column proves, or else the one that the rest of the file proves."""
    if not (ambiguous := found.ambiguous):
        return "."
    marks = found.marks or in_file
    if not marks and separator in (",", " ") and not any("," in text for text in ambiguous):
        return "."
    if len(marks) == 1:
        return min(marks)
    point, comma = (float(Numerals.of(pd.Series(ambiguous[:1])).numbers(m)[0]) for m in ".,")
    raise ValueError(
        f'In the column "{name}", {ambiguous[0]} could be {point:g} or {comma:g}. '
        f'Pass decimal="." for {point:g}, or decimal="," for {comma:g}.'
    )


def _interpretations(name: str, found: Numerals, mark: str) -> list[str]:
    notes = []
    if found.unit:
        notes.append(f'"{name}" was read as numbers, without the unit "{found.unit}".')
    if grouped := next((text for text in found.ambiguous if mark not in text), None):
        notes.append(f'In "{name}", the mark in {grouped} was read as separating thousands.')
    return notes


def _number_column(
    name: str, numbers: np.ndarray, found: Numerals | None, notes: list[str]
) -> np.ndarray:
    """Integers, floats, or, so that nothing is lost, floats with the stray words among them."""
    if found and (strays := found.is_word[codes := found.codes[: len(numbers)]]).any():
        mixed = numbers.astype(object)
        mixed[strays] = [text_of(cell) for cell in found.cells[codes[strays]]]
        notes.append(
            f'"{name}" holds numbers, except in {counted(strays.sum(), "row")}: '
            f"{listing(dict.fromkeys(mixed[strays]))}. Those were kept as they are."
        )
        return mixed
    whole = np.all(np.abs(numbers) < 2**53) and np.all(numbers == np.round(numbers))
    return numbers.astype(np.int64 if whole else float)


def _text_column(cells: pd.Series, markers: Collection[str], seen: set[str]) -> np.ndarray:
    codes, values = distinct(cells)
    texts = list(map(text_of, values))
    seen.update(set(markers).intersection(texts) - {""})
    cleaned = [np.nan if not text or text in markers else text for text in texts]
    return np.array(cleaned, dtype=object)[codes]
