"""The result of a check, as text and as HTML."""

import inspect
import re
from dataclasses import dataclass
from html import escape

from logreg_course.exercises.definition import Exercise

# Text keeps the page's color and backgrounds are translucent, so both themes read well.
_COLORS = {"Correct": "0, 158, 115", "Not yet": "213, 94, 0", "Blank": "86, 140, 200"}
_CODE = "color: inherit; background-color: rgba(128, 128, 128, 0.14)"
_BLOCK = f"{_CODE}; margin: 4px 0; padding: 6px 8px; white-space: pre-wrap"


@dataclass(frozen=True, repr=False)
class Verdict:
    """What a check found. As the value of a cell it shows itself."""

    exercise: Exercise | None
    text: str  # our own words, with code between backticks
    evidence: tuple[tuple[str, str], ...] = ()  # labeled values; the learner's text goes only here
    passed: bool = False
    blank: bool = False
    mistake: str | None = None
    earlier: str | None = None  # the earlier exercise that makes this one fail

    @property
    def label(self) -> str:
        return "Correct" if self.passed else "Blank" if self.blank else "Not yet"

    @property
    def message(self) -> str:
        """The verdict in plain text, without its label."""
        return "\n".join([self.text.replace("`", ""), *self._evidence_lines()])

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{self.label}. {self.message}"

    def _repr_html_(self) -> str:
        color = _COLORS[self.label]
        style = (
            f"border-left: 4px solid rgb({color}); background-color: rgba({color}, 0.1); "
            "padding: 4px 10px; line-height: 1.5"
        )
        body = f"<div><strong>{self.label}.</strong> {_prose(self.text)}</div>"
        if self.evidence:
            body += _block("\n".join(self._evidence_lines()))
        if self.exercise:
            folds = _help(self.exercise)
            body += _fold("Hints and solution", folds) if self.passed else folds
        return f'<div style="{style}">{body}</div>'

    def _evidence_lines(self) -> list[str]:
        width = max((len(label) for label, _ in self.evidence), default=0) + 2
        return [
            f"{label + ':':{width}}" + text.replace("\n", "\n" + " " * width)
            for label, text in self.evidence
        ]


def _help(exercise: Exercise) -> str:
    hints = [_fold(f"Hint {i}", _prose(hint)) for i, hint in enumerate(exercise.hints, start=1)]
    return "".join(hints) + _fold("Solution", _block(inspect.getsource(exercise.solution).strip()))


def _fold(title: str, content: str) -> str:
    summary = f'<summary style="cursor: pointer">{title}</summary>'
    return f'<details>{summary}<div style="margin-left: 16px">{content}</div></details>'


def _prose(text: str) -> str:
    return re.sub("`([^`]+)`", rf'<code style="{_CODE}">\1</code>', escape(text, quote=False))


def _block(text: str) -> str:
    return f'<pre style="{_BLOCK}">{escape(text, quote=False)}</pre>'
