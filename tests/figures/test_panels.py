import numpy as np
from matplotlib.path import Path

from logreg_course import add_intercept
from logreg_course.figures.panels import where_positive


def test_a_region_holds_exactly_the_points_whose_scores_are_all_positive():
    rng = np.random.default_rng(0)
    square = np.array([(-2.0, -2), (2, -2), (2, 2), (-2, 2)])
    for _ in range(100):
        thetas, points = rng.normal(size=(rng.integers(1, 4), 3)), rng.uniform(-2, 2, (200, 2))
        region = where_positive(square, thetas)
        inside = Path(region).contains_points(points) if len(region) else np.zeros(200, bool)
        assert np.array_equal(inside, np.all(add_intercept(points) @ thetas.T >= 0, axis=1))
