import pytest
from nbformat.v4 import new_notebook

from logreg_course.publishing.editions import notebook_bytes


@pytest.fixture
def write_notebook(tmp_path):
    def write(*cells, name="lesson.ipynb"):
        path = tmp_path / name
        path.write_bytes(notebook_bytes(new_notebook(cells=list(cells))))
        return path

    return write
