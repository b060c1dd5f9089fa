"""An offer of the student's own is held against the lab's three."""

from typing import Any

from transfo.labs.running import Namespace

OFFERS = ((0.09, 36, 0.0), (0.0, 36, 0.16), (0.07, 72, 0.0))  # The rate, the months, and the fee's share of the loan.
LONGEST = 360


def judge_offer(answer: Any, solutions: Namespace) -> str | None:
    instalment, total_cost = solutions["instalment"], solutions["total_cost"]
    for loan in (500, 24_000, 9_000_000):
        rate, months, fee = answer(loan)
        if not (0 <= rate <= 0.05 and months in range(1, LONGEST + 1) and 0 <= fee < loan):
            return "limits"
        if instalment(loan, rate, months) >= min(instalment(loan, *offer[:2]) for offer in OFFERS):
            return "instalment"
        if total_cost(loan, rate, months, fee) <= max(total_cost(loan, *o[:2], o[2] * loan) for o in OFFERS):
            return "cheap"
    return None


JUDGES = {"my_offer": judge_offer}
