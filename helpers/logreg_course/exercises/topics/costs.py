from logreg_course.core.costs import cost, example_loss, regularized_cost
from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics.samples import FIVE_ROWS

theta, X, y = FIVE_ROWS
EXAMPLE_LOSS = Exercise(
    example_loss,
    4,
    ("Reread the formula above.", "Compare with the solution."),
    [(X @ theta, y)],
    [],
)
COST = Exercise(
    cost, 4, ("Reread the formula above.", "Compare with the solution."), [(theta, X, y)], []
)
REGULARIZED_COST = Exercise(
    regularized_cost,
    9,
    ("Reread the formula above.", "Compare with the solution."),
    [(theta, X, y, 2.0)],
    [],
)
