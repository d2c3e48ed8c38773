"""Lessons run in this process, so that tests can reach their variables and their figures."""

import ast
import io
from contextlib import redirect_stdout
from functools import cache

import matplotlib
import pytest

from logreg_course.figures.live import LiveFigure
from logreg_course.publishing.editions import lesson_paths, read_notebook


class Lesson:
    def __init__(self, path):
        self.variables = {"__name__": "notebook"}
        self.figures = {}  # by the name of the function that makes each
        self.recipes = {}
        cells = read_notebook(path).cells
        self.sources = [cell.source for cell in cells if cell.cell_type == "code"]
        self.results = [self.run(source, self.variables) for source in self.sources]

    def run(self, source, variables):
        """What the cell prints, and the caption of its live figure."""
        code, printed = ast.parse(source), io.StringIO()
        last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else ast.Constant(None)
        with redirect_stdout(printed):
            exec(compile(code, "cell", "exec"), variables)
            value = eval(ast.unparse(last), variables)
        if isinstance(value, LiveFigure):
            self.figures.setdefault(last.func.attr, value)
            self.recipes[last.func.attr] = ast.unparse(last)
        return printed.getvalue(), getattr(value, "caption", None)

    def __getitem__(self, name):
        return self.variables[name]

    def remake(self, figure, **functions):
        """The figure's cell run again, with some of the lesson's functions replaced."""
        return eval(self.recipes[figure], self.variables | functions)

    def caption(self, figure, **values):
        """What the figure says with these controls moved and the others at their defaults."""
        live = self.figures[figure]
        defaults = {name: control.value for name, control in live.controls.items()}
        for name, value in values.items():
            live.controls[name].value = value
        caption = " ".join(live.caption)
        for name, value in defaults.items():
            live.controls[name].value = value
        return caption


@pytest.fixture(scope="session")
def lesson():
    """`lesson(6)` is lesson 06, run once."""
    matplotlib.use("agg")
    return cache(lambda number: Lesson(lesson_paths()[number]))
