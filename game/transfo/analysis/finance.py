"""Money over time. A rate is a fraction for one period: 0.05 is 5% a year if periods are years."""

import math


def payback(cost: float, income: float) -> float:
    """Periods until a steady income has repaid the cost: infinite if it never does."""
    if cost <= 0:
        return 0.0
    return cost / income if income > 0 else math.inf


def compound(amount: float, rate: float, periods: float) -> float:
    """What an amount grows to when its interest earns interest too."""
    return amount * math.pow(1 + rate, periods)


def present_value(amount: float, rate: float, periods: float) -> float:
    """What a later amount is worth today. With inflation as the rate: what it will buy."""
    return compound(amount, rate, -periods)


def annuity_value(payment: float, rate: float, periods: int) -> float:
    """What an equal payment at the end of each period is worth today."""
    if rate == 0:
        return payment * periods
    return payment * (1 - present_value(1, rate, periods)) / rate


def annuity_payment(loan: float, rate: float, periods: int) -> float:
    """The equal instalment, at the end of each period, that repays a loan with its interest."""
    return loan / annuity_value(1, rate, periods)
