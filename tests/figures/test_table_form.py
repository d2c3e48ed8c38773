import datetime

import numpy as np
import pytest

from logreg_course.figures.table_form import TableForm

ROWS = "".join(
    f"{x:.2f},{'<b>yes</b>' if x + noise > 0 else 'no'}\n"
    for x, noise in np.random.default_rng(0).normal(size=(80, 2))
)


def upload(form, name, text):
    content = memoryview(text.encode())
    when = datetime.datetime.now(datetime.UTC)
    file = {"name": name, "type": "", "size": len(content), "content": content}
    form.upload.value = [file | {"last_modified": when}]


def test_it_starts_on_the_penguins():
    table, target, positive = TableForm().choices()
    assert (len(table), target, positive) == (344, "sex", "female")


def test_upload_choose_and_fit():
    form = TableForm()
    upload(form, "<i>.csv", "dose,outcome\n" + ROWS)
    assert "&lt;i&gt;.csv has 80 rows" in form.status.value
    form.target.value = "outcome"
    with pytest.raises(ValueError, match="class that is 1"):  # never chosen for the user
        form.choices()
    form.positive.value = "<b>yes</b>"
    form.button.click()
    assert "Coefficients" in form.results.value
    assert "<b>yes" not in form.results.value + form.status.value


def test_a_bad_file_is_explained_and_the_old_table_is_not_used_in_its_place():
    form = TableForm()
    form.button.click()
    upload(form, "page.csv", "<!DOCTYPE html><html><body>Sign in</body></html>")
    assert "web page" in form.status.value and form.results.value == ""
    with pytest.raises(ValueError, match="No file is open"):
        form.choices()


def test_a_typed_path_in_quotes_with_reading_arguments(tmp_path):
    path = tmp_path / "my data.csv"
    path.write_text("a;b\n1.234;x\n2.345;y\n3.456;x\n", encoding="utf-8")
    form = TableForm(decimal=",")
    form.path.value = f' "{path}" '
    form.target.value, form.positive.value = "b", "x"
    assert form.choices()[0]["a"].tolist() == [1234, 2345, 3456]
    form.button.click()
    assert "That did not work" in form.status.value  # too few rows to fit
