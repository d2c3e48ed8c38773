"""Build the worked edition and the manual into a static site, with Sphinx and MyST-NB."""

import shutil
import sys
from importlib.metadata import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from logreg_course.exercises import EXERCISES
from logreg_course.publishing.editions import (
    CHECKOUT,
    exercise_function,
    exercise_heading,
    is_exercise,
    lesson_paths,
    notebook_bytes,
    read_notebook,
)

TITLE = "Logistic regression, built by hand"
# One file that needs no fonts, so that the site reads offline.
MATHJAX = CHECKOUT / "node_modules" / "mathjax" / "es5" / "tex-svg-full.js"
STILL_NOTE = (
    '<p class="still-note">This is a still picture. In JupyterLab it has controls: '
    'see <a href="../README.html">how to run the course</a>.</p>'
)
FRONT_PAGE = """# {title}

{summary}

These pages are the worked edition, for reading. To write the functions yourself, have them
checked and move the sliders, [run the course](README.md).

```{{toctree}}
:caption: Lessons
:maxdepth: 1
:glob:

notebooks/*
```

```{{toctree}}
:caption: Manual
:maxdepth: 1

Running the course <README>
{manual}
```
"""
SETTINGS = {
    "project": TITLE,
    "html_title": TITLE,
    "html_theme": "furo",
    "html_show_copyright": False,
    "html_copy_source": False,
    "html_static_path": [str(MATHJAX), str(Path(__file__).with_name("site.css"))],
    "html_css_files": ["site.css"],
    "mathjax_path": MATHJAX.name,
    "extensions": ["myst_nb"],
    "include_patterns": ["index.md", "README.md", "docs/*.md", "notebooks/*.ipynb"],
    "nb_execution_mode": "off",
    "nb_render_markdown_format": "myst",
    "myst_enable_extensions": ["dollarmath", "html_image"],
    "myst_dmath_double_inline": True,
    "myst_heading_anchors": 3,
    "suppress_warnings": ["myst.header"],
}


def folded_exercise(cell: NotebookNode) -> NotebookNode:
    """An exercise as text: its heading, then its hints and its solution, folded."""
    hints = EXERCISES[exercise_function(cell).name].hints
    folds = {f"Hint {number}": hint for number, hint in enumerate(hints, start=1)}
    folds["Solution"] = _listing(cell.source)
    details = [
        f"<details><summary>{title}</summary>\n\n{text}\n\n</details>"
        for title, text in folds.items()
    ]
    return new_markdown_cell(
        "\n\n".join([_listing(exercise_heading(cell) + "\n    ..."), *details])
    )


def _listing(source: str) -> str:
    return "```python\n" + source.removeprefix("@exercise\n") + "\n```"


def reading_edition(lesson: Path) -> NotebookNode:
    """A lesson for someone who cannot run it."""
    notebook = read_notebook(lesson)
    notebook.cells = [
        folded_exercise(cell) if is_exercise(cell) else cell for cell in notebook.cells
    ]
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if 'class="logreg-revive"' in output.get("data", {}).get("text/html", ""):
                output.data = {"text/html": STILL_NOTE}
    return notebook


def write_sources(folder: Path) -> None:
    """Lay the pages out as in the checkout, beside the files that they may link to."""
    for name in ("docs", "helpers", "benchmarks", "tests"):
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, folder / name)
    for name in ("README.md", "LICENSE", "Makefile", "pyproject.toml", "requirements.txt"):
        shutil.copy(CHECKOUT / name, folder)
    (folder / "notebooks").mkdir()
    for lesson in lesson_paths():
        (folder / "notebooks" / lesson.name).write_bytes(notebook_bytes(reading_edition(lesson)))
    front_page = FRONT_PAGE.format(
        title=TITLE,
        summary=metadata("logreg-course")["Summary"],
        manual="\n".join(f"docs/{page.stem}" for page in sorted(folder.glob("docs/*.md"))),
    )
    (folder / "index.md").write_text(front_page, encoding="utf-8")


def build(destination: Path) -> bool:
    """Write the site. False if Sphinx gave a warning, as it does for a broken link."""
    if not MATHJAX.exists():
        raise FileNotFoundError("MathJax is missing. Run: npm ci")
    with TemporaryDirectory() as scratch, docutils_namespace():
        sources, pages = Path(scratch, "sources"), Path(scratch, "pages")
        sources.mkdir()
        write_sources(sources)
        sphinx = Sphinx(
            sources,
            None,
            pages,
            Path(scratch, "doctrees"),
            "html",
            dict(SETTINGS),
            status=None,
            warningiserror=True,
        )
        sphinx.build()
        shutil.copytree(pages, destination, dirs_exist_ok=True)
    return sphinx.statuscode == 0


if __name__ == "__main__":
    site = CHECKOUT / "site"
    if (site / "searchindex.js").exists():  # an earlier build, whose pages may be out of date
        shutil.rmtree(site)
    if not build(site):
        sys.exit("The site has the faults listed above.")
    print(f"Open {(site / 'index.html').as_uri()}")
