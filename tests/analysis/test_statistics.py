from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from transfo.analysis.statistics import gini, wilson_interval


def test_gini_runs_from_equal_shares_to_one_owner():
    assert gini([5, 5, 5, 5]) == gini([0, 0]) == gini([]) == 0
    assert gini([0, 0, 9, 0]) == approx(0.75)


@given(st.lists(st.integers(1, 10_000), min_size=1, max_size=8))
def test_gini_is_half_the_mean_difference_over_the_mean(wealth):
    differences = sum(abs(a - b) for a in wealth for b in wealth)
    assert gini(wealth) == approx(differences / (2 * len(wealth) * sum(wealth)), abs=1e-9)


def test_wilson_interval_is_lopsided_at_the_edges():
    assert wilson_interval(50, 100) == approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == approx((0, 0.2775), abs=1e-4)
    assert wilson_interval(0, 0) == (0, 1)
