"""Turning a file's cells into columns of numbers or of text, and saying what that took."""

from collections.abc import Collection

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
from logreg_course.data.numerals import Numerals, numerals_in
from logreg_course.data.sources import SheetGrid, TextGrid
from logreg_course.data.tidying import is_total


def convert(
    grid: TextGrid | SheetGrid,
    cells: pd.DataFrame,
    labels: dict[int, str],
    decimal: str | None,
    markers: frozenset[str] | None,
    notes: list[str],
) -> dict[str, np.ndarray]:
    """The values of each labeled column, without a last row of totals."""
    among_numbers = MISSING_AMONG_NUMBERS if markers is None else markers
    numerals = _find_numerals(cells, labels, among_numbers, notes)
    marks = grid.marks.union(*(found.marks for found in numerals.values()))
    if "," in (decimal or marks):
        notes.append("Commas in numbers were read as decimal marks: 1,5 is one and a half.")
    numbers = {j: cells[j].to_numpy() for j in labels if cells[j].dtype.kind == "f"}
    for j, found in numerals.items():
        mark = decimal or _decimal_mark(labels[j], found, marks, grid.separator)
        numbers[j] = found.numbers(mark)
        notes += _interpretations(labels[j], found, mark)

    size = len(cells)
    if is_total([text_of(cell) for cell in cells.iloc[-1].iloc[list(labels)]], numbers):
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
    return columns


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
