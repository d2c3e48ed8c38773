"""The two tables that explain a fit: its coefficients, and what was done to each column."""

from statistics import NormalDist

import numpy as np
import pandas as pd

from logreg_course.analysis.selection import Selection
from logreg_course.core.fitting import standard_errors
from logreg_course.data.cells import counted, listing
from logreg_course.data.columns import Categories, Column, Numbers
from logreg_course.data.design import MISSING_LABEL, Design, Indicators, Scaling


def coefficient_table(design: Design, theta: np.ndarray, X: np.ndarray, lam: float) -> pd.DataFrame:
    """The weights in each column's own units. X is spent: it is turned back into those units."""
    steps = [step for step, _ in design.kept]
    means = np.array([0, *(step.mean if isinstance(step, Scaling) else 0 for step in steps)])
    scales = np.array([1, *(step.scale if isinstance(step, Scaling) else 1 for step in steps)])
    estimate = theta / scales
    estimate[0] -= estimate @ means
    per_sd = theta * np.array([np.nan, *(column.std() for column in X.T[1:])])
    with np.errstate(over="ignore"):
        table = {"estimate": estimate, "odds_ratio": np.exp(estimate), "per_sd": per_sd}
        if lam == 0:
            X *= scales
            X += means
            errors = standard_errors(estimate, X)
            low, high = (estimate + NormalDist().inv_cdf(p) * errors for p in (0.025, 0.975))
            table |= {"standard_error": errors, "low": low, "high": high}
            table |= {"odds_ratio_low": np.exp(low), "odds_ratio_high": np.exp(high)}
    return pd.DataFrame(table, index=["intercept", *(term for _, term in design.kept)])


def column_table(selection: Selection, design: Design) -> pd.DataFrame:
    """For each column but the target, what it was used as and why."""
    rows = {
        name: ("left out", role.why_not or "it is not among the features")
        for name, role in selection.roles.items()
    }
    terms = design.terms
    for column, step, own in zip(selection.columns, design.steps, design.spans, strict=True):
        repeats = [j for j in own if j in design.dropped]
        sources = dict.fromkeys(terms[k][0].name for j in repeats for k in design.dropped[j])
        cause = f"follows from {listing(sources)}" if sources else "has only one value"
        if len(repeats) == len(own):
            rows[column.name] = ("left out", f"it {cause}")
            continue
        kind, details = _details(column, step)
        if repeats:
            details.append(f"{listing(terms[j][1] for j in repeats)} left out, as it {cause}")
        if why_not := selection.roles[column.name].why_not:
            details.append(f"used because you asked, though {why_not}")
        rows[column.name] = (kind, "; ".join(details))
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=["used as", "details"])


def _details(column: Column, step: Scaling | Indicators) -> tuple[str, list[str]]:
    if isinstance(column, Numbers) and isinstance(step, Scaling):
        details = ["days since 1970, standardized" if column.is_date else "standardized"]
        if column.words:
            details.append(f"{listing(column.words)} counted as missing")
        if gaps := np.isnan(column.values).sum():
            details.append(
                f"{counted(gaps, 'missing value')} filled with the median, {step.fill:g}"
            )
        return "numbers", details

    assert isinstance(column, Categories) and isinstance(step, Indicators)
    baseline = f'the most common, "{step.baseline}"' if step.baseline else "all the rarer labels"
    details = [f"{counted(len(step.levels), 'indicator')}, against {baseline}"]
    if "" in column.keys:
        gaps = counted(np.sum(column.values == column.keys.index("")), "missing value")
        apart = "" in step.levels or step.baseline == MISSING_LABEL
        details.append(f"{gaps} {'made a category' if apart else 'counted with that baseline'}")
    if column.respelled:
        details.append(f"{listing(column.respelled)} matched to another spelling")
    return "categories", details
