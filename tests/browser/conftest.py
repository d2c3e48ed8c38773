"""Fixtures that run the real command in a real browser. `make test-browser` runs this folder."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from benchmarks.jupyterlab import chromium, opened_lesson, running_course

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def practice(tmp_path_factory):
    """A running `logreg-course`."""
    with running_course(tmp_path_factory.mktemp("practice")) as course:
        yield course


@pytest.fixture(scope="module")
def worked(tmp_path_factory):
    """A running `logreg-course --worked`."""
    with running_course(tmp_path_factory.mktemp("worked"), "--worked") as course:
        yield course


@pytest.fixture
def open_lesson(browser):
    """`open_lesson(worked, "06")` gives a Lesson with its kernel ready, closed after the test."""
    with ExitStack() as stack:
        yield lambda *lesson, **page: stack.enter_context(opened_lesson(browser, *lesson, **page))


@pytest.fixture(scope="session")
def axe():
    """`axe(page, selector)` lists the serious and critical accessibility faults found there."""
    if not AXE.exists():
        pytest.fail("axe-core is missing. Run: npm ci")

    def violations(page, selector="body"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
        found = page.evaluate("selector => axe.run(selector)", selector)["violations"]
        return [
            f"{fault['id']}: {fault['help']}: {node['html'][:200]}"
            for fault in found
            for node in fault["nodes"]
            if node["impact"] in ("serious", "critical")
        ]

    return violations
