"""From columns to the matrix X. Whatever is learned on the way comes from the rows given."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

import numpy as np

from logreg_course.data.columns import Categories, Column, Numbers

MAX_LEVELS = 100
MISSING_LABEL = "(missing)"
_NOTHING_NEW = 1e-10  # the share of a term's sum of squares that earlier terms leave unexplained


@dataclass
class Scaling:
    """How a column of numbers becomes a column of X."""

    name: str
    fill: float
    mean: float
    scale: float

    @classmethod
    def learn(cls, column: Numbers, rows: np.ndarray) -> "Scaling":
        values = column.values[rows]
        ordered = np.sort(values)  # nan goes last; sorting is quicker than np.median
        known = ordered[: np.searchsorted(ordered, np.nan)]
        fill = float(known[(len(known) - 1) // 2] + known[len(known) // 2]) / 2 if len(known) else 0
        if not len(known) or known[0] == known[-1]:
            return cls(column.name, fill, fill, 1.0)
        values[np.isnan(values)] = fill
        span = known[-1] - known[0]  # divided out, so that squares neither overflow nor vanish
        return cls(column.name, fill, float(values.mean()), float(span * (values / span).std()))

    @property
    def terms(self) -> list[str]:
        return [self.name]

    def write(self, column: Column, rows: np.ndarray, out: np.ndarray) -> None:
        values = column.values[rows]
        values[np.isnan(values)] = self.fill
        values -= self.mean
        np.divide(values, self.scale, out=out[:, 0])


@dataclass
class Indicators:
    """How a column of categories becomes 0/1 columns. Any label without one is the baseline."""

    name: str
    levels: dict[str, str]  # the label of each key that has an indicator
    baseline: str | None  # None if the baseline is all the rarer labels together

    @classmethod
    def learn(cls, column: Categories, rows: np.ndarray) -> "Indicators":
        counts = np.bincount(column.values[rows], minlength=len(column.keys))
        if "" in column.keys:
            gap = column.keys.index("")
            counts[gap] *= counts[gap] >= min(10, len(rows) / 10)  # too few to learn from
        common = np.argsort(-counts, kind="stable")[: min(np.count_nonzero(counts), MAX_LEVELS + 1)]
        first, *others = sorted(common, key=lambda code: (-counts[code], column.keys[code]))
        pooled = np.count_nonzero(counts) > MAX_LEVELS + 1
        chosen = sorted([first, *others[:-1]] if pooled else others, key=column.keys.__getitem__)
        levels = {column.keys[code]: column.labels[code] or MISSING_LABEL for code in chosen}
        return cls(column.name, levels, None if pooled else column.labels[first] or MISSING_LABEL)

    @property
    def terms(self) -> list[str]:
        return [f"{self.name} = {label}" for label in self.levels.values()]

    def write(self, column: Column, rows: np.ndarray, out: np.ndarray) -> None:
        assert isinstance(column, Categories)
        codes, code_of = column.values[rows], {key: i for i, key in enumerate(column.keys)}
        for j, key in enumerate(self.levels):
            out[:, j] = codes == code_of.get(key, -1)


@dataclass
class Design:
    """The steps that make X, one for each column of the table."""

    steps: list[Scaling | Indicators]
    dropped: dict[int, list[int]] = field(default_factory=dict)  # and the terms that each repeats

    @classmethod
    def learn(cls, columns: Sequence[Column], rows: np.ndarray) -> "Design":
        """The fills, scales and categories of these rows."""
        return cls(
            [
                Scaling.learn(c, rows) if isinstance(c, Numbers) else Indicators.learn(c, rows)
                for c in columns
            ]
        )

    @property
    def terms(self) -> list[tuple[Scaling | Indicators, str]]:
        """The step and the name of each term after the intercept, dropped ones included."""
        return [(step, term) for step in self.steps for term in step.terms]

    @property
    def spans(self) -> list[range]:
        """For each step, the positions of its own terms in `terms`."""
        edges = accumulate((len(step.terms) for step in self.steps), initial=0)
        return [range(start, stop) for start, stop in pairwise(edges)]

    @property
    def kept(self) -> list[tuple[Scaling | Indicators, str]]:
        """The step and the name of each column of X after the ones."""
        return [term for j, term in enumerate(self.terms) if j not in self.dropped]

    def matrix(self, columns: Sequence[Column], rows: np.ndarray) -> np.ndarray:
        """X for these rows."""
        X = np.empty((len(rows), 1 + len(self.terms)), order="F")
        X[:, 0] = 1
        for step, column, own in zip(self.steps, columns, self.spans, strict=True):
            step.write(column, rows, X[:, 1 + own.start : 1 + own.stop])
        return self.without_dropped(X)

    def without_dropped(self, X: np.ndarray) -> np.ndarray:
        """Closes the gaps in place, because X can be most of the memory in use."""
        kept = [0, *(j + 1 for j in range(X.shape[1] - 1) if j not in self.dropped)]
        for new, old in enumerate(kept):
            if new != old:
                X[:, new] = X[:, old]
        return X[:, : len(kept)]


def redundant_terms(X: np.ndarray) -> dict[int, list[int]]:
    """Each term that earlier ones add up to, with those terms. The column of ones is no term."""
    products = X.T @ X
    sizes = np.sqrt(np.diag(products)).clip(min=1e-100)
    products /= np.outer(sizes, sizes)
    with suppress(np.linalg.LinAlgError):  # the usual case, settled at once
        if np.diag(np.linalg.cholesky(products)).min() ** 2 >= _NOTHING_NEW:
            return {}
    # Gram-Schmidt on the products: row k of `basis` builds the k-th perpendicular direction.
    basis, found, rank = np.zeros_like(products), {}, 0
    for j in range(len(products)):
        overlaps = basis[:rank, :j] @ products[:j, j]
        recipe, left = overlaps @ basis[:rank, :j], products[j, j] - overlaps @ overlaps
        if left < _NOTHING_NEW:
            found[j - 1] = np.flatnonzero(np.abs(recipe[1:]) > 1e-5).tolist()
        else:
            basis[rank, : j + 1] = np.append(-recipe, 1) / np.sqrt(left)
            rank += 1
    # Once there are as many columns as different rows, any further one is a sum of many.
    if any(len(sources) > 2 for sources in found.values()):
        fingerprints = X[:20_000] @ np.random.default_rng(0).normal(size=X.shape[1])
        if rank >= len(np.unique(fingerprints.round(8))):
            return {j: sources for j, sources in found.items() if len(sources) <= 2}
    return found
