"""Run All on a fresh practice copy. In a file of its own, so that xdist runs it alongside."""

import pytest

from logreg_course.publishing.editions import (
    is_exercise,
    lesson_paths,
    practice_edition,
    read_notebook,
)
from logreg_course.publishing.refresh import run


@pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)
def test_the_untouched_practice_edition_runs_with_every_exercise_blank(path):
    notebook = practice_edition(read_notebook(path))
    run(notebook)
    for cell in notebook.cells:
        outputs = cell.get("outputs", [])
        assert not [output.text for output in outputs if output.get("name") == "stderr"]
        if is_exercise(cell):
            assert outputs[-1].data["text/plain"].startswith("Blank.")
