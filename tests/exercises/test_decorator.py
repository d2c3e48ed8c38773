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
