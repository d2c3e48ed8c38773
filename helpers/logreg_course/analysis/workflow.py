"""fit_table: the whole job, from a table to a model and honest scores for it."""

from collections.abc import Iterable
from contextlib import closing

import numpy as np
import pandas as pd

from logreg_course.analysis.explaining import coefficient_table, column_table
from logreg_course.analysis.labels import Labels, read_labels
from logreg_course.analysis.progress import Progress
from logreg_course.analysis.recipe import Recipe
from logreg_course.analysis.result import TableFit
from logreg_course.analysis.scoring import balanced_threshold, giveaways, score_table
from logreg_course.analysis.selection import Selection, select_columns
from logreg_course.analysis.splitting import Split, split_rows
from logreg_course.analysis.training import PENALTIES, Trainer
from logreg_course.core.fitting import CollinearError, SeparableError, fit
from logreg_course.core.inputs import checked_penalty
from logreg_course.core.model import sigmoid
from logreg_course.data.cells import counted, listing
from logreg_course.data.columns import Numbers
from logreg_course.data.design import Design

FEW_HELD_OUT = 20
_CURE = "Leave lam out, and cross-validation will choose a penalty."


def fit_table(
    table: pd.DataFrame,
    target: object,
    positive: object,
    features: Iterable[object] | None = None,
    lam: float | None = None,
) -> TableFit:
    """Logistic regression for whether the column `target` holds the label `positive`.

    features: the columns to use. The default is all but ids, dates, free text and the like.
    lam: the penalty on the weights of the standardized columns. The default is chosen by
        cross-validation; 0 gives standard errors and intervals.
    """
    if not isinstance(table, pd.DataFrame):
        raise ValueError(
            f"table must be a DataFrame, not a {type(table).__name__}. Use read_table(path)."
        )
    if table.empty:
        raise ValueError("The table has no rows.")
    lam = None if lam is None else checked_penalty(lam)
    try:
        with closing(Progress()) as progress:
            return _analyze(table, read_labels(table, target, positive), features, lam, progress)
    except MemoryError:
        pass  # leaving this block frees what was built so far
    raise ValueError(
        "This computer has too little free memory for the table. Name fewer columns in "
        "features=, or use some of the rows, as in table.sample(100_000)."
    )


def _analyze(
    table: pd.DataFrame,
    labels: Labels,
    features: Iterable[object] | None,
    lam: float | None,
    progress: Progress,
) -> TableFit:
    y = labels.y
    selection = select_columns(table, labels.labeled, labels.column.name, features)
    trainer = Trainer(selection.columns, y, selection.asked and lam != 0, progress)
    trainer.check_size()
    progress.show("Holding rows out")
    split = split_rows(labels, selection)

    # A given penalty goes first, because with lam = 0 there may be no answer to wait for.
    final = None if lam is None else _fit_all_rows(trainer, selection, lam)
    lam, out_of_fold = trainer.cross_validate(split, lam)
    validation = y[split.train], sigmoid(out_of_fold)
    threshold = balanced_threshold(*validation)
    progress.show("Scoring the held-out rows")
    z = trainer.held_scores(split.train, split.test, [lam])[:, 0]
    design, theta, coefficients = final or _fit_all_rows(trainer, selection, lam)
    return TableFit(
        target=labels.column.name,
        positive=labels.positive,
        negative=labels.negative,
        lam=lam,
        threshold=threshold,
        coefficients=coefficients,
        columns=column_table(selection, design),
        scores=score_table(y[split.test], z, threshold, float(y[split.train].mean())),
        notes=labels.notes + split.notes + _cautions(labels, selection, split, trainer),
        validation=validation,
        rows=len(y),
        held_out=np.flatnonzero(labels.labeled)[split.test],
        recipe=Recipe.of(table, labels, selection.columns, design, theta),
    )


def _fit_all_rows(
    trainer: Trainer, selection: Selection, lam: float
) -> tuple[Design, np.ndarray, pd.DataFrame]:
    trainer.progress.show("Fitting all the rows")
    design, X = trainer.prepare(np.arange(len(trainer.y)))
    names = ["intercept", *(term for _, term in design.kept)]
    if len(names) == 1:
        raise ValueError("Every feature has only one value, so there is nothing to learn from.")
    used = {step.name for step, _ in design.kept}
    if (
        selection.asked
        and lam == 0
        and (lost := [s.name for s in design.steps if s.name not in used])
    ):
        raise CollinearError(
            f"With lam=0 no weight can be found for {listing(lost)}: constant, or collinear with "
            f"the features before it. Take it out of features. Or: {_CURE}"
        )
    try:
        theta = fit(X, trainer.y, lam)
    except SeparableError as error:
        terms = [names[j] for j in error.columns if j]
        raise SeparableError(
            f"The classes are separable{f' by {listing(terms)}' if terms else ''}, in all rows or "
            f"in some, so with lam=0 the weights would grow forever. {_CURE}"
        ) from None
    except CollinearError as error:
        raise CollinearError(
            f"With lam=0 no weight can be found for {listing(names[j] for j in error.columns)}: "
            f"the columns are collinear, or too many for {counted(len(X), 'row')}. {_CURE}"
        ) from None
    return design, theta, coefficient_table(design, theta, X, lam)


def _cautions(labels: Labels, selection: Selection, split: Split, trainer: Trainer) -> list[str]:
    notes = [
        f'"{name}" gives the answer away almost by itself. If it is not known before the label '
        "is, leave it out of the features."
        for name in giveaways(selection.columns, labels.y)
    ]
    notes += [
        f'"{column.name}" was used as numbers, with {listing(column.words)} counted as missing.'
        for column in selection.columns
        if isinstance(column, Numbers) and column.words
    ]
    negatives, positives = np.bincount(labels.y[split.test])
    count, name = min((positives, labels.positive), (negatives, labels.negative))
    if count < FEW_HELD_OUT:
        notes.append(
            f'The scores are rough: only {counted(count, "row")} of "{name}" could be held out.'
        )
    if any(role.kind == "dates" for role in selection.roles.values()):
        notes.append(
            "The table has dates, but rows were held out at random. If things change over time, "
            "the model will do worse on later rows than its scores say."
        )
    if trainer.borrowed_penalty:
        notes.append(
            "With some rows set aside, the others had no best fit at lam=0, so the scores and the "
            f"threshold used lam={min(PENALTIES)} there. The coefficients have no penalty."
        )
    return notes
