"""Each way to install the course, in a new environment outside the checkout.

These download the dependencies, so only `make test-package` runs them.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.jupyterlab import running_course
from logreg_course.publishing.editions import CHECKOUT, lesson_paths

LIST_FILES = "import importlib.metadata as m; print(*m.files('logreg-course'), sep='\\n')"


def run(*words, cwd):
    return subprocess.run(
        words, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8"
    ).stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "uv", "build", "--wheel", "--sdist", "-o", dist, cwd=CHECKOUT)
    (wheel,), (sdist,) = dist.glob("*.whl"), dist.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{CHECKOUT.as_uri()}"}


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_holds_the_whole_course(sources, kind, tmp_path):
    scripts = tmp_path / "env" / Path(sys.executable).parent.name
    python = scripts / Path(sys.executable).name
    pins = (CHECKOUT / "requirements.txt").read_text(encoding="utf-8").replace("-e .\n", "")
    (tmp_path / "pins.txt").write_text(pins, encoding="utf-8")
    uv = (sys.executable, "-m", "uv")
    run(*uv, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(*uv, "pip", "install", "-p", python, "-c", "pins.txt", sources[kind], cwd=tmp_path)

    helpers = CHECKOUT / "helpers"
    tracked = run("git", "ls-files", cwd=helpers).splitlines()
    assert set(tracked) <= set(run(python, "-c", LIST_FILES, cwd=tmp_path).splitlines())

    with running_course(tmp_path, scripts=scripts) as course:
        lessons = sorted(course.folder.iterdir())
    assert [path.name for path in lessons] == [path.name for path in lesson_paths()]

    # Only this shows a library that a lesson needs and pyproject.toml lists under the tests alone.
    to_run = lessons if kind == "wheel" else lessons[:1]
    run(python, "-m", "logreg_course.publishing.refresh", *to_run, cwd=tmp_path)
