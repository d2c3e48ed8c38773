"""What a learner does, in the real JupyterLab."""

import numpy as np
from playwright.sync_api import expect

expect.set_options(timeout=30_000)
UPHILL = """@exercise
def gradient_descent(gradient, theta, X, y, learning_rate, steps):
    path = [theta]
    for _ in range(steps): path.append(path[-1] + learning_rate * gradient(path[-1], X, y))
    return np.array(path)
"""


def test_the_learning_rate_slider_changes_the_picture(worked, open_lesson):
    lesson = open_lesson(worked, "06")
    lesson.run_all()
    cell = lesson.cell("learning_rate_explorer")
    caption, picture = cell.locator(".logreg-caption"), cell.locator(".logreg-layers")
    expect(caption).to_contain_text("Converging.")
    before, place = picture.screenshot(), cell.locator(".logreg-live").bounding_box()
    slider = cell.get_by_role("slider", name="Learning rate α")
    for _ in range(34):
        slider.press("ArrowRight")
    expect(caption).to_contain_text("Bouncing forever.")
    expect(slider).to_have_attribute("aria-valuetext", "50.12")
    lesson.wait_until_idle()
    assert picture.screenshot() != before
    assert cell.locator(".logreg-live").bounding_box()["height"] == place["height"]
    expect(cell.locator(".logreg-revive")).to_be_hidden()

    cell.get_by_role("radio", name="standardized").press("ArrowRight")
    expect(caption).to_contain_text("above α = 0.11")
    cell.get_by_role("button", name="Back to the start").press("Enter")
    expect(caption).to_contain_text("At the start.")
    cell.get_by_role("button", name="Play or pause").press("Enter")
    expect(caption).to_contain_text("Bouncing forever.")


def test_a_wrong_descent_is_named_and_the_figure_runs_it(practice, open_lesson):
    lesson = open_lesson(practice, "06")
    lesson.run_all()
    expect(lesson.cell("def gradient_descent")).to_contain_text("Blank.")
    expect(lesson.cell("learning_rate_explorer")).to_contain_text("Runs the course's")
    verdict = lesson.replace_and_run("def gradient_descent", UPHILL).locator(".jp-OutputArea")
    expect(verdict).to_contain_text("Not yet.")
    expect(verdict).to_contain_text("uphill")
    figure = lesson.run("learning_rate_explorer")
    expect(figure).to_contain_text("Going uphill.")
    expect(figure).to_contain_text("Runs your gradient_descent")


def test_an_endless_loop_behind_a_slider_is_stopped(practice, open_lesson):
    lesson = open_lesson(practice, "00")
    lesson.run_all()
    source = "def line(x, slope, intercept):\n    while slope == 1.1: pass\n    return slope * x"
    lesson.replace_and_run("def line", source)
    cell = lesson.run("line_explorer")
    cell.get_by_role("slider").press("ArrowRight")
    expect(cell).to_contain_text("was stopped")
    cell.get_by_role("slider").press("ArrowRight")
    expect(cell).to_contain_text("Slope 1.2")


def test_a_saved_and_reopened_lesson_says_how_to_get_the_sliders_back(practice, open_lesson):
    lesson = open_lesson(practice, "01")
    lesson.run_all()
    lesson.command("docmanager:save")
    lesson.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    reopened = open_lesson(practice, "01")
    expect(reopened.cell("outlier_explorer").locator(".logreg-revive")).to_be_visible()
    reopened.run_all()
    expect(reopened.cell("outlier_explorer").get_by_role("slider")).to_be_visible()


def test_a_typed_email_moves_the_probability(practice, open_lesson):
    lesson = open_lesson(practice, "13")
    lesson.run_all()
    cell = lesson.cell("email_explorer")
    expect(cell).to_contain_text("sent to the spam folder")
    cell.get_by_label("Your email").fill("")
    cell.get_by_label("Your email").press_sequentially("George, re the meeting <b>")
    expect(cell.locator(".logreg-caption")).to_contain_text("delivered. Largest pushes: “george”")


def test_an_uploaded_file_goes_through_the_whole_lesson(practice, open_lesson, tmp_path):
    rng = np.random.default_rng(0)
    rows = [
        f"{x:.2f};{'$a$' if x + noise > 0 else '<i>b</i>'};{'x' * 4000}".replace(".", ",")
        for x, noise in rng.normal(size=(3000, 2))  # 12 MB: past Jupyter's own limit on a message
    ]
    path = tmp_path / "my rows.csv"
    path.write_text("\n".join(["$x$ <b>dose</b>;outcome;padding", *rows]), encoding="utf-8")
    lesson = open_lesson(practice, "14")
    lesson.run_all()
    form = lesson.cell("TableForm()")
    with lesson.page.expect_file_chooser() as chooser:
        form.get_by_role("button", name="Upload a file").press("Enter")
    chooser.value.set_files(path)
    expect(form).to_contain_text("my rows.csv has 3,000 rows")
    form.get_by_label("Column to predict").select_option("outcome")
    expect(form).to_contain_text("Choose the class")
    form.get_by_label("Class 1 is").select_option(index=0)
    form.get_by_role("button", name="Fit", exact=True).click()
    expect(form.locator(".logreg-results")).to_contain_text("$x$ <b>dose</b>")
    lesson.cell("form.choices()")
    lesson.command("notebook:run-all-below")
    lesson.wait_until_idle()
    outputs = [output for cell in lesson.cells() for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output["output_type"] == "error"]
    expect(lesson.cell("result.coefficients.map")).to_contain_text("$x$ <b>dose</b>")
    assert lesson.page.locator(".jp-OutputArea mjx-container").count() == 0
