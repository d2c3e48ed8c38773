"""Whatever a function does, the learner gets a sentence."""

import numpy as np
import pytest

from logreg_course.exercises import EXERCISES, check


def test_an_unknown_mistake_shows_the_smallest_failing_input(notebook):
    verdict = check(notebook.answer("cost", "return abs(X @ theta).mean() + 1"))
    assert (verdict.passed, verdict.mistake) == (False, None)
    assert verdict.message.splitlines()[1:] == [
        "theta:    [-1, 1.5]",
        "X:        [[1, 2]]",
        "y:        [1]",
        "Expected: 0.126928",
        "Returned: 3",
    ]


def test_an_error_comes_with_its_type_its_text_and_the_learners_line(notebook):
    verdict = check(notebook.answer("hessian", "H = np.zeros((2, 2))\nreturn np.linalg.inv(H)"))
    assert "LinAlgError: Singular matrix" in verdict.message
    assert "Line 3:      return np.linalg.inv(H)" in verdict.message


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("sigmoid", "return sigmoid2(z)", "does not know the name sigmoid2"),
        ("sigmoid", "return sigmoid(z)", "keeps calling itself"),
        ("sigmoid", "raise SystemExit", "SystemExit"),
        ("sigmoid", "return z[:, None]", "shape (2, 1) where an array of numbers of shape (2,)"),
        ("sigmoid", "return z * np.nan", "returned nan"),
        ("sigmoid", "return (v for v in z)", "an object of type generator"),
        ("sigmoid", "pass", "returned None"),
        ("sigmoid", "z *= -1\nreturn 1 / (1 + np.exp(z))", "the caller's z"),
        ("cost", "return 'low'", "should return a single number"),
        ("precision_recall", "return 0.5", "should return 2 results"),
        ("split", "return X, y", "should return 4 results"),
        ("one_vs_one", "return [1]", "should return a dictionary"),
        ("one_vs_one", "return {'0-1': fit(X, y == 1, lam)}", "wrong keys"),
    ],
)
def test_a_plain_sentence(notebook, name, body, words):
    verdict = check(notebook.answer(name, body))
    assert not verdict.passed
    assert words in verdict.message


@pytest.mark.parametrize("missing", ["np", "sigmoid"])
def test_a_name_from_a_cell_above(notebook, missing):
    del notebook.names[missing]
    verdict = check(notebook.answer("probability", "return sigmoid(np.dot(X, theta))"))
    assert f"{missing} is not defined yet. Run the cells above" in verdict.message


@pytest.mark.parametrize(
    ("name", "body", "advice"),
    [
        ("gradient", "return X.T @ (sigmoid(X @ theta) - y) / m", "number of rows"),
        ("probability", "return g(X @ theta)", "called sigmoid"),
        ("sigmoid", "return 1 / (1 + e**-z)", "np.exp(a)"),
        ("sigmoid", "return 1 / (1 + np.e ^ -z)", "not a power"),
        ("sigmoid_slope", "return sigmoid(z)(1 - sigmoid(z))", "needs a * between"),
        ("example_loss", "return np.logaddexp(1, z) - y * z", "which power of e"),
        ("confusion_matrix", "return np.sum(y == 0 & predicted == 1)", "its own parentheses"),
        ("regularized_gradient", "return gradient(theta, X, y) + lam * theta[1:]", "shorter"),
        ("one_vs_one", "return {(1, 2): fit(X[y > 0], y[y > 0], lam)}", "class numbers"),
        (
            "newton",
            "return np.array([theta, theta - gradient(theta, X, y) / hessian(theta, X)])",
            "entry by entry",
        ),
    ],
)
def test_a_natural_slip_gets_advice_of_its_own(notebook, name, body, advice):
    assert advice in check(notebook.answer(name, body)).message


@pytest.mark.parametrize(
    "header", ["(theta, X)", "(theta, X, threshold)", "(X, theta, threshold=0.5)"]
)
def test_a_wrong_signature(notebook, header):
    function = notebook.run(f"def predict{header}:\n    return probability(theta, X) >= 0.5")
    assert "calls it as predict(theta, X, threshold=0.5)" in check(function).message


def test_a_renamed_function(notebook):
    function = notebook.run("def my_sigmoid(z):\n    return 1 / (1 + np.exp(-z))")
    assert "No exercise is called my_sigmoid" in check(function).message
    assert "Was it sigmoid?" in check(function).message
    assert check(function, "sigmoid").passed


def test_something_that_is_not_a_function():
    assert "not a function" in check(np.zeros(3)).message


def test_an_endless_loop_is_stopped(notebook, monkeypatch, capsys):
    monkeypatch.setattr("logreg_course.exercises.checking.SECONDS_ALLOWED", 0.1)
    verdict = check(notebook.answer("gradient_descent", "while steps > 0:\n    print(theta)"))
    assert "loop that never ends" in verdict.message
    print("heard")
    assert capsys.readouterr().out == "heard\n"


@pytest.mark.filterwarnings("error")
def test_prints_and_warnings_stay_inside(notebook, capsys):
    body = "import warnings\nwarnings.warn('x')\nprint(np.log(0))\nreturn 1 / (1 + np.exp(-z))"
    assert check(notebook.answer("sigmoid", body)).passed
    assert capsys.readouterr() == ("", "")


def test_a_function_that_changes_its_input_leaves_the_probes_alone(notebook):
    check(notebook.answer("gradient", "X[:] = 0\ny[:] = 7\nreturn theta"))
    assert check(EXERCISES["gradient"].solution).passed


ODD_RESULTS = [
    *(None, ..., "text", b"bytes", 1j, 10**400, np.nan, np.inf, True, len, {1}, range(3)),
    *([], (), {}, [[]], [[1], [1, 2]], [None, 1], {(0, 1): None}, ([], []), (1, 2), ("a", "b")),
    *(np.zeros(shape) for shape in [0, (0, 2), (2, 0), (2, 2, 2), (4, 4), 10_000]),
    np.array("text"),
    np.array([object()] * 2),
    (np.full((3, 2), np.nan), np.full((3, 2), 1e300), np.zeros(3), np.zeros(3)),
    (np.zeros((0, 2)), np.zeros((0, 2)), np.zeros(0), np.zeros(0)),
    (np.ones((2, 3)),) * 4,
]


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.filterwarnings("error")
def test_no_result_breaks_the_checker(name):
    for result in ODD_RESULTS:
        verdict = check(lambda *_, result=result: result, name)
        assert not verdict.passed
        assert len(verdict.message) < 2500 and " at 0x" not in verdict.message
