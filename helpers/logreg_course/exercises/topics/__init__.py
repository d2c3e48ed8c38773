"""The exercises: for each, its probes, its known mistakes and its hints."""

from logreg_course.exercises.definition import Exercise
from logreg_course.exercises.topics import (
    costs,
    curvature,
    emails,
    features,
    gradients,
    metrics,
    model,
    multiclass,
    optimizers,
    stochastic,
    thresholds,
    validation,
)

# Within a lesson, an exercise comes after those that it calls.
_TOPICS = [
    model,
    features,
    costs,
    metrics,
    thresholds,
    gradients,
    stochastic,
    curvature,
    optimizers,
    validation,
    multiclass,
    emails,
]

EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise
    for exercise in sorted(
        (item for topic in _TOPICS for item in vars(topic).values() if isinstance(item, Exercise)),
        key=lambda exercise: exercise.lesson,
    )
}
