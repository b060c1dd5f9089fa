"""The classic game's income tax (K7)."""

from dataclasses import dataclass

from transfo.engine.debt import charge
from transfo.engine.state import State, tenth
from transfo.engine.steps import ActionRule, PendingDecision


@dataclass(slots=True)
class Tax(PendingDecision):
    kind = "tax"

    def flat(self, state: State) -> int:
        return state.board.squares[state.players[self.player].position].amount

    def percent(self, state: State) -> int:
        """K7: 10% of cash, the printed price of all deeds and the cost of all buildings."""
        player = state.players[self.player]
        squares = state.board.squares
        owned = sum(squares[at].price + state.building_cost(at) for at in player.squares)
        return tenth(player.cash + owned)


def _pay(state: State, tax: Tax, amount: int) -> None:
    state.agenda.pop()
    player = state.players[tax.player]
    charge(state, player, None, amount, "tax", player.position)


PAYING_TAX = {
    "pay_flat": ActionRule(lambda state, tax: _pay(state, tax, tax.flat(state))),
    "pay_percent": ActionRule(lambda state, tax: _pay(state, tax, tax.percent(state))),
}
