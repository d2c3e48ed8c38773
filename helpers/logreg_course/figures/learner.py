"""Calling a learner's function from a figure, whatever it does."""

from collections.abc import Callable
from html import escape
from typing import Any

import numpy as np

from logreg_course.exercises import EXERCISES, check


class Trouble(Exception):
    """Why a figure cannot be drawn, in a sentence for the learner."""


class Watched:
    """An exercise's function, which either gives usable numbers or raises Trouble."""

    def __init__(self, name: str, function: Callable) -> None:
        self.name = name
        self.function = function
        self.is_lent = function is EXERCISES[name].solution

    def call(self, *arguments: Any) -> Any:
        """Whatever the function returns. It gets copies, so it cannot spoil the figure's data."""
        copies = [a.copy() if isinstance(a, np.ndarray) else a for a in arguments]
        try:
            result = self.function(*copies)
        except (Exception, SystemExit) as error:
            raise Trouble(f"{self.name} stopped with {type(error).__name__}: {error}") from None
        if result is None:
            raise Trouble(f"{self.name} returned None. Does it end with return?")
        return result

    def __call__(self, *arguments: Any, shape: tuple[int, ...], finite: bool = True) -> np.ndarray:
        return self.usable(self.call(*arguments), shape, finite)

    def usable(self, result: Any, shape: tuple[int, ...], finite: bool = True) -> np.ndarray:
        """The result as an array of this shape, in which -1 stands for any length."""
        try:
            numbers = np.asarray(result, dtype=float)
        except (TypeError, ValueError):
            raise Trouble(f"{self.name} did not return an array of numbers.") from None
        if shape == () and numbers.size == 1:
            numbers = numbers.reshape(())
        sides = zip(numbers.shape, shape, strict=False)
        if numbers.ndim != len(shape) or any(needed not in (-1, side) for side, needed in sides):
            needed = str(shape).replace("-1", "any") if shape else "one number"
            raise Trouble(f"{self.name} returned shape {numbers.shape}; the figure needs {needed}.")
        if finite and not np.isfinite(numbers).all():
            raise Trouble(f"{self.name} returned nan or inf at these settings.")
        return numbers

    def each(self, thetas: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        """A cost at each row of weights, nan and inf included."""
        return np.array([self(theta, X, y, shape=(), finite=False) for theta in thetas])


NOT_FINITE = "Gaps are where your code gave nan or inf, as the formula in h does at large scores."


def whose_code(functions: list[Watched]) -> str:
    """HTML that says whose functions a figure runs, and which of them fail their checks."""
    owners = {
        "your": [f for f in functions if not f.is_lent],
        "the course's": [f for f in functions if f.is_lent],
    }
    phrases = [
        f"{owner} {', '.join(f'<code>{f.name}</code>' for f in owned)}"
        for owner, owned in owners.items()
        if owned
    ]
    rerun = " After editing a function, rerun this cell." if owners["your"] else ""
    sentences = [f"Runs {' and '.join(phrases)}.{rerun}"]
    for watched in owners["your"]:
        verdict = check(watched.function, watched.name)
        if not verdict.passed:
            sentences.append(
                f"<br><b>Your <code>{watched.name}</code> does not pass its check, so this "
                f"picture may be wrong.</b> {escape(verdict.message)}"
            )
    return "".join(sentences)
