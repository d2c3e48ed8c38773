import numpy as np
import pandas as pd

from logreg_course.data.columns import Categories, Numbers
from logreg_course.data.design import MAX_LEVELS, Design, redundant_terms


def test_fills_scales_and_categories_come_from_the_given_rows_only():
    columns = [
        Numbers.of("x", pd.Series([1, 3, np.nan, 2, 1000, np.nan])),
        Categories.of("k", pd.Series(["a", "a", "b", "a", "new", "b"])),
    ]
    design = Design.learn(columns, np.arange(4))
    assert [term for _, term in design.terms] == ["x", "k = b"]
    expected = [[1, 998 / np.std([1, 3, 2, 2]), 0], [1, 0, 1]]
    np.testing.assert_allclose(design.matrix(columns, np.array([4, 5])), expected)


def test_past_the_limit_the_rarer_labels_are_the_baseline():
    labels = [f"common {i}" for i in range(MAX_LEVELS)] * 2 + [f"rare {i}" for i in range(50)]
    design = Design.learn([Categories.of("k", pd.Series(labels))], np.arange(len(labels)))
    assert [term for _, term in design.terms] == sorted({f"k = {x}" for x in labels[:MAX_LEVELS]})


def test_redundant_terms_name_what_they_repeat():
    a, b, c = np.random.default_rng(0).normal(size=(3, 50))
    X = np.column_stack([np.ones(50), a, b, 2 * a + 1, np.zeros(50), a - b, a + 0.001 * c])
    assert redundant_terms(X) == {2: [0], 3: [], 4: [0, 1]}
