import inspect

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from logreg_course import logit
from logreg_course.publishing.editions import read_notebook
from logreg_course.publishing.refresh import main

SOURCES = [
    "import ipywidgets\nimport numpy as np\nfrom logreg_course import exercise",
    "@exercise\ndef logit(p):\n    return p",
    "print('a', flush=True)\nprint('b')\ndisplay(ipywidgets.IntSlider())\nprint('c')",
    "logit(0.5) == 0 or 1 / 0",
    "open('litter.txt', 'wb').close()",
]


def test_refreshing_takes_exercises_from_core_and_saves_the_same_bytes_each_time(write_notebook):
    paths = [
        write_notebook(
            *map(new_code_cell, SOURCES), *map(new_markdown_cell, ["Same", "Same"]), name=name
        )
        for name in ("one.ipynb", "two.ipynb")
    ]
    assert main(list(map(str, paths))) == 0
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert sorted(paths[0].parent.iterdir()) == paths

    notebook = read_notebook(paths[0])
    nbformat.validate(notebook)
    assert notebook.cells[1].source + "\n" == "@exercise\n" + inspect.getsource(logit)
    before, widget, after = notebook.cells[2].outputs
    assert (before.text, list(widget.data), after.text) == ("a\nb\n", ["text/plain"], "c\n")
    assert "widgets" not in notebook.metadata
    assert "version" not in notebook.metadata.language_info


@pytest.mark.parametrize(
    ("source", "complaint"),
    [("1 / 0", "ZeroDivisionError"), ("@exercise\ndef sigmod(z): ...", "no exercise named sigmod")],
)
def test_a_notebook_that_fails_is_left_as_it_was(write_notebook, capsys, source, complaint):
    path = write_notebook(new_code_cell(source))
    before = path.read_bytes()
    assert main([str(path)]) == 1
    assert complaint in capsys.readouterr().err
    assert path.read_bytes() == before
