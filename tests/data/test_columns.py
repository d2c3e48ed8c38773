import numpy as np
import pandas as pd
import pytest

from logreg_course.data.cells import key_of, text_of
from logreg_course.data.columns import Numbers, find_column, role_of

RNG = np.random.default_rng(0)
LARGE = RNG.choice(10**6, 200, replace=False)


@pytest.mark.parametrize(
    ("name", "values", "kind"),
    [
        ("customerID", LARGE, "id"),
        ("patient_id", np.arange(200) // 5, "id"),
        ("Sample code number", LARGE, "id"),
        ("1", LARGE, "id"),
        ("name", [f"Ann {i}" for i in range(200)], "id"),
        ("store_id", np.arange(200) % 4, "categories"),
        ("name", [f"Ann {i % 40}" for i in range(200)], "id"),
        ("ZipCode", 10_000 + np.arange(200) % 30, "categories"),
        ("1", [61, 25, 33, 47, 52, 38], "numbers"),
        ("income", LARGE, "numbers"),
        ("income", np.sort(LARGE), "numbers"),
        ("paid", LARGE, "numbers"),
        ("body mass index", RNG.normal(25, 3, 200), "numbers"),
        ("Unnamed: 0", np.arange(200), "row number"),
        ("n", RNG.permutation(200), "row number"),
        ("remark", [f"this is a long remark about {i % 50}" for i in range(200)], "free text"),
        ("seen", [f"{i % 28 + 1}/02/2024" for i in range(200)], "dates"),
        ("seen", pd.date_range("2024-01-01", periods=200), "dates"),
        ("OrderDate", 45_000 + np.arange(200) // 2, "dates"),
        ("x", [1.5] * 200, "constant"),
        ("x", ["a"] * 200, "constant"),
        ("x", [None] * 200, "empty"),
        ("ticked", ["x", None] * 100, "categories"),
        ("ticked", [1, None] * 100, "categories"),
        ("x", [True, False] * 100, "categories"),
        ("x", pd.Categorical([1, 2, 3, 4] * 50), "categories"),
        ("children", ["0", "1", "2", "3+"] * 50, "categories"),
        ("month", ["01", "02", "11", "12"] * 50, "categories"),
        ("charge", [" ", "unknown", *map(str, LARGE / 100)], "numbers"),
    ],
)
def test_roles(name, values, kind):
    assert role_of(name, pd.Series(values), is_first=True).kind == kind


@pytest.mark.parametrize(
    "same",
    [
        (4, 4.0, "4", " 4.0", "04"),
        ("Yes", " YES", "yes.", "ｙｅｓ"),
        (True, "TRUE", 1),
        (2.5, "2.50"),
    ],
)
def test_spellings_of_one_label_share_a_key(same):
    assert len({key_of(text_of(label)) for label in same}) == 1


def test_different_labels_do_not():
    labels = ["+", "-", ".", "", "1", "-1", "10", "1.5", "15", "A+", "A", "9" * 20, "9" * 19 + "8"]
    assert len(set(map(key_of, labels))) == len(labels)


def test_columns_are_found_by_loose_names_but_never_guessed():
    table = pd.DataFrame(columns=["Body mass", 11, "x", "X"])
    assert [find_column(table, name) for name in ("body_mass", "11", 11, "X")] == [0, 1, 1, 3]
    with pytest.raises(ValueError, match='Did you mean "Body mass".*"x", "X"'):
        find_column(table, "Body mas")


def test_text_that_could_be_two_numbers_is_refused():
    assert Numbers.of("x", pd.Series(["1.234", "2"])).values.tolist() == [1.234, 2]
    with pytest.raises(ValueError, match="1,234"):
        Numbers.of("x", pd.Series(["1,234", "2"]))
