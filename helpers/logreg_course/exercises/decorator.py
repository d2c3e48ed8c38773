"""The line above every exercise."""

from collections.abc import Callable
from typing import TypeVar, cast

from logreg_course.exercises.checking import check
from logreg_course.exercises.conforming import conforming

Function = TypeVar("Function", bound=Callable)


def exercise(function: Function) -> Function:
    """Check the function and show the verdict. If it is blank, lend the course's version."""
    from IPython.display import display  # slow to import, and check() does not need it

    verdict = check(function)
    display(verdict)
    if verdict.exercise and verdict.blank:
        return cast(Function, verdict.exercise.solution)
    if verdict.exercise and verdict.passed:
        return cast(Function, conforming(function, verdict.exercise))
    return function
