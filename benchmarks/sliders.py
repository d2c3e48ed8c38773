"""Key press to new picture for every live figure, in JupyterLab and Chromium at 2x density."""

import ast
import sys
from collections.abc import Iterator
from itertools import cycle, permutations
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.jupyterlab import Lesson, chromium, opened_lesson, running_course
from benchmarks.timing import duration, markdown_table
from logreg_course.publishing.editions import is_live_figure, lesson_paths, read_notebook

PRESSES, WARM_UP = 18, 2
PAUSE_MILLISECONDS = 300
PEERS = Path(__file__).with_name("slider_peers.py").read_text(encoding="utf-8")
PAGE = {"viewport": {"width": 1400, "height": 1700}, "device_scale_factor": 2}
# The clock stops after the frame that follows the new image's load, or the new text.
START_CLOCK = """(box, waitsForImage) => {
    window.clock = new Promise(resolve => {
        let pressed;
        const stop = () => requestAnimationFrame(() =>
            setTimeout(() => resolve((performance.now() - pressed) / 1000)));
        const first = {capture: true, once: true};
        window.addEventListener("keydown", key => pressed = key.timeStamp, first);
        if (waitsForImage) return box.addEventListener("load", stop, first);
        const watcher = new MutationObserver(() => { watcher.disconnect(); stop(); });
        watcher.observe(box.querySelector(".widget-html-content"), {childList: true});
    });
}"""
PLAY = """box => new Promise(resolve => {
    const times = [];
    box.addEventListener("load", () => times.push(performance.now()), true);
    box.querySelector(".widget-play button").click();
    setTimeout(() => resolve(times.slice(1).map((time, index) => time - times[index])), 5000);
})"""


def live_figures(path: Path) -> Iterator[str]:
    """The call that makes each live figure of a lesson."""
    for cell in read_notebook(path).cells:
        if any(map(is_live_figure, cell.get("outputs", []))):
            yield ast.unparse(ast.parse(cell.source).body[-1])


def race(lesson: Lesson, call: str) -> dict[str, float]:
    """Each contender's median seconds, pressing a key on each in turn."""
    name = call.partition("(")[0]
    cell = lesson.replace_and_run(name, f"{PEERS}\nmeasured = {call}\ncontenders(measured)")
    cell.locator(".contender-usual img").wait_for()
    cell.locator(".contender-empty").scroll_into_view_if_needed()
    times: dict[str, list[float]] = {"ours": [], "usual": [], "empty": []}
    orders = cycle(permutations(times))  # nobody always follows the slow one
    for press in range(WARM_UP + PRESSES):
        for contender in next(orders):
            box = cell.locator(f".contender-{contender}")
            control = box.locator("[role=slider], textarea").first
            control.focus()
            # Let the page finish with the last press, and start at varying points of a frame.
            lesson.page.wait_for_timeout(PAUSE_MILLISECONDS + 7 * (press % 5))
            keys = ("!", "Backspace") if "email" in name else ("ArrowRight", "ArrowLeft")
            box.evaluate(START_CLOCK, contender != "empty")
            lesson.page.keyboard.press(keys[press % 2])
            times[contender].append(lesson.page.evaluate("window.clock"))
    return {contender: median(taken[WARM_UP:]) for contender, taken in times.items()}


def endurance(lesson: Lesson) -> str:
    """The explorer's play button, and its memory."""
    box = lesson.page.locator(".contender-ours")
    gaps = box.evaluate(PLAY)
    box.locator(".widget-play button").first.click()
    cell = lesson.replace_and_run("measured = ", 'f"{growth_in_megabytes(measured, 1000):.1f}"')
    growth = cell.locator(".jp-OutputArea-output").inner_text().strip("' \n")
    return (
        f"Play in the learning-rate explorer: {len(gaps) + 1} pictures in 5 s, a median of "
        f"{median(gaps):.0f} ms apart and at most {max(gaps):.0f} ms. "
        f"1,000 moves grew the kernel by {growth} MB."
    )


def main(numbers: list[str]) -> None:
    rows, notes = [], []
    paths = [path for path in lesson_paths() if not numbers or path.name[:2] in numbers]
    with (
        TemporaryDirectory() as home,
        running_course(Path(home), "--worked") as course,
        chromium() as browser,
    ):
        for path in paths:
            with opened_lesson(browser, course, path.name[:2], **PAGE) as lesson:
                lesson.run_all()
                for call in live_figures(path):
                    name, times = (
                        call.partition("(")[0].removeprefix("figures."),
                        race(lesson, call),
                    )
                    ratios = times["usual"] / times["ours"], times["ours"] / times["empty"]
                    label = f"{path.name[:2]} `{name}`"
                    rows.append(
                        [label, *map(duration, times.values()), *(f"{r:.1f}×" for r in ratios)]
                    )
                    if name == "learning_rate_explorer":
                        notes.append(endurance(lesson))
    header = [
        "Figure",
        "Ours",
        "`interact`",
        "Empty callback",
        "Quicker than `interact`",
        "Ours / empty",
    ]
    print(markdown_table(header, rows), *notes, sep="\n\n")


if __name__ == "__main__":
    main(sys.argv[1:])
