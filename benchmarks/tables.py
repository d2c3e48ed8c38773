"""read_table and fit_table against pandas and a scikit-learn pipeline that do the same job."""

import io
import tempfile
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss, roc_curve
from sklearn.model_selection import StratifiedKFold, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from benchmarks.timing import duration, interleaved, markdown_table
from logreg_course.analysis import fit_table
from logreg_course.analysis.splitting import FOLDS
from logreg_course.analysis.training import PENALTIES
from logreg_course.core.model import sigmoid
from logreg_course.data.datasets import FILES
from logreg_course.data.reading import read_table


def mixed_table(m: int) -> pd.DataFrame:
    """An id, 14 measurements with gaps, 5 counts, 9 columns of categories and a label."""
    rng = np.random.default_rng(0)
    columns: dict[str, object] = {"id": [f"C{i:07d}" for i in rng.permutation(m)]}
    shared, z = rng.normal(size=m), np.full(m, -1.5)
    for j in range(14):
        x = rng.normal(size=m) + shared
        z += 0.3 * rng.normal() * x
        columns[f"size_{j}"] = np.where(rng.random(m) < 0.02, np.nan, (x * 10 ** (j % 4)).round(2))
    for j in range(5):
        columns[f"count_{j}"] = rng.poisson(3 ** (j + 1), m)
    for j, levels in enumerate([2, 2, 3, 3, 4, 5, 6, 8, 12]):
        codes = rng.integers(levels, size=m)
        z += 0.4 * rng.normal(size=levels)[codes]
        columns[f"kind_{j}"] = np.array([f"type {k}" for k in range(levels)], dtype=object)[codes]
    columns["label"] = np.where(rng.random(m) < sigmoid(z), "yes", "no")
    return pd.DataFrame(columns)


def with_scikit_learn(table: pd.DataFrame, target: str, positive: str, solver: str) -> float:
    """Five folds over the same seven penalties, a test and a final fit. Returns the held-out cost.

    It is quicker than GridSearchCV: each fold is prepared once, and fits start from the last.
    """
    table = table.dropna(subset=target)
    X, y = table.drop(columns=[target, "id"], errors="ignore"), table[target] == positive
    numbers = list(X.select_dtypes("number"))
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers),
        (OneHotEncoder(drop="first", handle_unknown="ignore"), X.columns.difference(numbers)),
    )
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.2, stratify=y, random_state=0
    )
    h = np.zeros((len(PENALTIES), len(y_train)))
    for rows, held in StratifiedKFold(FOLDS).split(X_train, y_train):
        X_rows = prepare.fit_transform(X_train.iloc[rows])
        X_held = prepare.transform(X_train.iloc[held])
        model = LogisticRegression(solver=solver, warm_start=True, max_iter=1000)
        for k, lam in enumerate(PENALTIES):
            model.set_params(C=1 / lam).fit(X_rows, y_train.iloc[rows])
            h[k, held] = model.predict_proba(X_held)[:, 1]
    best = np.argmin([log_loss(y_train, row) for row in h])
    roc_curve(y_train, h[best])
    model = LogisticRegression(C=1 / PENALTIES[best], solver=solver, max_iter=1000)
    pipeline = make_pipeline(prepare, model)
    cost = log_loss(y_test, pipeline.fit(X_train, y_train).predict_proba(X_test))
    pipeline.fit(X, y)
    return float(cost)


def compare(name: str, path: Path, target: str, positive: str) -> list[str]:
    """One row of the table. The peer is the quicker of scikit-learn's two solvers."""
    ours, theirs = read_table(path), pd.read_csv(path)
    peers = {
        solver: partial(with_scikit_learn, theirs, target, positive, solver)
        for solver in ("lbfgs", "newton-cholesky")
    }
    with redirect_stdout(io.StringIO()):  # the progress line
        times = interleaved(
            {
                "read_table": partial(read_table, path),
                "read_csv": partial(pd.read_csv, path),
                "fit_table": partial(fit_table, ours, target, positive),
                **peers,
            }
        )
    peer = min(times[solver] for solver in peers)
    return [
        name,
        duration(times["read_table"]),
        duration(times["read_csv"]),
        duration(times["fit_table"]),
        duration(peer),
        f"{peer / times['fit_table']:.1f}×",
        f"{(times['read_csv'] + peer) / (times['read_table'] + times['fit_table']):.1f}×",
    ]


def main() -> None:
    rows = [
        compare("Penguins, 344 × 8", FILES / "penguins.csv", "sex", "female"),
        compare("Tumors, 569 × 31", FILES / "breast_cancer.csv", "diagnosis", "M"),
        compare("Spam, 4,601 × 58", FILES / "spambase.csv", "label", "spam"),
    ]
    with tempfile.TemporaryDirectory() as folder:
        for m in (10_000, 100_000):
            path = Path(folder) / "mixed.csv"
            mixed_table(m).to_csv(path, index=False)
            rows.append(compare(f"Mixed, {m:,} × 30", path, "label", "yes"))
    header = ["Table", "read_table", "read_csv", "fit_table", "scikit-learn"]
    print(markdown_table([*header, "Fit, quicker by", "File to result, quicker by"], rows))


if __name__ == "__main__":
    main()
