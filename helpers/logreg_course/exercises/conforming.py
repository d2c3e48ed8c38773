"""Letting a right answer that returns, say, a list serve the cells that expect an array."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from logreg_course.exercises.definition import Exercise, attempt


def conforming(function: Callable, exercise: Exercise) -> Callable:
    """The function itself if it returns the solution's types, or else one that converts them."""
    trial = attempt(function, exercise.probes[-1])
    if _kinds(trial.value) == _kinds(trial.expected):
        return function

    @wraps(function)
    def converted(*args: Any, **kwargs: Any) -> Any:
        return _like(function(*args, **kwargs), trial.expected)

    return converted


def _kinds(value: Any) -> Any:
    if isinstance(value, dict):
        return {_kinds(part) for part in value.values()}
    if isinstance(value, tuple):
        return tuple(map(_kinds, value))
    return "number" if np.isscalar(value) else type(value)


def _like(value: Any, model: Any) -> Any:
    if isinstance(model, dict):
        return {key: np.asarray(part) for key, part in value.items()}
    if isinstance(model, tuple):
        return tuple(map(_like, value, model))
    return np.asarray(value).item() if np.isscalar(model) else np.asarray(value)
