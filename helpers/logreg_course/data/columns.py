"""A table's columns as the model sees them: numbers, categories, or of no use, and why."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from logreg_course.data.cells import DATE, MISSING, distinct, key_of, listing, spread, text_of
from logreg_course.data.numerals import Numerals, numerals_in

FEW_VALUES = 20
_DATES_ARE_NEW = "it holds dates, and new rows will have new ones"
_ID_NAME = re.compile(
    r"(.* )?(id|uuid|guid)|id .*|name"
    r"|(patient|subject|participant|customer|user)(id| name| number| nbr| no| code)?"
)
_POSTCODE_NAME = re.compile(r"(.* )?(zip|(zip|post|postal) ?code)")
_SERIAL_NAME = re.compile(r"(.* )?(number|no|nr|code|key|index|row|phone)|#|\d*|unnamed \d+")


def find_column(table: pd.DataFrame, name: object) -> int:
    """The position of the column with this name. Letter case, spaces and _ do not matter."""
    if isinstance(name, str) and name in table.columns and table.columns.is_unique:
        return int(table.columns.get_indexer(pd.Index([name]))[0])
    names = list(map(text_of, table.columns))
    for form in (str, lambda text: key_of(text.replace("_", " "))):
        wanted = form(text_of(name))
        found = [j for j, other in enumerate(names) if form(other) == wanted]
        if len(found) == 1:
            return found[0]
        if found:
            raise ValueError(f'{len(found)} columns are called "{name}". Rename all but one.')
    raise ValueError(f'No column is called "{name}". {choices(name, names)}')


def choices(wanted: object, existing: Iterable[str]) -> str:
    """The rest of a message about a name that does not exist."""
    names = list(existing)
    close = difflib.get_close_matches(str(wanted), names[:5000], n=1)
    return (
        "".join(f'Did you mean "{name}"? ' for name in close) + f"There are: {listing(names, 60)}."
    )


@dataclass
class Numbers:
    """A column of amounts, nan where there is none. Dates are days since 1970."""

    name: str
    values: np.ndarray
    words: list[str] = field(default_factory=list)
    is_date: bool = False

    @classmethod
    def of(cls, name: str, cells: pd.Series, found: Numerals | None = None) -> "Numbers":
        """The cells as numbers, whatever type they have. Words and infinities count as missing."""
        words = []
        if cells.dtype.kind in "iufb":
            values = cells.to_numpy(dtype=float, na_value=np.nan)
        else:
            found = found or Numerals.of(cells)
            unsettled = [text for text in found.ambiguous if "," in text or found.marks]
            if unsettled and len(found.marks) != 1:
                raise ValueError(
                    f'In the column "{name}", the mark in {unsettled[0]} could separate decimals '
                    "or thousands. Give it as a number, or use read_table with decimal=."
                )
            values, words = found.numbers(min(found.marks, default=".")), found.words
        if (infinite := np.isinf(values)).any():
            values, words = np.where(infinite, np.nan, values), [*words, "inf"]
        return cls(name, values, words)

    @classmethod
    def of_dates(cls, name: str, cells: pd.Series) -> "Numbers":
        """The cells as days. Only year-month-day is read, since 01/02/2024 is two dates."""
        try:
            dates = pd.to_datetime(cells, format="ISO8601", utc=True)
        except ValueError as error:
            raise ValueError(
                f'The dates in "{name}" are not all written like 2024-12-31. Convert them first '
                "with pandas.to_datetime, giving it their format."
            ) from error
        days = (dates - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)
        return cls(name, days.to_numpy(dtype=float), is_date=True)


@dataclass
class Categories:
    """A column of labels. `values` indexes `labels` and `keys`; a missing label is ""."""

    name: str
    values: np.ndarray
    labels: list[str]
    keys: list[str]
    respelled: list[str]  # the spellings that were matched to another
    examples: pd.Series  # one cell for each way of writing a label, indexed by that label

    @classmethod
    def of(cls, name: str, cells: pd.Series, markers: Iterable[str] = MISSING) -> "Categories":
        """The cells as labels, each shown in its most common spelling."""
        codes, values = distinct(cells)
        blanks = set(markers)
        texts = np.array(["" if t in blanks else t for t in map(text_of, values)], dtype=object)
        merged, keys = pd.factorize(np.array(list(map(key_of, texts)), dtype=object))
        labels = np.empty(len(keys), dtype=object)
        rarest_first = np.argsort(np.bincount(codes, minlength=len(texts)), kind="stable")
        labels[merged[rarest_first]] = texts[rarest_first]
        respelled = list(dict.fromkeys(texts[labels[merged] != texts]))
        somewhere = np.zeros(len(texts), dtype=int)
        somewhere[codes] = np.arange(len(codes))
        examples = cells.iloc[somewhere].set_axis(labels[merged])
        codes = merged.astype(np.int32)[codes]
        return cls(name, codes, labels.tolist(), keys.tolist(), respelled, examples)


Column = Numbers | Categories


def markers_for(table: pd.DataFrame) -> frozenset[str]:
    """The words that mean "missing". In a table from read_table, those still there are meant."""
    return frozenset() if "notes" in table.attrs else MISSING


@dataclass
class Role:
    """What a column is. One that is of no use as a feature says why."""

    kind: str
    why_not: str = ""
    numbers: Numbers | None = None


def role_of(name: str, cells: pd.Series, is_first: bool) -> Role:
    """The role of a column, judged from its name and its values, never from the labels."""
    numbers = None
    if cells.dtype.kind in "iuf":
        numbers = Numbers.of(name, cells)
    elif cells.dtype.kind in "OSU" and not isinstance(cells.dtype, pd.CategoricalDtype):
        found = numerals_in(cells)
        numbers = Numbers.of(name, cells, found) if found and not found.code else None

    if numbers:
        present = numbers.values[~np.isnan(numbers.values)]
        filled, whole = len(present), bool(np.all(present == np.round(present)))
        variety = len(pd.unique(present if whole else np.append(present.min(), present.max())))
    else:
        codes, values = distinct(cells)
        filled, variety, whole = int(cells.notna().sum()), len(values), True
    if not filled:
        return Role("empty", "it has no values", numbers)
    if variety == 1 and numbers and filled < 0.9 * len(cells):  # a tick, or else a blank
        return Role("categories")
    if variety == 1:
        return Role("constant", "it has only one value", numbers)

    words = " ".join(re.sub(r"([a-z])([A-Z])|[_.:\-]", r"\1 \2", name).lower().split())
    all_differ = variety >= 0.9 * filled and filled >= 5
    if whole and _ID_NAME.fullmatch(words):
        if variety > FEW_VALUES or all_differ:
            return Role("id", "its name and its many values mark it as an id", numbers)
        return Role("categories")
    if numbers and whole and "date" in words.split() and present.min() > 20_000:  # Excel's days
        return Role("dates", _DATES_ARE_NEW, numbers)
    if not numbers or (whole and _POSTCODE_NAME.fullmatch(words)):
        return _role_of_text(cells, variety, filled, all_differ)
    if whole and variety == len(cells) == np.ptp(present) + 1 and variety >= 5:
        in_order = np.all(np.diff(present) == 1) and present[0] in (0, 1)
        if in_order or variety > 2 * FEW_VALUES:
            return Role("row number", "it numbers the rows", numbers)
    unnamed = words.isdigit() or words.startswith("unnamed")
    # In a short table, ages may all differ too.
    serial = variety > 2 * FEW_VALUES or present.min() >= 10_000 or np.all(np.diff(present) > 0)
    if (
        whole
        and all_differ
        and serial
        and _SERIAL_NAME.fullmatch(words)
        and (is_first or not unnamed)
    ):
        return Role("id", "nearly every row has its own whole number, as with an id", numbers)
    return Role("numbers", numbers=numbers)


def _role_of_text(cells: pd.Series, variety: int, filled: int, all_differ: bool) -> Role:
    sample = list(filter(None, map(text_of, spread(cells.dropna(), 100))))
    if sum(bool(DATE.fullmatch(text)) for text in sample) > 0.8 * len(sample):
        return Role("dates", _DATES_ARE_NEW)
    if all_differ or variety > FEW_VALUES:
        if sum(len(text.split()) for text in sample) > 5 * len(sample):
            return Role("free text", "it is free text, which rarely repeats")
        if 2 * variety > filled:
            return Role("id", "most of its values occur once, as with ids, names or free text")
    return Role("categories")
