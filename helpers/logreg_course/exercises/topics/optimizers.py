import numpy as np

import logreg_course as course
from logreg_course.core.optimizers import (
    gradient_descent,
    has_converged,
    newton,
    stochastic_descent,
)
from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics.samples import FIVE_ROWS

theta, X, y = FIVE_ROWS
GRADIENT_DESCENT = Exercise(
    gradient_descent,
    6,
    ("Reread the formula above.", "Compare with the solution."),
    [(course.gradient, theta, X, y, 0.3, 3)],
    [],
)
HAS_CONVERGED = Exercise(
    has_converged,
    6,
    ("Reread the formula above.", "Compare with the solution."),
    [(theta, 0.8), (theta, 2.0)],
    [],
)
STOCHASTIC_DESCENT = Exercise(
    stochastic_descent,
    10,
    ("Reread the formula above.", "Compare with the solution."),
    [(course.gradient, theta, X, y, np.array([0.3]), 2, 0)],
    [],
)
NEWTON = Exercise(
    newton,
    11,
    ("Reread the formula above.", "Compare with the solution."),
    [(course.gradient, course.hessian, theta, X, y, 2)],
    [],
)
