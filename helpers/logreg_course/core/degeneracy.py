"""The two ways to have no single best fit: collinear columns and separable classes.

Both are a direction in which the weights can move forever. Along the first no score changes.
Along the second some rows' scores move toward their own class, and none moves away from it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from logreg_course.core.objective import Objective, triangle

COLLINEAR = 1e-9  # a column that others match this closely has too few digits of its own to fit
TIED = 1e-12  # a row this close to a boundary is on it


class _ColumnsError(ValueError):
    def __init__(self, message: str, columns: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.columns = [int(j) for j in columns]


class CollinearError(_ColumnsError):
    """Some columns repeat what others say. Without those in `.columns` (indices), none does."""


class SeparableError(_ColumnsError):
    """A boundary has no row on its wrong side. `.columns` (indices) is what it uses, if known."""


class Geometry:
    """The rows as directions, so that neither a column's units nor an outlier sways a verdict."""

    def __init__(self, objective: Objective, names: Sequence[str]) -> None:
        self.objective, self.names = objective, names

    def refuse_collinear(self) -> None:
        """Raise CollinearError if a column is constant or a combination of those before it."""
        recipes = self._recipes(COLLINEAR)
        if not recipes:
            return
        causes = [self._describe(column, recipe) for column, recipe in recipes.items()]
        m, columns = self.objective.X.shape
        if columns > m:
            causes = [
                f"with more columns ({columns}) than rows ({m}) that is certain, "
                "and the classes are usually separable as well"
            ]
        raise CollinearError(
            "The columns of X are collinear, so many different weights fit equally well: "
            f"{_listed(causes, '; ', 3)}. Leave out {self._named(recipes)}, "
            "or fit with a penalty, such as lam=1.",
            recipes,
        )

    def refuse_separable(self, guess: np.ndarray) -> None:
        """Raise SeparableError if the guessed direction can be mended into one that separates.

        Rows on its wrong side are put on the boundary, until none is left or no direction is.
        """
        direction = guess * self._units
        direction = direction / np.linalg.norm(direction)
        tied = np.zeros((len(guess), len(guess)))
        for _ in guess:
            margins = np.concatenate([rows @ direction for rows in self._rows()])
            if margins.min() >= -TIED and margins.max() > 1000 * TIED:
                raise self.separable_error(np.flatnonzero(np.abs(direction[1:]) > 1e-7) + 1)
            if not margins.min() < -TIED:
                return
            tied = triangle(tied, (rows[rows @ direction < -TIED] for rows in self._rows()))
            _, spreads, axes = np.linalg.svd(tied)
            free = axes[spreads <= TIED * spreads[0] / 10]
            direction = free.T @ (free @ direction)
            if np.linalg.norm(direction) < TIED:
                return
            direction /= np.linalg.norm(direction)

    def separable_error(self, columns: Iterable[int] = ()) -> SeparableError:
        """The error for classes that these columns separate."""
        columns = list(columns)
        means = f" by {self._named(columns)}" if 0 < len(columns) <= 5 else ""
        return SeparableError(
            f"The classes are separable{means}: there is a boundary with no row on its wrong side "
            "(rows may lie on it, as when a 0/1 column is 1 in one class only). Larger weights "
            "then always fit better, so no best weights exist. A penalty cures it: try lam=1.",
            columns,
        )

    def least_penalized(self, theta: np.ndarray) -> np.ndarray:
        """Of all the weights that give the same scores as theta, those with the least penalty."""
        recipes = self._recipes(TIED / 10)
        if not recipes:
            return theta
        idle = np.array(list(recipes.values())).T / self._units[:, None]
        idle /= np.linalg.norm(idle[1:], axis=0)
        change = idle @ np.linalg.lstsq(idle[1:], theta[1:], rcond=None)[0]
        return theta if self.objective.moves_a_score(theta, change, 1e-7) else theta - change

    @cached_property
    def _units(self) -> np.ndarray:
        """The size of a typical entry of each column, zeros aside."""
        units = []
        for column, center in zip(self.objective.X.T, self.objective.center, strict=True):
            sizes = np.abs(column[column != center] - center)
            middle = (len(sizes) - 1) // 2
            typical = np.partition(sizes, middle)[middle] if len(sizes) else 1
            units.append(max(typical, 1e-6 * abs(center)))
        return np.array(units)

    def _rows(self) -> Iterator[np.ndarray]:
        """Blocks of rows of length 1, each turned around if it is of class 0."""
        for X, signs in self.objective.blocks(least=4 * len(self.names)):
            rows = X / self._units
            yield rows * (signs / np.linalg.norm(rows, axis=1))[:, None]

    def _recipes(self, tolerance: float) -> dict[int, np.ndarray]:
        """For each column that those before it can make, weights under which every score is 0."""
        n = len(self.names)
        R = triangle(np.zeros((n, n)), self._rows())
        _, spreads, axes = np.linalg.svd(R)
        idle = axes[spreads <= tolerance * np.linalg.norm(R[:, 0])]
        # Elimination from the last column back leaves one redundant column in each recipe.
        redundant: dict[int, int] = {}
        for column in range(n - 1, 0, -1):
            unused = np.setdiff1d(np.arange(len(idle)), list(redundant.values()))
            if len(unused) and np.abs(idle[unused, column]).max() > 1e-5:
                redundant[column] = row = unused[np.argmax(np.abs(idle[unused, column]))]
                recipe = idle[row] / idle[row, column]
                idle -= np.outer(idle[:, column], recipe)
                idle[row] = recipe
        idle[np.abs(idle) < 10 * tolerance] = 0
        return {column: idle[redundant[column]] for column in sorted(redundant)}

    def _describe(self, column: int, recipe: np.ndarray) -> str:
        others = [j for j in range(1, column) if abs(recipe[j]) > 1e-5]
        cause = f"can be computed from {self._named(others)}" if others else "is constant"
        return f"{self.names[column]} {cause}"

    def _named(self, columns: Iterable[int]) -> str:
        return _listed([self.names[j] for j in columns], ", ", 6)


def _listed(items: Sequence[str], separator: str, most: int) -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return separator.join(items[:most]) + more
