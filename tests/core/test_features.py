import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import logreg_course as course


def test_the_named_class_is_1_whatever_the_alphabet_says():
    labels = np.array(["M", "B", "B"])
    assert course.encode_labels(labels, "M").tolist() == [1, 0, 0]
    assert course.encode_labels(labels, "B").tolist() == [0, 1, 1]


def test_the_ones_go_first():
    assert course.add_intercept(np.array([[2, 3], [4, 5]])).tolist() == [[1, 2, 3], [1, 4, 5]]
    assert course.add_intercept(np.array([2, 4])).tolist() == [[1, 2], [1, 4]]


def test_standardize_learns_from_the_reference_rows_only():
    train, test = np.random.default_rng(0).normal([5, -40], [1, 9], (2, 20, 2))
    assert_allclose(course.standardize(test, train), StandardScaler().fit(train).transform(test))


@pytest.mark.parametrize("degree", [1, 2, 8])
def test_polynomial_features_are_scikit_learns(degree):
    X = np.random.default_rng(0).normal(size=(9, 2))
    expected = PolynomialFeatures(degree, include_bias=False).fit_transform(X)
    assert_allclose(course.polynomial_features(X, degree), expected)


def test_email_features_of_a_counted_example():
    text = "FREE money, Free freedom 4U!!"  # 5 words, 29 characters; capital runs of 4, 1 and 1
    found = course.email_features(text, ["free", "4u", "george"], "!$")
    assert_allclose(found, [40, 20, 0, 200 / 29, 0, 2, 4, 6])


@pytest.mark.parametrize("text", ["", " \n", "こんにちは"])
def test_an_email_without_words_has_the_least_of_everything(text):
    assert course.email_features(text, ["free"], "!").tolist() == [0, 0, 1, 1, 1]
