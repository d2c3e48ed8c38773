from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from sklearn.datasets import load_breast_cancer

from logreg_course import load_o_rings, load_penguins, load_spam, load_tumors


@pytest.mark.parametrize(
    ("load", "counts", "measurements"),
    [
        (load_tumors, {"M": 212, "B": 357}, 30),
        (load_spam, {"spam": 1813, "not spam": 2788}, 57),
        (load_penguins, {"Adelie": 151, "Gentoo": 123, "Chinstrap": 68}, 4),
        (load_o_rings, {"damage": 7, "none": 16}, 1),
    ],
)
def test_sizes_and_classes(load, counts, measurements):
    data = load()
    assert Counter(data.labels.tolist()) == counts
    assert data.features.shape == (len(data.labels), measurements)
    assert len(set(data.names)) == measurements
    assert np.isfinite(data.features).all()


def test_the_tumors_are_scikit_learns_whose_0_is_malignant():
    ours, theirs = load_tumors(), load_breast_cancer()
    assert_array_equal(ours.features, theirs.data)
    assert_array_equal(ours.labels == "M", theirs.target == 0)


def test_the_published_launch_temperatures():
    flights = load_o_rings()
    temperatures, damaged = flights.features[:, 0], flights.labels == "damage"
    assert sorted(temperatures[damaged]) == [53, 57, 58, 63, 70, 70, 75]
    undamaged = [66, 67, 67, 67, 68, 69, 70, 70, 72, 73, 75, 76, 76, 78, 79, 81]
    assert sorted(temperatures[~damaged]) == undamaged


def test_the_spam_datas_repeated_rows_and_its_owners_name():
    emails = load_spam()
    assert len(emails.features) - len(np.unique(emails.features, axis=0)) == 394
    mentions = emails.labels[emails.column("word_george") > 0]
    assert Counter(mentions.tolist()) == {"not spam": 772, "spam": 8}


def test_columns_come_in_the_order_asked_for():
    tumors = load_tumors()
    assert_array_equal(tumors.columns("texture_mean", "radius_mean"), tumors.features[:, [1, 0]])
    assert tumors.column("radius_mean").shape == (569,)
    with pytest.raises(ValueError, match="No column is called 'radius'. There are: radius_mean"):
        tumors.column("radius")


def test_changing_a_data_set_does_not_change_the_next_load():
    load_o_rings().features[:] = 0
    assert load_o_rings().features.all()
