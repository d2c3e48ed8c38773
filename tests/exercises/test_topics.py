"""What holds for every exercise in the registry."""

import inspect
import subprocess
import sys
from itertools import permutations

import pytest

import logreg_course
from logreg_course.exercises import EXERCISES, check
from logreg_course.exercises.definition import attempt
from logreg_course.exercises.recognizing import behaves_like

each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)


@each_exercise
def test_the_solution_passes_with_no_limit_noted(notebook, exercise):
    notebook.run("from collections.abc import Callable\ndef _(): ...")
    verdict = check(notebook.run(inspect.getsource(exercise.solution)))
    assert verdict.passed
    assert verdict.message == f"Your {exercise.name} passes every check."


@pytest.mark.parametrize("name", sorted(set(EXERCISES) & set(logreg_course.__all__)))
def test_the_public_function_passes(name):
    assert check(getattr(logreg_course, name)).passed


@each_exercise
def test_a_blank_is_blank(notebook, exercise):
    verdict = check(notebook.answer(exercise.name, "raise NotImplementedError"))
    assert (verdict.blank, verdict.passed, verdict.mistake) == (True, False, None)


@each_exercise
def test_each_mistake_is_named_as_itself(exercise):
    names = [mistake.name for mistake in exercise.mistakes]
    assert len(set(names)) == len(names) >= 5
    for mistake in exercise.mistakes:
        for wrong in mistake.like:
            verdict = check(lambda *arguments, wrong=wrong: wrong(*arguments), exercise.name)
            assert verdict.mistake == mistake.name


@each_exercise
def test_no_two_mistakes_coincide_on_the_probes(exercise):
    trials = {
        wrong: [attempt(wrong, probe) for probe in exercise.probes]
        for mistake in exercise.mistakes
        for wrong in mistake.like
    }
    for one, other in permutations(exercise.mistakes, 2):
        for wrong in one.like:
            assert not any(behaves_like(w, exercise, trials[wrong]) for w in other.like), other


@each_exercise
def test_the_words_are_complete_and_keep_the_answer_back(exercise):
    last_line = inspect.getsource(exercise.solution).splitlines()[-1].strip()
    messages = [mistake.message for mistake in exercise.mistakes]
    assert len(exercise.hints) == 2
    for text in [*exercise.hints, *messages]:
        assert text.endswith((".", "?")) and text.count("`") % 2 == 0 and "  " not in text
    for text in [exercise.hints[0], *messages]:
        assert last_line.removeprefix("return ") not in text.split("`")[1::2]


def test_importing_loads_no_heavy_library():
    code = "import sys, logreg_course.exercises; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert not {b"pandas", b"scipy", b"matplotlib", b"IPython"} & set(loaded.split())
