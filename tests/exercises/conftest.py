import inspect
import linecache
import re
import textwrap
from itertools import combinations, count

import numpy as np
import pytest

import logreg_course
from logreg_course.exercises import EXERCISES

_CELL_NUMBERS = count()


class Notebook:
    """A namespace with what the lessons import, in which a learner's cells run."""

    def __init__(self):
        core = {
            name: value
            for name, value in vars(logreg_course).items()
            if getattr(value, "__module__", "").startswith("logreg_course.core")
        }
        self.names = core | {"np": np, "re": re, "combinations": combinations}

    def run(self, source):
        """Run a cell, and return the last function that it defines."""
        source, filename = textwrap.dedent(source), f"<cell {next(_CELL_NUMBERS)}>"
        linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
        exec(compile(source, filename, "exec"), self.names)
        return self.names[re.findall(r"^def (\w+)", source, re.MULTILINE)[-1]]

    def answer(self, name, body):
        """Fill in an exercise under the def line that the lesson gives."""
        parameters = inspect.signature(EXERCISES[name].solution).parameters.values()
        header = ", ".join(str(p.replace(annotation=p.empty)) for p in parameters)
        body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
        return self.run(f"def {name}({header}):\n{body}\n")


@pytest.fixture
def notebook():
    return Notebook()
