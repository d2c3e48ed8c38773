"""The static site, opened from disk as a reader without a network would."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import pytest

from logreg_course.publishing.editions import is_exercise, is_picture, lesson_paths, read_notebook
from logreg_course.publishing.site import build

LESSONS = lesson_paths()
LINKS = "nodes => nodes.map(node => node.href || node.src).filter(url => url.startsWith('file:'))"
PROSE = """() => {
    const article = document.querySelector('article').cloneNode(true);
    article.querySelectorAll('pre, code, mjx-container, .cell').forEach(node => node.remove());
    return article.textContent;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert build(folder), "Sphinx gave warnings"
    return folder


@pytest.fixture
def page(browser):
    """A page that fails the test if it needs the network, misses a file or has a script error."""
    with browser.new_context(offline=True) as context:
        page, faults = context.new_page(), []
        page.on("requestfailed", lambda request: faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(error.message))
        yield page
        assert faults == []


def address(site, lesson):
    return (site / "notebooks" / f"{lesson.stem}.html").as_uri()


def test_no_link_is_broken(site, page):
    links = set()
    for path in site.rglob("*.html"):
        page.goto(path.as_uri())
        links.update(page.locator("a[href], link[href], [src]").evaluate_all(LINKS))
    assert {address(site, lesson) for lesson in LESSONS} <= links
    for link in map(urlsplit, links):
        target = Path(url2pathname(link.path))
        assert target.is_file(), link.geturl()
        if link.fragment:
            assert f'id="{unquote(link.fragment)}"' in target.read_text(encoding="utf-8"), link


def test_the_contents_and_previous_and_next_follow_the_lessons(site, page):
    in_order = [address(site, lesson) for lesson in LESSONS]
    page.goto((site / "index.html").as_uri())
    assert (
        page.locator("article .toctree-wrapper").first.locator("a").evaluate_all(LINKS) == in_order
    )
    for following in in_order:
        before = page.url
        page.locator("a.next-page").click()
        page.wait_for_url(following)
        assert page.locator("a.prev-page").evaluate_all(LINKS) == [before]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_has_its_math_its_pictures_and_folded_solutions(site, page, lesson):
    cells = read_notebook(lesson).cells
    page.goto(address(site, lesson))
    page.evaluate("() => window.MathJax?.startup?.promise")

    assert page.locator("mjx-container").count() >= page.locator(".math").count()
    assert page.locator("[data-mjx-error], [data-mml-node=mtext][fill=red]").count() == 0
    assert re.findall(r".{0,30}(?:\$[^\d\s]|\\[a-z(\[]).{0,30}", page.evaluate(PROSE)) == []

    pictures = page.locator(".cell_output img").evaluate_all(
        "images => images.map(image => image.naturalWidth > 0 && image.alt.length > 0)"
    )
    saved = [output for cell in cells for output in cell.get("outputs", []) if is_picture(output)]
    assert pictures == [True] * len(saved)
    assert page.locator(".logreg-revive").count() == 0

    solutions = page.locator("details:has(> summary:text-is('Solution'))").all()
    for solution, cell in zip(solutions, filter(is_exercise, cells), strict=True):
        last_line = cell.source.splitlines()[-1]
        assert last_line not in solution.inner_text()
        solution.locator("summary").click()
        assert last_line in solution.inner_text()
