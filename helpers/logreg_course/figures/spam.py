"""Figures for lesson 13: skewed features, and an email scored as it is typed."""

from collections.abc import Callable

import ipywidgets as widgets
import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.model import sigmoid
from logreg_course.data.datasets import SPAM_CHARACTERS
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.picture import still
from logreg_course.figures.style import BLUE, GRAY, ORANGE, PURPLE, new_panels

_BARS = 7
_LONGEST_BAR = 5


@still
def skew(raw: np.ndarray, logged: np.ndarray, name: str) -> tuple[Axes, str]:
    panels = new_panels("A logarithm spreads out a skewed feature", "AB", 3)
    for panel, values, label in zip(panels, (raw, logged), (name, f"log of {name}"), strict=True):
        panel.stairs(*np.histogram(values, 40), fill=True, color=PURPLE)
        panel.set(xlabel=label, ylabel="emails")
        panel.locator_params(axis="x", nbins=5)
    return panels[0], (
        f"Two histograms of {name}. Raw, nearly all emails fall in the first bar and a few lie "
        "very far to the right. After the logarithm they form one broad hill."
    )


def email_explorer(
    email_features: Callable,
    words: list[str],
    prepare: Callable,
    theta: np.ndarray,
    threshold: float,
) -> LiveFigure:
    """A typed email's probability of being spam. `prepare` turns rows of features into X."""
    watched = Watched("email_features", email_features)
    names = [f"“{token}”" for token in [*words, *SPAM_CHARACTERS]]
    names += ["mean capital run", "longest capital run", "total capitals"]
    empty = np.append(np.zeros(len(names) - 3), np.ones(3))

    def background() -> list[Axes]:
        title = "Each word pushes the score toward spam or away from it"
        panels = gauge, pushes = new_panels(title, "A;B", 3.8, 7.2, height_ratios=[1, 7])
        gauge.set(xlim=(0, 1), ylim=(0, 1), yticks=[], facecolor="#F0F0F0")
        gauge.set_title("Probability of spam (the black line is the threshold)")
        pushes.axvline(0, color=GRAY, linewidth=1)
        pushes.set(xlim=(-_LONGEST_BAR, _LONGEST_BAR), ylim=(_BARS - 0.4, -0.6), yticks=[])
        pushes.set_xlabel("the largest pushes on the score z, compared with an empty email")
        for panel in panels:
            panel.spines["left"].set_visible(False)
        return panels

    def move(frame: Frame, text: str) -> Caption:
        gauge, bars = frame.panels
        features = watched(text, list(words), SPAM_CHARACTERS, shape=empty.shape)
        row, blank = prepare(np.array([features, empty]))
        h, pushes = float(sigmoid(row @ theta)), ((row - blank) * theta)[1:]
        frame.fill(gauge, [_bar(h, 0.5, 0.3)], color=ORANGE if h >= threshold else BLUE)
        frame.line(gauge, [threshold] * 2, [0, 1], linewidth=2)
        largest = [j for j in np.argsort(-np.abs(pushes))[:_BARS] if pushes[j]]
        for place, j in enumerate(largest):
            push, side = pushes[j], int(pushes[j] > 0)
            frame.fill(bars, [_bar(push, place, 0.35)], color=(BLUE, ORANGE)[side])
            frame.text(bars, 0.1 - 0.2 * side, place, names[j], align=side)
        listed = ", ".join(f"{names[j]} {pushes[j]:+.1f}" for j in largest[:3]) or "none"
        cut = " The longest bar runs off the chart." if np.abs(pushes).max() > _LONGEST_BAR else ""
        verdict = "sent to the spam folder" if h >= threshold else "delivered"
        return f"Probability of spam {h:.3f}: {verdict}.", f"Largest pushes: {listed}.{cut}"

    box = widgets.Textarea(
        "Dear customer, you can get a FREE sample from our shop. It will be sent today!",
        description="Your email",
        rows=3,
        layout={"width": "690px", "max_width": "98%"},
    )
    alt = (
        "A bar for the typed email's probability of being spam, and below it bars for the words "
        "and marks that push its score hardest, toward spam to the right and away to the left."
    )
    return LiveFigure(background, move, {"text": box}, [watched], alt)


def _bar(length: float, middle: float, half_height: float) -> np.ndarray:
    low, high = middle - half_height, middle + half_height
    return np.array([(0, low), (length, low), (length, high), (0, high)])
