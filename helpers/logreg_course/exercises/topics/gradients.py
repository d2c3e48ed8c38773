import numpy as np

import logreg_course as course
from logreg_course.core.costs import (
    glm_gradient,
    gradient,
    hessian,
    numerical_gradient,
    regularized_gradient,
)
from logreg_course.core.uncertainty import standard_errors
from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics.samples import FIVE_ROWS

theta, X, y = FIVE_ROWS
GRADIENT = Exercise(
    gradient, 5, ("Reread the formula above.", "Compare with the solution."), [(theta, X, y)], []
)
NUMERICAL_GRADIENT = Exercise(
    numerical_gradient,
    5,
    ("Reread the formula above.", "Compare with the solution."),
    [(course.cost, theta, X, y)],
    [],
)
REGULARIZED_GRADIENT = Exercise(
    regularized_gradient,
    9,
    ("Reread the formula above.", "Compare with the solution."),
    [(theta, X, y, 2.0)],
    [],
)
GLM_GRADIENT = Exercise(
    glm_gradient,
    10,
    ("Reread the formula above.", "Compare with the solution."),
    [(theta, X, y, np.exp)],
    [],
)
HESSIAN = Exercise(
    hessian, 11, ("Reread the formula above.", "Compare with the solution."), [(theta, X)], []
)
STANDARD_ERRORS = Exercise(
    standard_errors,
    11,
    ("Reread the formula above.", "Compare with the solution."),
    [(theta, X)],
    [],
)
