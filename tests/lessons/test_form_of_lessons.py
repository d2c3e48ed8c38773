"""What every lesson owes its reader."""

import re
from pathlib import Path

import pytest

from logreg_course.publishing.editions import is_exercise, lesson_paths, read_notebook

PATHS = lesson_paths()
each_lesson = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


def prose(path):
    return "\n".join(c.source for c in read_notebook(path).cells if c.cell_type == "markdown")


@each_lesson
def test_it_opens_with_a_question_and_closes_with_a_recap_and_the_next_lesson(path):
    cells, following = read_notebook(path).cells, PATHS[(PATHS.index(path) + 1) % len(PATHS)]
    assert re.match(rf"# {path.name[:2]} · .*\n\n\*\*[^*]*\?\*\*", cells[0].source)
    assert 2 <= prose(path).partition("## Recap")[2].count("<details>") <= 3
    assert cells[-1].source.endswith(f"({following.name})")
    assert re.search(r"\*\*(Predict|Decide)", prose(path))


@each_lesson
def test_its_parts_add_up_to_the_minutes_in_both_lists(path):
    minutes = sum(map(int, re.findall(r"^## .*\((\d+) minutes\)", prose(path), re.M)))
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    for listing in (prose(PATHS[0]), readme):
        assert int(re.search(rf"\| \[?{path.name[:2]} [^|]*\| (\d+) \|", listing)[1]) == minutes
    assert path == PATHS[0] or f"In this lesson ({minutes} minutes)" in prose(path)


@each_lesson
def test_every_exercise_is_introduced_just_above_its_cell(path):
    cells = read_notebook(path).cells
    for above, cell in zip(cells, cells[1:], strict=False):
        assert is_exercise(cell) == ("**Exercise.**" in above.source)


@each_lesson
def test_every_picture_has_alt_text_that_says_something(path):
    outputs = [output for cell in read_notebook(path).cells for output in cell.get("outputs", [])]
    bundles = [output.data for output in outputs if "data" in output]
    assert not [kind for bundle in bundles for kind in bundle if kind.startswith("image/")]
    images = re.findall("<img[^>]*>", "".join(bundle.get("text/html", "") for bundle in bundles))
    assert images
    for image in images:
        assert len(re.search('alt="([^"]*)"', image)[1].split()) >= 10, image[:200]
