import logreg_course as course
from logreg_course.core.metrics import (
    accuracy,
    cheapest_threshold,
    confusion_matrix,
    precision_recall,
    roc_curve,
)
from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics.samples import FIVE_ROWS

theta, X, y = FIVE_ROWS
ACCURACY = Exercise(
    accuracy, 7, ("Reread the formula above.", "Compare with the solution."), [(y, y[::-1])], []
)
CONFUSION_MATRIX = Exercise(
    confusion_matrix,
    8,
    ("Reread the formula above.", "Compare with the solution."),
    [(y, y[::-1])],
    [],
)
PRECISION_RECALL = Exercise(
    precision_recall,
    8,
    ("Reread the formula above.", "Compare with the solution."),
    [(y, y[::-1])],
    [],
)
ROC_CURVE = Exercise(
    roc_curve,
    8,
    ("Reread the formula above.", "Compare with the solution."),
    [(y, course.probability(theta, X))],
    [],
)
CHEAPEST_THRESHOLD = Exercise(
    cheapest_threshold,
    8,
    ("Reread the formula above.", "Compare with the solution."),
    [(y, course.probability(theta, X), 1.0, 3.0)],
    [],
)
