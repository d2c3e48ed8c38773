"""Numbers as people write them: decimal commas, thousands separators, currencies and units."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from logreg_course.data.cells import MISSING_AMONG_NUMBERS, distinct, spread, text_of

_GRAMMAR = r"[+-]?(({whole})({mark}\d*)?|{mark}\d+)([eE][+-]?\d+)?"
_WHOLE = r"\d+|[1-9]\d{{0,2}}(?P<gap>[{gaps} '’])(\d\d(?P=gap))*\d{{3}}((?P=gap)\d{{3}})*"
_NUMBER = {
    ".": re.compile(_GRAMMAR.format(whole=_WHOLE.format(gaps=","), mark=r"\.")),
    ",": re.compile(_GRAMMAR.format(whole=_WHOLE.format(gaps="."), mark=",")),
}
_TO_PLAIN = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}
_WITH_UNIT = re.compile(
    r"(?P<sign>[+-]?)(?P<before>[$€£¥₹]?) ?(?P<digits>[+-]?[.,]?\d[\d.,'’ ]*?([eE][+-]?\d+)?)"
    r"(?P<after> ?([$€£¥₹%]|°[CF]?|[a-zμ]{2,3})| [^\W\d][\w/]{0,9})?"
)
_SHORT_WHOLE = re.compile(r"-?[1-9][0-9]{0,14}|0")
_CODE = re.compile(r"0\d+|\d{16,}")  # as a number it would lose its zeros or its last digits
_INFINITY = re.compile(r"[+-]?inf(inity)?", re.IGNORECASE)
_NO_NUMBER = (np.nan, np.nan, "")


def read_cell(cell: Any) -> tuple[float, float, str]:
    """The cell's value if "." marks decimals, its value if "," does (nan for none), its unit."""
    if isinstance(cell, int | float | np.number) and not isinstance(cell, bool):
        return float(cell), float(cell), ""
    text = text_of(cell)
    if _SHORT_WHOLE.fullmatch(text) or _INFINITY.fullmatch(text):
        return float(text), float(text), ""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    if text.startswith("(") and text.endswith(")"):  # an accountant's minus sign
        text = "-" + text[1:-1]
    if not (parts := _WITH_UNIT.fullmatch(text)):
        return _NO_NUMBER
    digits = parts["sign"] + parts["digits"]
    point, comma = (
        float(digits.translate(_TO_PLAIN[mark])) if _NUMBER[mark].fullmatch(digits) else np.nan
        for mark in ".,"
    )
    return point, comma, parts["before"] + (parts["after"] or "").strip()


def is_number(cell: Any) -> bool:
    """Whether the cell is a number, with either decimal mark."""
    point, comma, _ = read_cell(cell)
    return point == point or comma == comma


@dataclass
class Numerals:
    """A column's distinct values, each read both ways, until its decimal mark is settled."""

    codes: np.ndarray
    cells: np.ndarray
    point: np.ndarray
    comma: np.ndarray
    missing: np.ndarray
    unit: str

    @classmethod
    def of(cls, cells: pd.Series, markers: Collection[str] = MISSING_AMONG_NUMBERS) -> "Numerals":
        """Reads the cells. A value with a unit is a number only if the column shares that unit."""
        codes, values = distinct(cells)
        points, commas, units = zip(*map(read_cell, values), strict=True)
        point, comma = np.array(points), np.array(commas)
        unit = ""
        if any(units):
            numeric = np.flatnonzero(~np.isnan(np.fmax(point, comma)))
            unit = _shared_unit([units[i] for i in numeric])
            strays = np.array([bool(other) for other in units]) & (not unit)
            point[strays] = comma[strays] = np.nan
        blanks = {"", *markers}
        missing = np.array([isinstance(v, str) and text_of(v) in blanks for v in values])
        missing |= np.isin(point, [float(m) for m in markers if _NUMBER["."].fullmatch(m)])
        point[missing] = comma[missing] = np.nan
        found = np.fromiter(values, dtype=object)
        return cls(codes, found, point, comma, missing, unit)

    @property
    def marks(self) -> set[str]:
        """The decimal marks that some value proves: 1.5 proves ".", but 1.500 proves nothing."""
        point, comma = ~np.isnan(self.point), ~np.isnan(self.comma)
        return {m for m, proof in [(".", point & ~comma), (",", comma & ~point)] if proof.any()}

    @property
    def ambiguous(self) -> list[str]:
        """The values that are one number with a decimal point and another with a decimal comma."""
        return self._texts((self.point < self.comma) | (self.point > self.comma))

    @property
    def is_word(self) -> np.ndarray:
        """For each distinct value, whether it is neither a number nor missing."""
        return np.isnan(self.point) & np.isnan(self.comma) & ~self.missing

    @property
    def words(self) -> list[str]:
        """The distinct values that are neither numbers nor missing."""
        return self._texts(self.is_word)

    @property
    def markers(self) -> list[str]:
        """The ways in which this column says that a value is missing, other than a blank."""
        return [text for text in self._texts(self.missing) if text]

    @property
    def code(self) -> str | None:
        """A value such as 007, which shows that the column holds codes and not amounts."""
        return next(
            (v for v in self.cells if isinstance(v, str) and _CODE.fullmatch(v.strip())), None
        )

    def mostly_numbers(self) -> bool:
        """Whether the words are strays. In 0, 1, 2, "3+" the word is one of four categories."""
        words, filled = self.is_word[self.codes].sum(), (~self.missing[self.codes]).sum()
        varied = np.sum(~self.is_word & ~self.missing) > 10
        return bool(words < filled and words <= max(0.2 * filled if varied else 0.02 * filled, 1))

    def numbers(self, decimal: str) -> np.ndarray:
        """Each row's number, or nan. `decimal` settles the values that can be read both ways."""
        first, second = (self.point, self.comma) if decimal == "." else (self.comma, self.point)
        return np.where(np.isnan(first), second, first)[self.codes]

    def _texts(self, chosen: np.ndarray) -> list[str]:
        return list(dict.fromkeys(map(text_of, self.cells[chosen])))


def _shared_unit(units: list[str]) -> str:
    """The unit of at least half the values, if no other is named. "day" and "days" are one."""
    named = list(filter(None, units))
    agree = len({unit.removesuffix("s") or unit for unit in named}) == 1
    return max(named) if agree and 2 * len(named) >= len(units) else ""


def numerals_in(
    cells: pd.Series, markers: Collection[str] = MISSING_AMONG_NUMBERS
) -> Numerals | None:
    """The column read as numbers, or None if it is one of words."""
    sample = [cell for cell in spread(cells, 100) if text_of(cell) not in {"", *markers}]
    if 2 * sum(map(is_number, sample)) < len(sample):
        return None
    numerals = Numerals.of(cells, markers)
    return numerals if numerals.mostly_numbers() else None
