"""Comparing and showing whatever a function returned."""

import re
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np


def numbers(value: Any) -> np.ndarray | None:
    """The value as an array of floats, or None if it is not a regular block of real numbers."""
    try:
        array = np.asarray(value)
        boxed = array.dtype == object and all(isinstance(item, Real) for item in array.flat)
        return array.astype(float) if boxed or array.dtype.kind in "biuf" else None
    except (ValueError, TypeError, OverflowError):
        return None


def parts(value: Any) -> list:
    """The things that the value would unpack into; none if it is not a sequence."""
    is_sequence = isinstance(value, tuple | list) or isinstance(value, np.ndarray) and value.ndim
    return list(value) if is_sequence else []


def same(value: Any, target: Any, tolerance: float = 1e-5) -> bool:
    """Whether the value holds the target's numbers in the target's shape, whatever its type."""
    if isinstance(target, dict):
        return (
            isinstance(value, Mapping)
            and set(value) == set(target)
            and all(same(value[key], target[key], tolerance) for key in target)
        )
    if isinstance(target, tuple):
        return len(parts(value)) == len(target) and all(
            same(part, wanted, tolerance) for part, wanted in zip(value, target, strict=True)
        )
    got, wanted = numbers(value), numbers(target)
    if got is None or wanted is None:
        return False
    fits = got.size == 1 if wanted.ndim == 0 else got.shape == wanted.shape
    return fits and np.allclose(got, wanted, tolerance, tolerance / 100, equal_nan=True)


def show(value: Any) -> str:
    """The value as a learner would write it, cut short if it is long."""
    if isinstance(value, Mapping):
        text = "\n".join(f"{show(key)}: {show(item)}" for key, item in value.items()) or "{}"
    elif isinstance(value, tuple):
        shown = [show(part) for part in value]
        text = "(" + (",\n " if "\n" in "".join(shown) else ", ").join(shown) + ")"
    elif isinstance(value, bool | np.bool_):
        text = str(value)
    elif isinstance(value, np.ndarray) and value.dtype == bool:
        text = np.array2string(value, separator=", ", threshold=80)
    elif (array := numbers(value)) is not None:
        text = np.array2string(
            array,
            max_line_width=80,
            separator=", ",
            threshold=80,
            edgeitems=3,
            formatter={"float": lambda number: f"{number + 0:.6g}"},  # + 0 turns -0 into 0
        )
        if len(one_line := " ".join(text.split())) <= 70:
            text = one_line
    elif isinstance(value, list | np.ndarray):
        items = value.tolist() if isinstance(value, np.ndarray) else value
        text = f"[{', '.join(map(show, items[:80]))}]" if isinstance(items, list) else show(items)
    elif isinstance(value, str):
        text = repr(str(value))
    elif callable(value):
        text = f"the function {getattr(value, '__name__', type(value).__name__)}"
    else:
        text = "None" if value is None else f"an object of type {type(value).__name__}"
    return shorten(text)


def shorten(text: str) -> str:
    """Without memory addresses, which differ from run to run, and cut to a few lines."""
    text = re.sub(" at 0x[0-9a-fA-F]+", "", text)
    return text if len(text) <= 600 else text[:600] + " ..."
