import numpy as np
import pytest

from logreg_course.exercises import EXERCISES, exercise


@pytest.mark.parametrize(
    ("body", "label"), [("return slope * x + intercept", "Correct."), ("return x", "Not yet.")]
)
def test_an_attempt_stays_the_learners_function(notebook, capsys, body, label):
    line = notebook.answer("line", body)
    assert exercise(line) is line
    assert capsys.readouterr().out.startswith(label)


def test_a_blank_is_lent_the_courses_version(notebook, capsys):
    line = notebook.answer("line", "raise NotImplementedError")
    assert exercise(line) is EXERCISES["line"].solution
    shown = capsys.readouterr().out
    assert shown.startswith("Blank.") and "lends you" in shown


def test_a_renamed_blank_is_told_so(notebook, capsys):
    function = notebook.run("def lime(x):\n    raise NotImplementedError")
    assert exercise(function) is function
    assert "No exercise is called lime" in capsys.readouterr().out


def as_plain_python(value):
    if isinstance(value, dict):
        return {key: as_plain_python(part) for key, part in value.items()}
    if isinstance(value, tuple):
        return [as_plain_python(part) for part in value]
    return np.atleast_1d(value).tolist()


def types_in(value):
    if isinstance(value, dict | tuple):
        return [types_in(part) for part in (value.values() if isinstance(value, dict) else value)]
    return "number" if np.isscalar(value) else type(value)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_right_answer_in_lists_gives_later_cells_what_they_expect(name, capsys):
    solution, probe = EXERCISES[name].solution, EXERCISES[name].probes[0]

    def in_lists(*args, **kwargs):
        return as_plain_python(solution(*args, **kwargs))

    in_lists.__name__ = name
    value = exercise(in_lists)(*probe.inputs.values())
    assert capsys.readouterr().out.startswith("Correct.")
    assert types_in(value) == types_in(probe.expected)
    np.testing.assert_equal(value, probe.expected)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_right_answer_in_the_usual_types_is_not_wrapped(name):
    assert exercise(EXERCISES[name].solution) is EXERCISES[name].solution
