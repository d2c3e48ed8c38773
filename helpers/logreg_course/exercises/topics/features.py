import numpy as np

from logreg_course.core.features import (
    add_intercept,
    email_features,
    encode_labels,
    polynomial_features,
    standardize,
)
from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics.samples import FIVE_ROWS

theta, X, y = FIVE_ROWS
ENCODE_LABELS = Exercise(
    encode_labels,
    1,
    ("Reread the formula above.", "Compare with the solution."),
    [(np.array(["a", "b", "a"]), "a")],
    [],
)
ADD_INTERCEPT = Exercise(
    add_intercept, 3, ("Reread the formula above.", "Compare with the solution."), [(X,)], []
)
STANDARDIZE = Exercise(
    standardize,
    3,
    ("Reread the formula above.", "Compare with the solution."),
    [(X[:, 1:], X[1:, 1:])],
    [],
)
POLYNOMIAL_FEATURES = Exercise(
    polynomial_features,
    9,
    ("Reread the formula above.", "Compare with the solution."),
    [(X[:, 1:], 3)],
    [],
)
EMAIL_FEATURES = Exercise(
    email_features,
    13,
    ("Reread the formula above.", "Compare with the solution."),
    [("Hi YOU!", ["you"], "!")],
    [],
)
