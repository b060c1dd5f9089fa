import math

import pytest
from pytest import approx

from transfo.analysis import finance


def test_payback_is_cost_over_income_and_endless_without_income():
    assert finance.payback(300, 40) == 7.5
    assert finance.payback(300, 0) == math.inf
    assert finance.payback(0, 0) == 0


def test_interest_earns_interest():
    assert finance.compound(1000, 0.1, 2) == approx(1210)
    assert finance.present_value(1210, 0.1, 2) == approx(1000)


@pytest.mark.parametrize("rate", [0, 0.005, 0.2])
def test_instalments_repay_the_loan_exactly(rate):
    debt, instalment = 10_000, finance.annuity_payment(10_000, rate, 24)
    for _ in range(24):
        debt = debt * (1 + rate) - instalment
    assert debt == approx(0, abs=1e-6)
