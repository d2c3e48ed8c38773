"""Where the table lies in a grid of cells: which row names the columns, where the data starts."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise, zip_longest

from logreg_course.data.cells import DATE, MISSING_AMONG_NUMBERS, counted, listing
from logreg_course.data.numerals import is_number

Header = bool | int | str | None


@dataclass
class Layout:
    """Rows are counted from 0 here, and from 1 in messages, as a spreadsheet counts them."""

    header: int | None
    start: int
    notes: list[str] = field(default_factory=list)


@dataclass
class _Evidence:
    """How a row's cells compare with the cells below them."""

    words_over_numbers: int = 0
    new_words: int = 0  # in a column whose other words repeat
    known_words: int = 0
    numbers: int = 0

    @property
    def for_names(self) -> int:
        return self.words_over_numbers + self.new_words

    @property
    def for_data(self) -> int:
        return self.known_words + self.numbers

    @property
    def is_data(self) -> bool:
        return (
            self.for_data >= max(self.for_names, 1) and self.words_over_numbers <= self.known_words
        )


def find_layout(head: list[list[str]], header: Header) -> Layout:
    """The layout of a file that starts with these rows. `header` is read_table's argument."""
    filled = [i for i, row in enumerate(head) if any(row)]
    if not filled:
        raise ValueError("The file is empty. Save or download it again.")
    if header is None or header is False:
        return Layout(None, filled[0])
    if header is not True and isinstance(header, int):
        if header not in filled:
            raise ValueError(f"header={header} points to row {header + 1}, which holds no names.")
        return Layout(header, header + 1, _skipped(head, range(header), "above the table"))

    # The table starts at the first row that is more than half as full as is usual.
    fullness = {i: sum(map(bool, head[i])) for i in filled}
    usual = sorted(fullness.values())[3 * len(filled) // 4]
    wide = [i for i in filled if fullness[i] > usual / 2]
    evidence = {}
    above = []
    for i in wide[:20]:
        evidence[i] = _weigh(head, i)
        if evidence[i].is_data and fullness[i] >= min(usual, fullness[wide[0]] + 1):
            break
        above.append(i)
    else:  # nothing but words that never repeat
        above = wide[:1]
    above = [i for i in above if not evidence[i].is_data]

    first = evidence[wide[0]]
    if not above and header is not True and not (first.for_names and _counts_up(head[wide[0]])):
        numbered = head[wide[0]][:1] == ["0"] and _counts_up(head[wide[0]])
        if numbered or (first.for_names and not first.known_words):
            raise _undecided(head[wide[0]], wide[0])
        start = next(i for i in filled if i == wide[0] or _weigh(head, i).is_data)
        note = (
            "No row names the columns, so they are numbered from 1. If one does, pass header=True."
        )
        return Layout(None, start, [*_skipped(head, range(start), "above the table"), note])

    # Of several rows of words, the names are the last of the most varied that fit the table.
    def rank(i: int) -> tuple[bool, int, int]:
        fits = fullness[i] <= len(head[filled[3 * len(filled) // 4]]) + 1
        return fits, len(set(head[i]) - {""}) - evidence[i].for_data, i

    row = max(above or wide[:1], key=rank)
    if header is not True and not _clearly_names(head[row], evidence[row]):
        raise _undecided(head[row], row)
    start = row + 1
    if start < len(head) and any(head[start]):
        below = _weigh(head, start)
        start += below.words_over_numbers > 0 and below.for_data == 0  # units, such as "mm"
    notes = _skipped(head, range(row), "above the table")
    notes += _skipped(head, range(row + 1, start), "of words under the column names")
    return Layout(row, start, notes)


def _weigh(head: list[list[str]], index: int) -> _Evidence:
    row, evidence = head[index], _Evidence()
    others = [other for other in head[index + 1 :] if other != row] or head[index + 1 :]
    is_value = cache(lambda cell: is_number(cell) or bool(DATE.fullmatch(cell)))
    if not any(map(any, others)):  # a single row, such as a new one to predict
        return _Evidence(numbers=sum(map(is_value, row)), known_words=any(map(is_value, row)))
    for cell, column in zip(row, zip_longest(*others, fillvalue=""), strict=False):
        below = [value for value in column if value and value not in MISSING_AMONG_NUMBERS]
        if not below or not cell or cell in MISSING_AMONG_NUMBERS:
            continue
        counts, first = Counter(below), below[:20]
        if 2 * sum(map(is_value, first)) > len(first) and is_value(cell):
            evidence.numbers += 1
        elif cell in counts:
            evidence.known_words += 1
        elif 2 * sum(map(is_value, first)) > len(first):
            evidence.words_over_numbers += 1
        elif 2 * len(counts) <= len(below):
            evidence.new_words += 1
    return evidence


def _counts_up(row: list[str]) -> bool:
    """Whether the row's numbers run like 0, 1, 2 or 2019, 2020, 2021, as names do."""
    numbers = [int(cell) if cell.isdecimal() else -2 for cell in row if is_number(cell)]
    return len(numbers) > 2 and all(b == a + 1 for a, b in pairwise(numbers))


def _clearly_names(row: list[str], evidence: _Evidence) -> bool:
    against = evidence.words_over_numbers + evidence.new_words / 2
    return not evidence.for_data or evidence.for_data < against or _counts_up(row)


def _undecided(row: list[str], index: int) -> ValueError:
    return ValueError(
        f"Row {index + 1} ({listing(filter(None, row))}) could be the column names or a row of "
        "data. Pass header=True if it holds names, header=False if it is data."
    )


def _skipped(head: list[list[str]], rows: range, where: str) -> list[str]:
    texts = [" ".join(filter(None, head[i])) for i in rows if any(head[i])]
    return [f"Skipped {counted(len(texts), 'row')} {where}: {listing(texts, 3)}."] if texts else []
