"""What must hold of the real lessons, in both editions. nbval runs the worked one."""

import ast
import re

import nbformat
import pytest

from logreg_course.exercises import EXERCISES
from logreg_course.publishing.editions import (
    exercise_function,
    is_exercise,
    lesson_paths,
    practice_edition,
    read_notebook,
)
from logreg_course.publishing.refresh import WIDGET_VIEW, solution_source

each_lesson = pytest.mark.parametrize("path", lesson_paths(), ids=lambda path: path.stem)


def test_the_lessons_are_numbered_from_zero_without_a_gap():
    numbers = [int(path.name[:2]) for path in lesson_paths()]
    assert numbers == list(range(max(numbers) + 1))


def test_every_exercise_is_set_in_exactly_one_cell():
    cells = [cell for path in lesson_paths() for cell in read_notebook(path).cells]
    names = [exercise_function(cell).name for cell in cells if is_exercise(cell)]
    assert sorted(names) == sorted(EXERCISES)


@each_lesson
def test_exercise_cells_match_core_and_pass(path):
    for cell in filter(is_exercise, read_notebook(path).cells):
        assert cell.source == solution_source(cell), "stale: run `make notebooks`"
        assert cell.outputs[-1].data["text/plain"].startswith("Correct.")


@each_lesson
def test_every_cell_is_saved_run_so_that_nbval_compares_it(path):
    notebook = read_notebook(path)
    nbformat.validate(notebook)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    for cell in cells:
        assert not re.search("nbval|raises-exception", f"{cell.source}{cell.metadata}", re.I)


@each_lesson
def test_no_dead_widget_or_warning_is_saved(path):
    notebook = read_notebook(path)
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            assert WIDGET_VIEW not in output.get("data", {})
            assert output.get("name") != "stderr", output.text


@each_lesson
def test_the_practice_edition_holds_no_solution(path):
    worked = read_notebook(path)
    cells = practice_edition(worked).cells
    # Prose may derive a formula; code and outputs may not hand over a finished body.
    code = [cell for cell in cells if cell.cell_type == "code"]
    for solved, blank in zip(worked.cells, cells, strict=True):
        if is_exercise(solved):
            _docstring, *body = exercise_function(blank).body
            assert list(map(ast.unparse, body)) == ["raise NotImplementedError"]
            assert blank.outputs == []
            answer = ast.get_source_segment(solved.source, exercise_function(solved).body[-1])
            if not re.fullmatch(r"return [\w, ]+", answer):
                assert not [cell.source for cell in code if answer in cell.source]
    assert not [cell.source for cell in code if "Solution" in str(cell.outputs)]
