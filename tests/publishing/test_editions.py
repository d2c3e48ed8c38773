from copy import deepcopy

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from logreg_course.publishing.editions import practice_edition

HEADING = '''@exercise
def double(
    x: float,
) -> float:
    """Twice x.

    Or x plus x.
    """'''
PICTURE = {"text/html": '<img alt="A line" src="data:image/png;base64,AAAA">'}


def practice(*cells):
    notebook = practice_edition(new_notebook(cells=list(cells)))
    nbformat.validate(notebook)
    return notebook.cells


def test_an_exercise_keeps_only_its_heading():
    cell = new_code_cell(HEADING + "\n    # add it to itself\n    y = x + x\n    return y")
    cell.outputs = [new_output("display_data", PICTURE)]
    (blank,) = practice(cell)
    assert blank.source == HEADING + "\n    raise NotImplementedError"
    assert blank.outputs == []


def test_other_cells_keep_their_text_metadata_and_pictures_but_no_other_output():
    metadata = {"slideshow": {"slide_type": "slide"}, "tags": ["wide"]}
    cell = new_code_cell("draw()", execution_count=3, metadata=metadata)
    cell.outputs = [
        new_output("stream", text="0.5"),
        new_output("display_data", {"text/html": "<b>0.5</b>"}),
        new_output("display_data", PICTURE | {"text/plain": "Live figure: a line"}),
        new_output("execute_result", PICTURE, execution_count=3),
    ]
    text, code = practice(new_markdown_cell("@exercise checks your work."), cell)
    assert text.source == "@exercise checks your work."
    assert (code.source, code.metadata, code.execution_count) == ("draw()", metadata, None)
    assert [(output.data, output.execution_count) for output in code.outputs] == [(PICTURE, None)]


def test_the_worked_notebook_is_not_changed():
    lesson = new_notebook(cells=[new_code_cell(HEADING + "\n    return 2 * x")])
    before = deepcopy(lesson)
    practice_edition(lesson)
    assert lesson == before


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (HEADING + "\n    return 2 * x\nprint(double(1))", "one function"),
        ("@exercise\ndef double(x):\n    return 2 * x", "docstring"),
    ],
)
def test_a_cell_that_cannot_be_blanked_is_refused(source, complaint):
    with pytest.raises(ValueError, match=complaint):
        practice(new_code_cell(source))
