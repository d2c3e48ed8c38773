"""Refresh the worked notebooks: copy each exercise from `core`, run them, save their outputs."""

import argparse
import hashlib
import inspect
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from logreg_course import exercises
from logreg_course.publishing.editions import (
    exercise_function,
    is_exercise,
    lesson_paths,
    notebook_bytes,
    read_notebook,
    worked_edition,
)
from logreg_course.publishing.files import write_atomically

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 120
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
LANGUAGE = {"name": "python", "pygments_lexer": "ipython3"}


def solution_source(cell: NotebookNode) -> str:
    """What an exercise cell should hold: its function as `core` has it now."""
    name = exercise_function(cell).name
    if name not in exercises.EXERCISES:
        raise ValueError(f"There is no exercise named {name}.")
    return "@exercise\n" + inspect.getsource(exercises.EXERCISES[name].solution).rstrip()


def run(notebook: NotebookNode) -> None:
    """Fill in a notebook's outputs, with this Python and in an empty folder."""
    # With no folders to search, the only kernel is this Python's own.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook, km=kernel, timeout=CELL_SECONDS, record_timing=False, store_widget_state=False
    )
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        client.execute(cwd=folder, cleanup_kc=True)


def tidy(notebook: NotebookNode) -> None:
    """Remove what differs from run to run, and the widgets, which die with their kernel."""
    notebook.nbformat_minor = 5
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=KERNEL, language_info=LANGUAGE)
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs = _join_streams(cell.outputs)
            for output in cell.outputs:
                output.get("data", {}).pop(WIDGET_VIEW, None)


def _join_streams(outputs: list[NotebookNode]) -> list[NotebookNode]:
    # nbclient's own option would also move text that is printed after a figure to before it.
    joined: list[NotebookNode] = []
    for output in outputs:
        if output.output_type == "stream" and joined and joined[-1].get("name") == output.name:
            joined[-1].text += output.text
        else:
            joined.append(output)
    return joined


def refresh(path: Path) -> None:
    """Rewrite one notebook, or leave it as it was if a cell fails."""
    notebook = worked_edition(read_notebook(path))
    for cell in filter(is_exercise, notebook.cells):
        cell.source = solution_source(cell)
    run(notebook)
    tidy(notebook)
    write_atomically(path, notebook_bytes(notebook))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: every lesson")
    failures = 0
    for path in parser.parse_args(arguments).notebooks or lesson_paths():
        try:
            refresh(path)
        except (
            CellExecutionError,
            CellTimeoutError,
            DeadKernelError,
            OSError,
            SyntaxError,
            ValueError,
        ) as error:
            failures += 1
            print(f"{path.name} is unchanged: {error}", file=sys.stderr)
        else:
            print(f"Refreshed {path.name}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
