"""Calling a function that may fail, print, warn or change its inputs, with none of it escaping."""

import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from copy import copy
from dataclasses import dataclass, field
from typing import Any

import numpy as np


@dataclass
class Outcome:
    """Everything that one call did."""

    value: Any = None
    error: BaseException | None = None
    changed: list[str] = field(default_factory=list)  # the names of the inputs that it altered
    printed: bool = False
    warned: bool = False  # of an overflow, a division by zero or an invalid value


class Sink(io.TextIOBase):
    """Keeps nothing, so that a print in an endless loop cannot fill the memory."""

    used = False

    def write(self, text: str) -> int:
        self.used = True
        return len(text)


def run(function: Callable, inputs: dict[str, Any]) -> Outcome:
    """Call the function on copies of the inputs, by position, so that it may rename them."""
    mutable = [name for name, value in inputs.items() if isinstance(value, np.ndarray | list)]
    copies = inputs | {name: copy(inputs[name]) for name in mutable}
    outcome, sink = Outcome(), Sink()

    def note_warning(*_: object) -> None:
        outcome.warned = True

    with (
        redirect_stdout(sink),  # type: ignore[type-var]
        redirect_stderr(sink),  # type: ignore[type-var]
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="call", under="ignore", call=note_warning),
    ):
        try:
            outcome.value = function(*copies.values())
        except (Exception, SystemExit) as error:
            outcome.error = error
    outcome.printed = sink.used
    outcome.changed = [name for name in mutable if not np.array_equal(copies[name], inputs[name])]
    return outcome
