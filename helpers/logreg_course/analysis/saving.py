"""Writing a table as a CSV file that loses nothing and that a spreadsheet will not run."""

import re
from itertools import count
from pathlib import Path
from typing import Any

import pandas as pd

# Some spreadsheets split at semicolons or tabs, so a cell can also start after one of those.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
_HARMLESS = re.compile(r"[+-]\d*[.,]?\d*([eE][+-]?\d+)?")


def save_csv(table: pd.DataFrame, path: str | Path) -> Path:
    """Writes to `path`, or to name-2.csv, name-3.csv and so on if it exists. Returns the path."""
    path = Path(path).expanduser()
    if path.suffix.lower() != ".csv":
        raise ValueError(f'"{path}" does not end in .csv. Give a name such as "predictions.csv".')
    safe = pd.DataFrame(
        {
            j: cells if cells.dtype.kind in "iufbM" else cells.astype(object).map(_as_text)
            for j, (_, cells) in enumerate(table.reset_index(drop=True).items())
        }
    )
    header = [_as_text(str(name)) for name in table.columns]
    for number in count(1):
        free = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        try:
            with free.open("x", encoding="utf-8-sig", newline="") as file:  # Excel needs the BOM
                safe.to_csv(file, header=header, index=False, lineterminator="\r\n")
            break
        except FileExistsError:
            continue
        except OSError as error:
            raise ValueError(f'"{free}" cannot be written: {error.strerror}.') from error
    return free


def _as_text(cell: Any) -> Any:
    """An apostrophe in front tells a spreadsheet that what follows is text."""
    if isinstance(cell, str) and not _HARMLESS.fullmatch(cell):
        return _FORMULA.sub(r"\1'", cell)
    return cell
