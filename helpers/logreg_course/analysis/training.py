"""Fitting on some of the rows, and choosing the penalty by cross-validation."""

from dataclasses import dataclass

import numpy as np

from logreg_course.analysis.progress import Progress
from logreg_course.analysis.splitting import Split
from logreg_course.core.costs import example_loss
from logreg_course.core.fitting import CollinearError, SeparableError, fit
from logreg_course.data.columns import Categories, Column
from logreg_course.data.design import Design, redundant_terms

PENALTIES = [10_000.0, 1000.0, 100.0, 10.0, 1.0, 0.1, 0.01]
MAX_TERMS = 2000
MAX_ENTRIES = 200_000_000


@dataclass
class Trainer:
    """Everything that it learns, from fills to weights, comes from the rows that it is given."""

    columns: list[Column]
    y: np.ndarray
    keep_redundant: bool
    progress: Progress
    borrowed_penalty: bool = False  # whether some rows had no best fit at lam = 0

    def check_size(self) -> None:
        """Refuses, before any work, a table that would take too long or too much memory."""
        m, categories = len(self.y), [c for c in self.columns if isinstance(c, Categories)]
        steps = Design.learn(categories, np.arange(m)).steps
        n = len(self.columns) - len(steps) + sum(len(step.terms) for step in steps)
        if n > MAX_TERMS or m * n > MAX_ENTRIES:
            raise ValueError(
                f"With an indicator for each category, the table is {m:,} rows by {n:,} columns. "
                f"The limits are {MAX_TERMS:,} columns and {MAX_ENTRIES:,} values in all. Name "
                "fewer columns in features=, or use some of the rows, as in table.sample(100_000)."
            )

    def prepare(self, rows: np.ndarray) -> tuple[Design, np.ndarray]:
        """The design that these rows teach, and their X."""
        design = Design.learn(self.columns, rows)
        X = design.matrix(self.columns, rows)
        if not self.keep_redundant:
            design.dropped = redundant_terms(X)
        return design, design.without_dropped(X)

    def held_scores(self, rows: np.ndarray, held: np.ndarray, lams: list[float]) -> np.ndarray:
        """The scores z of the held rows, one column for each penalty, learned from `rows`."""
        design, X = self.prepare(rows)
        y, thetas = self.y[rows], [np.zeros(0)] * len(lams)
        for k, lam in enumerate(lams):
            try:
                thetas[k] = fit(X, y, lam, start=thetas[k - 1] if k else None)
            except (SeparableError, CollinearError):  # though all the rows together have a best fit
                self.borrowed_penalty = True
                thetas[k] = fit(X, y, min(PENALTIES))
        del X
        return design.matrix(self.columns, held) @ np.column_stack(thetas)

    def cross_validate(self, split: Split, lam: float | None) -> tuple[float, np.ndarray]:
        """The penalty, given or with the least out-of-fold cost, and the training rows' scores."""
        scores = self._out_of_fold(split, PENALTIES[2:5] if lam is None else [lam])
        y = self.y[split.train]

        def cheapest() -> float:
            return min(scores, key=lambda lam: np.mean(example_loss(scores[lam], y)))

        # The cost falls and then rises along the penalties, so look on only where it still falls.
        beyond = {PENALTIES[2]: PENALTIES[:2], PENALTIES[4]: PENALTIES[5:]}
        if lam is None and (further := beyond.get(cheapest())):
            scores |= self._out_of_fold(split, further)
        lam = cheapest()
        return lam, scores[lam]

    def _out_of_fold(self, split: Split, lams: list[float]) -> dict[float, np.ndarray]:
        z = np.zeros((len(self.y), len(lams)))
        for k, held in enumerate(split.folds, start=1):
            tried = ", ".join(f"{lam:g}" for lam in lams)
            self.progress.show(f"Cross-validating lam = {tried}: fold {k} of {len(split.folds)}")
            z[held] = self.held_scores(np.setdiff1d(split.train, held, True), held, lams)
        return dict(zip(lams, z[split.train].T, strict=True))
