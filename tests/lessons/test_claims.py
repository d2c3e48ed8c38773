"""What the prose says, held against what the lessons compute.

nbval keeps printed numbers honest. A number in the prose must be printed by its lesson, stand in
its code, or be part of a quotation that a test here checks.
"""

import re
from collections import defaultdict

import numpy as np
import pytest

from logreg_course import curvatures, fit, load_tumors, sigmoid
from logreg_course.figures.costs import is_mistake, squared_error
from logreg_course.figures.landscape import landscape
from logreg_course.publishing.editions import lesson_paths, read_notebook

QUOTED = defaultdict(list)
NUMBER = r"(?<![\w.])\d+(?:[.,]\d+)*"


def says(number, *quotations):
    """Marks a test as the evidence for these words of a lesson."""
    QUOTED[number] += quotations
    return lambda test: test


def numbers_in(text):
    return [float(found.replace(",", "")) for found in re.findall(NUMBER, text)]


@pytest.mark.parametrize("number", range(len(lesson_paths())))
def test_every_number_in_the_prose_has_evidence(number):
    cells = read_notebook(lesson_paths()[number]).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for quotation in QUOTED[number]:
        assert quotation in prose
        prose = prose.replace(quotation, "")
    structure = (
        r"(?i)^# .*|^\|.*\| \d+ \|.*|lessons? \d+( to \d+)?|\d+ minutes|\[\d\d .*?\)|step \d"
    )
    prose = re.sub(rf"{structure}|^\d\. |\*\*\d\.\*\*", "", prose, flags=re.M)
    computed = " ".join(
        " ".join(
            [
                cell.source,
                *(o.get("text", o.get("data", {}).get("text/plain", "")) for o in cell.outputs),
            ]
        )
        for cell in cells
        if cell.cell_type == "code"
    )
    in_formulas = {0, 0.5, 1, 2}
    assert set(numbers_in(prose)) - set(numbers_in(computed)) - in_formulas == set()


@says(0, "`(100, 3)`", "`(100,)`", "`(100, 1)`", "`(100, 100)`")
def test_shapes():
    assert (np.ones((100, 3)) @ np.ones(3)).shape == (100,)
    assert (np.ones(100) - np.ones((100, 1))).shape == (100, 100)


@says(1, "gets all ten right", "drag its radius to 60", "never moved are now called benign")
def test_the_outlier_drags_the_line(lesson):
    assert lesson(1).caption("outlier_explorer").startswith("0 of 10")
    assert lesson(1).caption("outlier_explorer", far=60).startswith("3 of 10")


@says(1, "One card payment in a thousand", "99.8%", "99.9%", "probability of 0.9", "1 - 0.9 = 0.1")
@says(2, "$g(2)$ is about 0.88", "About 0.12", "about 16 significant digits", "10^{-18}")
@says(2, r"$\theta_0 = -6$", "$6 / 0.5 = 12$")
@says(4, r"$h = 0.4$", "$h = 0.01$", r"-\log 0.4 \approx 0.92", r"-\log 0.01 \approx 4.61")
@says(4, "as 394.4", r"$569 \log 2$", "$p = 0.7$")
@says(5, r"0.5 \cdot 0.5 = 0.25")
@says(8, "9 times as bad", "$9 / (9 + 1) = 0.9$")
@says(10, "569 rows and batches of 100", "69 rows left over")
@says(12, "fits 10, one-vs-one fits 45")
@says(13, "$10/11$, about 0.91")
def test_arithmetic():
    assert pytest.approx(99.9) == 100 * (1 - 1 / 1000)
    assert sigmoid(np.array([2, -2])).round(2).tolist() == [0.88, 0.12]
    assert round(-np.log10(np.finfo(float).eps)) == 16
    assert (-np.log([0.4, 0.01])).round(2).tolist() == [0.92, 4.61]
    m = len(load_tumors().labels)
    assert round(m * np.log(2), 1) == 394.4 and divmod(m, 100) == (5, 69)
    p = np.linspace(0, 1, 101)
    assert p[np.argmax(p**7 * (1 - p) ** 3)] == pytest.approx(0.7)


@says(2, "within 0.12 of every diamond", "A slope of 1 with an intercept of $-14.8$")
def test_the_sigmoid_can_be_fitted_by_hand(lesson):
    miss = numbers_in(lesson(2).caption("sigmoid_explorer", slope=1, intercept=-14.8))[0]
    assert miss <= 0.12 < numbers_in(lesson(2).caption("sigmoid_explorer"))[0]


@says(3, "below 65 mistakes", r"$\theta_1 = 3.7$, $\theta_2 = 0.9$, $\theta_0 = -0.7$")
def test_the_boundary_can_be_fitted_by_hand(lesson):
    def mistakes(**weights):
        return numbers_in(lesson(3).caption("boundary_explorer", **weights))[0]

    assert mistakes(theta1=3.7, theta2=0.9, theta0=-0.7) < 65 < mistakes()
    assert mistakes(theta1=2, theta2=4) == mistakes()
    assert np.isfinite(fit(lesson(3)["X"], lesson(3)["y"])).all()  # it would refuse if separable


@says(3, "With all 30 features there would be 31")
@says(7, "Try all 30")
@says(1, "569 breast lumps")
def test_the_size_of_the_data():
    assert load_tumors().features.shape == (569, 30)


@says(4, "the count of mistakes is level and squared error has only a mild slope")
def test_only_the_cost_is_steep_at_the_start(lesson):
    controls, land = lesson(4).figures["three_costs_explorer"].controls, landscape()
    pair = np.array([controls["theta0"].value, controls["theta1"].value]) + [[0, 0], [0, 0.1]]
    drops = [-np.diff(land.heights(pair, *loss))[0] for loss in ([is_mistake], [squared_error], [])]
    assert drops[0] == 0 and 0 < 10 * drops[1] < drops[2]


@says(4, "The largest losses belong to small malignant tumors and large benign ones")
def test_who_has_the_largest_losses(lesson):
    X, y = lesson(4)["X"], lesson(4)["y"]
    worst = np.argsort(-lesson(4)["example_loss"](X @ fit(X, y), y))[:20]
    assert np.array_equal(X[worst, 1] < 0.18, y[worst] == 1) and 0 < y[worst].sum() < 20


@says(6, r"$\alpha = 0.01$, how far do 60 steps", r"$\alpha = 10$", r"$\alpha = 50$")
@says(6, r"$\alpha = 25$, compare 20 steps with 200", "After 20 steps the run looks settled")
@says(6, "**No rate works** in 200 steps")
def test_the_five_experiments(lesson):
    def caption(**values):
        return lesson(6).caption("learning_rate_explorer", **values)

    assert caption(rate=0.01).startswith("Crawling.")
    assert caption(rate=10).startswith("Overshooting, but at the bottom.")
    assert numbers_in(caption(rate=10))[1] * 5 < numbers_in(caption(rate=1, steps=200))[1]
    assert caption(rate=50, steps=200).startswith("Bouncing forever.")
    assert "It looks settled" in caption(rate=25, steps=20)
    assert "ranged from" in caption(rate=25, steps=200)
    for rate in np.geomspace(0.001, 100, 21):
        assert "bottom." not in caption(rate=rate, steps=200, scaling="raw").partition(" The")[0]
    path = lesson(6)["gradient_descent"](
        lesson(6)["gradient"], np.zeros(2), lesson(6)["X"], lesson(6)["y"], 50, 2000
    )
    assert np.abs(path).max() < 25


@says(6, r"At $\alpha = 1/c$ the factor is 0", r"which is at $\theta = 0$")
def test_the_parabola_and_the_sharpest_place(lesson):
    assert lesson(6).caption("parabola_explorer", rate=0.5).startswith("There in one step.")
    assert lesson(6).caption("parabola_explorer", rate=1).startswith("Getting no closer.")
    X, thetas = lesson(6)["X"], np.random.default_rng(0).normal(size=(50, 2))
    assert max(curvatures(theta, X)[1] for theta in thetas) < curvatures(np.zeros(2), X)[1]


@says(7, "Texture does change the answer", "those would be far apart")
def test_texture_and_the_puzzle(lesson):
    assert "benign" in lesson(7).caption("new_tumor_explorer", radius=14.5, texture=10)
    assert "malignant" in lesson(7).caption("new_tumor_explorer", radius=14.5, texture=39)
    seen = lesson(7)
    X = seen["add_intercept"](seen["standardize"](seen["train30"], seen["train30"]))
    ours = seen["gradient_descent"](seen["gradient"], np.zeros(31), X, seen["y_train"], 1, 500)[-1]
    assert np.linalg.norm(seen["theirs"].coef_) > 5 * np.linalg.norm(ours)


@says(8, "misses 11 of the 62 cancers", "expects five cancers and holds one", "near 0.3")
@says(8, "the low point of the total cost moves to the left")
def test_misses_and_calibration(lesson):
    y, h = lesson(8)["y_val"], lesson(8)["h_val"]
    assert (y.sum(), np.sum(y[h < 0.5])) == (62, 11)
    assert (round(h[h < 0.2].sum()), y[h < 0.2].sum()) == (5, 1)
    cheapest = lesson(8)["cheapest_threshold"]
    assert cheapest(y, h, 1, 10) < cheapest(y, h, 1, 1)


@says(9, "does worse on the left but better on the right", "a straight line is hard to beat")
@says(9, "both sides suffer", "The held-out cost is a U")
def test_overfitting(lesson):
    def results(**values):  # two accuracies, then two costs
        return numbers_in(lesson(9).caption("penalty_explorer", **values))[:4]

    wild, calm, crushed, line = results(), results(lam=1), results(lam=1000), results(degree=1)
    assert wild[0] - wild[1] > 15 and wild[3] > 5 * calm[3]
    assert wild[0] > calm[0] > crushed[0] and wild[1] < calm[1] > crushed[1]
    assert line[3] <= calm[3]
    assert 0 < np.argmin(lesson(9)["held_out"]) < len(lesson(9)["lams"]) - 1
    assert np.all(np.diff(lesson(9)["training"]) > 0)


@says(10, "Small batches get much further", "But single rows never settle")
def test_batches(lesson):
    def gaps(**values):
        found = numbers_in(lesson(10).caption("batch_explorer", **values))
        return found[2], found[4]

    assert 10 * gaps()[0] < gaps()[1]
    assert gaps(size=1, schedule="decaying")[0] < gaps(size=1)[0] > gaps()[0]


@says(11, "it visits the same models in any units", "BFGS needs some extra steps")
def test_the_race(lesson):
    scaled = lesson(11).caption("optimizer_race", steps=30)
    raw = lesson(11).caption("optimizer_race", steps=30, scaling="raw")
    (_, newton, bfgs), (_, raw_newton, raw_bfgs) = numbers_in(scaled)[:3], numbers_in(raw)[:3]
    assert newton == raw_newton < bfgs < raw_bfgs


@says(11, "15.043 with standard error 7.379", "−0.232 with standard error 0.108")
@says(11, "the 23 earlier flights", "With 23 rows", "was at 53 °F", "January 1986", "(1989)")
def test_the_o_rings(lesson):
    assert lesson(11)["theta"].round(3).tolist() == [15.043, -0.232]
    assert lesson(11)["errors"].round(3).tolist() == [7.379, 0.108]
    assert (len(lesson(11)["damaged"]), lesson(11)["X_flights"][:, 1].min()) == (23, 53)


@says(11, "in about 95% of samples", "*95% interval*")
@says(14, "95% intervals")
def test_the_intervals_cover(lesson):
    rng, X, truth = np.random.default_rng(0), lesson(11)["X"], landscape().best
    fits = [fit(X, rng.random(len(X)) < sigmoid(X @ truth)) for _ in range(400)]
    covered = [np.abs(t - truth) < 1.96 * lesson(11)["standard_errors"](t, X) for t in fits]
    assert np.mean(covered) == pytest.approx(0.95, abs=0.02)


@says(
    12,
    "so small that it needs the close-up",
    "Chinstrap, the rarest species, is squeezed out first",
)
def test_the_regions(lesson):
    assert (
        0.01 < numbers_in(lesson(12).caption("multiclass_explorer", method="one-vs-one"))[3] < 0.2
    )
    X, y = lesson(12)["X"], lesson(12)["y"]
    assert set(np.argmax(X @ lesson(12)["one_vs_rest"](X, y, 300), axis=1)) == {0, 2}


@says(13, "under the 7% or so", "in 1999", "from 1999", "(0 to 100)")
@says(13, "the total cost is close to its lowest there", 'are "george" and "hp"')
def test_the_spam_filter(lesson):
    seen = lesson(13)
    assert np.mean((seen["results"][seen["best"]] >= 0) != seen["y_train"]) <= 0.07
    total, _, least = numbers_in(seen.caption("threshold_explorer", threshold=0.91))[-3:]
    assert total < 1.1 * least
    assert set(seen["names"][np.argsort(seen["theta"][1:])[:2]]) == {"word_george", "word_hp"}
    assert list(seen["y"]) == sorted(seen["y"], reverse=True)


@says(13, 'add the word "hp", and it is delivered')
def test_two_letters_fool_it(lesson):
    email = lesson(13).figures["email_explorer"].controls["text"].value
    assert "spam folder" in lesson(13).caption("email_explorer")
    assert "delivered" in lesson(13).caption("email_explorer", text=f"{email} hp")


@says(14, "Gentoos are no more often female than Adelies", "some of them greatly", "`1.234`")
@says(14, "a heavier body and a deeper bill count against", "scores 100%", "nearly ten lower")
def test_the_penguins(lesson):
    from scipy.stats import binomtest

    table, result = lesson(14)["table"].dropna(), lesson(14)["result"]
    female = (table["sex"] == "female").groupby(table["species"]).mean()
    assert female["Gentoo"] <= female["Adelie"]
    assert set(result.coefficients["per_sd"].nsmallest(2).index) == {"body_mass_g", "bill_depth_mm"}
    unshrunk = lesson(14)["fit_table"](table, "sex", "female", lam=0).coefficients["odds_ratio"]
    assert unshrunk["species = Gentoo"] > 10 * result.coefficients["odds_ratio"]["species = Gentoo"]
    rows, share = len(result.held_out), result.scores.loc["accuracy", "threshold 0.5"]
    low, high = binomtest(round(share * rows), rows).proportion_ci()
    assert 0.08 < share - low < 0.1 and high - share > 0.03
