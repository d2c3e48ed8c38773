import csv

import numpy as np
import pandas as pd
import pytest

from logreg_course.analysis import fit_table
from logreg_course.data.datasets import PENGUINS_FILE
from logreg_course.data.reading import read_table


@pytest.fixture
def result(table):
    return fit_table(table, "sick", "yes")


def test_probabilities_follow_from_the_coefficients(table, result):
    w = result.coefficients.estimate
    z = w["intercept"] + w["age"] * table.age + w["income"] * table.income
    z += table.town.map({"Bern": 0, "Chur": w["town = Chur"], "Sion": w["town = Sion"]})
    np.testing.assert_allclose(result.probability(table), 1 / (1 + np.exp(-z)))


def test_new_rows_in_any_form(table, result):
    expected = result.probability(table)
    shuffled = table[["town", "income", "age"]].rename(columns=str.upper).assign(other=1)
    np.testing.assert_allclose(result.probability(shuffled.astype(str)), expected)
    for row in (table[5:6], table.iloc[5], table.iloc[5].to_dict()):
        np.testing.assert_allclose(result.probability(row), expected[5:6])
    assert result.probability(table[:0]).shape == (0,)


@pytest.mark.parametrize("blank", [None, np.nan, pd.NA, "", "?"])
def test_missing_values_are_filled(table, result, blank):
    usual = {"age": table.age.median(), "income": table.income.median(), "town": "Bern"}
    assert result.probability(dict.fromkeys(usual, blank)) == pytest.approx(
        result.probability(usual)
    )


def test_what_cannot_be_read_in_new_rows_is_said(table, result):
    row = {"age": 40, "income": 1e4, "town": "Bern"}
    with pytest.warns(UserWarning, match='"Zug", treated as "Bern"'):
        assert result.probability(row | {"town": "Zug"}) == result.probability(row)
    with pytest.warns(UserWarning, match='"old", treated as missing'):
        result.probability(table[:2].assign(age=[40, "old"]))
    with pytest.raises(ValueError, match='"age" should hold numbers'):
        result.probability(row | {"age": "old"})
    with pytest.raises(ValueError, match='"income"'):
        result.probability(table[["age", "town"]])


def test_categories_match_when_a_new_file_reads_them_as_numbers(table):
    table["town"] = table.town.map({"Bern": "3+", "Chur": "01", "Sion": "2"})
    result, rows = fit_table(table, "sick", "yes"), table[table.town != "3+"]
    retyped = rows.astype({"town": float})
    np.testing.assert_array_equal(result.probability(retyped), result.probability(rows))


def test_saving_overwrites_nothing(table, result, tmp_path):
    path = tmp_path / "data.csv"
    path.write_text("mine", encoding="utf-8")
    saved = [result.save_predictions(table, path) for _ in range(2)]
    assert [file.name for file in saved] == ["data-2.csv", "data-3.csv"]
    assert path.read_text(encoding="utf-8") == "mine" and table.shape[1] == 4
    back, h = read_table(saved[0]), result.probability(table)
    pd.testing.assert_frame_equal(back.iloc[:, :4], table)
    np.testing.assert_allclose(back["probability of yes"], h)
    assert back.iloc[:, -1].tolist() == np.where(h >= result.threshold, "yes", "no").tolist()
    with pytest.raises(ValueError, match="cannot be written"):
        result.save_predictions(table, tmp_path / "nowhere" / "out.csv")


def test_saved_text_is_no_formula(table, tmp_path):
    table["sick"] = table.sick.replace("yes", "=yes")
    result = fit_table(table, "sick", "=yes")
    texts = ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "a;=1", "-2.5", "plain"]
    rows = table[:8].assign(**{"=note": texts, "debt": -3.5})
    with result.save_predictions(rows, tmp_path / "out.csv", 0).open(encoding="utf-8-sig") as file:
        header, *saved = csv.reader(file)
    assert header[4] == "'=note"
    escaped = ["'=1+1", "'+A1", "'-A1", "'@SUM(A1)", "' =1", "a;'=1", "-2.5", "plain"]
    assert [row[4] for row in saved] == escaped
    assert {(row[5], row[7]) for row in saved} == {("-3.5", "'=yes")}


def test_the_display_keeps_text_as_text_and_is_the_same_every_time(table):
    table = table.rename(columns={"age": "<i>$a$", "sick": "<u>"})
    table = table.replace({"Bern": "<script>", "Chur": "<img>", "yes": "<em>"})
    table.loc[0, "<u>"] = "<s>"
    first, second = (fit_table(table, "<u>", "<em>") for _ in range(2))
    html = first._repr_html_()
    for tag in ("i", "u", "script", "img", "em", "s"):
        assert f"<{tag}>" not in html and f"&lt;{tag}&gt;" in html
    assert html.startswith('<div class="tex2jax_ignore mathjax_ignore">')
    assert (html, repr(first)) == (second._repr_html_(), repr(second))


def messy(table):
    table = table.astype({"age": object})
    table.loc[:3, "age"] = ["old", None, "41", "?"]
    table.loc[:30:2, "town"] = None
    table.loc[1:5:2, "town"] = [" BERN", "chur", 'it\'s "new"\n']
    table.loc[:3, "sick"] = ["YES ", None, "?", "maybe"]
    return table.assign(
        income=table.income.map("${:,.2f}".format),
        store_id=np.arange(400) % 3,
        member=np.arange(400) % 7 < 3,
        band=pd.cut(np.arange(400) % 11, 3),
        copy=table.town,
    )


@pytest.mark.parametrize(
    ("change", "options"),
    [
        (lambda t: t, {"lam": 0}),
        (lambda t: t, {"features": ["age"]}),
        (lambda t: t, {"features": ["town"]}),
        (messy, {}),
        (lambda t: t.convert_dtypes().mask(np.eye(400, 4, dtype=bool)), {}),
        (lambda t: t.rename(columns={"age": 2, "town": 0}), {}),
        (lambda t: t.assign(age=t.age.where(t.age < 70, np.inf)), {}),
        (lambda t: t.assign(d=pd.date_range("2024", periods=400)), {"features": ["d", "age"]}),
    ],
)
def test_the_scikit_learn_lines_give_the_same_probabilities(table, change, options):
    names = {"table": change(table)}
    result = fit_table(names["table"], "sick", "yes", **options)
    exec(result.scikit_learn_code(), names)
    np.testing.assert_allclose(
        names["probabilities"], result.probability(names["table"]), atol=1e-6
    )


def test_the_penguins_from_file_to_result():
    result = fit_table(read_table(PENGUINS_FILE), "sex", "female")
    assert result.rows == 333
    assert result.scores.loc["accuracy", "threshold 0.5"] > 0.8
    assert result.coefficients.estimate["body_mass_g"] < 0
