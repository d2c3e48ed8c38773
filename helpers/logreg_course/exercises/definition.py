"""What an exercise consists of. The files in topics/ are written in these terms."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np

from logreg_course.exercises.running import Outcome, run
from logreg_course.exercises.values import same


@dataclass(frozen=True)
class Probe:
    """One input, by the solution's parameter names, and what the solution returns for it."""

    inputs: dict[str, Any]
    expected: Any


@dataclass(frozen=True)
class Trial(Probe):
    """A probe, and what a learner's function made of it."""

    function: Callable
    outcome: Outcome

    @property
    def value(self) -> Any:
        return self.outcome.value

    def again(self, **changes: Any) -> Any:
        """What the function returns with some inputs changed; None if it fails."""
        return run(self.function, self.inputs | changes).value

    def ignores(self, parameter: str) -> bool:
        """Whether the result is of the right kind, but stays the same when this input doubles."""
        doubled = self.again(**{parameter: 2 * self.inputs[parameter]})
        return np.ndim(self.value) == np.ndim(self.expected) and same(self.value, doubled)


class Mistake:
    """A known way to go wrong, and what to tell the learner.

    It is recognized when a function behaves `like` one of the wrong implementations on every
    probe, or `when` a test holds for every trial that the function fails. With neither, the
    exercise's judge names it.
    """

    def __init__(
        self, name: str, message: str, *like: Callable, when: Callable[[Trial], Any] | None = None
    ) -> None:
        self.name = name
        self.message = message
        self.like = like
        self.when = when

    def inside(self, larger: Callable) -> "Mistake":
        """The same mistake within a larger formula, which takes the wrong part first."""
        return Mistake(self.name, self.message, *(partial(larger, part) for part in self.like))

    def __repr__(self) -> str:
        return f"Mistake({self.name!r})"


@dataclass(frozen=True)
class Edge:
    """An input on which a right answer may break. It still passes, with this advice."""

    arguments: tuple
    advice: str


def same_value(value: Any, target: Any, inputs: dict[str, Any]) -> bool:
    """The usual meaning of agreement: the same numbers in the same shape."""
    return same(value, target)


def same_fit(value: Any, target: Any, inputs: dict[str, Any]) -> bool:
    """Agreement between fitted results, which depend a little on where the optimizer stopped."""
    return same(value, target, tolerance=1e-3)


@dataclass(frozen=True)
class Exercise:
    """A function for the learner to write, and everything needed to check it."""

    solution: Callable
    lesson: int
    hints: tuple[str, str]
    arguments: Sequence[tuple]  # smallest first: the first that fails is the one shown
    mistakes: Sequence[Mistake]
    errors: Mapping[str, Mistake] = field(default_factory=dict)  # by a phrase in the exception
    integers: tuple | None = None  # arguments with integer arrays, whose answer has fractions
    edges: Sequence[Edge] = ()
    agree: Callable[[Any, Any, dict[str, Any]], bool] = same_value
    judge: Callable[[Trial], str | None] | None = None  # for random results: a mistake's name

    @property
    def name(self) -> str:
        return self.solution.__name__

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        return dict(inspect.signature(self.solution).parameters)

    @cached_property
    def probes(self) -> list[Probe]:
        return [self.probe(arguments) for arguments in self.arguments]

    def probe(self, arguments: tuple) -> Probe:
        inputs = dict(zip(self.parameters, arguments, strict=False))  # defaults may be left out
        return Probe(inputs, self.solution(*arguments))

    def accepts(self, trial: Trial) -> bool:
        """Whether the function returned something that agrees with the solution."""
        return not trial.outcome.error and self.agree(trial.value, trial.expected, trial.inputs)


def attempt(function: Callable, probe: Probe) -> Trial:
    return Trial(probe.inputs, probe.expected, function, run(function, probe.inputs))
