"""The regularized cost and its derivatives as `fit` needs them: exact in the tails, and quick.

The formulas are those of costs.py, with three changes. Each is a sum over the rows, not a mean.
Rows are visited a block at a time, so that X is never copied. And columns can be measured from
their middles, which keeps the digits of a timestamp and changes no weight but the intercept.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

BLOCK_ENTRIES = 2**17  # a block and its scores stay in the processor's cache
SINGLE_PRECISION_BLOWUP = 150  # the most that its seven digits can bear


class Point(NamedTuple):
    """Weights, with the cost and the gradient there."""

    theta: np.ndarray
    cost: float
    gradient: np.ndarray


class Curvature(NamedTuple):
    """The inverse of a Hessian, kept as root @ root.T, which loses half as many digits."""

    root: np.ndarray
    sizes: np.ndarray  # the square roots of the Hessian's diagonal
    blowup: float  # inverting the Hessian multiplied its rounding by the square of this

    @property
    def shaky(self) -> bool:
        """Whether the Hessian is nearly singular: columns may be collinear or classes separable."""
        return not self.blowup < 1e5

    def step(self, gradient: np.ndarray) -> np.ndarray:
        """Newton's step, to be subtracted from the weights."""
        return self.root.dot(gradient.dot(self.root))

    def rounding_step(self) -> np.ndarray:
        """The longest step that rounding in one entry of the gradient could cause or hide."""
        j = np.argmax(self.sizes * np.linalg.norm(self.root, axis=1))
        return self.root @ self.root[j] * self.sizes[j] * np.finfo(float).eps


@dataclass(frozen=True)
class Objective:
    """One problem to solve: its rows, their signs and the penalty."""

    X: np.ndarray
    signs: np.ndarray  # 1 for class 1 and -1 for class 0, so sign * score > 0 on a row that's right
    lam: float
    center: np.ndarray  # subtracted from each row

    @cached_property
    def penalty(self) -> np.ndarray:
        """lam for each weight but the intercept."""
        return self.lam * (np.arange(self.X.shape[1]) > 0)

    @cached_property
    def shifted(self) -> bool:
        """Whether any column is measured from its middle."""
        return bool(self.center.any())

    @cached_property
    def class_sizes(self) -> tuple[int, int]:
        """How many rows are of class 0 and of class 1."""
        ones = int(np.count_nonzero(self.signs > 0))
        return len(self.signs) - ones, ones

    def blocks(self, least: int = 1) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The centered rows and their signs, at least `least` rows at a time."""
        size = max(BLOCK_ENTRIES // (self.X.shape[1] + 4), least)
        for first in range(0, len(self.X), size):
            X, signs = self.X[first : first + size], self.signs[first : first + size]
            yield X - self.center if self.shifted else X, signs

    def sample(self, stride: int) -> "Objective":
        """The same problem on every stride-th row. Its sums are about 1 / stride of these."""
        if stride == 1:
            return self
        X = self.X[::stride]
        if X.shape[1] < 32 or not self.X.flags.c_contiguous:  # scattered entries are slow to read
            X = X.copy()
        return Objective(X, self.signs[::stride].copy(), self.lam / stride, self.center)

    def at(self, theta: np.ndarray) -> Point:
        """The cost and the gradient, from one visit to the rows."""
        gradient = self.penalty * theta
        cost = gradient.dot(theta) / 2
        for X, signs in self.blocks():
            against = np.negative(signs, dtype=float)
            wrongness = against * (X @ theta)
            # The odds of the wrong class give h - y without ever rounding it to zero.
            odds = np.exp(np.minimum(wrongness, 40.0))
            cost += np.maximum(np.log1p(odds), wrongness).sum()
            gradient += (against * odds / (1.0 + odds)) @ X
        return Point(theta, cost, gradient)

    def better_of_baseline_and(self, theta: np.ndarray | None) -> Point:
        """The baseline, which is the best fit with the intercept alone, unless theta beats it."""
        zeros, ones = self.class_sizes
        baseline = np.zeros(self.X.shape[1])
        baseline[0] = math.log(ones / zeros)
        if theta is not None:
            point = self.at(theta)
            if point.cost < ones * math.log1p(zeros / ones) + zeros * math.log1p(ones / zeros):
                return point
        return self.at(baseline)

    def downhill(self, point: Point, step: np.ndarray, tries: int = 400) -> Point:
        """Where the step leads, once it has been halved enough not to raise the cost, if ever."""
        allowed = 1e-13 * point.cost
        for _ in range(tries):
            new = self.at(point.theta - step)
            # The cost is convex, so its slope at the far end bounds the rise too, and rounds less.
            if new.cost - point.cost <= allowed or -step.dot(new.gradient) <= allowed:
                return new
            step = step / 2
        return point

    def separated_at(self, point: Point) -> bool:
        """Whether there is no penalty and the cost is less than one misplaced row's alone."""
        return not self.lam and point.cost < 0.69

    def rough_curvature(self, theta: np.ndarray, expected_blowup: float = 0) -> Curvature:
        """The inverse Hessian to a few digits, and of no use if it is shaky."""
        if self.X.size > 20_000 and expected_blowup < SINGLE_PRECISION_BLOWUP:
            curvature = self._by_cholesky(theta, np.float32)  # in half the time
            underflowed = curvature.sizes.min() < 1e-10
            if curvature.blowup < SINGLE_PRECISION_BLOWUP and not underflowed:
                return curvature
        return self._by_cholesky(theta, np.float64)

    def curvature(self, theta: np.ndarray) -> Curvature:
        """The inverse Hessian, as exactly as it can be had, or nan if there is none."""
        curvature = self._by_cholesky(theta, np.float64)
        if not curvature.shaky:
            return curvature
        R = triangle(np.diag(np.sqrt(self.penalty)), self._weighted_rows(theta, np.float64))
        return curvature._replace(root=_invert_triangle(R))

    def largest_moves(self, *steps: np.ndarray) -> np.ndarray:
        """For each step, the most that it changes any row's score."""
        moves = [[np.abs(X @ step).max() for step in steps] for X, _ in self.blocks()]
        return np.max(moves, axis=0)

    def moves_a_score(self, theta: np.ndarray, step: np.ndarray, tolerance: float) -> bool:
        """Whether the step changes any row's score z by more than tolerance * (1 + |z|)."""
        return not all(
            (np.abs(X @ step) <= tolerance * (1 + np.abs(X @ theta))).all()
            for X, _ in self.blocks()
        )

    def centered(self, theta: np.ndarray) -> np.ndarray:
        """The weights that give the same scores on the centered columns."""
        return np.concatenate([[theta[0] + self.center @ theta], theta[1:]])

    def uncentered(self, theta: np.ndarray) -> np.ndarray:
        """The weights (or each column of them) that give the same scores on the given columns."""
        return np.concatenate([[theta[0] - self.center @ theta], theta[1:]])

    def _by_cholesky(self, theta: np.ndarray, precision: type) -> Curvature:
        hessian = np.diag(self.penalty)
        for rows in self._weighted_rows(theta, precision):
            hessian += rows.T @ rows
        sizes = np.sqrt(hessian.diagonal())
        try:
            root = _invert_triangle(np.linalg.cholesky(hessian).T)
        except np.linalg.LinAlgError:
            root = np.full_like(hessian, np.nan)
        # Centering hides how few digits of a far-off column vary, so they are counted here.
        reach = sizes + 1e-10 * sizes[0] * np.abs(self.center) if self.shifted else sizes
        return Curvature(root, sizes, float(np.linalg.norm(reach[:, None] * root)))

    def _weighted_rows(self, theta: np.ndarray, precision: type) -> Iterator[np.ndarray]:
        """Each row times the square root of the sigmoid's slope, which is 1 / (2 + 2 cosh z)."""
        for X, _ in self.blocks(least=min(4 * len(theta), len(self.X) // 3)):
            rows: np.ndarray = X.astype(precision)
            rows *= np.sqrt(0.5 / (1.0 + np.cosh(X @ theta)), dtype=precision)[:, None]
            yield rows


def centers(X: np.ndarray, far_only: bool = False) -> np.ndarray:
    """A middling entry of each column, but 0 for the ones and, if asked, for columns near zero."""
    probe = np.sort(X[:: max(len(X) // 16, 1)], axis=0)
    quarter = len(probe) // 4
    middle, spread = probe[len(probe) // 2], probe[-1 - quarter] - probe[quarter]
    middle[0] = 0
    return middle * (np.abs(middle) > 1000 * np.where(spread, spread, 1)) if far_only else middle


def triangle(first: np.ndarray, blocks: Iterable[np.ndarray]) -> np.ndarray:
    """A triangular R with R.T @ R = A.T @ A, where A is the square `first` above all the blocks."""
    for rows in blocks:
        first = np.asarray(np.linalg.qr(np.vstack([rows, first]), mode="r"))
    return first


def _invert_triangle(R: np.ndarray) -> np.ndarray:
    """The inverse of an upper triangle, by halves: numpy's own would work through all the zeros."""
    if len(R) <= 32:
        return np.linalg.inv(R) if R.diagonal().all() else np.full_like(R, np.nan)
    half = len(R) // 2
    inverse = np.zeros(R.shape)
    inverse[:half, :half] = top = _invert_triangle(R[:half, :half])
    inverse[half:, half:] = bottom = _invert_triangle(R[half:, half:])
    inverse[:half, half:] = -top @ R[:half, half:] @ bottom
    return inverse
