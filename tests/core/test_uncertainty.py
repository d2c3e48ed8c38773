import statsmodels.api as sm
from numpy.testing import assert_allclose

from logreg_course.core.uncertainty import standard_errors


def test_the_taught_standard_errors_are_statsmodels(simulate):
    X, y = simulate(0, 300, 4)
    result = sm.Logit(y, X).fit(disp=0)
    assert_allclose(standard_errors(result.params, X), result.bse)
