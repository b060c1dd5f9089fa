"""Transition's vote on the pot, and sharing it out (G5)."""

from collections import Counter
from dataclasses import dataclass, field

from transfo.engine.climate import TOWNS_PERCENT, VOTE_EVERY, is_overshot
from transfo.engine.history import CHOICES, Choice
from transfo.engine.shapes import Seat
from transfo.engine.state import State
from transfo.engine.steps import ActionRule, AgendaItem, PendingDecision
from transfo.engine.turn import is_last_round


@dataclass(slots=True)
class Assembly(AgendaItem):
    """What becomes of the pot once a round's bills are paid."""

    kind = "assembly"

    def advance(self, state: State) -> None:
        assert state.carbon
        if not state.carbon.pot:
            return
        if _game_ends(state):
            share_out(state, "dividend")
        elif state.round % VOTE_EVERY == 0:
            state.agenda.append(Vote(state.active_from(state.first)[0]))

    def fits(self, state: State) -> bool:
        return state.carbon is not None


@dataclass(slots=True)
class Vote(PendingDecision):
    """A show of hands, in the order of play."""

    kind = "vote"
    cast: list[tuple[Seat, Choice]] = field(default_factory=list)

    def advance(self, state: State) -> PendingDecision | None:
        voted = {seat for seat, _ in self.cast}
        for seat in state.active_from(state.first):
            if seat not in voted:
                self.player = seat
                return self
        if _game_ends(state):  # Time was called meanwhile, and a grant could never be spent.
            share_out(state, "dividend")
        else:
            share_out(state, winning_choice([choice for _, choice in self.cast]), by_vote=True)
        return None

    def fits(self, state: State) -> bool:
        return [seat for seat, _ in self.cast] == state.active_from(state.first)[: len(self.cast)]


def winning_choice(cast: list[Choice]) -> Choice:
    """A tie for first place pays the dividend."""
    (first, most), *others = Counter(cast).most_common()
    return "dividend" if others and others[0][1] == most else first


def shares(state: State, choice: Choice) -> dict[int, int]:
    """What each Investor would get of the pot."""
    assert state.carbon
    seats, pot = state.active_from(state.first), state.carbon.pot
    if choice != "town":
        return dict.fromkeys(seats, pot // len(seats))
    worth = {seat: state.players[seat].net_worth for seat in seats}
    ranked, help = sorted(worth.values()), pot - towns_part(pot)
    # The poorest are lifted to one level, as high as the money reaches.
    level = min((help + sum(ranked[:count])) // count for count in range(1, len(ranked) + 1))
    return {seat: max(0, level - worth[seat]) for seat in seats}


def towns_part(pot: int) -> int:
    return pot * TOWNS_PERCENT // 100


def share_out(state: State, choice: Choice, *, by_vote: bool = False) -> None:
    """What cannot be divided stays in the pot."""
    carbon, given = state.carbon, shares(state, choice)
    assert carbon
    spent = sum(given.values()) + (towns_part(carbon.pot) if choice == "town" else 0)
    carbon.pot -= spent
    state.record(("share", state.round, choice, spent, by_vote))
    for seat, amount in given.items():
        if choice == "grants":
            carbon.grants[seat] += amount
        else:
            state.pay(None, seat, amount, "carbon_dividend" if choice == "dividend" else "help")


def _game_ends(state: State) -> bool:
    return is_last_round(state) or is_overshot(state)


def _vote(state: State, vote: Vote, choice: Choice) -> None:
    vote.cast.append((vote.player, choice))
    state.record(("vote", state.round, vote.player, choice))


VOTE = ActionRule(_vote, required=("choice",), candidates=lambda *_: [{"choice": choice} for choice in CHOICES])
