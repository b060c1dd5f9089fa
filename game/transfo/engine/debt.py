"""Payments that a player may be unable to make, and bankruptcy (K16 to K18, T14, T15)."""

from dataclasses import dataclass

from transfo.engine.history import Reason
from transfo.engine.refusal import Refusal
from transfo.engine.scoring import finish
from transfo.engine.shapes import Count, Position, Seat
from transfo.engine.state import PlayerState, State
from transfo.engine.steps import ActionRule, PendingDecision


@dataclass(slots=True)
class Debt(PendingDecision):
    """K16, T14: it waits for the player to raise cash, and is paid as soon as it is covered."""

    kind = "debt"
    creditor: Seat | None
    amount: Count
    reason: Reason
    square: Position | None = None
    rejected: Count = 0  # B3

    def advance(self, state: State) -> PendingDecision | None:
        debtor = state.players[self.player]
        if debtor.bankrupt or self.creditor in state.eliminated:
            return None
        if debtor.cash < self.amount:
            return self
        state.pay(self.player, self.creditor, self.amount, self.reason, self.square)
        return None

    def fits(self, state: State) -> bool:
        return self.creditor != self.player


def charge(
    state: State, payer: PlayerState, payee: int | None, amount: int, reason: Reason, square: int | None
) -> None:
    """Takes a payment at once, or else makes it the next thing to settle."""
    if payer.cash >= amount:
        state.pay(payer.seat, payee, amount, reason, square)
    else:
        state.agenda.append(Debt(payer.seat, payee, amount, reason, square))


def charge_in_order(state: State, debts: list[Debt]) -> None:
    """Each is settled before the next, so one player's trouble excuses nobody else."""
    state.agenda.extend(reversed(debts))


def _check_give_up(state: State, debt: Debt) -> Refusal | None:
    """K16, T15: only a player who could not pay even after selling everything."""
    possible = state.book.liquid_value(state, state.players[debt.player])
    return Refusal("can_still_pay", amount=possible) if possible >= debt.amount else None


def _give_up(state: State, debt: Debt) -> None:
    state.agenda.pop()
    player = state.players[debt.player]
    player.bankrupt, player.jailed = True, False
    state.eliminated.append(player.seat)
    state.record(("bankrupt", state.round, player.seat, debt.creditor, debt.amount))
    state.book.settle_estate(state, player, debt.creditor)
    state.pay(player.seat, debt.creditor, player.cash, "bankruptcy", debt.square)
    while player.cards:
        return_jail_card(state, player)
    if state.turn.player == player.seat:
        state.turn.over = True
    last_one_left = len(state.eliminated) == len(state.players) - 1  # K18, T16
    if last_one_left or state.book.ends_at_first_bankruptcy:
        finish(state)


def return_jail_card(state: State, player: PlayerState) -> None:
    """K6: to the bottom of its own deck."""
    card = player.cards.pop(0)
    state.decks[state.board.cards[card].deck].append(card)


GIVE_UP = ActionRule(_give_up, _check_give_up)
