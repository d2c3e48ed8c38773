"""Saying in plain sentences what a function did, with the input that shows it."""

import inspect
import linecache
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from logreg_course.exercises.definition import Exercise, Mistake, Trial
from logreg_course.exercises.topics import EXERCISES
from logreg_course.exercises.values import numbers, parts, shorten, show
from logreg_course.exercises.verdict import Verdict

Evidence = tuple[tuple[str, str], ...]

# What the lessons import for the exercises to use, besides earlier exercises.
_IMPORTED = {"np", "re", "fit", "combinations", "candidate_thresholds", "count_at_least"}
# Symbols of the formulas that are not names in the code.
_SYMBOLS = {
    "m": "It is the number of rows, which `len` gives you: start with a line `m = len(...)`.",
    "n": "It is the number of features, which you can read from the `.shape` of the table.",
    "K": "It is the number of classes, `len(np.unique(y))`.",
    "g": "In code, the function g is called `sigmoid`.",
    "J": "In code, the function J is called `cost`.",
    "e": "For e to the power a, write `np.exp(a)`.",
    "h": "Compute the probabilities first, and give them that name.",
    "z": "Compute the scores first, and give them that name.",
    "alpha": "In code, the rate is one of the arguments in the `def` line.",
}


def wrong_signature(function: Callable, exercise: Exercise) -> str | None:
    """A sentence if the function cannot be called the way the lessons call it."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # some built-in functions do not say
        return None
    wanted = ", ".join(str(p.replace(annotation=p.empty)) for p in exercise.parameters.values())
    advice = f"The lesson calls it as `{exercise.name}({wanted})`: put that back in the `def` line."
    try:
        for arguments in exercise.arguments:
            signature.bind(*arguments)
    except TypeError:
        return f"Your function does not take the arguments that it will be given. {advice}"
    theirs, ours = list(signature.parameters), list(exercise.parameters)
    if theirs != ours and sorted(theirs) == sorted(ours):
        return f"Your function takes its arguments in another order. {advice}"
    return None


def known_mistake(exercise: Exercise, mistake: Mistake, trial: Trial) -> Verdict:
    evidence: Evidence = ()
    if trial.outcome.error:
        evidence = _error(trial)
    elif trial.outcome.changed:
        evidence = tuple(("Changed", f"the caller's {name}") for name in trial.outcome.changed)
    elif trial.value is not None and not exercise.judge:
        evidence = _inputs(trial) + _results(trial)
    return Verdict(exercise, mistake.message, evidence, mistake=mistake.name)


def unknown_mistake(exercise: Exercise, failed: list[Trial]) -> Verdict:
    for trial in failed:
        if error := trial.outcome.error:
            return Verdict(exercise, _about_error(error), _error(trial) + _inputs(trial))
    trial = failed[0]
    problem = _wrong_form(trial.value, trial.expected) or (
        "returned the wrong answer. This is the smallest input tried on which it fails; "
        "work it out by hand, and compare each step with your code."
    )
    return Verdict(exercise, f"Your `{exercise.name}` {problem}", _inputs(trial) + _results(trial))


def mention_variables(verdict: Verdict, names: list[str]) -> Verdict:
    """Point out the notebook's variables, such as its m, used in place of the arguments."""
    if not names:
        return verdict
    note = (
        f"Your code reads `{'`, `'.join(names)}` from another cell. The check passes in data of "
        "its own, so everything has to come from the arguments."
    )
    return replace(verdict, text=f"{verdict.text} {note}")


def limitation(exercise: Exercise, trial: Trial, advice: str) -> str:
    """Where a function that passed breaks."""
    if trial.outcome.error:
        effect = f"raises `{type(trial.outcome.error).__name__}`"
    elif exercise.accepts(trial):
        effect = "makes numpy print a warning, though the result is right"
    else:
        effect = f"returns `{show(trial.value)}` rather than `{show(trial.expected)}`"
    where = ", ".join(f"`{name} = {show(value)}`" for name, value in trial.inputs.items())
    return f"One limit: at {where} it {effect}. {advice}"


def _about_error(error: BaseException) -> str:
    if isinstance(error, NameError) and error.name:
        not_yet = f"`{error.name}` is not defined yet. Run the cells above, then this one again."
        if error.name in _IMPORTED:
            return not_yet
        if error.name in EXERCISES:
            borrow = f"`from logreg_course import {error.name}`"
            return f"{not_yet} If it belongs to another lesson, run {borrow} first."
        if error.name in _SYMBOLS:
            return f"Python does not know `{error.name}` from the formula. {_SYMBOLS[error.name]}"
        return (
            f"Python does not know the name `{error.name}`. Check its spelling against the `def` "
            "line; numpy's functions need `np.` in front."
        )
    if isinstance(error, RecursionError):
        return "Your function keeps calling itself and never reaches an answer."
    return "Your function stopped with an error."


def _wrong_form(value: Any, expected: Any) -> str | None:
    """The end of a sentence about a result of the wrong kind or shape, or with nan in it."""
    if isinstance(expected, dict):
        if not isinstance(value, Mapping):
            return "should return a dictionary."
        if set(value) != set(expected):
            return "returned a dictionary with the wrong keys."
        return next(filter(None, (_wrong_form(value[k], expected[k]) for k in expected)), None)
    if isinstance(expected, tuple):
        if len(parts(value)) != len(expected):
            return f"should return {len(expected)} results, with commas between them."
        for part, wanted in zip(value, expected, strict=True):
            array = numbers(part)
            if array is not None and array.ndim and array.shape[1:] == np.shape(wanted)[1:]:
                wanted = part if np.ndim(wanted) else wanted  # right answers differ in length
            if problem := _wrong_form(part, wanted):
                return problem
        return None
    array, shape = numbers(value), np.shape(expected)
    if array is None:
        return f"should return {_kind(shape)}, and what came back cannot be read as that."
    if array.shape != shape and (shape or array.size != 1):
        return f"returned {_kind(array.shape)} where {_kind(shape)} is needed."
    if not np.isfinite(array).all():
        return (
            'returned `nan` ("not a number") or `inf`. Look for a division by zero, or the '
            "logarithm or square root of a number that is not above zero."
        )
    return None


def _kind(shape: tuple[int, ...]) -> str:
    return f"an array of numbers of shape `{shape}`" if shape else "a single number"


def _inputs(trial: Trial) -> Evidence:
    return tuple((name, show(value)) for name, value in trial.inputs.items())


def _results(trial: Trial) -> Evidence:
    return ("Expected", show(trial.expected)), ("Returned", show(trial.value))


def _error(trial: Trial) -> Evidence:
    """The error, and the last line of the learner's own code on the way to it."""
    error = trial.outcome.error
    assert error
    evidence: Evidence = ((type(error).__name__, shorten(str(error).strip())),)
    notebook = getattr(trial.function, "__globals__", None)
    for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals is notebook:
            line = linecache.getline(frame.f_code.co_filename, number).strip()
            return (*evidence, (f"Line {number}", shorten(line) or f"in {frame.f_code.co_name}"))
    return evidence
