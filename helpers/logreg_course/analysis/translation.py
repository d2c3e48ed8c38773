"""The same model, written out as scikit-learn code. The user's text goes in only as literals."""

import textwrap

import pandas as pd

from logreg_course.analysis.recipe import Recipe
from logreg_course.data.columns import Categories, Numbers
from logreg_course.data.design import MISSING_LABEL, Indicators

_IMPORTS = """\
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
"""
_MODEL = """
scale = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
indicate = OneHotEncoder(categories=list(levels.values()), handle_unknown="ignore")
model = make_pipeline(
    make_column_transformer((scale, numbers), (indicate, list(levels))),
    LogisticRegression(C={C}, solver="newton-cholesky", tol=1e-8),
)
model.fit(X[labeled], y[labeled])
probabilities = model.predict_proba(X)[:, 1]
"""


def scikit_learn_code(recipe: Recipe, positive: str, lam: float) -> str:
    """Code that needs `table` and leaves `model`, and `probabilities` for every row of it."""
    numbers: list[str] = []
    levels: dict[str, list[str]] = {}
    for step, term in recipe.design.kept:
        if isinstance(step, Indicators):
            levels.setdefault(step.name, []).append(term.removeprefix(f"{step.name} = "))
        else:
            numbers.append(step.name)

    used = [*numbers, *levels]
    as_named = [recipe.names[name] for name in used]
    lines = [f"numbers = {_literal(numbers)}", "levels = {  # the labels that get a 0/1 column"]
    lines += [f"    {name!r}: {_literal(labels, 4)}," for name, labels in levels.items()] + ["}"]
    if as_named == used:
        lines.append("X = table[numbers + list(levels)].copy()")
    else:
        lines.append(f"X = table[{as_named!r}].set_axis(numbers + list(levels), axis=1)")
    if levels:
        lines.append(
            f"X[list(levels)] = X[list(levels)].astype('string').fillna({MISSING_LABEL!r})"
        )
    for column in recipe.columns:
        if column.name in used:
            lines += _conversion(column, recipe.converted.get(column.name))

    spellings = _spellings(recipe.target)
    positives = [text for text, label in spellings.items() if label == positive]
    blanks = [text for text, label in spellings.items() if label == MISSING_LABEL != text]
    lines.append(f"labels = table[{recipe.names[recipe.target.name]!r}].astype('string')")
    labeled = "labels.notna()" + (f" & ~labels.isin({blanks!r})" if blanks else "")
    lines += [f"labeled = {labeled}", f"y = labels.isin({positives!r})"]

    imports = _IMPORTS
    if any(recipe.converted.values()):
        imports = "import pandas as pd\n" + imports
    if not all(recipe.converted.values()):
        imports += "from logreg_course.data.columns import Numbers\n"
    model = _MODEL.format(C=f"1 / {lam!r}" if lam else 'float("inf")')
    return imports + "\n" + "\n".join(lines) + "\n" + model


def _conversion(column: Numbers | Categories, pandas_reads_it: bool | None) -> list[str]:
    """The line, if one is needed, that tidies a column as fit_table did."""
    cells = f"X[{column.name!r}]"
    if isinstance(column, Categories):
        fixes = {text: label for text, label in _spellings(column).items() if text != label}
        return [f"{cells} = {cells}.replace({fixes!r})"] if fixes else []
    if pandas_reads_it is None:
        return []
    if pandas_reads_it:
        return [f"{cells} = pd.to_numeric({cells}, errors='coerce')"]
    return [f"{cells} = Numbers.{'of_dates' if column.is_date else 'of'}('', {cells}).values"]


def _spellings(column: Categories) -> dict[str, str]:
    """The label for each text that the code will meet."""
    texts = column.examples.astype("string").items()
    return {text: str(label) or MISSING_LABEL for label, text in texts if not pd.isna(text)}


def _literal(texts: list[str], indent: int = 0) -> str:
    """The list as Python, over several lines if it is long."""
    if len(repr(texts)) <= 70:
        return repr(texts)
    lines = [""]
    for text in texts:
        if lines[-1] and len(lines[-1]) + len(repr(text)) > 80:
            lines.append("")
        lines[-1] += f"{text!r}, "
    body = "\n".join(f"    {line.rstrip()}" for line in lines)
    return "[\n" + textwrap.indent(f"{body}\n]", " " * indent)
