"""From a file to a grid of cells: a delimited text file, or a sheet of a workbook."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterator
from itertools import islice, zip_longest
from pathlib import Path

import chardet
import numpy as np
import pandas as pd
from clevercsv import Detector
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from logreg_course.data.cells import MISSING_AMONG_NUMBERS, listing, text_of

MAX_BYTES = 500_000_000
MAX_CELLS = 100_000_000
HEAD_ROWS = 300
_SAVE_AGAIN = "Open the data in a spreadsheet program and save it as CSV or .xlsx."
_USE_LESS = "Save a random sample of its rows, or only the columns you need, as a new CSV file."


def open_grid(
    path: Path, separator: str | None, encoding: str | None, sheet: str | int | None
) -> "TextGrid | SheetGrid":
    """The file's cells. What kind of file it is follows from its content, not from its name."""
    if path.is_dir():
        raise ValueError(f'"{path}" is a folder. Give the path of one file inside it.')
    _check_size(path.stat().st_size)
    data = path.read_bytes()
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return SheetGrid(data, sheet)
    return TextGrid(data, separator, encoding)


def _check_size(size: int, cells: int = 0) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            f"The file holds {size / 1e6:,.0f} MB of data, and the limit is "
            f"{MAX_BYTES / 1e6:,.0f} MB. {_USE_LESS}"
        )
    if cells > MAX_CELLS:
        raise ValueError(
            f"The file has {cells:,} cells, and the limit is {MAX_CELLS:,}. {_USE_LESS}"
        )


def _separators(sample: str) -> list[str]:
    """The candidates. A space is one only where the others are scarce, since prose has spaces."""
    lines = sample.splitlines()
    marked = sum(bool(re.search(r"[,;\t|]", line)) for line in lines)
    return list(",;\t|" if 4 * marked >= len(lines) else ",;\t| ")


class SheetGrid:
    """The named sheet of a workbook, or else its largest."""

    separator = None

    def __init__(self, data: bytes, sheet: str | int | None) -> None:
        try:
            if data.startswith(b"PK"):
                _check_size(sum(f.file_size for f in zipfile.ZipFile(io.BytesIO(data)).infolist()))
            book = CalamineWorkbook.from_filelike(io.BytesIO(data))
            merges = b"opendocument" not in data[:100]  # calamine finds them in Excel's formats
            sheets = [
                book.get_sheet_by_name(name, load_merged_cells=merges)
                for name in self._candidates(book, sheet)
            ]
        except (CalamineError, zipfile.BadZipFile) as error:
            raise ValueError(
                "The file is not a workbook that can be opened: it may be a zip archive (unpack "
                f"it first), damaged, or locked with a password. {_SAVE_AGAIN}"
            ) from error
        chosen = max(sheets, key=lambda found: found.height * found.width)
        _check_size(0, chosen.height * chosen.width)
        self._rows = chosen.to_python(skip_empty_area=False)
        self.head = [[text_of(cell) for cell in row] for row in self._rows[:HEAD_ROWS]]
        self._merged = (merges and chosen.merged_cell_ranges) or []
        self.lengths = np.array([len(row) for row in self._rows])
        self.marks: set[str] = set()
        self.markers: set[str] = set()
        self.notes = []
        if others := [found.name for found in sheets if found.height and found is not chosen]:
            self.notes.append(
                f'Read the largest sheet, "{chosen.name}", and not {listing(others)}. '
                f"To read another, pass sheet={others[0]!r}."
            )

    @staticmethod
    def _candidates(book: CalamineWorkbook, sheet: str | int | None) -> list[str]:
        names = book.sheet_names
        if sheet is None:
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            return shown or names
        if named := [name for name in names if name.casefold() == str(sheet).casefold()]:
            return named
        raise ValueError(f'No sheet is called "{sheet}". There are: {listing(names, 30)}.')

    def body(self, start: int, decimal: str | None, markers: Collection[str]) -> pd.DataFrame:
        """The cells from row `start` on. A cell merged over several rows belongs to each."""
        for (top, left), (bottom, right) in self._merged:
            if start <= top < len(self._rows) and left == right < len(self._rows[top]):
                for row in self._rows[top + 1 : bottom + 1]:
                    row[left] = self._rows[top][left]
        return pd.DataFrame(self._rows[start:], dtype=object)


class TextGrid:
    """A text file whose values are separated by commas, semicolons, tabs, bars or spaces."""

    def __init__(self, data: bytes, separator: str | None, encoding: str | None) -> None:
        self.notes: list[str] = []
        self.marks: set[str] = set()
        self.markers: set[str] = set()
        text = self._decode(data, encoding).removeprefix("\ufeff").replace("\0", "")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        sample = text[:4000] + text[4000:200_000].partition("\n")[0]
        if re.match(r"\s*<(!doctype|html|head|body|table|meta|\?xml|!--)", sample, re.IGNORECASE):
            raise ValueError(
                "The file is a web page, not a table. On the site it came from, look for a "
                '"Download" or "Raw" button, and save the file that it gives.'
            )
        if re.match(r'\s*(\[\s*)?\{\s*"', sample):
            raise ValueError("The file is JSON, not a table. pandas.read_json may read it.")
        dialect = Detector().detect(sample, [separator] if separator else _separators(sample))
        self.separator = separator or (dialect and dialect.delimiter) or ","
        self._quote = "'" if dialect and dialect.quotechar == "'" else '"'
        self._data = text.encode("utf-8")
        del text
        csv.field_size_limit(MAX_BYTES)
        self.head = [[text_of(cell) for cell in row] for row in islice(self._records(), HEAD_ROWS)]
        self.lengths = self._count_values()
        _check_size(0, len(self.lengths) * int(self.lengths.max(initial=0)))

    def _decode(self, data: bytes, encoding: str | None) -> str:
        name = (
            encoding
            or chardet.detect(
                data,
                encoding_era=chardet.EncodingEra.MODERN_WEB,
                prefer_superset=True,
                max_bytes=max(len(data), 1),
            )["encoding"]
        )
        if name is None:
            raise ValueError(f"The file is binary, not a table of text. {_SAVE_AGAIN}")
        try:
            text = data.decode(name)
        except (UnicodeError, LookupError) as error:
            raise ValueError(
                f'The file cannot be read with the encoding "{name}". Name the right one, as in '
                'encoding="cp1252", or save the file as "CSV UTF-8".'
            ) from error
        guessed = not (encoding or text.isascii() or codecs.lookup(name).name.startswith("utf"))
        if guessed and (example := re.search(r"\w{0,20}[^\0-\x7f]\w{0,20}", text)):
            self.notes.append(
                f'The text was read as {name}. If "{example[0]}" looks wrong, name the encoding, '
                'as in encoding="cp1252", or save the file as "CSV UTF-8".'
            )
        return text

    def _records(
        self, lines: io.BytesIO | None = None, strict: bool = False
    ) -> Iterator[list[str]]:
        return csv.reader(
            map(bytes.decode, lines or io.BytesIO(self._data)),
            delimiter=self.separator,
            quotechar=self._quote,
            skipinitialspace=True,
            strict=strict,
        )

    def _count_values(self) -> np.ndarray:
        """How many values each row has, which pandas does not tell."""
        if self.separator != " " and self._quote.encode() not in self._data:
            separator = self.separator.encode()
            return np.array([line.count(separator) + 1 for line in io.BytesIO(self._data)])
        lengths = np.fromiter(map(len, self._records()), dtype=int)
        if len(lengths) < self._data.count(b"\n") + (not self._data.endswith(b"\n")):
            self._check_quotes()
        return lengths

    def _check_quotes(self) -> None:
        """A value may span lines, but a quote left open would swallow the rows below it."""
        row = 1
        try:
            for _ in self._records(strict=True):
                row += 1
        except csv.Error as error:
            raise ValueError(
                f"Row {row} has a quotation mark ({self._quote}) that is not properly closed, so "
                "rows would run together. Remove it or close it."
            ) from error

    def body(self, start: int, decimal: str | None, markers: Collection[str]) -> pd.DataFrame:
        """The cells from row `start` on: text, except for columns of plain decimal fractions."""
        width = int(self.lengths.max())
        mark, fractions = self._plain_fractions(start, decimal, markers)
        cells = self._parse(start, width, mark, fractions)
        if mixed := [j for j in fractions if cells[j].dtype.kind != "f"]:
            fractions = {j: found for j, found in fractions.items() if j not in mixed}
            del cells
            cells = self._parse(start, width, mark, fractions)
        self.marks = {mark} if fractions else set()
        self.markers = set().union(*fractions.values()) - {""}
        return cells

    def _plain_fractions(
        self, start: int, decimal: str | None, markers: Collection[str]
    ) -> tuple[str, dict[int, set[str]]]:
        """A decimal mark, and the columns whose first rows prove it, with their missing markers.

        pandas turns these into numbers without making a Python string of each cell.
        """
        head = [set(cells) for cells in zip_longest(*self.head[start:], fillvalue="")]
        blanks = {"", *markers}
        for mark in decimal or ".,":
            proof = re.compile(rf"-?(0[{mark}]\d+|\d+[{mark}](\d\d?|\d{{4,}}))")
            plain = re.compile(rf"-?\d+([{mark}]\d+)?([eE][+-]?\d+)?")
            columns = {
                j: (values & blanks) | {""}
                for j, values in enumerate(head)
                if any(map(proof.fullmatch, values)) and all(map(plain.fullmatch, values - blanks))
            }
            if columns and set(markers) <= MISSING_AMONG_NUMBERS:
                return mark, columns
        return ".", {}

    def _parse(
        self, start: int, width: int, decimal: str, fractions: dict[int, set[str]]
    ) -> pd.DataFrame:
        lines = io.BytesIO(self._data)
        list(islice(self._records(lines), start))  # pandas reads on from there
        try:
            with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
                return pd.read_csv(
                    lines,
                    sep=self.separator,
                    quotechar=self._quote,
                    skipinitialspace=True,
                    skip_blank_lines=False,
                    header=None,
                    names=list(range(width)),
                    dtype={j: object for j in range(width) if j not in fractions},
                    decimal=decimal,
                    keep_default_na=False,
                    na_values={j: list(found) for j, found in fractions.items()},  # type: ignore[misc]
                )
        except pd.errors.ParserError as error:
            if "out of memory" in str(error):
                raise MemoryError from error
            self._check_quotes()
            raise ValueError(f"The rows cannot be told apart ({error}). {_SAVE_AGAIN}") from error
