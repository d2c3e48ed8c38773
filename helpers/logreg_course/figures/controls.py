"""The controls that live figures share. Each has a label and works from the keyboard."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np


def slider(label: str, value: float, low: float, high: float, step: float) -> widgets.Widget:
    """Whole numbers if the step is an int."""
    settings = {"value": value, "min": low, "max": high, "step": step, **labeled(label)}
    if isinstance(step, int):
        return widgets.IntSlider(**settings)
    return widgets.FloatSlider(readout_format=".2f" if step < 0.1 else ".1f", **settings)


def log_slider(
    label: str, value: float, low: float, high: float, step: float, base: float = 10
) -> widgets.Widget:
    """Each notch multiplies the value by base ** step."""
    lowest, highest = np.round(np.emath.logn(base, [low, high]), 9)
    return widgets.FloatLogSlider(
        value, base=base, min=lowest, max=highest, step=step, readout_format=".4", **labeled(label)
    )


def choice(label: str, options: Sequence[str]) -> widgets.Widget:
    """One of a few words, starting with the first."""
    return widgets.RadioButtons(options=options, orientation="horizontal", **labeled(label))


def play(steps: widgets.IntSlider, milliseconds: int) -> widgets.Widget:
    """Buttons that run a slider from where it stands to its end."""
    buttons = widgets.Play(steps.value, min=steps.min, max=steps.max, interval=milliseconds)
    buttons.layout.margin = "2px 0 2px 142px"
    # Linked in the browser: an echo through the kernel would arrive late and drag the slider back.
    widgets.jslink((buttons, "value"), (steps, "value"))
    return buttons


def labeled(label: str) -> dict[str, Any]:
    """A widget's keywords for a label, in a width that lines up with the other controls."""
    return {
        "description": label,
        "style": {"description_width": "132px"},
        "layout": {"width": "450px", "max_width": "98%"},
    }
