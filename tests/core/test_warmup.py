import numpy as np

from logreg_course.core.warmup import line


def test_line():
    assert line(np.array([-1, 0, 2]), slope=3, intercept=5).tolist() == [2, 5, 11]
