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
        self._recipes = {}
        for cell in read_notebook(path).cells:
            if cell.cell_type == "code":
                self._run(ast.parse(cell.source))

    def _run(self, code):
        last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else ast.Constant(None)
        with redirect_stdout(io.StringIO()):
            exec(compile(code, "cell", "exec"), self.variables)
            value = eval(ast.unparse(last), self.variables)
        if isinstance(value, LiveFigure):
            self.figures[last.func.attr] = value
            self._recipes[last.func.attr] = ast.unparse(last), dict(self.variables)

    def __getitem__(self, name):
        return self.variables[name]

    def remake(self, figure, **functions):
        """The figure's cell run again, with some of the lesson's functions replaced."""
        expression, variables = self._recipes[figure]
        return eval(expression, variables | functions)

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
