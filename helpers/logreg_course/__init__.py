"""Logistic regression, built by hand: everything that the lessons write, ready to import."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from logreg_course.core.costs import (
    cost,
    example_loss,
    glm_gradient,
    gradient,
    hessian,
    numerical_gradient,
    regularized_cost,
    regularized_gradient,
)
from logreg_course.core.curvature import curvatures, rate_limits
from logreg_course.core.features import (
    add_intercept,
    email_features,
    encode_labels,
    polynomial_features,
    standardize,
)
from logreg_course.core.fitting import fit, standard_errors
from logreg_course.core.metrics import (
    accuracy,
    area_under,
    candidate_thresholds,
    cheapest_threshold,
    confusion_matrix,
    count_at_least,
    precision_recall,
    roc_curve,
)
from logreg_course.core.model import logit, predict, probability, sigmoid, sigmoid_slope
from logreg_course.core.multiclass import (
    count_votes,
    one_vs_one,
    one_vs_rest,
    softmax,
    softmax_cost,
    softmax_gradient,
)
from logreg_course.core.optimizers import (
    gradient_descent,
    has_converged,
    newton,
    stochastic_descent,
)
from logreg_course.core.validation import cross_validate, split
from logreg_course.data.datasets import load_o_rings, load_penguins, load_spam, load_tumors

if TYPE_CHECKING:
    from logreg_course.analysis import fit_table
    from logreg_course.data.reading import read_table
    from logreg_course.exercises import check, exercise

# Loaded on first use, so that importing the formulas does not wait for pandas or IPython.
_LOADED_LATER = {
    "check": "exercises",
    "exercise": "exercises",
    "fit_table": "analysis",
    "read_table": "data.reading",
}


def __getattr__(name: str) -> Any:
    if name not in _LOADED_LATER:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LOADED_LATER[name]}"), name)


__all__ = [
    "accuracy",
    "add_intercept",
    "area_under",
    "candidate_thresholds",
    "cheapest_threshold",
    "check",
    "confusion_matrix",
    "cost",
    "count_at_least",
    "count_votes",
    "cross_validate",
    "curvatures",
    "email_features",
    "encode_labels",
    "example_loss",
    "exercise",
    "fit",
    "fit_table",
    "glm_gradient",
    "gradient",
    "gradient_descent",
    "has_converged",
    "hessian",
    "load_o_rings",
    "load_penguins",
    "load_spam",
    "load_tumors",
    "logit",
    "newton",
    "numerical_gradient",
    "one_vs_one",
    "one_vs_rest",
    "polynomial_features",
    "precision_recall",
    "predict",
    "probability",
    "rate_limits",
    "read_table",
    "regularized_cost",
    "regularized_gradient",
    "roc_curve",
    "sigmoid",
    "sigmoid_slope",
    "softmax",
    "softmax_cost",
    "softmax_gradient",
    "split",
    "standard_errors",
    "standardize",
    "stochastic_descent",
]
