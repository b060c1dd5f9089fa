"""Dice are judged by many throws. Each limit is over five standard errors wide, so right ones do not fail by luck."""

from collections import Counter
from statistics import fmean
from typing import Any

from transfo.labs.running import Namespace

THROWS = 40_000
HIGHEST_OWN_THROW = 20


def _throws(answer: Any) -> list[float]:
    return [float(answer()) for _ in range(THROWS)]


def _is_like_two_dice(throws: list[float], solutions: Namespace) -> bool:
    counts = Counter(throws)
    return all(abs(counts[total] / THROWS - solutions["chance"](total)) < 0.012 for total in range(2, 13))


def judge_roll(answer: Any, solutions: Namespace) -> str | None:
    throws = _throws(answer)
    totals = set(throws)
    if totals == set(range(2, 13, 2)):
        return "doubled"
    if len(totals) <= 6:
        return "fixed"
    if totals != set(range(2, 13)):
        return "range"
    return None if _is_like_two_dice(throws, solutions) else "flat"


def judge_own_roll(answer: Any, solutions: Namespace) -> str | None:
    throws = _throws(answer)
    if not set(throws) <= set(range(1, HIGHEST_OWN_THROW + 1)) or not isinstance(answer(), int):
        return "range"
    if len(set(throws)) == 1:
        return "fixed"
    if abs(fmean(throws) - 7) > 0.25:
        return "mean"
    return "same" if _is_like_two_dice(throws, solutions) else None


JUDGES = {"roll": judge_roll, "my_roll": judge_own_roll}
