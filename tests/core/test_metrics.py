import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics

import logreg_course as course

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(params=range(8))
def tied(request):
    """Labels, and probabilities that are rounded so that many are equal."""
    rng = np.random.default_rng(request.param)
    h = rng.random(40).round(request.param % 3)
    return (rng.random(40) < 0.2 + 0.6 * h).astype(int), h


@pytest.mark.parametrize("true_share", [0, 0.3, 1])
@pytest.mark.parametrize("predicted_share", [0, 0.6, 1])
def test_counts_agree_with_scikit_learn_even_with_an_empty_class(true_share, predicted_share):
    draws = np.random.default_rng(0).random((2, 50))
    y, predicted = (draws < [[true_share], [predicted_share]]).astype(int)
    assert course.accuracy(y, predicted) == metrics.accuracy_score(y, predicted)
    expected = metrics.confusion_matrix(y, predicted, labels=[0, 1])
    assert_array_equal(course.confusion_matrix(y, predicted), expected)
    scores = [metrics.precision_score, metrics.recall_score]
    expected = [score(y, predicted, zero_division=0) for score in scores]
    assert_allclose(course.precision_recall(y, predicted), expected)


def test_the_roc_curve_agrees_with_scikit_learn(tied):
    y, h = tied
    *rates, thresholds = metrics.roc_curve(y, h, drop_intermediate=False)
    assert_allclose(course.roc_curve(y, h), rates)
    assert_array_equal(course.candidate_thresholds(h), thresholds)
    assert course.area_under(*course.roc_curve(y, h)) == pytest.approx(metrics.roc_auc_score(y, h))


@pytest.mark.parametrize(("cost_fp", "cost_fn"), [(1, 1), (1, 9), (1000, 1)])
def test_no_threshold_is_cheaper_than_the_cheapest(tied, cost_fp, cost_fn):
    y, h = tied

    def total(threshold):
        flagged = h >= threshold
        return cost_fp * np.sum(flagged & (y == 0)) + cost_fn * np.sum(~flagged & (y == 1))

    best = min(total(threshold) for threshold in np.linspace(-0.01, 1.01, 500))
    assert total(course.cheapest_threshold(y, h, cost_fp, cost_fn)) == best


def test_the_reference_values(tumors):
    X, y = tumors("radius_mean", "texture_mean")
    h = course.probability(course.fit(X, y), X)
    assert course.confusion_matrix(y, h >= 0.5).tolist() == [[334, 23], [39, 173]]
    assert course.area_under(*course.roc_curve(y, h)) == pytest.approx(0.951681, abs=5e-7)
