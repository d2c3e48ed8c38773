"""From a function to its verdict."""

from collections.abc import Callable
from difflib import get_close_matches

import numpy as np

from logreg_course.exercises import explaining
from logreg_course.exercises.definition import Exercise, attempt
from logreg_course.exercises.earlier import exercises_called, variables_read, with_solutions
from logreg_course.exercises.recognizing import TRUNCATED, recognize
from logreg_course.exercises.topics import EXERCISES
from logreg_course.exercises.verdict import Verdict
from logreg_course.timelimit import TooSlow, time_limit

SECONDS_ALLOWED = 3.0
_ENDLESS = "endless-loop"


def check(function: Callable, name: str | None = None) -> Verdict:
    """Check a function as the exercise of its own name, or as the exercise `name`."""
    if not callable(function):
        text = "This is not a function. Pass the function itself, as in `check(sigmoid)`."
        return Verdict(None, text)
    name = name or str(getattr(function, "__name__", type(function).__name__))
    if name not in EXERCISES:
        text = f"No exercise is called `{name}`. Keep the name that the lesson gave the function."
        guesses = get_close_matches(name.lower(), EXERCISES, n=1)
        return Verdict(None, text + "".join(f" Was it `{guess}`?" for guess in guesses))
    exercise = EXERCISES[name]
    called = exercises_called(function, name)

    for other, earlier in called.items():  # earliest first, so the root of the trouble is found
        if not _examine(earlier, EXERCISES[other]).passed:
            alone = _examine(with_solutions(function, called), exercise)
            advice = "which is not right yet. Fix that one first."
            return _relies_on(name, other, advice) if alone.passed else alone

    verdict = _examine(function, exercise)
    if not verdict.passed and verdict.mistake != _ENDLESS:
        for other in called:  # it passes its own check, and yet this use of it may break
            if _examine(with_solutions(function, [other]), exercise).passed:
                advice = (
                    "and works only with the course's. Make yours take a single number as well "
                    "as an array, and return numpy numbers rather than a list or booleans."
                )
                return _relies_on(name, other, advice)
    return verdict


def _relies_on(name: str, earlier: str, advice: str) -> Verdict:
    text = f"Your `{name}` is right in itself, but it relies on your `{earlier}`, {advice}"
    return Verdict(None, f"{text} Then run this cell again.", earlier=earlier)


def _examine(function: Callable, exercise: Exercise) -> Verdict:
    try:
        with time_limit(SECONDS_ALLOWED), np.errstate(all="ignore"):
            return _verdict(function, exercise)
    except TooSlow:
        text = (
            f"`{exercise.name}` was stopped after {SECONDS_ALLOWED:g} seconds on a tiny input. "
            "Look for a loop that never ends: does anything inside it change its condition?"
        )
        return Verdict(exercise, text, mistake=_ENDLESS)


def _verdict(function: Callable, exercise: Exercise) -> Verdict:
    name = exercise.name
    trials = [attempt(function, probe) for probe in exercise.probes]
    if isinstance(trials[0].outcome.error, NotImplementedError):
        text = (
            "Replace `raise NotImplementedError` with your code. Until then the course lends you "
            f"its own `{name}`, so that the rest of the lesson runs."
        )
        return Verdict(exercise, text, blank=True)

    failed = [trial for trial in trials if not exercise.accepts(trial)]
    if failed and (problem := explaining.wrong_signature(function, exercise)):
        return Verdict(exercise, problem)
    found = recognize(exercise, trials, failed)
    if found or failed:
        verdict = (
            explaining.known_mistake(exercise, *found)
            if found
            else explaining.unknown_mistake(exercise, failed)
        )
        return explaining.mention_variables(verdict, variables_read(function))

    if exercise.integers:
        trial = attempt(function, exercise.probe(exercise.integers))
        if not trial.outcome.error and not exercise.accepts(trial):  # an error misleads nobody
            return explaining.known_mistake(exercise, TRUNCATED, trial)

    whose = "The course's own" if function is exercise.solution else "Your"
    text = f"{whose} `{name}` passes every check."
    return Verdict(exercise, " ".join([text, *_limitations(function, exercise)[:1]]), passed=True)


def _limitations(function: Callable, exercise: Exercise) -> list[str]:
    """Where a right answer breaks: wrong results first, then mere warnings."""
    wrong, noisy = [], []
    for edge in exercise.edges:
        trial = attempt(function, exercise.probe(edge.arguments))
        if not exercise.accepts(trial):
            wrong.append(explaining.limitation(exercise, trial, edge.advice))
        elif trial.outcome.warned:
            noisy.append(explaining.limitation(exercise, trial, edge.advice))
    return wrong + noisy
