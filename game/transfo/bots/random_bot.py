"""The bot to measure others against: it has no plan at all."""

from collections.abc import Sequence
from typing import TypeVar

from transfo.bots.careful import Careful
from transfo.bots.move import Move
from transfo.bots.view import View
from transfo.engine.steps import Arguments
from transfo.language import Message

T = TypeVar("T")

WHY = Message("I chose at random.")
GETS_ON_WITH_IT = 0.7  # or each turn would be a long run of mortgages and offers


class RandomBot(Careful):
    """`random`: any allowed action, by chance."""

    def decide(self, view: View) -> Move:
        if view.kind == "turn" and view.random() < GETS_ON_WITH_IT:
            return Move("roll" if view.may_roll else "end_turn", WHY)
        choices = [(action, options) for action in view.actions if (options := _options(view, action))]
        action, options = _any(view, choices)
        return Move(action, WHY, **_any(view, options))


def _any(view: View, choices: Sequence[T]) -> T:
    return choices[int(view.random() * len(choices))]


def _options(view: View, action: str) -> list[Arguments]:
    if action == "bid":
        raised = int(view.random() * view.board[view.decision.square].price / 2)
        return [{**bid, "amount": min(view.me.cash, bid["amount"] + raised)} for bid in view.options("bid")]
    if action != "offer":
        return view.options(action)
    if not view.me.squares:
        return []
    square = _any(view, view.me.squares)
    price = 1 + int(2 * view.random() * view.board[square].price)
    sale = {"to": _any(view, view.rivals).seat, "give": {"squares": [square]}, "take": {"cash": price}}
    return [sale] if view.can("offer", **sale) else []
