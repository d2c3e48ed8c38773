import numpy as np
import pytest

from logreg_course import gradient, gradient_descent
from logreg_course.figures.diagnosis import diagnose
from logreg_course.figures.landscape import landscape


def verdict(scaling, rate, steps):
    land = landscape(scaling)
    path = gradient_descent(gradient, np.zeros(2), land.X, land.y, rate, steps)
    return " ".join(diagnose(path, land.heights(path), land.least, rate, land.limits))


@pytest.mark.parametrize(
    ("scaling", "limits"), [("standardized", (8, 22.293)), ("raw", (0.037573, 0.109609))]
)
def test_the_limits_are_the_reference_values(scaling, limits):
    assert landscape(scaling).limits == pytest.approx(limits, rel=2e-5)
    assert landscape(scaling).least == pytest.approx(0.289992, abs=1e-6)


@pytest.mark.parametrize(("rate", "steps"), [(0.1, 1520), (1, 150), (8, 14), (22, 15)])
def test_arrival_is_at_the_reference_step(rate, steps):
    assert f"since step {steps}." in verdict("standardized", rate, steps + 20)


@pytest.mark.parametrize("scaling", ["standardized", "raw"])
def test_right_code_is_never_blamed_and_bouncing_matches_the_limit(scaling):
    for rate in np.geomspace(0.001, 100, 41):
        for steps in (1, 2, 14, 200):
            words = verdict(scaling, rate, steps)
            assert "look at" not in words
            assert words.startswith("Bouncing") == (rate > landscape(scaling).limits[1])


def test_wrong_runs_are_named():
    land, path = landscape(), np.zeros((3, 2))
    assert diagnose(path, land.heights(path), land.least, 1, land.limits)[0] == "Standing still."
    assert diagnose(path, -land.heights(path), land.least, 1, land.limits)[0] == "Too low."
