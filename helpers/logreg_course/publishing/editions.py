"""The lessons in their two editions: worked, as they are stored, and practice, made from them."""

import ast
from copy import deepcopy
from pathlib import Path

import nbformat
from nbformat import NotebookNode

WORKED = "worked"
PRACTICE = "practice"
METADATA_KEY = "logreg_course"

_PACKAGE = Path(__file__).resolve().parents[1]
CHECKOUT = _PACKAGE.parents[1]


def lesson_paths() -> list[Path]:
    """The worked notebooks, in order: a wheel holds them in the package, a checkout beside it."""
    packaged = _PACKAGE / "notebooks"
    folder = packaged if packaged.is_dir() else CHECKOUT / "notebooks"
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))


def read_notebook(path: Path) -> NotebookNode:
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)


def notebook_bytes(notebook: NotebookNode) -> bytes:
    """A notebook's file, the same on every system."""
    return (nbformat.writes(notebook) + "\n").encode("utf-8")


def is_exercise(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and cell.source.startswith("@exercise")


def exercise_function(cell: NotebookNode) -> ast.FunctionDef:
    """The one function that an exercise cell holds."""
    match ast.parse(cell.source).body:
        case [ast.FunctionDef() as function]:
            return function
    raise ValueError(f"An exercise cell must hold one function and nothing else:\n{cell.source}")


def exercise_heading(cell: NotebookNode) -> str:
    """An exercise cell's text up to the end of its docstring."""
    function = exercise_function(cell)
    if ast.get_docstring(function) is None:
        raise ValueError(f"The exercise {function.name} needs a docstring.")
    return "\n".join(cell.source.split("\n")[: function.body[0].end_lineno])


def is_picture(output: NotebookNode) -> bool:
    return "<img" in output.get("data", {}).get("text/html", "")


def is_live_figure(output: NotebookNode) -> bool:
    return output.get("data", {}).get("text/plain", "").startswith("Live figure")


def worked_edition(lesson: NotebookNode) -> NotebookNode:
    return _labeled_copy(lesson, WORKED)


def practice_edition(lesson: NotebookNode) -> NotebookNode:
    """The lesson with its exercises blank, and with no outputs but the still pictures.

    A live figure goes too: its title would answer the question that the learner is to predict.
    """
    notebook = _labeled_copy(lesson, PRACTICE)
    for cell in notebook.cells:
        if is_exercise(cell):
            cell.source = exercise_heading(cell) + "\n    raise NotImplementedError"
            cell.outputs = []
        if cell.cell_type == "code":
            cell.outputs = [o for o in cell.outputs if is_picture(o) and not is_live_figure(o)]
            for counted in (cell, *cell.outputs):
                if "execution_count" in counted:
                    counted.execution_count = None
    return notebook


def _labeled_copy(lesson: NotebookNode, edition: str) -> NotebookNode:
    notebook = deepcopy(lesson)
    notebook.metadata[METADATA_KEY] = {"edition": edition}
    return notebook


EDITIONS = {WORKED: worked_edition, PRACTICE: practice_edition}
