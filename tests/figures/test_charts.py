import numpy as np
import pytest

from logreg_course.figures import largest_weights


@pytest.mark.parametrize("words", ["species = Chinstrap ", "Payment method = ", "e", "s", "W", "i"])
def test_a_long_column_name_is_not_cut_off_at_the_edge(words):
    image = largest_weights([words * 44, "age"], [1.0, -2.0], words * 44).image
    ink = np.asarray(image.convert("L")) < 200
    assert ink.any()
    assert not ink[:, :4].any()
    assert not ink[:, -4:].any()
