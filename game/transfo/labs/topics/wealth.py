"""Short tables of games, and what any tax of the student's own must do."""

import math
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from transfo.frames import make_frame
from transfo.labs.running import Namespace
from transfo.language import Translator

if TYPE_CHECKING:
    from pandas import DataFrame

_GAMES = {
    1: [[100, 100, 100, 100], [0, 0, 0, 400], [300, 100, 400, 200]],
    2: [[900, 50, 50], [200, 500, 300]],
}
_TABLES = ([3000, 1500, 1000, 500], [40, 0, 260], [2000, 90_000, 7000, 7000, 15_000])


def example(t: Translator, number: int) -> "DataFrame":
    rows = [(game, *player) for game, wealth in enumerate(_GAMES[number]) for player in enumerate(wealth)]
    return make_frame(rows, dict.fromkeys(("game", "player", "net_worth"), "int64"), t.lang)


def judge_tax(answer: Any, solutions: Namespace) -> str | None:
    for before in _TABLES:
        after = [float(amount) for amount in answer(list(before))]
        # Each share may have been rounded.
        if len(after) != len(before) or not math.isclose(sum(after), sum(before), abs_tol=len(before)):
            return "total"
        ranked = [amount for _, amount in sorted(zip(before, after, strict=True))]
        if ranked[0] < 0 or any(poorer > richer + 1e-6 for poorer, richer in pairwise(ranked)):
            return "order"
        if solutions["gini"](after) > solutions["gini"](before) - 1e-6:
            return "no_effect"
    return None


JUDGES = {"my_tax": judge_tax}
