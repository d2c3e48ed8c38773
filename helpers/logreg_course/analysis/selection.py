"""Which of a table's columns go into the model."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from logreg_course.data.cells import listing, text_of
from logreg_course.data.columns import (
    Categories,
    Column,
    Numbers,
    Role,
    find_column,
    markers_for,
    role_of,
)


@dataclass
class Selection:
    """The columns in use, the role of every column but the target, and the ids among them."""

    columns: list[Column]
    roles: dict[str, Role]
    ids: dict[str, pd.Series]
    asked: bool
    described: list[Column]  # all that describe an example, whether in use or not


def select_columns(
    table: pd.DataFrame, labeled: np.ndarray, target: str, features: Iterable[object] | None
) -> Selection:
    """The columns named in `features`, or else all that are of use, in the labeled rows."""
    names = list(map(text_of, table.columns))
    if len(set(names)) < len(names):
        repeated = {name: None for name in names if names.count(name) > 1}
        raise ValueError(f"More than one column is called {listing(repeated)}. Rename them.")
    asked = None
    if features is not None:
        wanted = [features] if isinstance(features, str | int) else features
        asked = list(dict.fromkeys(names[find_column(table, name)] for name in wanted))
        if target in asked:
            raise ValueError(f'"{target}" is the target, so it cannot be a feature too.')
        if not asked:
            raise ValueError("features is empty. Name some columns, or leave it out to use all.")

    roles, ids = {}, {}
    columns: dict[str, Column] = {}
    for j, name in enumerate(names):
        if name == target:
            continue
        cells = table.iloc[:, j] if labeled.all() else table.iloc[:, j][labeled]
        role = roles[name] = role_of(name, cells, is_first=j == 0)
        if role.kind in ("id", "free text"):
            ids[name] = cells
        if not role.why_not or name in (asked or []):
            if role.kind == "dates" and not role.numbers:
                columns[name] = Numbers.of_dates(name, cells)
            else:
                columns[name] = role.numbers or Categories.of(name, cells, markers_for(table))
    if not columns:
        reasons = "".join(f' "{name}": {r.why_not}.' for name, r in list(roles.items())[:5])
        advice = " To use one anyway, name it in features=." if roles else ""
        raise ValueError(f'No column is left to predict "{target}" from.{reasons}{advice}')
    used = [columns[name] for name in asked or columns]
    described = [column for name, column in columns.items() if not roles[name].why_not]
    return Selection(used, roles, ids, asked is not None, described)
