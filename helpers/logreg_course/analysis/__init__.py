"""A table in, a fitted and scored model out."""

from logreg_course.analysis.labels import label_counts
from logreg_course.analysis.result import TableFit
from logreg_course.analysis.workflow import fit_table

__all__ = ["TableFit", "fit_table", "label_counts"]
