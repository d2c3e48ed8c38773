"""`fit` against the quicker of scikit-learn's lbfgs and newton-cholesky, at their defaults.

python -m benchmarks.fit [WORD]    only the cases whose name holds WORD
"""

import sys
import tracemalloc
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

import logreg_course as course
from benchmarks.timing import duration, interleaved, markdown_table

SOLVERS = ("lbfgs", "newton-cholesky")
THREADS = {"one thread": 1, "all threads": None}
COST_ROUNDING = 1e-12
Case = tuple[str, np.ndarray, np.ndarray, float]  # name, features, y, lam


class Race(NamedTuple):
    """Our seconds, and the quicker solver with its seconds."""

    ours: float
    solver: str
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


def course_cases() -> Iterator[Case]:
    """The course's data, raw and standardized, and a lesson's curved boundary."""
    tumors, spam, penguins = course.load_tumors(), course.load_spam(), course.load_penguins()
    malignant, pair = tumors.labels == "M", tumors.columns("radius_mean", "texture_mean")
    for name, features, y, lam in [
        ("tumors", pair, malignant, 0.0),
        ("tumors", tumors.features, malignant, 1.0),
        ("penguins", penguins.features, penguins.labels == "Chinstrap", 1.0),
        ("spam", spam.features, spam.labels == "spam", 1.0),
    ]:
        yield f"{name}, raw", features, y, lam
        yield f"{name}, standardized", course.standardize(features, features), y, lam
    curved = course.polynomial_features(course.standardize(pair, pair)[:200], 8)
    yield "tumors, degree 8", course.standardize(curved, curved), malignant[:200], 0.01


def generated(kind: str, m: int, n: int, lam: float) -> Case:
    """Rows whose labels follow a logistic model, with the difficulty that `kind` names."""
    rng = np.random.default_rng([m, n])
    features = rng.standard_normal((m, n))
    if kind == "indicators":  # half the columns are 0/1, set in 30% down to 0.1% of the rows
        features[:, n // 2 :] = rng.random((m, n - n // 2)) < np.geomspace(0.3, 0.001, n - n // 2)
    elif kind == "categories":  # a standardized column for each of ten levels, some very rare
        shares = 0.45 ** np.arange(10)
        levels = rng.choice(10, (m, n // 10, 1), p=shares / shares.sum())
        features = (levels == np.arange(10)).reshape(m, n)
        features = course.standardize(features, features)
    elif kind != "independent":  # each column has a correlation of 0.8 with the one before
        for j in range(1, n):
            features[:, j] = 0.8 * features[:, j - 1] + 0.6 * features[:, j]
    z = features @ rng.standard_normal(n)
    z = 2 * z / z.std() - (6 if kind == "imbalanced" else 0)
    y = rng.random(m) < course.sigmoid(z)
    if kind == "sorted by label":
        order = np.argsort(y)
        features, y = features[order], y[order]
    return kind, features, y, lam


def cases() -> Iterator[Case]:
    """Every case, made only when its turn comes."""
    yield from course_cases()
    for kind, m, n, lam in [
        ("correlated", 1_000, 2, 0.0),
        ("correlated", 1_000, 50, 1.0),
        ("correlated", 2_000, 500, 1.0),
        ("independent", 10_000, 20, 0.0),
        ("imbalanced", 10_000, 100, 1.0),
        ("correlated", 15_000, 300, 1.0),
        ("independent", 15_000, 300, 1.0),
        ("correlated", 50_000, 500, 1.0),
        ("sorted by label", 100_000, 10, 0.0),
        ("imbalanced", 100_000, 30, 1.0),
        ("correlated", 100_000, 100, 0.0),
        ("indicators", 100_000, 100, 1.0),
        ("categories", 100_000, 80, 1.0),
        ("independent", 1_000_000, 2, 0.0),
        ("imbalanced", 1_000_000, 10, 0.0),
        ("sorted by label", 1_000_000, 30, 1.0),
    ]:
        yield generated(kind, m, n, lam)


def peer_fit(solver: str, features: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """scikit-learn's weights, intercept first."""
    model = LogisticRegression(C=1 / lam if lam else np.inf, solver=solver).fit(features, y)
    return np.append(model.intercept_, model.coef_)


def race(contenders: dict[str, Callable[[], np.ndarray]], threads: int | None) -> Race:
    """The contenders timed in turns, with at most this many threads."""
    with threadpool_limits(threads):
        seconds = interleaved(contenders, rounds=3, seconds=1.0)
    solver = min(SOLVERS, key=seconds.__getitem__)
    return Race(seconds["ours"], solver, seconds[solver])


def peak_bytes(run: Callable[[], object]) -> int:
    """The most memory that a call holds at once, beyond what there was before."""
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure(name: str, features: np.ndarray, y: np.ndarray, lam: float) -> tuple[list, list[Race]]:
    """One row of the table, and its races."""
    X, y = course.add_intercept(features), y.astype(int)
    contenders: dict[str, Callable[[], np.ndarray]] = {"ours": partial(course.fit, X, y, lam)}
    contenders |= {solver: partial(peer_fit, solver, features, y, lam) for solver in SOLVERS}
    ours, *theirs = (course.regularized_cost(run(), X, y, lam) for run in contenders.values())
    races = [race(contenders, threads) for threads in THREADS.values()]
    extra = peak_bytes(contenders["ours"])
    row = [
        name,
        f"{len(y):,} × {features.shape[1]}",
        f"{lam:g}",
        duration(races[0].ours),
        f"{duration(races[0].theirs)} ({races[0].solver})",
        *(f"{each.ratio:.1f}×" for each in races),
        "yes" if ours <= min(theirs) * (1 + COST_ROUNDING) else "NO",
        f"{extra / 1e6:.2f} MB ({extra / X.nbytes:.2f} X)",
    ]
    return row, races


def main(word: str = "") -> None:
    """Print the table, then the geometric mean and the lowest of the ratios."""
    warnings.simplefilter("ignore")  # on raw columns lbfgs warns that it stopped short
    results = [measure(*case) for case in cases() if word in case[0]]
    header = ["Data", "Rows × features", "λ", "`fit`", "scikit-learn"]
    header += [f"Speedup, {threads}" for threads in THREADS] + ["Cost no higher", "Extra memory"]
    print(markdown_table(header, [row for row, _ in results]), end="\n\n")
    for index, threads in enumerate(THREADS):
        ratios = [races[index].ratio for _, races in results]
        print(f"With {threads}: geometric mean {geometric_mean(ratios):.1f}×,", end=" ")
        print(f"lowest {min(ratios):.1f}×.")


if __name__ == "__main__":
    main(*sys.argv[1:])
