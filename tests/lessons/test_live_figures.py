"""Every live figure of every lesson, as the lesson calls it."""

import itertools
import re
from xml.etree import ElementTree

import ipywidgets as widgets
import numpy as np
import pytest

from logreg_course import figures
from logreg_course.figures.learner import NOT_FINITE
from logreg_course.publishing.editions import is_live_figure, lesson_paths, read_notebook

LIVE = [
    (int(path.name[:2]), name)
    for path in lesson_paths()
    for cell in read_notebook(path).cells
    for output in cell.get("outputs", [])
    if is_live_figure(output)
    for name in re.findall(r"figures\.(\w+)\(", cell.source)
]
each_figure = pytest.mark.parametrize(("number", "name"), LIVE)


def ends(control):
    if isinstance(control, widgets.Textarea):
        return ["", "$\\frac{ <b>FREE</b> $$$ ü 日本 !!! " * 2000]
    if isinstance(control, widgets.FloatLogSlider):
        return [control.base**control.min, control.base**control.max]
    if isinstance(control, widgets.RadioButtons):
        return control.options
    return [control.min, control.max]


def test_every_figure_is_used_and_every_lesson_has_a_live_one():
    sources = "".join(cell.source for path in lesson_paths() for cell in read_notebook(path).cells)
    assert set(re.findall(r"figures\.(\w+)\(", sources)) == set(figures.__all__)
    assert {number for number, _ in LIVE} == set(range(len(lesson_paths())))


@each_figure
def test_every_combination_of_the_controls_ends_draws(lesson, number, name):
    figure = lesson(number).remake(name)
    assert all(control.description for control in figure.controls.values())
    assert "does not pass" not in figure.owners
    pictures = set()
    for values in itertools.product(*map(ends, figure.controls.values())):
        for control, value in zip(figure.controls.values(), values, strict=True):
            control.value = value
        assert figure.trouble == "", values
        assert not re.search(r"\b(nan|inf)\b", " ".join(figure.caption)), values
        assert ElementTree.fromstring(figure.frame.svg()).findall(".//{*}path")
        pictures.add(figure.frame.svg())
    assert len(pictures) > 1


def fails(*_):
    raise ZeroDivisionError("<planted>")


def spoiled(value):
    if isinstance(value, dict):
        return {key: spoiled(part) for key, part in value.items()}
    return np.full(np.shape(value), np.nan)


@each_figure
def test_a_broken_function_is_named_and_the_controls_go_on_working(lesson, number, name):
    for watched in lesson(number).figures[name].runs:
        if watched.name not in lesson(number).recipes[name]:
            continue
        behavior = [watched.function]

        def changeable(*arguments, behavior=behavior):
            return behavior[0](*arguments)

        figure = lesson(number).remake(name, **{watched.name: changeable})
        if "method" in figure.controls:  # only the chosen method's function is called
            method = watched.name.removesuffix("_gradient").replace("_", "-")
            figure.controls["method"].value = method
        right = watched.function
        for wrong in (
            fails,
            lambda *_: None,
            lambda *_: "text",
            lambda *a, f=right: spoiled(f(*a)),
        ):
            behavior[0] = wrong
            figure.redraw()
            assert figure.trouble or NOT_FINITE in figure.caption[1], (watched.name, wrong)
            assert wrong is not fails or "ZeroDivisionError: <planted>" in figure.trouble
        behavior[0] = right
        figure.redraw()
        assert figure.trouble == ""
