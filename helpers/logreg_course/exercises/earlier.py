"""What a function takes from the notebook's earlier cells, and trying it without that."""

import dis
from collections.abc import Callable, Iterable, Iterator
from numbers import Real
from types import CodeType, FunctionType

import numpy as np

from logreg_course.exercises.topics import EXERCISES


def exercises_called(function: Callable, own_name: str) -> dict[str, Callable]:
    """The learner's versions of other exercises that the function reaches, earliest first."""
    reached = _reached(function)
    return {
        name: reached[name]
        for name, exercise in EXERCISES.items()
        if name != own_name and reached.get(name, exercise.solution) is not exercise.solution
    }


def variables_read(function: Callable) -> list[str]:
    """The notebook's own arrays and numbers that the function reads, besides its arguments."""
    if not isinstance(function, FunctionType):
        return []
    names = sorted(set(_names(function.__code__)))
    return [name for name in names if isinstance(function.__globals__.get(name), np.ndarray | Real)]


def with_solutions(function: Callable, names: Iterable[str]) -> Callable:
    """A copy of the function that sees the course's version of these exercises.

    The copy lives in a copy of the notebook's namespace, so the notebook itself is untouched.
    """
    if not isinstance(function, FunctionType):
        return function
    namespace = dict(function.__globals__)

    def moved(original: Callable) -> Callable:
        if not _in_same_notebook(original, function):
            return original
        twin = FunctionType(
            original.__code__, namespace, None, original.__defaults__, original.__closure__
        )
        twin.__kwdefaults__ = original.__kwdefaults__
        return twin

    namespace.update({name: moved(helper) for name, helper in _reached(function).items()})
    namespace.update({name: EXERCISES[name].solution for name in names})
    return moved(function)


def _reached(function: Callable) -> dict[str, Callable]:
    """Every global function that this one names, directly or through the notebook's others."""
    reached: dict[str, Callable] = {}
    waiting = [function] if isinstance(function, FunctionType) else []
    while waiting:
        for name in _names(waiting.pop().__code__):
            helper = function.__globals__.get(name)
            if callable(helper) and name not in reached:
                reached[name] = helper
                if isinstance(helper, FunctionType) and _in_same_notebook(helper, function):
                    waiting.append(helper)
    return reached


def _in_same_notebook(helper: Callable, function: Callable) -> bool:
    return isinstance(helper, FunctionType) and helper.__globals__ is function.__globals__


def _names(code: CodeType) -> Iterator[str]:
    """The global names in this code, and in the comprehensions and functions nested in it."""
    yield from (op.argval for op in dis.get_instructions(code) if op.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
