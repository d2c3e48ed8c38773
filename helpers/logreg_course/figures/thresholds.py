"""Figures for lessons 07, 08, 13 and 14: where to cut a probability, and whether to believe it."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from matplotlib.axes import Axes

from logreg_course.core import metrics
from logreg_course.figures import controls
from logreg_course.figures.charts import shorten
from logreg_course.figures.frame import Frame
from logreg_course.figures.learner import Watched
from logreg_course.figures.live import Caption, LiveFigure
from logreg_course.figures.panels import TUMOR_CLASSES
from logreg_course.figures.picture import still
from logreg_course.figures.style import BLUE, GUIDE, INK, ORANGE, PURPLE, legend_below, new_panels

_THRESHOLDS = np.arange(101) / 100
_MOST_POINTS = 600  # a panel is fewer pixels wide than this


@still
def expected_costs(cost_fp: float = 1, cost_fn: float = 1) -> tuple[Axes, str]:
    h, crossing = np.array([0, 1]), cost_fp / (cost_fp + cost_fn)
    (panel,) = new_panels(f"The better answer changes at h = {crossing:.2g}", height=3.1)
    panel.plot(h, cost_fn * h, "--", color=BLUE, label="if we answer benign")
    panel.plot(h, cost_fp * (1 - h), color=ORANGE, label="if we answer malignant")
    panel.axvline(crossing, **{**GUIDE, "linestyle": ":"})
    panel.set(xlim=(0, 1), ylim=(0, None), xlabel="h, the probability of malignant")
    panel.set_ylabel("chance of a mistake" if cost_fp == cost_fn == 1 else "expected cost")
    legend_below(panel)
    return panel, (
        f"Two straight lines that cross at h = {crossing:.2g}. To the left of it, answering benign "
        "is cheaper on average; to the right, answering malignant."
    )


@still
def calibration(y: np.ndarray, h: np.ndarray) -> tuple[Axes, str]:
    (panel,) = new_panels("Calibrated probabilities lie near the diagonal", height=3.6)
    panel.plot([0, 1], [0, 1], label="perfect calibration", **GUIDE)
    bins = np.minimum((5 * h).astype(int), 4)
    points = [
        (h[bins == k].mean(), y[bins == k].mean(), np.sum(bins == k)) for k in np.unique(bins)
    ]
    said, seen, counts = np.array(points).T
    panel.plot(said, seen, "D", color=PURPLE, markersize=8, label="a bin, with its number of rows")
    for x, height, count in zip(said, seen, counts, strict=True):
        away = (0, 8 if height >= x else -16)  # from the diagonal
        panel.annotate(f"{count:.0f}", (x, height), away, textcoords="offset points", ha="center")
    panel.set(
        xlabel="mean predicted probability", ylabel="share that is malignant", ylim=(-0.15, 1.15)
    )
    legend_below(panel)
    pairs = ", ".join(f"{a:.2f} and {b:.2f}" for a, b in zip(said, seen, strict=True))
    return panel, f"Predicted probability and observed share of malignant in each bin: {pairs}."


def threshold_explorer(
    y: np.ndarray,
    h: np.ndarray,
    confusion_matrix: Callable = metrics.confusion_matrix,
    precision_recall: Callable = metrics.precision_recall,
    roc_curve: Callable = metrics.roc_curve,
    classes: tuple[str, str] = TUMOR_CLASSES,
    miss_cost: float = 1,
) -> LiveFigure:
    """One threshold moves the histogram, the matrix, both curves and the total cost."""
    count = Watched("confusion_matrix", confusion_matrix)
    shares, roc = Watched("precision_recall", precision_recall), Watched("roc_curve", roc_curve)
    y, h = np.asarray(y).astype(int), np.asarray(h)
    alarms = metrics.count_at_least(h[y == 0], _THRESHOLDS)
    misses = y.sum() - metrics.count_at_least(h[y == 1], _THRESHOLDS)

    def trace_roc() -> np.ndarray:
        return _thin(roc(y, h, shape=(2, -1)))

    if roc.is_lent:  # it sorts every row, and the course's version cannot change between moves
        trace_roc = cache(trace_roc)

    def move(frame: Frame, threshold: float, price: float) -> Caption:
        histogram, matrix, roc_panel, precision_panel, cost_panel = frame.panels
        frame.line(histogram, [threshold] * 2, histogram.get_ylim(), color=PURPLE)
        predicted = (h >= round(threshold, 2)).astype(int)
        (tn, fp), (fn, tp) = counts = count(y, predicted, shape=(2, 2))
        for (row, column), number in np.ndenumerate(counts):
            frame.text(matrix, column, row + 0.17, f"{number:,.0f}", size=14)
        frame.curve(roc_panel, *trace_roc(), linewidth=1.8)
        frame.markers(roc_panel, fp / (fp + tn), tp / (tp + fn), color=PURPLE)
        precision, recall = shares(y, predicted, shape=(2,))
        frame.markers(precision_panel, recall, precision, color=PURPLE)
        total, totals = fp + price * fn, alarms + price * misses
        least, cheapest_mistake = totals.min(), min(price, 1)
        times = np.maximum([*totals, total], cheapest_mistake) / max(least, cheapest_mistake)
        frame.curve(cost_panel, _THRESHOLDS, times[:-1], linewidth=1.8)
        frame.markers(cost_panel, threshold, times[-1], color=PURPLE)
        return f"{fn:,.0f} missed, {fp:,.0f} false alarms.", (
            f"Precision {precision:.2f}, recall {recall:.2f}. Total cost {round(total, 1):,g}, "
            f"where a false alarm costs 1; the least is {round(least, 1):,g}."
        )

    settings = {
        "threshold": controls.slider("Threshold", 0.5, 0, 1, 0.01),
        "price": controls.log_slider("Cost of a miss", miss_cost, 0.01, 100, 0.1),
    }
    alt = (
        "One threshold shown five ways: on a histogram of the probabilities of the two classes, as "
        "a confusion matrix, and as a point on the ROC, precision-recall and total cost curves."
    )
    return LiveFigure(
        partial(_threshold_panels, y, h, classes), move, settings, [count, shares, roc], alt
    )


def _thin(curve: np.ndarray) -> np.ndarray:
    points = curve.shape[1]
    return curve[:, np.linspace(0, points - 1, min(points, _MOST_POINTS)).round().astype(int)]


def _threshold_panels(y: np.ndarray, h: np.ndarray, classes: tuple[str, str]) -> list[Axes]:
    panels = new_panels("Moving the threshold trades misses for false alarms", "AAB;CDE", 5)
    histogram, matrix, roc_panel, precision_panel, cost_panel = panels
    edges, names = np.linspace(0, 1, 21), [shorten(name, 22) for name in classes]
    heights = [np.histogram(h[y == label], edges)[0] for label in (0, 1)]
    histogram.stairs(heights[0], edges, fill=True, color=BLUE, alpha=0.45)
    histogram.stairs(heights[1], edges, color=ORANGE, hatch="///", linewidth=1.5)
    histogram.set(xlim=(-0.01, 1.01), ylim=(0, 1.35 * np.max(heights)))
    histogram.set(xlabel="probability h (flagged from the line rightward)", ylabel="rows")
    legend = histogram.legend(
        histogram.patches, names, ncols=2, loc="lower left", bbox_to_anchor=(0, 0.98), borderpad=0
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    _draw_matrix(matrix)
    unit = (-0.05, 1.05)
    roc_panel.plot([0, 1], [0, 1], **GUIDE)
    roc_panel.set(xlim=unit, ylim=unit, title="ROC curve")
    roc_panel.set(xlabel="false positive rate", ylabel="recall")
    cuts = metrics.candidate_thresholds(h)[1:]
    caught = metrics.count_at_least(h[y == 1], cuts)
    curve = np.array([caught / y.sum(), caught / metrics.count_at_least(h, cuts)])
    precision_panel.plot(*_thin(curve), color=INK, linewidth=1.8)
    precision_panel.set(xlim=unit, ylim=unit, title="Precision-recall curve")
    precision_panel.set(xlabel="recall", ylabel="precision")
    cost_panel.set(xlim=unit, yscale="log", ylim=(0.8, 50), xlabel="threshold")
    cost_panel.set_yticks([1, 3, 10, 30], ["1×", "3×", "10×", "30×"])
    cost_panel.minorticks_off()
    cost_panel.set_title("Total cost ÷ the least")
    return panels


def _draw_matrix(matrix: Axes) -> None:
    matrix.imshow([[0, 1], [1, 0]], cmap="Greys", vmin=-0.6, vmax=5, aspect="auto")
    for (row, column), name in np.ndenumerate([["TN", "FP: false alarm"], ["FN: missed", "TP"]]):
        matrix.text(column, row - 0.25, name, ha="center", va="center", size=9.5)
    matrix.set(xticks=[0, 1], yticks=[0, 1], xlabel="predicted class", ylabel="true class")
    matrix.set_title("Confusion matrix")
