"""Lesson 14's form: a file, its target column and the class that counts as 1."""

import re
from collections.abc import Callable
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ipywidgets as widgets
import pandas as pd

from logreg_course.analysis import fit_table, label_counts
from logreg_course.data.datasets import PENGUINS_FILE
from logreg_course.data.reading import read_table
from logreg_course.figures.controls import labeled
from logreg_course.figures.showing import STYLE, as_text, show

_MOST_LABELS = 200


class TableForm:
    """Starts on the penguins' sex. Keywords, such as decimal=",", go to `read_table`."""

    def __init__(self, **reading: Any) -> None:
        self._reading = reading
        self.upload = widgets.FileUpload(description="Upload a file", layout={"width": "170px"})
        self.path = widgets.Text(
            placeholder="mine.csv, then Enter",
            continuous_update=False,
            **labeled("or type its path"),
        )
        self.target = widgets.Dropdown(**labeled("Column to predict"))
        self.positive = widgets.Dropdown(**labeled("Class 1 is"))
        self.button = widgets.Button(description="Fit")
        self.status, self.results = widgets.HTML(), widgets.HTML()
        self._progress = widgets.Output()
        self._table: pd.DataFrame | None = None
        self.upload.observe(self._reporting(self._read_upload), "value")
        self.path.observe(self._reporting(self._read_path), "value")
        self.target.observe(self._reporting(self._offer_labels), "value")
        self.positive.observe(self._reporting(self._confirm), "value")
        self.button.on_click(self._reporting(self._fit))
        self._open(PENGUINS_FILE)
        self.target.value, self.positive.value = "sex", "female"

    def choices(self) -> tuple[pd.DataFrame, Any, str]:
        """The table, the target column and the positive class."""
        if self._table is None:
            raise ValueError("No file is open. Give one in the form.")
        if self.target.value is None or self.positive.value is None:
            raise ValueError("In the form, choose the column to predict and the class that is 1.")
        return self._table, self.target.value, self.positive.value

    def _reporting(self, action: Callable[[], None]) -> Callable[[Any], None]:
        def callback(_: Any) -> None:
            self.results.value = ""
            try:
                action()
            except Exception as error:  # an error in a callback would show nowhere
                self._say("That did not work.", str(error) or type(error).__name__)

        return callback

    def _read_upload(self) -> None:
        for file in self.upload.value:
            self.upload.value = ()  # so that the same file, corrected, can be sent again
            with TemporaryDirectory() as folder:
                path = Path(folder, Path(file["name"]).name)
                path.write_bytes(file["content"])
                self._open(path)

    def _read_path(self) -> None:
        if typed := self.path.value.strip().strip("\"'"):  # Windows copies a path in quotes
            self._open(Path(typed))

    def _open(self, path: Path) -> None:
        self._table, self.target.options = None, []
        self._say(f"Reading {path.name}…", "")
        table = read_table(path, **({} if path == PENGUINS_FILE else self._reading))
        self._opened = f"{path.name} has {len(table):,} rows and {table.shape[1]} columns."
        self._notes = " ".join(table.attrs.get("notes", []))
        self.target.options = [(str(name), name) for name in table.columns]
        self.target.value, self._table = None, table
        self._say(self._opened, f"{self._notes} Choose the column to predict.")

    def _offer_labels(self) -> None:
        self.positive.options = []
        if self._table is None or self.target.value is None:
            return
        counts = label_counts(self._table, self.target.value)
        if len(counts) > _MOST_LABELS:
            raise ValueError(
                f"That column has {len(counts):,} values. Choose one that holds classes."
            )
        self.positive.options = [(f"{label} ({n:,} rows)", label) for label, n in counts.items()]
        self.positive.value = None
        self._say(self._opened, f"{self._notes} Choose the class that counts as 1.")

    def _confirm(self) -> None:
        if self.positive.value is not None:
            question = f"Is “{self.target.value}” “{self.positive.value}”?"
            self._say(self._opened, f"{question} Press Fit, or run the cells below.")

    def _fit(self) -> None:
        choices = self.choices()
        self._say("Fitting…", "")
        failure = None
        with self._progress:  # it would show an exception as a traceback, and swallow it
            try:
                self.results.value = fit_table(*choices)._repr_html_()
            except Exception as error:
                failure = error
        self._progress.outputs = ()
        if failure:
            raise failure
        self._say(self._opened, "Run the cells below to go on with these choices.")

    def _say(self, headline: str, sentences: str) -> None:
        if re.search(r"pass \w+=", sentences, re.IGNORECASE):
            sentences += (
                " (To pass an argument, write it inside TableForm(...) and rerun the cell.)"
            )
        words = as_text(f"<b>{escape(headline)}</b> {escape(sentences)}")
        self.status.value = f'<div role="status">{words}</div>'

    def _ipython_display_(self) -> None:
        rows = [[self.upload, self.path], [self.target, self.positive, self.button]]
        parts = [widgets.Box(row).add_class("logreg-controls") for row in rows]
        parts += [self.status.add_class("logreg-caption"), self._progress]
        parts += [self.results.add_class("logreg-results"), widgets.HTML(STYLE)]
        text = "A form that takes a file, the column to predict and the class that counts as 1."
        show(widgets.VBox(parts).add_class("logreg-live"), as_text(text), text)
