"""Figures for lessons 00 and 01: the goal, the data, and why a straight line will not do."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core.features import add_intercept
from logreg_course.core.fitting import fit
from logreg_course.figures import controls
from logreg_course.figures.boundary import shade_probability
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import RING, scatter_classes, tumor_plane, tumors
from logreg_course.figures.picture import still
from logreg_course.figures.style import GUIDE, INK, ORANGE, key, legend_below, new_panels


@still
def finished_classifier() -> tuple[Axes, str]:
    features, y = tumors()
    theta = fit(add_intercept(features), y)
    (panel,) = new_panels("Two measurements in, a probability out", height=3.3)
    tumor_plane(panel, features, y)
    shade_probability(panel, lambda points: add_intercept(points) @ theta)
    legend_below(panel)
    return panel, (
        "Tumors plotted by radius and texture. Benign ones lie to the left of a straight line and "
        "malignant ones to its right, with shading for the probability of malignant."
    )


def line_explorer(line: Callable) -> LiveFigure:
    """Your `line`, with a slider for its slope."""
    watched, x = Watched("line", line), np.linspace(-2, 2, 9)

    def background() -> list[Axes]:
        (panel,) = new_panels("The slider runs your code", height=2.8)
        panel.set(xlim=(-2.1, 2.1), ylim=(-4, 6), xlabel="x", ylabel="height of the line")
        panel.grid(alpha=0.3)
        return [panel]

    def move(frame: Frame, slope: float) -> Caption:
        heights = watched(x, slope, 1.0, shape=x.shape)
        frame.curve(frame.panels[0], x, heights, marker="o")
        return f"Slope {slope:.1f}, intercept 1.", f"At x = 2 the height is {heights[-1]:.1f}."

    sliders = {"slope": controls.slider("Slope", 1, -2, 2, 0.1)}
    alt = "A straight line that turns around the point x = 0, height 1, as its slope changes."
    return LiveFigure(background, move, sliders, [watched], alt)


@still
def tumor_scatter() -> tuple[Axes, str]:
    (panel,) = new_panels("Malignant nuclei tend to be larger, but the classes overlap")
    tumor_plane(panel, *tumors())
    legend_below(panel)
    return panel, (
        "Scatter plot of the tumors by radius and texture. Benign circles gather at the lower "
        "left, malignant triangles at the upper right, and they mix in a band between."
    )


def outlier_explorer(encode_labels: Callable) -> LiveFigure:
    """A least-squares line through ten made-up tumors, one of which moves."""
    watched = Watched("encode_labels", encode_labels)
    fixed = np.array([8, 9.5, 11, 12, 13, 15.5, 16.5, 17.5, 19])
    labels = np.array(list("BBBBBMMMMM"))
    truth, ends = (labels == "M").astype(int), np.array([5, 62])

    def background() -> list[Axes]:
        (panel,) = new_panels("One obvious case drags the whole line", height=3.5)
        scatter_classes(panel, np.column_stack([fixed, truth[:-1]]), truth[:-1], size=7, alpha=1)
        panel.axhline(0.5, **GUIDE)
        panel.set(
            xlim=ends, ylim=(-0.35, 1.45), yticks=[0, 0.5, 1], xlabel="radius", ylabel="label y"
        )
        key(panel, "least-squares line", color=INK)
        key(panel, "misclassified", **RING)
        legend_below(panel)
        return [panel]

    def move(frame: Frame, far: int) -> Caption:
        (panel,), radius = frame.panels, np.append(fixed, far)
        slope, intercept = np.polyfit(radius, watched(labels, "M", shape=(10,)), 1)
        wrong = (slope * radius + intercept >= 0.5) != truth
        cut = (0.5 - intercept) / slope
        frame.curve(panel, radius[[0, -1]], slope * radius[[0, -1]] + intercept)
        frame.line(panel, [cut, cut], [-1, 2], linewidth=1.2, linestyle=":")
        frame.markers(panel, far, 1, marker="^", color=ORANGE, markersize=13)
        frame.markers(panel, radius[wrong], truth[wrong], **{**RING, "markersize": 13})
        return f"{wrong.sum()} of 10 misclassified.", f"The line reaches 0.5 at radius {cut:.1f}."

    sliders = {"far": controls.slider("Largest radius", 20, 20, 60, 1)}
    alt = (
        "Five benign tumors at height 0, five malignant ones at height 1 and a least-squares line. "
        "As the largest tumor moves right, the line flattens and misses smaller malignant tumors."
    )
    return LiveFigure(background, move, sliders, [watched], alt)
