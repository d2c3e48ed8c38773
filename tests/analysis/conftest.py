import numpy as np
import pandas as pd
import pytest

from logreg_course.core.model import sigmoid


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    age, income = rng.normal(50, 10, 400), rng.normal(5e4, 2e4, 400)
    town = rng.choice(["Bern", "Chur", "Sion"], 400, p=[0.5, 0.3, 0.2])
    z = (age - 55) / 8 - (income - 5e4) / 4e4 + (town == "Chur")
    sick = np.where(rng.random(400) < sigmoid(z), "yes", "no")
    return pd.DataFrame({"age": age, "income": income, "town": town, "sick": sick})
