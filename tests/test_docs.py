import inspect
import re
from pathlib import Path

import logreg_course

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_every_public_function_is_documented_with_its_real_parameters():
    manual = page("functions.md") + page("your-own-data.md")
    for name in logreg_course.__all__:
        listed = re.search(rf"`{name}\(([^)]*)\)`", manual)[1]
        names = re.findall(r"(?:^|, )(\w+)", listed)
        real = list(inspect.signature(getattr(logreg_course, name)).parameters)
        assert names == (real[: len(names)] if "..." in listed else real), name


def test_each_formula_names_a_public_function():
    names = re.findall(r"^\| \d\d \|.*\| `(\w+)`", page("notation.md"), re.M)
    assert names and set(names) <= set(logreg_course.__all__)


def test_the_example_runs(capsys):
    exec(re.search("```python\n(.*?)```", page("functions.md"), re.S)[1], {})
    assert "-19.8494" in capsys.readouterr().out
