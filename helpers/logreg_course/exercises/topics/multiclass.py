import numpy as np

from logreg_course.core.multiclass import one_vs_one, one_vs_rest, softmax, softmax_gradient
from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics.samples import FIVE_ROWS

theta, X, y = FIVE_ROWS
ONE_VS_REST = Exercise(
    one_vs_rest,
    12,
    ("Reread the formula above.", "Compare with the solution."),
    [(X, np.arange(5) % 3, 1.0)],
    [],
)
ONE_VS_ONE = Exercise(
    one_vs_one,
    12,
    ("Reread the formula above.", "Compare with the solution."),
    [(X, np.arange(5) % 3, 1.0)],
    [],
)
SOFTMAX = Exercise(
    softmax, 12, ("Reread the formula above.", "Compare with the solution."), [(X,)], []
)
SOFTMAX_GRADIENT = Exercise(
    softmax_gradient,
    12,
    ("Reread the formula above.", "Compare with the solution."),
    [(np.eye(3), X, np.eye(3)[np.arange(5) % 3])],
    [],
)
