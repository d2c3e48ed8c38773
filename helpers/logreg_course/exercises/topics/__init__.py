"""The exercises: for each, its probes, its known mistakes and its hints."""

from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics import (
    costs,
    features,
    gradients,
    metrics,
    model,
    multiclass,
    optimizers,
    validation,
)

_TOPICS = [model, features, costs, gradients, optimizers, validation, metrics, multiclass]

EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise
    for exercise in sorted(
        (item for topic in _TOPICS for item in vars(topic).values() if isinstance(item, Exercise)),
        key=lambda exercise: exercise.lesson,
    )
}
