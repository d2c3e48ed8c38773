"""The checker: it runs a learner's function, and says what is wrong with it and where to look."""

from logreg_course.exercises.checking import check
from logreg_course.exercises.decorator import exercise
from logreg_course.exercises.topics import EXERCISES
from logreg_course.exercises.verdict import Verdict

__all__ = ["EXERCISES", "Verdict", "check", "exercise"]
