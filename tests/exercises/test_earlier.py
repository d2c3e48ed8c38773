"""A function is not blamed for an earlier exercise that it calls."""

import numpy as np

from logreg_course.exercises import check

MIRRORED = "return 1 / (1 + np.exp(z))"
GRADIENT = "return X.T @ (sigmoid(X @ theta) - y) / len(y)"


def test_the_verdict_points_to_the_earlier_exercise(notebook):
    sigmoid = notebook.answer("sigmoid", MIRRORED)
    verdict = check(notebook.answer("gradient", GRADIENT))
    assert (verdict.passed, verdict.mistake, verdict.earlier) == (False, None, "sigmoid")
    assert "gradient is right in itself" in verdict.message
    assert notebook.names["sigmoid"] is sigmoid


def test_through_another_exercise_a_helper_and_a_comprehension(notebook):
    notebook.answer("sigmoid", "return z.nothing")
    notebook.answer("probability", "return np.array([sigmoid(x @ theta) for x in X])")
    notebook.run("def errors(theta, X, y):\n    return probability(theta, X) - y")
    gradient = notebook.answer("gradient", "return errors(theta, X, y) @ X / len(y)")
    assert check(gradient).earlier == "sigmoid"
    notebook.answer("sigmoid", "return 1 / (1 + np.exp(-z))")
    assert check(gradient).passed


def test_the_wrong_one_of_two_is_named(notebook):
    notebook.answer("sigmoid", "return 1 / (1 + np.exp(-z))")
    notebook.answer("probability", "return sigmoid(-X @ theta)")
    predict = notebook.answer("predict", "return probability(theta, X) >= threshold")
    assert check(predict).earlier == "probability"


def test_a_functions_own_mistake_is_still_named(notebook):
    notebook.answer("sigmoid", MIRRORED)
    verdict = check(notebook.answer("gradient", GRADIENT.replace(" / len(y)", "")))
    assert (verdict.mistake, verdict.earlier) == ("sum-for-mean", None)


def test_two_mistakes_that_cancel_do_not_pass(notebook):
    notebook.answer("sigmoid", MIRRORED)
    verdict = check(notebook.answer("probability", "return sigmoid(-X @ theta)"))
    assert verdict.mistake == "class-zero"


def test_an_earlier_blank_is_not_taken_for_this_ones(notebook):
    notebook.answer("sigmoid", "raise NotImplementedError")
    verdict = check(notebook.answer("gradient", GRADIENT))
    assert (verdict.blank, verdict.earlier) == (False, "sigmoid")


def test_an_earlier_answer_that_passes_but_returns_a_list(notebook):
    sigmoid = notebook.answer("sigmoid", "return list(1 / (1 + np.exp(-z)))")
    assert check(sigmoid).passed
    verdict = check(notebook.answer("sigmoid_slope", "return sigmoid(z) * (1 - sigmoid(z))"))
    assert verdict.earlier == "sigmoid"
    assert "rather than a list" in verdict.message


def test_a_parameter_is_not_taken_for_the_exercise_of_that_name(notebook):
    notebook.answer("cost", "return np.nan")
    notebook.names["nudges"] = lambda theta, epsilon: epsilon * np.eye(len(theta))
    body = """
        rises = [cost(theta + n, X, y) - cost(theta - n, X, y) for n in nudges(theta, epsilon)]
        return np.array(rises) / (2 * epsilon)"""
    assert check(notebook.answer("numerical_gradient", body)).passed


def test_a_method_is_not_taken_for_the_exercise_of_that_name(notebook):
    notebook.answer("split", "return None")
    body = "return [float(slope * v[0] + intercept) for v in np.split(x, len(x))]"
    assert check(notebook.answer("line", body)).passed


def test_a_variable_from_another_cell_is_pointed_out(notebook):
    notebook.names["m"] = 569
    verdict = check(notebook.answer("gradient", GRADIENT.replace("len(y)", "m")))
    assert "reads m from another cell" in verdict.message
