import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn import metrics

from logreg_course.analysis import fit_table, label_counts, progress, training
from logreg_course.data.datasets import FILES
from logreg_course.data.reading import read_table


def notes(result):
    return " ".join(result.notes)


@pytest.mark.parametrize("offset", [0, 1e4])
def test_without_a_penalty_it_agrees_with_statsmodels(table, offset):
    table["age"] += offset
    result = fit_table(table, "sick", "yes", ["town", "income", "age"], lam=0)
    X = pd.get_dummies(table.town, drop_first=True, dtype=float).join(table[["income", "age"]])
    expected = sm.Logit(table.sick == "yes", sm.add_constant(X)).fit(disp=0)
    found = result.coefficients
    assert list(found.index) == ["intercept", "town = Chur", "town = Sion", "income", "age"]
    np.testing.assert_allclose(found.estimate, expected.params, rtol=1e-4)
    np.testing.assert_allclose(found.standard_error, expected.bse, rtol=1e-4)
    np.testing.assert_allclose(found[["low", "high"]], expected.conf_int(), rtol=1e-3)
    np.testing.assert_allclose(found.odds_ratio, np.exp(expected.params), rtol=1e-4)
    np.testing.assert_allclose(found.per_sd[1:], expected.params[1:] * X.std(ddof=0), rtol=1e-4)


@pytest.mark.parametrize("factor", [1e-200, 1e200])
def test_a_columns_unit_changes_only_its_own_estimate(table, factor):
    usual = fit_table(table, "sick", "yes").coefficients.estimate
    scaled = fit_table(table.assign(age=table.age * factor), "sick", "yes").coefficients.estimate
    np.testing.assert_allclose(scaled, usual / [1, factor, 1, 1, 1], rtol=1e-6)


def test_scores_are_those_of_a_model_that_saw_only_the_training_rows(table):
    table.loc[::7, "age"] = np.nan
    result = fit_table(table, "sick", "yes")
    test = table.iloc[result.held_out]
    h = fit_table(table.drop(test.index), "sick", "yes", lam=result.lam).probability(test)
    y = test.sick == "yes"
    for name, threshold in [("threshold 0.5", 0.5), ("chosen threshold", result.threshold)]:
        by_class = [metrics.accuracy_score, metrics.balanced_accuracy_score]
        by_class += [metrics.precision_score, metrics.recall_score]
        expected = [score(y, h >= threshold) for score in by_class]
        expected += [metrics.roc_auc_score(y, h), metrics.log_loss(y, h)]
        np.testing.assert_allclose(result.scores[name], expected, rtol=1e-6)
    assert result.scores.loc["accuracy", "do nothing"] == pytest.approx(1 - y.mean())


def test_held_out_rows_sway_nothing_but_the_scores_and_the_final_fit(table):
    table.loc[::7, "age"] = np.nan
    before = fit_table(table, "sick", "yes")
    table.loc[before.held_out, "age"] += 100
    table.loc[before.held_out, "town"] = "Elsewhere"
    after = fit_table(table, "sick", "yes")
    assert (after.lam, after.threshold) == (before.lam, before.threshold)
    np.testing.assert_allclose(after.validation, before.validation)
    assert len(after.validation[0]) + len(after.held_out) == len(table)
    assert "town = Elsewhere" in after.coefficients.index


def test_each_fold_learns_its_own_design(table, monkeypatch):
    sizes, learn = [], training.Design.learn
    monkeypatch.setattr(
        training.Design,
        "learn",
        lambda columns, rows: sizes.append(len(rows)) or learn(columns, rows),
    )
    fit_table(table, "sick", "yes", lam=1)
    assert sum(abs(size - 0.64 * len(table)) < 3 for size in sizes) == 5


def test_the_penalty_is_the_best_of_the_list(table):
    noise = table.assign(sick=np.random.default_rng(1).permutation(table.sick))
    separable = table.assign(sick=np.where(table.age > 50, "yes", "no"))
    chosen = []
    for rows in (noise, table, separable):
        fits = {lam: fit_table(rows, "sick", "yes", lam=lam) for lam in training.PENALTIES}
        chosen.append(fit_table(rows, "sick", "yes").lam)
        assert chosen[-1] == min(fits, key=lambda lam: metrics.log_loss(*fits[lam].validation))
    assert chosen[0] > chosen[1] > chosen[2]


@pytest.mark.parametrize("with_ids", [False, True])
def test_repeats_cannot_be_memorized(with_ids):
    rng = np.random.default_rng(0)
    people = pd.DataFrame(rng.normal(size=(100, 90))).assign(y=[0, 1] * 50, patient_id=range(100))
    visits = pd.concat([people] * 4, ignore_index=True)
    if with_ids:
        visits[0] += rng.normal(size=400)
    result = fit_table(visits if with_ids else visits.drop(columns="patient_id"), "y", 1, lam=1)
    assert set(visits.patient_id.iloc[result.held_out].value_counts()) == {4}
    assert metrics.roc_auc_score(*result.validation) < 0.75
    assert "300 rows" in notes(result)


def test_rows_that_are_equal_by_chance_are_split_as_usual(table):
    result = fit_table(table[["town", "sick"]], "sick", "yes")
    assert abs(len(result.held_out) - 80) <= 1 and not result.notes


def test_a_sorted_table_with_few_positives(table):
    table["sick"] = ["yes"] * 3 + ["no"] * 397
    result = fit_table(table, "sick", "yes")
    assert result.validation[0].sum() == 2 and "only 1 row" in notes(result)
    with pytest.raises(ValueError, match='"yes" is the label of only 2 rows'):
        fit_table(table[1:], "sick", "yes")


def test_the_o_rings_give_the_published_values():
    result = fit_table(
        flights := read_table(FILES / "o_rings.csv"), flights.columns[0], "damage", lam=0
    )
    found = result.coefficients[["estimate", "standard_error"]]
    np.testing.assert_allclose(found, [[15.0429, 7.3786], [-0.2322, 0.1082]], atol=5e-5)


def test_no_penalty_when_only_some_of_the_rows_are_separable():
    table = pd.DataFrame({"x": np.arange(30) / 3, "y": [0] * 14 + [1, 0] + [1] * 14})
    result = fit_table(table, "y", 1, lam=0)
    expected = sm.Logit(table.y, sm.add_constant(table.x)).fit(disp=0).params
    np.testing.assert_allclose(result.coefficients.estimate, expected, rtol=1e-6)
    assert "no best fit" in notes(result)


def test_separable_classes_need_a_penalty_and_get_one(table):
    table.loc[table.index[table.sick == "yes"][:4], "town"] = "Zug"
    with pytest.raises(ValueError, match='separable by "town = Zug".*penalty'):
        fit_table(table, "sick", "yes", lam=0)
    assert fit_table(table, "sick", "yes").lam > 0


def test_useless_columns_are_left_out_unless_asked_for(table):
    extra = {
        "row": range(400),
        "code": [f"C{i}" for i in range(400)],
        "site": 7,
        "months": table.age * 12,
        "canton": table.town + " canton",
        "seen": pd.date_range("2024-01-01", periods=400),
    }
    wide = table.assign(**extra)
    result = fit_table(wide, "sick", "yes")
    pd.testing.assert_frame_equal(result.coefficients, fit_table(table, "sick", "yes").coefficients)
    assert list(result.columns.index[result.columns["used as"] == "left out"]) == list(extra)
    assert '"age"' in result.columns.details["months"] and "dates" in notes(result)
    asked = fit_table(wide, "sick", "yes", ["age", "months", "row", "site", "seen"])
    assert list(asked.coefficients.index[1:]) == ["age", "months", "row", "site", "seen"]
    with pytest.raises(ValueError, match='"months".*collinear'):
        fit_table(wide, "sick", "yes", ["age", "months"], lam=0)


def test_more_columns_than_rows_are_not_called_redundant():
    genes = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 60))).assign(y=[0, 1] * 15)
    assert len(fit_table(genes, "y", 1).coefficients) == 61
    with pytest.raises(ValueError, match="penalty"):
        fit_table(genes, "y", 1, lam=0)


@pytest.mark.parametrize("form", ["number", "label", "filled in"])
def test_a_column_that_gives_the_answer_away_is_pointed_out(table, form):
    sick = table.sick == "yes"
    assert "away" not in notes(fit_table(table, "sick", "yes"))
    table["bill"] = {
        "number": table.age - 1000 * sick,
        "label": np.where(sick, table.town, "none"),
        "filled in": table.age.where(sick),
    }[form]
    assert '"bill" gives the answer away' in notes(fit_table(table, "sick", "yes"))


def test_stray_words_among_numbers_are_told_and_filled(table):
    typed = table.astype({"age": object})
    typed.loc[:2, "age"], table.loc[:2, "age"] = "unknown", np.nan
    result = fit_table(typed, "sick", "yes")
    pd.testing.assert_frame_equal(result.coefficients, fit_table(table, "sick", "yes").coefficients)
    assert '"unknown"' in notes(result) and "3 missing values" in result.columns.details["age"]


def test_labels_match_loosely_and_the_rest_is_told(table):
    table.loc[:5, "sick"] = [" YES", "Yes ", None, "?", "", "maybe"]
    untouched, counts = table.copy(), label_counts(table, "Sick")
    assert list(counts) == ["no", "yes", "maybe"] and sum(counts.values()) == 397
    result = fit_table(table, "sick", "YES")
    assert (result.positive, result.rows) == ("yes", 397)
    assert "3 rows with no label" in notes(result) and "against the rest" in notes(result)
    pd.testing.assert_frame_equal(table, untouched)


@pytest.mark.parametrize(("target", "positive"), [(11, 4), ("11", "4"), (11, 4.0)])
@pytest.mark.parametrize("name", [11, "11"])
def test_numbers_as_names_and_labels(table, name, target, positive):
    table[name] = np.where(table.pop("sick") == "yes", 4.0, 2.0)
    assert fit_table(table, target, positive, lam=1).coefficients.estimate["age"] > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("sik", "yes"), '"age", "income", "town", "sick"'),
        (("sick", "ja"), '"no", "yes"'),
        (("sick", None), '"no", "yes"'),
        (("sick", "yes", ["agee"]), 'Did you mean "age"'),
        (("sick", "yes", ["age", "sick"]), "target"),
        (("sick", "yes", []), "empty"),
        (("sick", "yes", None, -1), "lam"),
    ],
)
def test_a_wrong_argument_is_explained(table, arguments, message):
    with pytest.raises(ValueError, match=message):
        fit_table(table, *arguments)


def test_a_table_with_nothing_to_learn_is_explained(table):
    for rows, message in [
        (table[table.sick == "yes"], "Two classes"),
        (table[:0], "no rows"),
        (table[["sick"]], "No column"),
        (table.set_axis(["x", "x", "town", "sick"], axis=1), "More than one"),
        (table.assign(tags=[["a"]] * 400), '"tags" holds lists'),
        ("data.csv", "read_table"),
    ]:
        with pytest.raises(ValueError, match=message):
            fit_table(rows, "sick", "yes")


def test_too_many_columns_are_refused():
    wide = pd.DataFrame({j: [f"c{i % 100}" for i in range(400)] for j in range(21)})
    with pytest.raises(ValueError, match="2,079 columns.*2,000"):
        fit_table(wide.assign(y=[0, 1] * 200), "y", 1)


def test_only_long_work_shows_progress(table, capsys, monkeypatch):
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    fit_table(table, "sick", "yes")
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "monotonic", iter(range(1000)).__next__)
    fit_table(table, "sick", "yes")
    assert "fold 5 of 5" in capsys.readouterr().out
