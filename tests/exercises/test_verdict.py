import inspect
from xml.etree import ElementTree

import pytest

from logreg_course.exercises import EXERCISES, check


def page(verdict):
    return ElementTree.fromstring(verdict._repr_html_())


def text(element):
    return "".join(element.itertext())


@pytest.mark.parametrize(
    ("body", "label"),
    [
        ("return 0.5 + np.tanh(z / 2) / 2", "Correct."),
        ("return z", "Not yet."),
        ("raise NotImplementedError", "Blank."),
    ],
)
def test_a_word_leads_in_html_and_in_plain_text(notebook, body, label):
    verdict = check(notebook.answer("sigmoid", body))
    assert repr(verdict) == f"{label} {verdict.message}"
    assert text(page(verdict)).startswith(f"{label} {verdict.message.splitlines()[0]}")


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_the_hints_and_the_solution_are_folded(exercise):
    for function in exercise.solution, lambda *_: None:
        folds = list(page(check(function, exercise.name)).iter("details"))
        assert not any("open" in fold.attrib for fold in folds)
        assert [text(fold) for fold in folds[-3:]] == [
            "Hint 1" + exercise.hints[0].replace("`", ""),
            "Hint 2" + exercise.hints[1].replace("`", ""),
            "Solution" + inspect.getsource(exercise.solution).strip(),
        ]


@pytest.mark.parametrize("body", ["raise ValueError('<b>$x$ & `y`')", "return '<b>$x$ & `y`'"])
def test_the_learners_text_stays_text(notebook, body):
    shown = page(check(notebook.answer("sigmoid", body)))
    assert shown.find(".//b") is None
    assert "<b>$x$ & `y`" in shown.find("pre").text  # MathJax leaves <pre> alone


def test_an_unknown_name_stays_text():
    assert page(check(len, "<b>x</b>")).find(".//b") is None


@pytest.mark.parametrize("body", ["return object()", "return {}[object()]", "return z + 1"])
def test_the_same_code_gets_the_same_page(notebook, body):
    first, second = (check(notebook.answer("sigmoid", body))._repr_html_() for _ in range(2))
    assert first == second
    assert " at 0x" not in first
