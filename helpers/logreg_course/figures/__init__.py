"""Every figure of the lessons. One that runs an exercise takes that function as an argument."""

from logreg_course.figures.batches import batch_explorer, fitted_means, noisy_steps
from logreg_course.figures.boundary import boundary_explorer, new_tumor_explorer, score_lines
from logreg_course.figures.charts import curves, largest_weights
from logreg_course.figures.costs import (
    coin_likelihood,
    cost_explorer,
    loss_curves,
    three_costs_explorer,
    two_failed_costs,
)
from logreg_course.figures.descent import first_steps, learning_rate_explorer, parabola_explorer
from logreg_course.figures.introduction import (
    finished_classifier,
    line_explorer,
    outlier_explorer,
    tumor_scatter,
)
from logreg_course.figures.multiclass import multiclass_explorer, penguin_scatter, softmax_steps
from logreg_course.figures.newton import newton_step, o_ring_fit, optimizer_race
from logreg_course.figures.penalty import penalty_explorer
from logreg_course.figures.picture import with_alt_text
from logreg_course.figures.s_curve import binned_log_odds, binned_shares, sigmoid_explorer
from logreg_course.figures.slopes import gradient_explorer, gradient_shapes, sigmoid_and_slope
from logreg_course.figures.spam import email_explorer, skew
from logreg_course.figures.thresholds import calibration, expected_costs, threshold_explorer

__all__ = [
    "batch_explorer",
    "binned_log_odds",
    "binned_shares",
    "boundary_explorer",
    "calibration",
    "coin_likelihood",
    "cost_explorer",
    "curves",
    "email_explorer",
    "expected_costs",
    "finished_classifier",
    "first_steps",
    "fitted_means",
    "gradient_explorer",
    "gradient_shapes",
    "largest_weights",
    "learning_rate_explorer",
    "line_explorer",
    "loss_curves",
    "multiclass_explorer",
    "new_tumor_explorer",
    "newton_step",
    "noisy_steps",
    "o_ring_fit",
    "optimizer_race",
    "outlier_explorer",
    "parabola_explorer",
    "penalty_explorer",
    "penguin_scatter",
    "score_lines",
    "sigmoid_and_slope",
    "sigmoid_explorer",
    "skew",
    "softmax_steps",
    "three_costs_explorer",
    "threshold_explorer",
    "tumor_scatter",
    "two_failed_costs",
    "with_alt_text",
]
