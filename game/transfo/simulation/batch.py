"""A few games of a tournament: the piece of work that a worker is given."""

import pickle
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, repeat
from typing import Any, NamedTuple

from transfo.analysis.statistics import gini
from transfo.bots.play import Faults, Match, note_faults
from transfo.bots.roster import Strategy, make_bot
from transfo.editions import Edition
from transfo.engine import Engine, Rules
from transfo.engine.climate import Climate
from transfo.engine.scoring import revitalised


@dataclass(frozen=True)
class SimulationPlan:
    edition: Edition
    strategies: tuple[Strategy, ...]
    rules: Rules
    seed: int
    cap: int
    start: Mapping[str, Any] | None


class GameSummary(NamedTuple):
    """Players are numbered by their place in the list of strategies, wherever they sat."""

    winners: tuple[int, ...]  # empty if the game was stopped at the cap, or overshot its carbon budget
    rounds: int
    turns: int
    order: tuple[int, ...]  # of play
    bankrupt: tuple[int, ...]  # the first to go comes first
    net_worth: tuple[int, ...]
    revitalised: tuple[int, ...]  # in the classic game, streets that are built on


@dataclass
class Tally:
    """All that is kept of some games: a summary of each, and sums by round that do not grow with their number."""

    games: list[GameSummary] = field(default_factory=list)
    wealth: Sequence[Sequence[float]] = field(default_factory=list)  # by player, then by round
    gini: list[float] = field(default_factory=list)
    faults: dict[int, Faults] = field(default_factory=dict)  # by player
    climates: list[Climate] = field(default_factory=list)  # in Transition, as each game ended

    def add(self, later: "Tally") -> None:
        """Without copying the summaries, so that time grows only in step with the games."""
        sums = Tally.of([replace(part, games=[], climates=[]) for part in (self, later) if part.games])
        self.wealth, self.gini, self.faults = sums.wealth, sums.gini, sums.faults
        self.games += later.games
        self.climates += later.climates

    @classmethod
    def of(cls, parts: Sequence["Tally"]) -> "Tally":
        faults: dict[int, Faults] = {}
        for part in parts:
            for player, more in part.faults.items():
                note_faults(faults, player, more)
        return cls(
            [game for part in parts for game in part.games],
            [_summed(series) for series in zip(*(part.wealth for part in parts), strict=True)],
            _summed([part.gini for part in parts]),
            faults,
            [climate for part in parts for climate in part.climates],
        )


def _summed(series: Sequence[Sequence[float]]) -> list[float]:
    """A game that is over keeps its last value, so that later rounds do not show only the long games."""
    longest = max(map(len, series))
    return list(map(sum, zip(*(chain(one, repeat(one[-1], longest - len(one))) for one in series), strict=True)))


def play_packed(packed: bytes, numbers: Iterable[int]) -> Tally:
    return play_batch(_unpack(packed), numbers)


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> SimulationPlan:
    """A plan that this program has just pickled. A worker keeps it, and with it the odds worked out for its board."""
    plan: SimulationPlan = pickle.loads(packed)
    return plan


def play_batch(plan: SimulationPlan, numbers: Iterable[int]) -> Tally:
    outside = random.getstate()
    try:
        return Tally.of([_play(plan, number) for number in numbers])
    finally:
        random.setstate(outside)


def _play(plan: SimulationPlan, number: int) -> Tally:
    seats = len(plan.strategies)
    seed = plan.seed * 2**32 + number
    random.seed(f"{seed}/students")  # A student's bot that imports `random` is repeatable too.
    player_at = [(seat + number) % seats for seat in range(seats)]
    seat_of = [player_at.index(player) for player in range(seats)]
    engine = Engine(plan.edition, seats, plan.rules, seed, plan.start)
    engine.keep_only_rounds()
    match = Match(engine, [make_bot(plan.strategies[player]) for player in player_at], seed)
    match.play(cap=plan.cap)

    # The bare rows, since making named events of them is slow.
    by_round = [row[2] for row in engine.history.rows if row[0] == "round"]
    by_seat = list(zip(*by_round, strict=True))
    summary = GameSummary(
        winners=tuple(sorted(player_at[seat] for seat in engine.winners)),
        rounds=len(by_round) - 1,
        turns=engine.turns - (engine.outcome is None),  # at the cap, one more had just begun
        order=tuple(player_at[engine.first :] + player_at[: engine.first]),
        bankrupt=tuple(player_at[seat] for seat in engine.eliminated),
        net_worth=tuple(by_round[-1][seat] for seat in seat_of),
        revitalised=tuple(revitalised(engine, engine.players[seat]) for seat in seat_of),
    )
    faults = {player_at[seat]: made for seat, made in match.faults.items()}
    tally = Tally([summary], [by_seat[seat] for seat in seat_of], list(map(gini, by_round)), faults)
    if climate := engine.climate:
        emitted_by, grants = (tuple(row[seat] for seat in seat_of) for row in (climate.emitted_by, climate.grants))
        tally.climates.append(replace(climate, emitted_by=emitted_by, grants=grants))
    return tally
