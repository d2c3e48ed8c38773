"""Right answers pass, however they are written."""

import pytest
from sklearn import metrics, model_selection, preprocessing

from logreg_course.exercises import EXERCISES, check

TEXTBOOK_COST = """
    h = sigmoid(X @ theta)
    return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))"""

RIGHT = {
    "line": ["return [slope * v + intercept for v in x]"],
    "encode_labels": [
        "return labels == positive",
        "return np.where(labels == positive, 1.0, 0.0)",
        "return [1 if label == positive else 0 for label in labels]",
    ],
    "sigmoid": [
        "return 1 / (1 + np.exp(-z))",
        "return 0.5 * (1 + np.tanh(z / 2))",
        "return np.e**z / (1 + np.e**z)",
        "import math\nreturn [1 / (1 + math.exp(-v)) for v in z]",
        "return 1 / (1 + np.exp(-np.clip(z, -500, 500)))",
        "return (1 / (1 + np.exp(-z))).astype(np.float32)",
    ],
    "logit": ["return np.log(p) - np.log1p(-p)", "return -np.log(1 / p - 1)"],
    "add_intercept": [
        "return np.hstack([np.ones((X.shape[0], 1)), X])",
        "return np.insert(X, 0, 1, axis=1)",
        "return [[1, *row] for row in X]",
    ],
    "standardize": [
        "return preprocessing.StandardScaler().fit(reference).transform(X)",
        "X = X.copy()\nX -= reference.mean(0)\nX /= reference.std(0)\nreturn X",
    ],
    "probability": [
        "return sigmoid(np.dot(X, theta))",
        "return [sigmoid(sum(theta * row)) for row in X]",
    ],
    "example_loss": [
        "h = sigmoid(z)\nreturn -y * np.log(h) - (1 - y) * np.log(1 - h)",
        "return -np.log(np.where(y == 1, sigmoid(z), 1 - sigmoid(z)))",
        "return np.log(1 + np.exp(z)) - y * z",
        "return np.logaddexp(0, (1 - 2 * y) * z)",
    ],
    "cost": [
        TEXTBOOK_COST,
        "return np.array([example_loss(X @ theta, y).mean()])",
        """
        h = sigmoid(X @ theta)[:, None]
        return -(y @ np.log(h) + (1 - y) @ np.log(1 - h)) / len(y)""",
        "return metrics.log_loss(y, sigmoid(X @ theta), labels=[0, 1])",
        "h = sigmoid(X @ theta)\nreturn -np.log(np.where(y, h, 1 - h) + 1e-8).mean()",
        """
        import math
        total = 0
        for row, label in zip(X, y):
            h = 1 / (1 + math.exp(-np.dot(row, theta)))
            total -= math.log(h) if label == 1 else math.log(1 - h)
        return total / len(y)""",
    ],
    "sigmoid_slope": [
        "return np.exp(-z) / (1 + np.exp(-z)) ** 2",
        "return sigmoid(z) * sigmoid(-z)",
    ],
    "gradient": [
        "return np.dot(probability(theta, X) - y, X) / X.shape[0]",
        "return ((sigmoid(X @ theta) - y)[:, None] * X).mean(axis=0)",
        """
        slopes = [0] * len(theta)
        for i in range(len(y)):
            for j in range(len(theta)):
                slopes[j] += (sigmoid(X[i] @ theta) - y[i]) * X[i, j] / len(y)
        return slopes""",
    ],
    "numerical_gradient": [
        """
        slopes = np.zeros(len(theta))
        for j in range(len(theta)):
            up, down = theta.astype(float), theta.astype(float)
            up[j] += epsilon
            down[j] -= epsilon
            slopes[j] = (cost(up, X, y) - cost(down, X, y)) / (2 * epsilon)
        return slopes""",
    ],
    "gradient_descent": [
        """
        path = np.zeros((steps + 1, len(theta)))
        path[0] = theta
        for i in range(steps):
            path[i + 1] = path[i] - learning_rate * gradient(path[i], X, y)
        return path""",
        """
        theta, path = theta.copy(), [theta]
        while len(path) <= steps:
            theta -= learning_rate * gradient(theta, X, y)
            path.append(theta.copy())
        return path""",
    ],
    "has_converged": [
        "return np.all(np.abs(slopes) < tolerance)",
        "return all(-tolerance <= slope <= tolerance for slope in slopes)",
    ],
    "predict": [
        "return probability(theta, X) >= threshold",
        "return (X @ theta >= logit(threshold)) * 1.0",
    ],
    "accuracy": [
        "return metrics.accuracy_score(y, predicted)",
        "return 1 - np.abs(y - predicted).mean()",
    ],
    "split": [
        "return model_selection.train_test_split(X, y, test_size=test_share, random_state=seed)",
        """
        return model_selection.train_test_split(
            X, y, test_size=test_share, random_state=seed, stratify=y
        )""",
        """
        import random
        rows = list(range(len(y)))
        random.Random(seed).shuffle(rows)
        cut = int((1 - test_share) * len(y))
        return X[rows[:cut]], X[rows[cut:]], y[rows[:cut]], y[rows[cut:]]""",
        """
        chosen = np.random.RandomState(seed).choice(len(y), int(test_share * len(y)), False)
        test = np.isin(np.arange(len(y)), chosen)
        return X[~test].tolist(), X[test].tolist(), list(y[~test]), list(y[test])""",
    ],
    "confusion_matrix": [
        "return metrics.confusion_matrix(y, predicted, labels=[0, 1])",
        """
        counts = [[0, 0], [0, 0]]
        for truth, answer in zip(y, predicted):
            counts[truth][answer] += 1
        return counts""",
    ],
    "precision_recall": [
        """
        scores = metrics.precision_score, metrics.recall_score
        return [score(y, predicted, zero_division=0) for score in scores]""",
        """
        tp = y @ predicted
        return np.nan_to_num(np.array([tp / predicted.sum(), tp / y.sum()]))""",
    ],
    "roc_curve": [
        "return metrics.roc_curve(y, h)[:2]",
        """
        thresholds = [0, *sorted(h), 2]
        fpr = [np.mean(h[y == 0] >= t) for t in thresholds]
        return fpr, [np.mean(h[y == 1] >= t) for t in thresholds]""",
        """
        flagged = h > np.append(np.sort(h)[::-1], -1)[:, None]
        return np.array([flagged[:, y == 0].mean(1), flagged[:, y == 1].mean(1)])""",
    ],
    "cheapest_threshold": [
        """
        def total(t):
            return cost_fp * sum((h >= t) & (y == 0)) + cost_fn * sum((h < t) & (y == 1))
        edges = np.array([0, *np.unique(h), 1])
        return min((edges[1:] + edges[:-1]) / 2, key=total)""",
    ],
    "regularized_cost": [
        "return cost(theta, X, y) + lam * np.dot(theta[1:], theta[1:]) / 2 / len(X)",
    ],
    "regularized_gradient": [
        "slopes = gradient(theta, X, y)\nslopes[1:] += lam * theta[1:] / len(y)\nreturn slopes",
    ],
    "polynomial_features": [
        "return preprocessing.PolynomialFeatures(degree, include_bias=False).fit_transform(X)",
        """
        powers = [(i, j) for i in range(degree + 1) for j in range(degree + 1 - i) if i + j]
        return [[a**i * b**j for i, j in powers] for a, b in X]""",
    ],
    "cross_validate": [
        """
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline
        regression = LogisticRegression(C=1 / lam, tol=1e-8)
        model = make_pipeline(preprocessing.StandardScaler(), regression)
        cv = model_selection.PredefinedSplit(np.arange(len(y)) % folds)
        predict = model_selection.cross_val_predict
        return predict(model, features, y, cv=cv, method="decision_function")""",
    ],
    "stochastic_descent": [
        """
        import random
        shuffler, rows, path = random.Random(seed), list(range(len(y))), [theta]
        for rate in rates:
            shuffler.shuffle(rows)
            for i in range(0, len(y), batch_size):
                batch = rows[i : i + batch_size]
                path.append(path[-1] - rate * gradient(path[-1], X[batch], y[batch]))
        return path""",
        """
        path = [theta]
        for number, rate in enumerate(rates):
            order = np.argsort(np.random.RandomState(seed + number).rand(len(y)))
            X, y = X[order], y[order]
            pieces = -(-len(y) // batch_size)
            for rows, labels in zip(np.array_split(X, pieces), np.array_split(y, pieces)):
                theta = theta - rate * gradient(theta=theta, X=rows, y=labels)
                path.append(theta)
        return np.vstack(path)""",
    ],
    "glm_gradient": ["return (response(X.dot(theta)) - y).dot(X) / len(X)"],
    "hessian": [
        "h = probability(theta, X)\nreturn X.T @ np.diag(h * (1 - h)) @ X / len(X)",
        "return sum(sigmoid_slope(x @ theta) * np.outer(x, x) for x in X) / len(X)",
    ],
    "newton": [
        """
        path = [theta]
        for _ in range(steps):
            inverse = np.linalg.inv(hessian(path[-1], X))
            path.append(path[-1] - inverse @ gradient(path[-1], X, y))
        return path""",
    ],
    "standard_errors": ["return (np.linalg.pinv(hessian(theta, X)).diagonal() / len(X)) ** 0.5"],
    "one_vs_rest": [
        "return np.array([fit(X, np.where(y == k, 1, 0), lam) for k in range(y.max() + 1)]).T",
    ],
    "one_vs_one": [
        """
        models = {}
        for b in np.unique(y):
            for a in range(b):
                rows = np.isin(y, [a, b])
                models[a, b] = list(-fit(X[rows], (y[rows] == a).astype(int), lam))
        return models""",
    ],
    "softmax": [
        "return np.exp(Z) / np.exp(Z).sum(axis=1)[:, None]",
        "return [np.exp(row - max(row)) / sum(np.exp(row - max(row))) for row in Z]",
    ],
    "softmax_gradient": [
        "return sum(np.outer(x, e) for x, e in zip(X, softmax(X @ Theta) - Y)) / len(X)",
    ],
    "email_features": [
        """
        found = "".join(c if c.isalnum() else " " for c in text.lower()).split()
        runs = [len(r) for r in "".join(c if c.isupper() else " " for c in text).split()] or [1]
        row = [found.count(word) / len(found) * 100 if found else 0 for word in words]
        row += [text.count(c) / len(text) * 100 if text else 0 for c in characters]
        return row + [sum(runs) / len(runs), max(runs), sum(runs)]""",
    ],
}


@pytest.mark.parametrize(
    ("name", "body"),
    [
        pytest.param(name, body, id=f"{name}-{number}")
        for name, bodies in RIGHT.items()
        for number, body in enumerate(bodies)
    ],
)
def test_a_right_answer_passes(notebook, monkeypatch, name, body):
    monkeypatch.setattr("logreg_course.exercises.checking.SECONDS_ALLOWED", 60)  # for imports
    notebook.names.update(
        metrics=metrics, model_selection=model_selection, preprocessing=preprocessing
    )
    verdict = check(notebook.answer(name, body))
    assert verdict.passed, verdict.message


def test_every_exercise_has_an_answer_written_another_way():
    assert set(RIGHT) == set(EXERCISES)


def test_parameters_may_be_renamed(notebook):
    assert check(notebook.run("def probability(w, A):\n    return sigmoid(A @ w)")).passed


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("sigmoid", "return 1 / (1 + np.exp(-z))", "z = [-1000] it makes numpy print a warning"),
        ("sigmoid", "return np.exp(z) / (1 + np.exp(z))", "z = [1000] it returns [nan]"),
        ("sigmoid", "return np.array([0.5 + np.tanh(v / 2) / 2 for v in z])", "z = 0 it raises"),
        ("example_loss", RIGHT["example_loss"][0], "z = [40], y = [1] it returns [nan]"),
        ("example_loss", "return np.log(1 + np.exp(z)) - y * z", "[inf] rather than [1000]"),
        ("cost", TEXTBOOK_COST, "returns nan rather than 0"),
        ("softmax", RIGHT["softmax"][0], "returns [[nan, 0]] rather than [[1, 0]]"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_fragile_formula_passes_with_a_line_on_where_it_breaks(notebook, name, body, words):
    verdict = check(notebook.answer(name, body))
    assert verdict.passed
    assert words in verdict.message
