"""Stochastic descent, judged by the batches that it hands to the gradient: any shuffle is right."""

from itertools import groupby
from typing import Any

import numpy as np

from logreg_course.core.costs import gradient
from logreg_course.core.optimizers import stochastic_descent
from logreg_course.exercises.definition import Exercise, Mistake, Trial
from logreg_course.exercises.topics.optimizers import PATH_MISTAKES
from logreg_course.exercises.topics.samples import NUMBERED_X, NUMBERED_Y
from logreg_course.exercises.topics.validation import SEED_MISTAKES
from logreg_course.exercises.values import numbers, same

Batch = tuple[int, ...]  # row numbers, ascending


class _Spy:
    """A gradient that notes the rows of each batch. Row i of the probe's X is [1, i]."""

    def __init__(self) -> None:
        self.calls: list[tuple[Batch, list]] = []
        self.paired = True

    def __call__(self, theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        slopes = gradient(theta, X, y)
        rows = np.asarray(X)[:, 1].astype(int)
        self.paired &= np.array_equal(y, NUMBERED_Y[rows])
        self.calls.append((tuple(sorted(rows.tolist())), list(theta)))
        return slopes

    @property
    def batches(self) -> list[Batch]:
        return [batch for (batch, _), _ in groupby(self.calls)]  # asking twice is one step


def _watch(trial: Trial, **changes: Any) -> tuple[_Spy, Any]:
    spy = _Spy()
    return spy, trial.again(gradient=spy, **changes)


def _judge(trial: Trial) -> str | None:
    spy, path = _watch(trial)
    if not spy.calls:
        return "gradient-ignored"
    if not spy.paired:
        return "unpaired"
    return (
        _batching_mistake(trial, spy.batches)
        or _stepping_mistake(trial, spy.batches, path)
        or _shuffling_mistake(trial, spy.batches, path)
    )


def _passes(trial: Trial, batches: list[Batch]) -> list[list[Batch]]:
    length = len(batches) // len(trial.inputs["rates"])
    return [batches[start : start + length] for start in range(0, len(batches), length)]


def _batching_mistake(trial: Trial, batches: list[Batch]) -> str | None:
    m, size, passes = len(NUMBERED_Y), trial.inputs["batch_size"], len(trial.inputs["rates"])
    if all(len(batch) == m for batch in batches):
        return "all-rows"
    if max(map(len, batches)) != size:
        return "batch-size"
    if len(batches) == passes:
        return "one-batch-per-rate"
    if m % size and len(batches) == passes * (m // size):
        return "last-batch-dropped"
    if len(batches) != passes * len(range(0, m, size)):
        return "batch-count"
    if any(sorted(sum(one, ())) != list(range(m)) for one in _passes(trial, batches)):
        return "rows-repeated"
    return None


def _stepping_mistake(trial: Trial, batches: list[Batch], path: Any) -> str | None:
    def walk(rates: np.ndarray) -> np.ndarray:
        thetas = [trial.inputs["theta"]]
        for rate, rows in zip(rates, map(list, batches), strict=True):
            slopes = gradient(thetas[-1], NUMBERED_X[rows], NUMBERED_Y[rows])
            thetas.append(thetas[-1] - rate * slopes)
        return np.array(thetas)

    per_pass = len(batches) // len(trial.inputs["rates"])
    rates = np.repeat(trial.inputs["rates"], per_pass)
    right = walk(rates)
    if same(path, right):
        return None
    wrong_paths = [
        ("uphill", walk(-rates)),
        ("fixed-rate", walk(np.full_like(rates, rates[0]))),
        ("divided-again", walk(rates / trial.inputs["batch_size"])),
        ("divided-again", walk(rates / [len(batch) for batch in batches])),
        ("row-per-pass", right[::per_pass]),
        *((mistake.name, spoil(right)) for mistake in PATH_MISTAKES for spoil in mistake.like),
    ]
    return next((name for name, wrong in wrong_paths if same(path, wrong)), "wrong-step")


def _shuffling_mistake(trial: Trial, batches: list[Batch], path: Any) -> str | None:
    first, *later = _passes(trial, batches)
    if all(one == first for one in later):
        return (
            "not-shuffled" if sum(first, ()) == tuple(sorted(sum(first, ()))) else "shuffled-once"
        )
    if not same(trial.value, path):
        return "not-repeatable"
    if same(trial.again(seed=trial.inputs["seed"] + 1), path):
        return "seed-ignored"
    return None


_START = np.array([0.5, -0.25])

STOCHASTIC_DESCENT = Exercise(
    stochastic_descent,
    lesson=10,
    hints=(
        "Use two loops: one over the rates, which shuffles the row numbers, and inside it one "
        "over the batches, which takes a step and records θ.",
        "Make `rng = np.random.default_rng(seed)` once. For each rate, get "
        "`order = rng.permutation(len(y))`; for each `start` in `range(0, len(y), batch_size)`, "
        "step with the rows `order[start : start + batch_size]` of both X and y.",
    ),
    arguments=[
        (gradient, _START, NUMBERED_X, NUMBERED_Y, np.array([0.2, 0.1, 0.05]), 4, 0),
        (gradient, _START, NUMBERED_X, NUMBERED_Y, np.array([0.1, 0.03]), 1, 7),
    ],
    agree=lambda value, target, inputs: numbers(value) is not None,
    judge=_judge,
    mistakes=[
        Mistake(
            "gradient-ignored",
            "The `gradient` that is passed in is never called. The lesson passes several.",
        ),
        Mistake(
            "unpaired",
            "In your batches, rows of X come with the labels of other rows. Shuffle the row "
            "numbers once, and use them for both X and y.",
        ),
        Mistake("all-rows", "Every step uses all the rows. Hand the gradient only the batch."),
        Mistake(
            "batch-size",
            "Your batches do not have `batch_size` rows. Look at where each slice ends.",
        ),
        Mistake(
            "one-batch-per-rate",
            "You take one step for each rate. Each rate is for a whole pass through the rows, "
            "batch after batch.",
        ),
        Mistake(
            "last-batch-dropped",
            "When `batch_size` does not divide m, you skip the rows left over. They make a last, "
            "smaller batch.",
        ),
        Mistake(
            "batch-count",
            "You take the wrong number of steps. Each rate gets one pass, in which each batch "
            "starts where the last one ended. Look at both loops, and at where `return` is.",
        ),
        Mistake(
            "rows-repeated",
            "Within a pass, you use some rows twice and others never. Shuffle once for each pass "
            "and cut that order into batches, rather than drawing each batch afresh.",
        ),
        Mistake("uphill", "Your steps follow the gradient uphill. Look at the sign in the update."),
        Mistake("fixed-rate", "Every pass uses the first rate. Each pass has a rate of its own."),
        Mistake(
            "divided-again",
            "Your steps are too short: the gradient has already been divided by the batch's size.",
        ),
        Mistake(
            "row-per-pass",
            "You record θ once for each pass. The path needs a row after every batch.",
        ),
        *(Mistake(m.name, m.message) for m in PATH_MISTAKES if m.name != "return-in-loop"),
        Mistake(
            "wrong-step",
            "Your batches are right, but the path does not follow from them. Each row should be "
            "the one before, minus that pass's rate times the batch's gradient.",
        ),
        Mistake(
            "shuffled-once",
            "Every pass takes the rows in the same order. Shuffle again for each pass, with a "
            "generator that is made once, before the loops.",
        ),
        *SEED_MISTAKES,
    ],
)
