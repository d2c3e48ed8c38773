"""Each lesson, run once: its accessibility in both themes, then its slides on a projector."""

import pytest
from playwright.sync_api import expect

from logreg_course.publishing.editions import lesson_paths

PROJECTOR = {"width": 1280, "height": 720}
OUR_CONTENT = ".jp-MarkdownOutput, .jp-OutputArea-output"
SLIDE = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const boxes = [...document.querySelectorAll(".jp-deck-mod-visible")]
        .map(cell => cell.getBoundingClientRect());
    return [Math.min(...boxes.map(box => box.top)), Math.max(...boxes.map(box => box.bottom))];
}"""


@pytest.mark.parametrize("number", [path.name[:2] for path in lesson_paths()])
def test_it_is_accessible_and_each_slide_fits(worked, open_lesson, axe, number):
    lesson = open_lesson(worked, number, viewport={"width": 1280, "height": 12_000})
    lesson.run_all()
    page = lesson.page
    expect(page.locator(".logreg-live[data-labeled]").first).to_be_visible(timeout=30_000)
    for theme in ("JupyterLab Dark", "JupyterLab Light"):
        lesson.command("apputils:change-theme", theme=theme)
        page.locator(f"body[data-jp-theme-name='{theme}']").wait_for(state="attached")
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        assert axe(page, OUR_CONTENT) == []

    page.set_viewport_size(PROJECTOR)
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 0")
    lesson.command("deck:start")
    for index, cell in enumerate(lesson.cells()):
        page.locator(f".jp-deck-mod-visible[data-windowed-list-index='{index}']").wait_for()
        top, bottom = page.evaluate(SLIDE)
        assert 0 <= top < bottom <= PROJECTOR["height"], cell["source"][:80]
        lesson.command("deck:forward")
    lesson.command("deck:stop")


def test_a_slider_is_live_on_a_slide(worked, open_lesson):
    lesson = open_lesson(worked, "06", viewport=PROJECTOR)
    lesson.run_all()
    cell = lesson.cell("learning_rate_explorer")
    lesson.command("deck:start")
    expect(lesson.page.locator(".jp-deck-mod-visible .logreg-live")).to_be_in_viewport(ratio=1)
    track = cell.locator(".noUi-base").first.bounding_box()
    cell.get_by_role("slider").first.hover()
    lesson.page.mouse.down()
    lesson.page.mouse.move(track["x"], track["y"], steps=10)
    lesson.page.mouse.up()
    expect(cell.locator(".logreg-caption")).to_contain_text("Crawling.", timeout=30_000)
    lesson.command("deck:stop")
