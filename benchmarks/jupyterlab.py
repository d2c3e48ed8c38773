"""Driving the real `logreg-course` command in Chromium, for the benchmarks and browser tests."""

import json
import os
import shutil
import signal
import subprocess
import sysconfig
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Locator, Page

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
CHROMIUM_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
)
PATIENCE_SECONDS = 90
SCRIPTS = Path(sysconfig.get_path("scripts"))
NOTEBOOK = "window.jupyterapp.shell.currentWidget"


def course_command(scripts: Path = SCRIPTS) -> str:
    """The `logreg-course` in an environment's folder of scripts."""
    command = shutil.which("logreg-course", path=str(scripts))
    if command is None:
        raise FileNotFoundError(f"logreg-course is not installed in {scripts}.")
    return command


def isolated_environment(home: Path) -> dict[str, str]:
    """The environment, with all of Jupyter's settings and state kept under one folder."""
    inherited = {name: value for name, value in os.environ.items() if "JUPYTER" not in name}
    return inherited | {
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "IPYTHONDIR": str(home / "ipython"),
    }


@dataclass
class Course:
    """A running `logreg-course`."""

    process: subprocess.Popen
    folder: Path
    url: str
    token: str
    log: Path


@contextmanager
def running_course(
    home: Path, *options: str, port: int = 0, scripts: Path = SCRIPTS
) -> Iterator[Course]:
    """Run the command in the folder `home`, on a free port unless one is given."""
    log = home / "command.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [
                course_command(scripts),
                "--no-browser",
                "--expose-app-in-browser",
                f"--port={port}",
                *options,
            ],
            cwd=home,
            env=isolated_environment(home),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while b"Ctrl-C" not in log.read_bytes():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The course did not start:\n{log.read_text(encoding='utf-8')}")
            time.sleep(0.05)
        record = max((home / "runtime").glob("jpserver-*.json"), key=os.path.getmtime)
        server = json.loads(record.read_text(encoding="utf-8"))
        yield Course(process, Path(server["root_dir"]), server["url"], server["token"], log)
    finally:
        process.send_signal(signal.SIGTERM)
        try:
            process.wait(timeout=30)
        finally:
            process.kill()


@contextmanager
def chromium() -> Iterator["Browser"]:
    """A headless Chromium: the program named by $CHROMIUM, or else one on the PATH."""
    from playwright.sync_api import sync_playwright  # `running_course` is also used without it

    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else CHROMIUM_NAMES
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        raise FileNotFoundError("Install Chromium, or set CHROMIUM to its path or Chrome's.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=CHROMIUM_OFFLINE)


class Lesson:
    """A notebook open in JupyterLab. A cell is named by a piece of its text."""

    def __init__(self, page: "Page") -> None:
        self.page = page

    def command(self, name: str, **arguments: Any) -> None:
        """Run one of JupyterLab's commands, such as "docmanager:save", to its end."""
        self.page.evaluate(
            """([name, args, seconds]) => Promise.race([
                window.jupyterapp.commands.execute(name, args).then(() => {}),
                new Promise((_, fail) => setTimeout(fail, 1000 * seconds, `${name} timed out`)),
            ])""",
            [name, arguments, PATIENCE_SECONDS],
        )

    def wait_until_idle(self) -> None:
        self.page.wait_for_function(
            f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'",
            timeout=1000 * PATIENCE_SECONDS,
        )

    def cells(self) -> list[dict]:
        """The cells as they would be saved, outputs included."""
        return self.page.evaluate(f"{NOTEBOOK}.model.toJSON().cells")

    def cell(self, text: str) -> "Locator":
        """Select the first code cell that contains the text, and scroll to it."""
        for index, cell in enumerate(self.cells()):
            if cell["cell_type"] == "code" and text in cell["source"]:
                self.page.evaluate(
                    f"""async index => {{
                        const notebook = {NOTEBOOK}.content;
                        notebook.deselectAll();
                        notebook.activeCellIndex = index;
                        await notebook.scrollToItem(index, 'start');
                    }}""",
                    index,
                )
                return self.page.locator(
                    f".jp-NotebookPanel:visible .jp-Cell[data-windowed-list-index='{index}']"
                )
        raise LookupError(f"No code cell contains {text!r}.")

    def run_all(self) -> None:
        """Run every cell and wait. A cell that raises makes this raise."""
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        for cell in self.cells():
            for output in cell.get("outputs", []):
                if output["output_type"] == "error":
                    raise RuntimeError(f"{output['ename']}: {output['evalue']}\n{cell['source']}")

    def run(self, text: str) -> "Locator":
        """Run the first code cell that contains the text, and wait."""
        cell = self.cell(text)
        self.command("notebook:run-cell")
        self.wait_until_idle()
        return cell

    def replace_and_run(self, text: str, source: str) -> "Locator":
        """Type over the first code cell that contains the text, run it, and wait."""
        cell = self.cell(text)
        cell.locator(".cm-content").focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        self.command("notebook:run-cell")
        self.wait_until_idle()
        return cell


@contextmanager
def opened_lesson(browser: "Browser", course: Course, name: str, **page: Any) -> Iterator[Lesson]:
    """Open the notebook whose file name starts with `name`. Keywords go to `new_context`."""
    (path,) = course.folder.glob(f"{name}*.ipynb")
    with browser.new_context(**{"viewport": {"width": 1280, "height": 900}, **page}) as context:
        lesson = Lesson(context.new_page())
        lesson.page.goto(f"{course.url}lab/tree/{path.name}?reset&token={course.token}")
        lesson.wait_until_idle()
        try:
            yield lesson
        finally:
            sessions, token = f"{course.url}api/sessions", {"token": course.token}
            for session in context.request.get(sessions, params={**token}).json():
                if session["path"] == path.name:
                    context.request.delete(f"{sessions}/{session['id']}", params={**token})
