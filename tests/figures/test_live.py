import gc

import numpy as np
import pytest

from logreg_course import cost, figures, gradient, gradient_descent, sigmoid
from logreg_course.figures import live, showing


def explorer(descent=gradient_descent, slopes=gradient, height=cost):
    return figures.learning_rate_explorer(descent, slopes, height)


def shown(figure):
    return "".join(getattr(part, "value", "") for part in figure.widget.children[2:])


def test_it_says_whose_functions_it_runs():
    figure = explorer(descent=lambda *arguments: gradient_descent(*arguments))
    assert "your <code>gradient_descent</code> and the course's <code>gradient</code>" in shown(
        figure
    )


def test_a_wrong_function_is_drawn_with_its_verdict():
    figure = explorer(descent=lambda f, theta, X, y, a, k: gradient_descent(f, theta, X, y, -a, k))
    assert figure.caption[0] == "Going uphill."
    assert "does not pass its check" in shown(figure)


def test_a_wrong_shape_is_named():
    figure = explorer(descent=lambda *arguments: gradient_descent(*arguments)[-1])
    assert figure.trouble == "gradient_descent returned shape (2,); the figure needs (61, 2)."


def test_an_error_stays_text():
    def descent(*_):
        raise ValueError("<script>$x$")

    html = shown(explorer(descent))
    assert "<script>" not in html and "&lt;script&gt;$x$" in html


def test_an_endless_loop_is_stopped_and_the_next_move_works(monkeypatch, capsys):
    def descent(slopes, theta, X, y, rate, steps):
        while steps == 199:
            print("still here")
        return gradient_descent(slopes, theta, X, y, rate, steps)

    figure = explorer(descent)
    with monkeypatch.context() as patch:
        patch.setattr(live, "PATIENCE_SECONDS", 0.05)
        figure.controls["steps"].value = 199
    assert "was stopped" in figure.trouble
    figure.controls["steps"].value = 10
    assert figure.trouble == ""
    assert capsys.readouterr().out == ""


def test_a_function_that_changes_its_inputs_cannot_spoil_the_data():
    def descent(slopes, theta, X, y, rate, steps):
        path = gradient_descent(slopes, theta, X, y, rate, steps)
        X *= 0
        return path

    before = explorer().caption
    explorer(descent)
    assert explorer().caption == before


def test_the_textbook_cost_still_gets_a_verdict_where_it_gives_nan():
    def textbook(theta, X, y):
        h = sigmoid(X @ theta)
        return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))

    figure = explorer(height=textbook)
    figure.controls["scaling"].value = "raw"
    assert figure.caption[0] == "Bouncing forever." and "nan or inf" in figure.caption[1]


def test_only_a_change_of_axes_sends_a_new_background_and_no_panel_moves():
    figure = explorer()
    back = figure.widget.children[1].children[0]
    html, places = back.value, [panel.get_position().bounds for panel in figure.frame.panels]
    figure.controls["rate"].value = 5
    assert back.value == html
    figure.controls["scaling"].value = "raw"
    assert back.value != html
    assert np.allclose(places, [panel.get_position().bounds for panel in figure.frame.panels])


def test_a_path_out_of_view_says_so():
    figure = explorer()
    assert not figure.frame.cut_off
    figure.controls["rate"].value = 100
    assert figure.frame.panels[2] in figure.frame.cut_off


def test_moves_keep_no_memory():
    figure = explorer()
    figure.controls["steps"].value = 3

    def held_after(rates):
        for rate in rates:
            figure.controls["rate"].value = rate
        gc.collect()
        return len(gc.get_objects())

    before = held_after(np.linspace(1, 2, 10))
    assert held_after(np.linspace(2, 3, 100)) - before < 50


def test_one_bundle_holds_the_widget_a_still_and_fixed_text(monkeypatch):
    outputs = []
    monkeypatch.setattr(showing, "display", lambda bundle, raw: outputs.append(bundle))
    figure = explorer()
    figure._ipython_display_()
    bundle, reminder = outputs
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert bundle["text/html"].startswith('<img alt="Gradient descent')
    assert bundle["text/plain"] == f"Live figure: {figure.alt}"
    assert "Run this cell" in reminder["text/html"]


@pytest.mark.parametrize(
    "name", [r"$\notacommand$", "<b>a</b> $5 or $6", "_hidden", "x" * 300, "日本"]
)
def test_users_names_stay_text_in_figures(name, recwarn):
    picture = figures.largest_weights([name, "b"], [1, -1], name)
    assert "<b>" not in picture.html()
    y, h = np.array([0, 1, 0, 1]), np.array([0.1, 0.4, 0.6, 0.9])
    figure = figures.threshold_explorer(y, h, classes=("other", name))
    assert figure.trouble == ""
    assert len(figure.frame.panels[0].get_legend().get_texts()) == 2
    assert not [caught for caught in recwarn if caught.category is UserWarning]
