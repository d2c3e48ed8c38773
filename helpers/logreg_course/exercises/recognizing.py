"""Putting a name to what a function did wrong."""

from collections.abc import Callable

import numpy as np

from logreg_course.exercises.definition import Exercise, Mistake, Trial
from logreg_course.exercises.running import run

# These can happen in any exercise.
NO_RETURN = Mistake(
    "no-return",
    "Your function returned `None`, which is what Python hands back when it reaches no `return` "
    "with a value.",
)
PRINTED = Mistake(
    "print-for-return",
    "Your function printed something and returned `None`. `print` shows a value to you; only "
    "`return` hands it to the code that called the function.",
)
CHANGED_INPUT = Mistake(
    "changed-input",
    "Your function changed an input, so the caller's own data is different after the call. "
    "`a -= b`, `a[i] = b` and shuffling all work in place, and `b = a` is not a copy.",
)
TRUNCATED = Mistake(
    "truncated",
    "Your function is right on decimals but loses the fractions when an input holds integers. "
    "An array made from an integer array, by `np.zeros_like` or `.copy()`, holds only integers.",
)
# By a phrase in the error message.
ERRORS = {
    "converted to Python scalars": Mistake(
        "one-number-only",
        "A whole array went where only a single number fits. `float` and the functions in `math` "
        "take one number; numpy's functions take arrays.",
    ),
    "truth value of an array": Mistake(
        "if-on-array",
        "`if`, `and`, `or` and Python's `max` need one True or False, and got a whole array of "
        "them. numpy has `np.where`, `&`, `|`, `np.all` and `np.maximum` for arrays. With `&` "
        "or `|`, each comparison needs its own parentheses: `(a == 0) & (b == 1)`.",
    ),
    "could not be broadcast": Mistake(
        "shapes-clash",
        "Two arrays were combined entry by entry, but their shapes do not match. Write down the "
        "shape of each. Is there a `*` where the formula has a matrix product, a wrong axis, "
        "or a missing pair of parentheses?",
    ),
    "mismatch in its core dimension": (
        _PRODUCT := Mistake(
            "product-shapes",
            "A matrix product needs the last length of its left side to equal the first length "
            "of its right side. Write down both shapes, then look at the order and at `.T`, "
            "which turns a table but does nothing to a flat array.",
        )
    ),
    "not aligned": _PRODUCT,
    "bitwise_xor": (
        _CARET := Mistake(
            "caret-for-power",
            "`^` is not a power in Python. Use `**`, or `np.exp` for powers of e.",
        )
    ),
    "operand type(s) for ^": _CARET,
    "object is not callable": Mistake(
        "times-left-out",
        "A number or an array was called as if it were a function. Python needs a `*` between "
        "factors, as in `a * (1 - b)`, and square brackets for an index.",
    ),
}


def recognize(
    exercise: Exercise, trials: list[Trial], failed: list[Trial]
) -> tuple[Mistake, Trial] | None:
    """The known mistake that these trials show, if any, and the smallest trial that shows it."""
    crashed = [trial for trial in failed if trial.outcome.error]
    if len(crashed) < len(failed):
        for mistake in exercise.mistakes:
            if any(behaves_like(wrong, exercise, trials) for wrong in mistake.like):
                return mistake, next(trial for trial in failed if not trial.outcome.error)
    if crashed:
        error = str(crashed[0].outcome.error)
        known = [*exercise.errors.items(), *ERRORS.items()]
        return next(((m, crashed[0]) for phrase, m in known if phrase in error), None)
    for trial in failed:
        if trial.value is None:
            return PRINTED if trial.outcome.printed else NO_RETURN, trial
    for trial in trials:
        if trial.outcome.changed:
            return CHANGED_INPUT, trial
    if not failed:
        return _judged(exercise, trials)
    if all(_right_on_floats(exercise, trial) for trial in failed):
        return TRUNCATED, failed[0]
    for mistake in exercise.mistakes:
        if mistake.when and all(_holds(mistake.when, trial) for trial in failed):
            return mistake, failed[0]
    return None


def behaves_like(wrong: Callable, exercise: Exercise, trials: list[Trial]) -> bool:
    """Whether a wrong implementation returns the same, or fails the same way, in every trial."""
    for trial in reversed(trials):  # the largest tells them apart soonest
        model = run(wrong, trial.inputs)
        if type(model.error) is not type(trial.outcome.error):
            return False
        if not model.error and not exercise.agree(trial.value, model.value, trial.inputs):
            return False
    return True


def _judged(exercise: Exercise, trials: list[Trial]) -> tuple[Mistake, Trial] | None:
    for trial in trials:
        if exercise.judge and (name := exercise.judge(trial)):
            return next(m for m in exercise.mistakes if m.name == name), trial
    return None


def _right_on_floats(exercise: Exercise, trial: Trial) -> bool:
    floats = {
        name: value.astype(float)
        for name, value in trial.inputs.items()
        if isinstance(value, np.ndarray) and value.dtype.kind == "i"
    }
    return bool(floats) and exercise.agree(trial.again(**floats), trial.expected, trial.inputs)


def _holds(test: Callable[[Trial], object], trial: Trial) -> bool:
    """A test is written for a well-formed result; on anything else it does not hold."""
    try:
        return bool(test(trial))
    except (TypeError, ValueError, LookupError, ArithmeticError):
        return False
