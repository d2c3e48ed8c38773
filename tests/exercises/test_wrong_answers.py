"""Wrong answers, written as a learner would write them, are named."""

import pytest

from logreg_course.exercises import EXERCISES, check
from logreg_course.exercises.topics.optimizers import PATH_MISTAKES


def edits(name, right, *changes):
    """Cases made from a right answer: each change is (mistake, old text, new text, ...)."""
    yield pytest.param(name, right, None, id=f"{name}-right")
    for mistake, *texts in changes:
        body = right
        for old, new in zip(texts[::2], texts[1::2], strict=True):
            assert old in body, (name, mistake, old)
            body = body.replace(old, new)
        yield pytest.param(name, body, mistake, id=f"{name}-{mistake}")


LOSS = "-(y * np.log(h) + (1 - y) * np.log(1 - h))"
LOSS_EDITS = [
    ("minus-lost", "-(y", "(y"),
    ("terms-subtracted", ") + (1 - y)", ") - (1 - y)"),
    ("terms-subtracted", "-(y", "(-y"),
    ("term-missing", " + (1 - y) * np.log(1 - h)", ""),
    ("term-missing", "y * np.log(h) + ", ""),
    ("log-base", "np.log", "np.log10"),
    ("log-base", "np.log", "np.log2"),
    ("labels-swapped", "(y * np.log(h) + (1 - y) *", "((1 - y) * np.log(h) + y *"),
    ("no-sigmoid", "sigmoid", ""),
    ("one-minus-log", "np.log(1 - h)", "(1 - np.log(h))"),
]
COST = f"m = len(y)\nh = sigmoid(X @ theta)\nJ = np.sum({LOSS}) / m\nreturn J"
COST_EDITS = [
    *LOSS_EDITS,
    ("sum-for-mean", " / m", ""),
    ("halved", " / m", " / (2 * m)"),
    ("divided-by-columns", " / m", " / X.shape[1]"),
    ("divided-twice", "np.sum", "np.mean"),
    ("mean-of-one-term", f"np.sum({LOSS})", "-y @ np.log(h) - (1 - y) @ np.log(1 - h)"),
    ("mean-of-one-term", f"np.sum({LOSS}) / m", "-1 / m * y @ np.log(h) + (1 - y) @ np.log(1 - h)"),
    ("column-against-row", "@ theta", "@ theta.reshape(-1, 1)"),
    ("column-against-row", "h = ", "y = y[:, None]\nh = ", "np.sum", "np.mean", " / m", ""),
    ("array-for-number", "J = np.sum", "J = "),
    ("shapes-clash", "X @ theta", "X * theta"),
]
PENALTY = " + lam / (2 * m) * sum(theta[1:] ** 2)"
GRADIENT = "m = len(y)\nh = sigmoid(X @ theta)\nG = X.T @ (h - y) / m\nreturn G"
GRADIENT_EDITS = [
    ("error-reversed", "h - y", "y - h"),
    ("sum-for-mean", ") / m", ")"),
    ("one-number", "X.T @ (h - y)", "np.sum(np.dot(X.T, h - y))"),
    ("divided-by-columns", ") / m", ") / len(theta)"),
]
LOGISTIC_EDITS = [
    ("no-sigmoid", "sigmoid", ""),
    ("extra-slope", "(h - y)", "((h - y) * h * (1 - h))"),
]
DESCENT = """
history = [theta]
for step in range(steps):
    theta = theta - learning_rate * gradient(theta, X, y)
    history.append(theta)
return np.array(history)"""
PATH_EDITS = [
    ("uphill", "theta - ", "theta + "),
    ("identical-rows", "theta = theta - ", "theta -= "),
    ("identical-rows", "theta = theta - ", "theta -= ", "[theta]", "[theta := theta.copy()]"),
    (
        "changed-input",
        "theta = theta - ",
        "theta -= ",
        "[theta]",
        "[+theta]",
        "d(theta)",
        "d(+theta)",
    ),
    ("start-missing", "[theta]", "[]"),
    ("last-only", "np.array(history)", "theta"),
    ("never-moves", "theta = theta - ", "new = theta - "),
]
STEP_EDITS = [
    ("fixed-steps", "range(steps)", "range(10)"),
    ("return-in-loop", "return", "    return"),
    ("last-step-missing", "range(steps)", "range(1, steps)"),
    ("append-after-loop", "    history.append", "history.append"),
    ("start-ignored", "history = ", "theta = np.ones(len(theta)) / 4\nhistory = "),
]

CASES = [
    *edits(
        "sigmoid",
        "return 1 / (1 + np.exp(-z))",
        ("missing-parentheses", "(1 + np.exp(-z))", "1 + np.exp(-z)"),
        ("mirrored", "-z", "z"),
        ("one-number-only", "return", "import math\nreturn", "np.exp", "math.exp"),
        ("if-on-array", "return", "if z < -700:\n    return 0\nreturn"),
        ("print-for-return", "return 1 / (1 + np.exp(-z))", "print(1 / (1 + np.exp(-z)))"),
        ("no-return", "return", "g ="),
        ("truncated", "return", "g = np.zeros_like(z)\ng[:] =", "-z))", "-z))\nreturn g"),
    ),
    *edits(
        "example_loss",
        f"h = sigmoid(z)\nreturn {LOSS}",
        *LOSS_EDITS,
        ("one-number", "-(y", "-np.mean(y"),
        ("column-against-row", "sigmoid(z)", "sigmoid(z).reshape(-1, 1)"),
        (
            "truncated",
            "return",
            "loss = np.zeros_like(y)\nloss[:] =",
            "- h))",
            "- h))\nreturn loss",
        ),
        ("return-in-loop", "return", "for h, y in zip(h, y):\n    return"),
    ),
    *edits("cost", COST, *COST_EDITS),
    *edits(
        "cost",
        f"""
m, total = len(y), 0
for x, y in zip(X, y):
    h = sigmoid(np.dot(theta, x))
    total += {LOSS}
return total / m""",
        ("return-in-loop", "return", "    return"),
        ("total-overwritten", "+=", "="),
        ("array-for-number", "np.dot(theta, x)", "theta * x"),
    ),
    *edits(
        "regularized_cost",
        COST + PENALTY,
        *COST_EDITS,
        ("intercept-penalized", "theta[1:]", "theta"),
        ("penalty-times-m", "(2 * m)", "2 * m"),
        ("penalty-not-averaged", "(2 * m)", "2"),
        ("penalty-doubled", "(2 * m)", "m"),
        ("norm-not-squared", "sum(theta[1:] ** 2)", "np.linalg.norm(theta[1:])"),
        ("array-for-number", "sum(theta[1:] ** 2)", "theta[1:] ** 2"),
        ("no-penalty", PENALTY, ""),
    ),
    *edits(
        "gradient",
        GRADIENT,
        *GRADIENT_EDITS,
        *LOGISTIC_EDITS,
        ("product-shapes", "X.T", "X"),
        ("entrywise-product", "X.T @", "X.T *"),
        ("column-against-row", "h - y", "h - y.reshape(-1, 1)"),
        ("truncated", "G = ", "G = np.zeros_like(theta)\nG[:] = "),
    ),
    *edits(
        "regularized_gradient",
        GRADIENT + " + lam / m * np.r_[0, theta[1:]]",
        *GRADIENT_EDITS,
        *LOGISTIC_EDITS,
        ("intercept-penalized", "np.r_[0, theta[1:]]", "theta"),
        ("penalty-not-averaged", "lam / m", "lam"),
        ("penalty-halved", "lam / m", "lam / (2 * m)"),
        ("penalty-times-m", "lam / m", "lam / 2 * m"),
        ("intercept-missing", "return G", "return G[1:]", "np.r_[0, theta[1:]]", "theta[1:]"),
        ("changed-input", "return", "theta[0] = 0\nreturn"),
    ),
    *edits(
        "glm_gradient",
        GRADIENT.replace("sigmoid", "response"),
        *GRADIENT_EDITS,
        ("no-response", "response", ""),
        ("always-sigmoid", "response", "sigmoid"),
    ),
    *edits(
        "softmax_gradient",
        "theta, y = Theta, Y\n" + GRADIENT.replace("sigmoid", "softmax"),
        *GRADIENT_EDITS,
        ("no-softmax", "softmax", ""),
        ("transposed", "X.T @ (h - y)", "(h - y).T @ X"),
    ),
    *edits(
        "numerical_gradient",
        """
slopes = []
for j in range(len(theta)):
    up, down = theta * 1.0, theta * 1.0
    up[j] += epsilon
    down[j] -= epsilon
    slopes.append((cost(up, X, y) - cost(down, X, y)) / (2 * epsilon))
return slopes""",
        ("same-point", "theta * 1.0", "theta"),
        ("truncated", "theta * 1.0", "theta.copy()"),
        ("one-sided", "cost(down", "cost(theta", "(2 * epsilon)", "epsilon"),
        ("times-epsilon", "(2 * epsilon)", "2 * epsilon"),
        ("fixed-epsilon", "epsilon", "1e-4"),
    ),
    *edits(
        "gradient_descent",
        DESCENT,
        *PATH_EDITS,
        *STEP_EDITS,
        ("fixed-rate", "learning_rate", "0.01"),
        ("fixed-rate", "learning_rate", "0.5"),
        ("fixed-steps", "range(steps)", "range(1000)"),
        (
            "one-at-a-time",
            "theta = theta - learning_rate * gradient(theta, X, y)",
            "theta = theta.copy()\n    for j in range(len(theta)):\n"
            "        theta[j] = theta[j] - learning_rate * gradient(theta, X, y)[j]",
        ),
    ),
    *edits(
        "newton",
        DESCENT.replace("learning_rate *", "np.linalg.inv(hessian(theta, X)) @"),
        *PATH_EDITS,
        *STEP_EDITS,
        ("not-inverted", "np.linalg.inv", ""),
    ),
    *edits(
        "has_converged",
        "return np.all(abs(slopes) < tolerance)",
        ("sign-ignored", "abs", ""),
        ("any-for-all", "all", "any"),
        ("fixed-tolerance", "tolerance", "1e-3"),
        ("if-on-array", "np.all", "bool"),
    ),
    *edits(
        "predict",
        "h = sigmoid(X @ theta)\nreturn (h >= threshold).astype(int)",
        ("score-for-probability", "sigmoid", ""),
        ("score-for-probability", "sigmoid", "", ">= threshold", "> 0.5"),
        ("tie", ">=", ">"),
        ("tie", ">= threshold", "> 0.5"),
        ("tie", "(h >= threshold)", "h.round()"),
        ("all-zeros", " >= threshold", ""),
        ("fixed-threshold", "threshold", "0.5"),
    ),
    *edits(
        "encode_labels",
        "return np.array([int(label == positive) for label in labels])",
        ("fixed-label", "positive", "'malignant'"),
        ("text", "labels])", "labels], dtype=labels.dtype)"),
    ),
    *edits(
        "add_intercept",
        "return np.insert(X, 0, 1, axis=1)",
        ("flattened", ", axis=1", ""),
        ("row-of-ones", "axis=1", "axis=0"),
    ),
    *edits(
        "standardize",
        "return (X - np.mean(reference, axis=0)) / np.std(reference, axis=0)",
        ("all-entries", ", axis=0", ""),
        ("own-statistics", "reference", "X"),
        ("sample-deviation", "std(reference", "std(ddof=1, a=reference"),
    ),
    *edits(
        "polynomial_features",
        """
columns = []
for d in range(1, degree + 1):
    for k in range(d + 1):
        columns.append(X[:, 0] ** k * X[:, 1] ** (d - k))
return np.array(columns).T""",
        ("ones-included", "range(1, ", "range("),
        ("one-degree-short", "degree + 1", "degree"),
        ("one-degree-short", "degree + 1", "degree", "array(columns).T", "column_stack(columns)"),
        ("pure-power-missing", "d + 1", "d"),
        ("transposed", ").T", ")"),
    ),
    *edits(
        "confusion_matrix",
        "return [[sum((y == a) & (predicted == b)) for b in (0, 1)] for a in (0, 1)]",
        ("positive-first", "(0, 1)", "(1, 0)"),
        ("transposed", "y == a", "y == b", "predicted == b", "predicted == a"),
    ),
    *edits(
        "precision_recall",
        """
(tn, fp), (fn, tp) = confusion_matrix(y, predicted)
return tp / max(tp + fp, 1), tp / max(tp + fn, 1)""",
        ("wrong-positive-class", "(tn, fp), (fn, tp)", "(tp, fn), (fp, tn)"),
        ("swapped", "(tn, fp), (fn, tp)", "(tn, fn), (fp, tp)"),
        ("precision-for-recall", "tp + fn", "tp + fp"),
        ("zero-over-zero", "max", "", ", 1)", ")"),
    ),
    *edits(
        "roc_curve",
        """
cuts = [2, *sorted(set(h), reverse=True)]
return [np.mean(h[y == 0] >= t) for t in cuts], [np.mean(h[y == 1] >= t) for t in cuts]""",
        ("origin-missing", "2, ", ""),
        ("strict-comparison", ">=", ">"),
        ("fixed-grid", "[2, *sorted(set(h), reverse=True)]", "np.linspace(0, 1, 1000)"),
        ("counts", "mean", "sum"),
    ),
    *edits(
        "cheapest_threshold",
        """
cuts = candidate_thresholds(h)
totals = [cost_fp * sum(h[y == 0] >= t) + cost_fn * sum(h[y == 1] < t) for t in cuts]
return cuts[np.argmin(totals)]""",
        ("position-or-total", "cuts[np.argmin(totals)]", "min(totals)"),
        ("strict-comparison", ">= t", "> t", "< t", "<= t"),
        ("flag-nothing-missing", "candidate_thresholds(h)", "h"),
        ("rates-for-counts", "sum", "np.mean"),
        ("costs-ignored", "cost_fp * ", "", "cost_fn * ", ""),
    ),
    *edits(
        "split",
        """
rng = np.random.default_rng(seed)
rows = rng.permutation(len(y))
k = int(test_share * len(y))
X, y = X[rows], y[rows]
return X[k:], X[:k], y[k:], y[:k]""",
        ("result-order", "X[:k], y[k:]", "y[k:], X[:k]"),
        ("result-order", "y[k:], y[:k]", "y[:k], y[k:]"),
        ("rows-altered", "X[rows],", "X[rows] / 2,"),
        ("rows-repeated", "permutation(len(y))", "choice(len(y), len(y))"),
        ("rows-repeated", "[k:]", "[:]"),
        ("rows-lost", "[k:]", "[k + 1 :]"),
        ("unpaired", "y[rows]", "rng.permutation(y)"),
        ("shares-swapped", "test_share", "(1 - test_share)"),
        ("wrong-size", "test_share", "0.25"),
        ("not-shuffled", "rng.permutation", "np.arange"),
        ("not-repeatable", "(seed)", "()"),
        ("seed-ignored", "(seed)", "(42)"),
        ("changed-input", "X, y = X[rows], y[rows]", "rng.shuffle(X)"),
    ),
    *edits(
        "cross_validate",
        """
scores = np.zeros(len(y))
for k in range(folds):
    test = np.arange(k, len(y), folds)
    train = np.setdiff1d(np.arange(len(y)), test)
    A = add_intercept(standardize(features[train], features[train]))
    B = add_intercept(standardize(features[test], features[train]))
    scores[test] = B @ fit(A, y[train], lam)
return scores""",
        ("scaled-on-all-rows", ", features[train]", ", features"),
        ("fold-scaled-by-itself", "[test], features[train]", "[test], features[test]"),
        (
            "folds-in-blocks",
            "np.arange(k, len(y), folds)",
            "np.array_split(range(len(y)), folds)[k]",
        ),
        (
            "fold-order",
            "np.zeros(len(y))",
            "[]",
            "scores[test] = B",
            "scores += list(B",
            "m)\n",
            "m))\n",
        ),
        ("lam-ignored", ", lam", ", 1"),
        ("lam-ignored", ", lam", ""),
        ("truncated", "zeros(len(y))", "zeros_like(y)"),
    ),
    *edits(
        "stochastic_descent",
        """
rng = np.random.default_rng(seed)
m, history = len(y), [theta]
for alpha in rates:
    order = rng.permutation(m)
    for i in range(0, m, batch_size):
        b = order[i : i + batch_size]
        theta = theta - alpha * gradient(theta, X[b], y[b])
        history.append(theta)
return np.array(history)""",
        *PATH_EDITS[:1],
        *PATH_EDITS[2:],
        (
            "gradient-ignored",
            "gradient(theta, X[b], y[b])",
            "(sigmoid(X[b] @ theta) - y[b]) @ X[b]",
        ),
        ("unpaired", "y[b]", "y[i : i + batch_size]"),
        ("all-rows", "X[b], y[b]", "X, y"),
        ("batch-size", "i + batch_size]", "]"),
        ("one-batch-per-rate", "range(0, m, batch_size)", "[0]"),
        ("last-batch-dropped", "0, m,", "0, m - batch_size + 1,"),
        ("batch-count", "0, m, batch_size", "m"),
        ("batch-count", "return", "    return"),
        ("rows-repeated", "order[i : i + batch_size]", "rng.choice(m, batch_size, replace=False)"),
        ("fixed-rate", "alpha *", "rates[0] *"),
        ("divided-again", "alpha *", "alpha / batch_size *"),
        ("row-per-pass", "        history.append", "    history.append"),
        ("wrong-step", "alpha *", "0.3 *"),
        ("shuffled-once", "rng.perm", "np.random.default_rng(seed).perm"),
        ("not-shuffled", "rng.permutation", "np.arange"),
        ("not-repeatable", "(seed)", "()"),
        ("seed-ignored", "(seed)", "(0)"),
    ),
    *edits(
        "hessian",
        "h = sigmoid(X @ theta)\nreturn X.T @ np.diag(h * (1 - h)) @ X / len(X)",
        ("sum-for-mean", " / len(X)", ""),
        ("row-by-row", "X.T @ np.diag(h * (1 - h)) @ X", "h * (1 - h) * (X @ X.T)"),
    ),
    *edits(
        "standard_errors",
        "return np.diag(np.linalg.inv(hessian(theta, X)) / len(X)) ** 0.5",
        ("mean-hessian", " / len(X)", ""),
        ("whole-matrix", "np.diag", ""),
    ),
    *edits(
        "one_vs_rest",
        "return np.array([fit(X, y == k, lam) for k in range(max(y) + 1)]).T",
        ("transposed", ").T", ")"),
        ("lam-ignored", ", lam", ""),
        ("three-classes", "max(y) + 1", "3"),
    ),
    *edits(
        "one_vs_one",
        """
pairs = {pair: np.isin(y, pair) for pair in combinations(range(max(y) + 1), 2)}
return {pair: fit(X[rows], y[rows] == pair[1], lam) for pair, rows in pairs.items()}""",
        ("reversed", "pair[1]", "pair[0]"),
        ("all-rows", "[rows]", ""),
        ("lam-ignored", ", lam", ""),
    ),
    *edits(
        "softmax",
        "E = np.exp(Z)\nreturn E / E.sum(axis=1, keepdims=True)",
        ("wrong-axis", "axis=1", "axis=0"),
        ("wrong-axis", "(Z)", "(Z - Z.max(axis=0))", "axis=1", "axis=0"),
        ("no-axis", "axis=1, keepdims=True", ""),
        ("no-axis", "(Z)", "(Z - Z.max())", "axis=1, keepdims=True", ""),
        ("no-keepdims", ", keepdims=True", ""),
    ),
    *edits(
        "email_features",
        """
tokens = re.findall(r"[a-zA-Z\\d]+", text.lower())
runs = list(map(len, re.findall("[A-Z]+", text))) or [1]
row = [100 * tokens.count(w) / (len(tokens) or 1) for w in words]
row += [100 * text.count(c) / (len(text) or 1) for c in characters]
return np.array(row + [np.mean(runs), max(runs), sum(runs)])""",
        ("case-sensitive", ".lower()", ""),
        ("part-of-word", "tokens.count", "text.lower().count"),
        ("counts", "100 * tokens.count(w) / (len(tokens) or 1)", "tokens.count(w)"),
        ("shares", "100 * ", ""),
        ("no-capitals", "or [1]", "or [0]"),
        ("capital-runs", "sum(runs)", "len(runs)"),
        ("character-shares", "len(text)", "len(tokens)"),
    ),
]


@pytest.mark.parametrize(("name", "body", "mistake"), CASES)
def test_the_mistake_is_named(notebook, name, body, mistake):
    verdict = check(notebook.answer(name, body))
    assert (verdict.passed, verdict.mistake) == (mistake is None, mistake), verdict.message


def test_every_mistake_without_a_wrong_implementation_has_a_case():
    # Stochastic descent shares the path mistakes, with their implementations, with descent.
    shared = {("stochastic_descent", mistake.name) for mistake in PATH_MISTAKES}
    needed = {(e.name, m.name) for e in EXERCISES.values() for m in e.mistakes if not m.like}
    assert needed - shared - {(case.values[0], case.values[2]) for case in CASES} == set()
