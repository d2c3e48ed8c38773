"""Showing a widget so that readers without a kernel still see something."""

from pathlib import Path

import ipywidgets as widgets
from IPython.display import display

STYLE = f"<style>{Path(__file__).with_name('live.css').read_text(encoding='utf-8')}</style>"
# STYLE travels inside the widget and hides this, so it is seen just when the widget is gone.
_REVIVE = '<p class="logreg-revive"><i>Run this cell to get its controls.</i></p>'


def show(widget: widgets.Widget, html: str, text: str) -> None:
    """One output that holds the widget, a still in HTML and a fixed text."""
    display({**widget._repr_mimebundle_(), "text/html": html, "text/plain": text}, raw=True)
    display({"text/html": _REVIVE}, raw=True)


def as_text(html: str) -> str:
    """A paragraph in which JupyterLab does not take dollar signs for mathematics."""
    return f'<p class="tex2jax_ignore mathjax_ignore">{html}</p>'
