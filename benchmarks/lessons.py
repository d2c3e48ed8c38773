"""What a learner waits for: the import, each lesson from top to bottom, and each check."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import numpy as np
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

import logreg_course as course
from benchmarks.timing import duration, interleaved, markdown_table
from logreg_course.exercises import EXERCISES
from logreg_course.publishing.editions import lesson_paths, read_notebook

# Linux only. ru_maxrss would count the process that started the kernel.
PEAK_MEMORY = """import pathlib
status = pathlib.Path("/proc/self/status")
text = status.read_text("utf-8") if status.exists() else "VmHWM: nan"
print(1024 * float(text.partition("VmHWM:")[2].split()[0]))"""


def run_all(path: Path) -> tuple[float, float, float]:
    """Seconds for the first cell and for all cells in a fresh kernel, and its peak megabytes."""
    notebook, ticks = read_notebook(path), []
    notebook.cells.append(new_code_cell(PEAK_MEMORY))

    def tick(**_: Any) -> None:
        ticks.append(perf_counter())

    with TemporaryDirectory() as folder:
        NotebookClient(notebook, on_cell_execute=tick).execute(cwd=folder)
    return (
        ticks[1] - ticks[0],
        ticks[-1] - ticks[0],
        float(notebook.cells[-1].outputs[0].text) / 1e6,
    )


def lessons() -> str:
    started = perf_counter()
    runs = {path.stem: run_all(path) for path in lesson_paths()}
    whole = perf_counter() - started
    rows = [
        [name, duration(first), duration(every), f"{peak:.0f} MB"]
        for name, (first, every, peak) in runs.items()
    ]
    table = markdown_table(["Lesson", "First cell", "Run All", "Peak memory"], rows)
    cells = sum(every for _, every, _ in runs.values())
    return f"{table}\n\nAll lessons: {cells:.0f} s, or {whole:.0f} s counting each kernel's start."


def imports() -> str:
    def importing(module: str) -> None:
        subprocess.run([sys.executable, "-c", f"import {module}"], check=True)

    times = interleaved({name: partial(importing, name) for name in ("logreg_course", "numpy")}, 7)
    ours, floor = times.values()
    return f"Starting Python with the package: {duration(ours)}, {ours / floor:.1f}× numpy."


def checks() -> str:
    calls = {name: partial(course.check, exercise.solution) for name, exercise in EXERCISES.items()}
    times = interleaved(calls, 5)
    slowest = max(times, key=times.__getitem__)
    return (
        f"Checking an exercise: a median of {duration(median(times.values()))}; "
        f"the slowest is `{slowest}`, at {duration(times[slowest])}."
    )


def growth() -> str:
    def jobs(m: int) -> dict[str, Any]:
        rng = np.random.default_rng(0)
        features, h = rng.normal(size=(m, 10)), rng.random(m)
        y = (rng.random(m) < h).astype(int)
        return {
            "roc_curve": partial(course.roc_curve, y, h),
            "cheapest_threshold": partial(course.cheapest_threshold, y, h, 1, 5),
            "confusion_matrix": partial(course.confusion_matrix, y, h > 0.5),
            "split": partial(course.split, features, y, 0.25, 0),
            "cross_validate": partial(course.cross_validate, features, y, 1, 5),
            "email_features": partial(course.email_features, "Free word! " * m, ["free"] * 48, "!"),
        }

    small, large = jobs(20_000), jobs(200_000)
    times = {name: interleaved({"small": small[name], "large": large[name]}) for name in small}
    ratios = ", ".join(f"`{name}` {t['large'] / t['small']:.0f}×" for name, t in times.items())
    return f"Time for 200,000 rows over time for 20,000: {ratios}."


if __name__ == "__main__":
    print(lessons(), imports(), checks(), growth(), sep="\n\n")
