"""How unequal a table is, and how far a share of wins can be trusted."""

import math
from collections.abc import Iterable
from operator import mul

Z_95 = 1.959964
"""95% of a normal distribution lies within this many standard deviations of its mean."""


def gini(wealth: Iterable[float]) -> float:
    """0 when all have the same, up to (n - 1) / n when one of n people has everything."""
    amounts = sorted(wealth)
    people, total = len(amounts), sum(amounts)
    # In order of wealth, each is richer than all before and poorer than all after.
    return sum(map(mul, amounts, range(1 - people, people, 2))) / (people * total) if total else 0.0


def wilson_interval(successes: float, trials: int) -> tuple[float, float]:
    """The 95% confidence interval of a share. It stays honest near 0%, near 100% and when small."""
    if trials == 0:
        return 0.0, 1.0
    weight = trials + Z_95**2
    centre = (successes + Z_95**2 / 2) / weight
    reach = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4) / weight
    return max(0.0, centre - reach), min(1.0, centre + reach)
