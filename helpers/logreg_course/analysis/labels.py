"""From the target column to the labels y."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from logreg_course.data.cells import counted, key_of, listing, text_of
from logreg_course.data.columns import Categories, choices, find_column, markers_for


@dataclass
class Labels:
    """y for the rows that have a label, which `labeled` marks."""

    column: Categories
    positive: str
    negative: str
    labeled: np.ndarray
    y: np.ndarray
    notes: list[str]


def label_counts(table: pd.DataFrame, target: object) -> dict[str, int]:
    """The column's labels as fit_table matches them, and their counts, most common first."""
    return _counts(_target_column(table, target))


def read_labels(table: pd.DataFrame, target: object, positive: object) -> Labels:
    """1 for the positive label, 0 for every other."""
    column = _target_column(table, target)
    counts, key = _counts(column), key_of(text_of(positive))
    if not counts:
        raise ValueError(f'The column "{column.name}" has no labels. Choose another target.')
    if not key or key not in column.keys:
        raise ValueError(f'"{column.name}" has no label "{positive}". {choices(positive, counts)}')
    code = column.keys.index(key)
    name = column.labels[code]
    others = [label for label in counts if label != name]
    if not others:
        raise ValueError(f'Every label in "{column.name}" is "{name}". Two classes are needed.')

    labeled = np.array([bool(key) for key in column.keys])[column.values]
    notes = []
    if unlabeled := np.sum(~labeled):
        notes.append(f'Left out {counted(unlabeled, "row")} with no label in "{column.name}".')
    if len(others) > 1:
        notes.append(
            f'"{column.name}" has {len(counts):,} labels, so this is "{name}" against the rest: '
            f"{listing(others)}."
        )
    if column.respelled:
        notes.append(f"Matched these spellings to their labels: {listing(column.respelled)}.")
    y = (column.values[labeled] == code).astype(int)
    return Labels(column, name, others[0] if len(others) == 1 else f"not {name}", labeled, y, notes)


def _target_column(table: pd.DataFrame, target: object) -> Categories:
    position = find_column(table, target)
    name = text_of(table.columns[position])
    return Categories.of(name, table.iloc[:, position], markers_for(table))


def _counts(column: Categories) -> dict[str, int]:
    counts = np.bincount(column.values, minlength=len(column.labels))
    order = sorted(range(len(counts)), key=lambda code: (-counts[code], column.keys[code]))
    return {column.labels[code]: int(counts[code]) for code in order if column.labels[code]}
