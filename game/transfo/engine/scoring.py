"""Who is ahead, and who has won (K18 to K20, T16)."""

from typing import NamedTuple

from transfo.engine.board import TOP_LEVEL
from transfo.engine.climate import is_overshot
from transfo.engine.history import Ending
from transfo.engine.state import Outcome, PlayerState, State


class Standing(NamedTuple):
    player: int
    place: int  # from 1; equal players share a place
    wealth: int
    revitalised: int
    trees: int
    investments: int  # a tree counts as five
    bankrupt: bool


def revitalised(state: State, player: PlayerState) -> int:
    needed = state.rules.revitalised_at
    return sum(state.deeds[square].level >= needed for square in player.squares)


def standings(state: State) -> list[Standing]:
    """Best first. Bankrupt players come last, in the reverse order of their leaving."""
    rows = [_measure(state, player) for player in state.players]
    scores = [_score(state, row) for row in rows]
    placed = [row._replace(place=1 + sum(other > scores[row.player] for other in scores)) for row in rows]
    return sorted(placed, key=lambda row: row.place)


def close_round(state: State) -> None:
    worth = tuple([player.cash + player.assets for player in state.players])
    state.history.rows.append(("round", state.round, worth))  # even after `keep_only_rounds`


def finish(state: State) -> None:
    ranked = standings(state)
    winners = tuple(row.player for row in ranked if row.place == 1)
    if is_overshot(state):  # G2
        state.outcome = Outcome((), "overshot")
    else:
        state.outcome = Outcome(winners, _what_decided(state, ranked[0], ranked[1]))
    state.agenda.clear()
    close_round(state)
    state.record(("end", state.round, *state.outcome))


def _measure(state: State, player: PlayerState) -> Standing:
    levels = [state.deeds[square].level for square in player.squares]
    return Standing(
        player=player.seat,
        place=0,
        wealth=player.net_worth,
        revitalised=revitalised(state, player),
        trees=levels.count(TOP_LEVEL),
        investments=sum(levels),
        bankrupt=player.bankrupt,
    )


def _score(state: State, row: Standing) -> tuple[int, ...]:
    if row.bankrupt:
        return (0, state.eliminated.index(row.player))
    return (1, *(getattr(row, criterion) for criterion in state.book.criteria))


def _what_decided(state: State, best: Standing, second: Standing) -> Ending:
    if second.bankrupt:
        return "last_left"
    for criterion in state.book.criteria:
        if getattr(best, criterion) != getattr(second, criterion):
            return criterion
    return "shared"
