import csv
import io

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook, load_workbook

from logreg_course.data import reading, sources
from logreg_course.data.reading import read_table

NAMES = ["town", "weight", "income", "sick"]
ROWS = [
    [["Zürich", "Genève", "Basel"][i % 3], 60.25 + 1.5 * i, 900 + 375 * i, ["no", "yes"][i % 2]]
    for i in range(24)
]
CLEAN = pd.DataFrame(ROWS, columns=NAMES)


def text(rows=ROWS, names=NAMES, **options):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n", **options).writerows([names, *rows] if names else rows)
    return out.getvalue()


def respelled(weight=str, income=str):
    return [[town, weight(w), income(i), sick] for town, w, i, sick in ROWS]


def german(number):
    return f"{number:,}".translate(str.maketrans(",.", ".,"))


def notes(table):
    return " ".join(table.attrs["notes"])


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "data.csv"
        path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
        return read_table(path, **options)

    return read


def workbook(**sheets):
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


SAME_AS_CLEAN = {
    "clean": (text(), None),
    "semicolons": (text(delimiter=";"), None),
    "tabs": (text(delimiter="\t"), None),
    "bars": (text(delimiter="|"), None),
    "aligned with spaces": (text(delimiter=" ").replace(" ", "   "), None),
    "all quoted": (text(quoting=csv.QUOTE_ALL), None),
    "spaces around values": (text().replace(",", " , "), None),
    "Windows line ends": (text().replace("\n", "\r\n"), None),
    "old Mac line ends": (text().replace("\n", "\r"), None),
    "byte order mark": (text().encode("utf-8-sig"), None),
    "UTF-16": (("\n" + text(delimiter="\t")).encode("utf-16"), None),
    "UTF-16 with no mark": (text().encode("utf-16-le"), None),
    "cp1252": (text().encode("cp1252"), "Zürich"),
    "separate accents": (text().replace("ü", "u\u0308", 3), None),
    "trailing column": (text().replace("\n", ",\n"), None),
    "trailing field in the header": (text(names=[*NAMES, ""]), None),
    "trailing field in the rows": (text([[*row, ""] for row in ROWS]), None),
    "empty rows": (text([*ROWS[:3], [], [""] * 4, *ROWS[3:], [""] * 4]), "2 empty rows"),
    "empty row under the header": (text([[], *ROWS]), "1 empty row"),
    "title": ("Survey, spring\n\n" + text(), "Survey"),
    "padded title": ("Survey,,,\nBy,Ann,,\n,,,\n" + text(), "2 rows above"),
    "long preamble": ("# a remark in many words\n" * 40 + text(delimiter=";"), "40 rows above"),
    "groups above the names": ("who,who,result,result\n" + text(), "who"),
    "units under the names": (text([["", "kg", "CHF", ""], *ROWS]), "kg"),
    "header repeated": (text(ROWS[:9]) + text(ROWS[9:]), "1 repeat"),
    "totals": (text([*ROWS, ["Total", CLEAN.weight.sum(), CLEAN.income.sum(), ""]]), "totals"),
    "footnote": (text() + "\nSource: a survey\n", "Source"),
    "decimal commas": (text(respelled(german), delimiter=";"), "decimal"),
    "quoted decimal commas": (text(respelled(german)), "decimal"),
    "thousands points": (text(respelled(german, german), delimiter=";"), "thousands"),
    "thousands commas": (text(respelled(income="{:,}".format)), "thousands"),
    "thousands spaces": (text(respelled(income=lambda i: f"{i:,}".replace(",", "\xa0"))), None),
    "currency": (text(respelled(income="${:,.2f}".format)), "$"),
    "units": (text(respelled("{} kg".format)), "kg"),
    "exponents": (text(respelled("{:e}".format)), None),
    "workbook": (workbook(data=[NAMES, *ROWS]), None),
    "workbook with notes": (workbook(about=[["Read me"]], data=[NAMES, *ROWS]), "about"),
    "workbook off the corner": (workbook(data=[[], *([None, *r] for r in [NAMES, *ROWS])]), None),
    "workbook of text": (workbook(data=[NAMES, *respelled(german)]), "decimal"),
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_like_the_clean_one(read, form):
    content, told = SAME_AS_CLEAN[form]
    table = read(content)
    pd.testing.assert_frame_equal(table, CLEAN)
    assert told in notes(table) if told else not notes(table)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("spelling", [str, german])
def test_without_a_header_columns_are_counted_from_one(read, separator, spelling):
    table = read(text(respelled(spelling), names=None, delimiter=separator))
    pd.testing.assert_frame_equal(table, CLEAN.set_axis(list("1234"), axis=1))
    assert "header=True" in notes(table)


@pytest.mark.parametrize(
    "first", [["Bern", 1.5, 3, "no"], ["Basel", "?", "", "no"], ["", "", 3, ""]]
)
def test_an_unusual_first_row_is_not_taken_for_a_header(read, first):
    assert len(read(text([first, *ROWS], names=None))) == 25


@pytest.mark.parametrize(
    "first",
    [["Bern", "heavy", 3, ""], ["Bern", "heavy", "", "no"], ["Bern", "", "", ""]],
)
def test_an_unusual_first_row_under_a_header_is_kept(read, first):
    table = read(text([first, *ROWS]))
    assert list(table) == NAMES and len(table) == 25


def test_a_header_is_found_over_words_alone(read):
    rows = [[row[0], row[3]] for row in ROWS]
    assert list(read(text(rows, ["town", "sick"]))) == ["town", "sick"]
    assert list(read(text(rows, None))) == ["1", "2"]


@pytest.mark.parametrize("names", [["town", "2019", "2020", "sick"], list("0123")])
def test_numbers_as_names_are_asked_about(read, names):
    content = text([[1, *row[1:3], 0] for row in ROWS] if "0" in names else ROWS, names)
    with pytest.raises(ValueError, match="header=True"):
        read(content)
    assert list(read(content, header=True)) == list(read(content, header=0)) == names
    assert len(read(content, header=False)) == len(read(content, header=None)) == 25


def test_names_that_count_up_beside_a_word_are_names(read):
    rows = [[i, 2.5 * i, -i, i % 2] for i in range(9)]
    assert list(read(text(rows, ["0", "1", "2", "target"]))) == ["0", "1", "2", "target"]


def test_a_first_row_with_a_stray_word_is_not_lost_as_a_header(read):
    with pytest.raises(ValueError, match="header=False"):
        read(text([[5.1, "unknown", 1.4, 1]] + [[i, 2.5 * i, -i, i % 2] for i in range(9)], None))


def test_header_true_still_skips_a_title(read):
    assert list(read("Survey\n" + text(), header=True)) == NAMES
    assert list(read("a,b,c,d\n" + text(), header=1)) == NAMES


def test_a_mark_that_could_be_either_is_asked_about(read):
    content = "mass;kind\n1.250;a\n3.500;b\n950;a\n"
    with pytest.raises(ValueError, match=r'"mass", 1.250 could be 1.25 or 1250.*decimal='):
        read(content)
    assert read(content, decimal=",").mass.tolist() == [1250, 3500, 950]
    assert read(content, decimal=".").mass.tolist() == [1.25, 3.5, 950]
    assert read(content.replace(";", ",")).mass.tolist() == [1.25, 3.5, 950]


@pytest.mark.parametrize("marker", ["", " ", "?", "NA", "n/a", "-", "#DIV/0!"])
@pytest.mark.parametrize("row", [0, 500])
def test_missing_numbers_early_or_late(read, marker, row):
    rows = [[i + 0.5, i, "a"] for i in range(600)]
    rows[row][:2] = marker, marker
    table = read(text(rows, list("xnk")))
    assert table.x.dtype == table.n.dtype == float
    assert (
        np.flatnonzero(table.x.isna()).tolist() == np.flatnonzero(table.n.isna()).tolist() == [row]
    )
    assert marker.strip() in notes(table)


def test_words_that_can_be_answers_are_not_missing(read):
    content = "garage,sign,region,n\nNone,-,NA,-999\nBig,+,EU,4.5\nNone,+,EU,5\n"
    table = read(content)
    assert table.iloc[0].isna().tolist() == [False, False, True, False]
    assert read(content, missing=[-999]).iloc[0].isna().tolist() == [False, False, False, True]


@pytest.mark.parametrize("code", ["00501", "12345678901234567891"])
def test_codes_stay_text_wherever_the_first_one_is(read, code):
    table = read(text([[10_000 + i, "a"] for i in range(600)] + [[code, "b"]], ["zip", "k"]))
    assert table.zip.iloc[[0, -1]].tolist() == ["10000", code]
    assert code in notes(table)


def test_stray_words_among_numbers_are_kept_and_told(read):
    table = read(text([[i + 0.5, "a"] for i in range(600)] + [["<0.1", "b"]], ["x", "k"]))
    assert table.x.iloc[[0, -1]].tolist() == [0.5, "<0.1"]
    assert "<0.1" in notes(table)


@pytest.mark.parametrize(
    "values", [["5 kg", "7 lb"], ["A11", "A12"], ["1st", "2nd"], ["10-19", "20-29"], ["1", "3+"]]
)
def test_labels_that_start_like_numbers_stay_text(read, values):
    assert read(text([[v, 1] for v in values * 9], ["x", "k"])).x.tolist() == values * 9


def test_names_are_made_distinct_and_row_labels_kept(read):
    assert list(read(",x,x,x (2)\n0,1,2,3\n1,4,5,7\n")) == ["1", "x", "x (3)", "x (2)"]
    table = read('"x" "k"\n"r1" 5.5 "a"\n"r2" 6.5 "b"\n"r3" 7 "b"\n')
    assert table.x.tolist() == [5.5, 6.5, 7] and "row labels" in notes(table)


def test_text_may_hold_separators_quotes_and_line_breaks(read):
    rows = [[f'one, "two"\nand; {i}', i] for i in range(9)]
    assert read(text(rows, ["remark", "n"])).to_numpy().tolist() == rows


def test_a_last_row_with_one_number_is_no_footnote(read):
    assert len(read(text([*ROWS, ["", 70, "", ""]]))) == 25


def test_a_short_row_is_told(read):
    assert "first row 26" in notes(read(text([*ROWS, ["Basel", 3, "no"]])))


def test_a_last_row_that_only_happens_to_be_a_sum_is_kept(read):
    assert len(read("x,k\n1,a\n2,b\n3,a\n6,b\n")) == 4
    assert len(read("x,w,k\n1,1,a\n2,2,b\n3,3,a\n6,6,b\n")) == 4
    assert len(read(text([[1e-12, 2e-12]] * 20, ["p", "q"]))) == 20


@pytest.mark.parametrize("names", [NAMES, None])
def test_a_single_row_is_read_with_or_without_names(read, names):
    assert read(text(ROWS[:1], names)).to_numpy().tolist() == ROWS[:1]


def test_a_cell_merged_over_rows_belongs_to_each(read):
    book, out = load_workbook(io.BytesIO(workbook(data=[NAMES, *ROWS]))), io.BytesIO()
    book.active.merge_cells("A2:A4")
    book.save(out)
    assert read(out.getvalue()).town[:5].tolist() == ["Zürich"] * 4 + ["Genève"]


def test_one_value_with_a_unit_is_a_stray(read):
    table = read(text([*ROWS, ["Basel", "150 lb", 1, "no"]]))
    assert table.weight.iloc[-1] == "150 lb" and "150 lb" in notes(table)


def test_a_sheet_can_be_named(read):
    content = workbook(big=[NAMES, *ROWS], Small=[NAMES, *ROWS[:5]])
    assert len(read(content, sheet="small")) == 5
    with pytest.raises(ValueError, match='"big", "Small"'):
        read(content, sheet="other")


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ("", "empty"),
        (" \n,,\n", "empty"),
        (workbook(data=[]), "empty"),
        ("a,b\n", "no rows"),
        ("a,b\n,\n\n", "no rows"),
        ("\n<!DOCTYPE html>\n<html><body>a,b</body></html>", "web page"),
        ('[{"a": 1}]', "JSON"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "binary"),
        (np.random.default_rng(0).bytes(5000), "binary"),
        (workbook(data=ROWS)[:900], "damaged"),
        (text([*ROWS[:5], ["Basel", " BS", 1, 2, "no"], *ROWS]), "Row 7 has more values"),
        (text().replace("Basel", '"Basel', 1), "Row 4 has a quotation mark"),
        (text().replace("Basel", '"Basel', 2), "Row 4 has a quotation mark"),
    ],
    ids=range(13),
)
def test_what_is_not_a_table_gets_advice(read, content, advice):
    with pytest.raises(ValueError, match=advice):
        read(content)


@pytest.mark.parametrize(
    "options", [{"decimal": "x"}, {"separator": "tab"}, {"header": "yes"}, {"encoding": "ascii"}]
)
def test_a_wrong_argument_is_named(read, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        read(text(), **options)


def test_a_wrong_path_gets_advice(read, tmp_path):
    read(text())
    with pytest.raises(FileNotFoundError, match='Did you mean "data.csv"'):
        read_table(str(tmp_path / "dta.csv"))
    with pytest.raises(ValueError, match="folder"):
        read_table(tmp_path)
    with pytest.raises(ValueError, match="Download"):
        read_table("https://example.org/data.csv")


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_CELLS"])
@pytest.mark.parametrize("form", ["clean", "workbook"])
def test_limits_are_stated(read, monkeypatch, limit, form):
    monkeypatch.setattr(sources, limit, 50)
    with pytest.raises(ValueError, match="limit"):
        read(SAME_AS_CLEAN[form][0])


def test_running_out_of_memory_is_explained(read, monkeypatch):
    monkeypatch.setattr(reading, "find_layout", lambda *_: np.empty(2**59, dtype=np.uint8))
    with pytest.raises(ValueError, match="memory"):
        read(text())


@pytest.mark.parametrize("seed", range(30))
def test_random_tables_come_back_as_written(read, seed):
    rng = np.random.default_rng(seed)
    m = rng.integers(8, 60)
    words = np.array(["red", "dark blue", "a, b", "x;y", "it's", '5" nail', "C:\\d"], dtype=object)
    makers = [
        lambda: rng.normal(size=m).round(rng.integers(1, 6)) * 10.0 ** rng.integers(0, 2) + 0.5,
        lambda: rng.integers(-5, 10 ** rng.integers(1, 7), m),
        lambda: rng.choice(rng.choice(words, 2), m),
    ]
    kinds = [0, *rng.integers(3, size=rng.integers(1, 6))]
    table = pd.DataFrame({f"column {j}": makers[kind]() for j, kind in enumerate(kinds)})
    content = table.to_csv(
        index=False, sep=rng.choice(list(",;\t")), decimal=rng.choice(list(".,"))
    )
    pd.testing.assert_frame_equal(read(content), table)
