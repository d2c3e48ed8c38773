"""The data sets that ship with the course. Their credits are in files/CREDITS.md."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np

FILES = Path(__file__).parent / "files"
PENGUINS_FILE = FILES / "penguins.csv"
SPAM_CHARACTERS = ";([!$#"


@dataclass(frozen=True)
class Dataset:
    """A label and a row of measurements for each example."""

    labels: np.ndarray
    features: np.ndarray
    names: list[str]

    def columns(self, *names: str) -> np.ndarray:
        """The named measurements, as an array with a column for each."""
        for name in names:
            if name not in self.names:
                raise ValueError(
                    f"No column is called {name!r}. There are: {', '.join(self.names)}."
                )
        return self.features[:, [self.names.index(name) for name in names]]

    def column(self, name: str) -> np.ndarray:
        """One measurement, as a flat array."""
        return self.columns(name)[:, 0]


def load_tumors() -> Dataset:
    """569 breast tumors, labeled "M" (malignant) or "B" (benign), with 30 measurements each."""
    return _load("breast_cancer.csv", slice(1, None))


def load_spam() -> Dataset:
    """4,601 emails, labeled "spam" or "not spam", with 57 counts of words, marks and capitals."""
    return _load("spambase.csv", slice(1, None))


def load_penguins() -> Dataset:
    """The 342 penguins that were measured, labeled by species, with four measurements each."""
    return _load("penguins.csv", slice(2, 6))


def load_o_rings() -> Dataset:
    """23 shuttle flights, labeled "damage" or "none", with the launch temperature in °F."""
    return _load("o_rings.csv", slice(1, None))


def _load(filename: str, measurements: slice) -> Dataset:
    header, *rows = _read(filename)
    measured = [row for row in rows if "NA" not in row[measurements]]
    labels = np.array([row[0] for row in measured])
    features = np.array([row[measurements] for row in measured], dtype=float)
    return Dataset(labels, features, header[measurements])


def _read(filename: str) -> list[list[str]]:
    with (FILES / filename).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))
