"""What one cell says, however it was typed: its text, whether it is missing, what it matches."""

import datetime
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

MISSING = frozenset(
    ["?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "<NA>", "\\N"]
    + ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"]
)
# Among words these can be real answers: no garage is "None", and "-" is the opposite of "+".
MISSING_AMONG_NUMBERS = MISSING | {"-", "--", "–", "—", ".", "na", "n.a.", "NAN", "None", "none"}
DATE = re.compile(
    r"(\d{4}-\d\d?(-\d\d?)?|\d{1,4}([-/.])\d\d?\3\d{1,4}|\d\d?[- ][A-Za-z]{3,9}[- ]\d{2,4}"
    r"|[A-Za-z]{3,9}\.? \d\d?, \d{4})([ T]\d\d?:\d\d.*)?"
)
_PLAIN_NUMBER = re.compile(r"([+-]?\d{1,100})(\.\d*)?")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\ufeff]")


def text_of(cell: Any) -> str:
    """The cell as text with no spaces around it. 4.0 is "4", and an empty cell is ""."""
    if isinstance(cell, str):
        if not cell.isascii():
            cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
        return cell.strip()
    if pd.isna(cell) is True:
        return ""
    if isinstance(cell, float | np.floating) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell)


def key_of(text: str) -> str:
    """What is left of a label once its letter case, spaces and way of writing a number are gone."""
    key = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    if number := _PLAIN_NUMBER.fullmatch(key):
        fraction = (number[2] or "").rstrip("0").rstrip(".")
        return key.rstrip("0") if fraction else str(int(number[1]))
    return {"true": "1", "false": "0"}.get(key, key.removesuffix(".") or key)


def distinct(cells: pd.Series) -> tuple[np.ndarray, list]:
    """A code for each cell, and the value that each code stands for. Work is done once a value."""
    plain = isinstance(cells.dtype, pd.StringDtype) and cells.dtype.storage == "python"
    try:
        codes, values = pd.factorize(np.asarray(cells.array) if plain else cells)  # quicker
    except TypeError as error:
        raise ValueError(
            f'The column "{cells.name}" holds lists or the like, not single values. Drop it.'
        ) from error
    found = values.tolist()
    if (codes < 0).any():
        codes[codes < 0] = len(found)
        found.append("")
    return codes, found


def spread(cells: Any, size: int = 1000) -> Any:
    """About `size` of the cells, evenly spaced, so that a sorted column is fairly sampled."""
    return cells.take(np.linspace(0, len(cells) - 1, min(size, len(cells)), dtype=int))


def listing(values: Iterable[object], most: int = 5) -> str:
    """The first few values in quotes, for a message."""
    texts = [str(value) for value in values]
    shown = [f'"{text if len(text) <= 60 else text[:57] + "..."}"' for text in texts[:most]]
    return ", ".join(shown) + (f" and {len(texts) - most:,} more" if len(texts) > most else "")


def counted(count: int | np.integer, noun: str) -> str:
    """A count with its noun, such as "1 row" or "1,200 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
