from logreg_course.core.validation import cross_validate, split
from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics.samples import FIVE_ROWS

theta, X, y = FIVE_ROWS
SPLIT = Exercise(
    split, 7, ("Reread the formula above.", "Compare with the solution."), [(X, y, 0.4, 0)], []
)
CROSS_VALIDATE = Exercise(
    cross_validate,
    9,
    ("Reread the formula above.", "Compare with the solution."),
    [(X[:, 1:], y, 1.0, 5)],
    [],
)
