"""Dealing rows into held-out rows and folds, so that no row is judged by its own twin."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from logreg_course.analysis.labels import Labels
from logreg_course.analysis.selection import Selection
from logreg_course.data.cells import counted
from logreg_course.data.columns import Column

FOLDS = 5
FEWEST = 3  # of each class: one to hold out, one to validate on, one to learn from


@dataclass
class Split:
    """Row positions. `folds` divides the training rows."""

    train: np.ndarray
    test: np.ndarray
    folds: list[np.ndarray]
    notes: list[str]


def split_rows(labels: Labels, selection: Selection) -> Split:
    """A fifth of each class is held out, at random but the same at every call."""
    y = labels.y
    groups, notes = _groups(selection, len(y))
    sizes, positives = np.bincount(groups), np.bincount(groups, weights=y)
    rare = int(y.mean() < 0.5)
    has_rare = positives > 0 if rare else positives < sizes
    shuffled = np.random.default_rng(0).permutation(len(sizes))
    part = np.empty(len(sizes), dtype=int)
    for kind in (shuffled[has_rare[shuffled]], shuffled[~has_rare[shuffled]]):
        part[kind] = _deal(sizes[kind])
    part = part[groups]

    for label, name in [(1, labels.positive), (0, labels.negative)]:
        parts = set(np.unique(part[y == label]))
        if len(parts) < FEWEST or -1 not in parts:
            count, separate = np.sum(y == label), len(np.unique(groups[y == label]))
            repeats = f" ({separate} without repeats)" if separate < count else ""
            raise ValueError(
                f'"{name}" is the label of only {counted(count, "row")}{repeats}. To fit a model '
                f"and test it on other rows takes at least {FEWEST} of each class, and dozens "
                "to trust the scores."
            )
    folds = [rows for k in range(FOLDS) if len(rows := np.flatnonzero(part == k))]
    return Split(np.flatnonzero(part >= 0), np.flatnonzero(part < 0), folds, notes)


def _deal(sizes: np.ndarray) -> np.ndarray:
    """A part for each group: -1 for the first fifth of the rows, then equal folds."""
    large = sizes > sizes.sum() / 20
    order = np.argsort(large * sizes, kind="stable")  # no one group should decide the scores
    weights = np.ones(len(sizes)) if len(sizes) < 20 else np.minimum(sizes, sizes.sum() / 20)[order]
    before = np.empty(len(sizes))
    before[order] = (np.cumsum(weights) - weights) / max(weights.sum(), 1)
    return np.where(before < 0.2, -1, ((before - 0.2) / 0.8 * FOLDS + 1e-9).astype(int))


def _groups(selection: Selection, m: int) -> tuple[np.ndarray, list[str]]:
    """A number for each row. Rows that are copies, or that share an id, share it."""
    links = {
        f'the same value in "{name}"': pd.factorize(cells)[0]
        for name, cells in selection.ids.items()
    }
    links["the same values"] = _copies(selection.described, m)
    groups, notes = np.arange(m), []
    for what, codes in links.items():
        known = np.flatnonzero(codes >= 0)
        counts = np.bincount(codes[known], minlength=1)
        known = known[counts[codes[known]] <= max(m / 4, 2)]  # an id so common is a placeholder
        first = np.full(len(counts), m)
        np.minimum.at(first, codes[known], known)
        if repeats := np.sum(first[codes[known]] != known):
            joined = _join(groups, known, first[codes[known]])
            if np.bincount(joined).max() <= max(m / 4, 2):
                groups = joined
                notes.append(
                    f"Found {counted(repeats, 'row')} with {what} as an earlier row. Such rows "
                    "were held out together or not at all, so that they cannot flatter the scores."
                )
            else:
                notes.append(
                    f"Too many rows have {what} to be held out together, so the scores may be "
                    "better than they would be on new ones."
                )
    return groups, notes


def _copies(columns: list[Column], m: int) -> np.ndarray:
    """One code for rows that are equal, and -1 for rows so ordinary that chance repeats them."""
    codes, chance = np.zeros(m, dtype=np.int64), np.ones(m)
    for column in columns:
        values = pd.factorize(column.values, use_na_sentinel=False)[0]
        chance *= np.bincount(values)[values] / m
        codes = pd.factorize(codes * m + values)[0]
        if codes.max() == m - 1:
            break
    return np.where(chance * (codes.max() + 1) < 0.1, codes, -1)


def _join(groups: np.ndarray, rows: np.ndarray, twins: np.ndarray) -> np.ndarray:
    from scipy.sparse import coo_array, csgraph  # slow to load, and most tables have no repeats

    size = groups.max() + 1
    ends = groups[rows].astype(np.int32), groups[twins].astype(np.int32)
    links = coo_array((np.ones(len(rows)), ends), shape=(size, size))
    return csgraph.connected_components(links, directed=False)[1][groups]
