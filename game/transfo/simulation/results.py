"""What many games add up to."""

import csv
import io
import os
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from transfo.analysis.statistics import gini, wilson_interval
from transfo.bots.careful import Careful
from transfo.bots.play import Faults
from transfo.bots.roster import label, make_bot
from transfo.bots.typo_hints import misspelt
from transfo.simulation.batch import GameSummary, SimulationPlan, Tally
from transfo.storage import write_atomically

Comparison = Literal["better", "worse", "unclear"]
# With fewer wins or losses than this to be expected, the interval is too rough to judge by.
FEWEST_EXPECTED = 5


class Share(NamedTuple):
    """Of the games that have a winner, with its 95% confidence interval. A shared win is split."""

    name: str
    players: tuple[int, ...]  # that played this strategy
    share: float
    low: float
    high: float
    equal: float  # what these players would win if skill made no difference
    verdict: Comparison


class SimulationResults:
    def __init__(self, plan: SimulationPlan, tally: Tally) -> None:
        self.edition = plan.edition
        self.cap = plan.cap
        self._tally = tally
        self.games: list[GameSummary] = tally.games
        self.climates = tally.climates
        bots = [make_bot(strategy) for strategy in plan.strategies]
        self.names = _names(bots)
        self.misspelt = {name: misspelt(bot) for name, bot in zip(self.names, bots, strict=True)}

    @property
    def turns(self) -> int:
        """Player turns in all."""
        return sum(game.turns for game in self.games)

    @property
    def unfinished(self) -> int:
        """Games that were stopped at the cap."""
        return len(self.games) - self.decided - self.overshot

    @property
    def overshot(self) -> int:
        """Games of Transition that nobody won."""
        return sum(climate.overshot for climate in self.climates)

    @property
    def decided(self) -> int:
        """Games that have a winner."""
        return sum(bool(game.winners) for game in self.games)

    @property
    def shares(self) -> list[Share]:
        """Wins by strategy."""
        return [
            self._share(name, players, (_won(game, players) for game in self.games))
            for name in dict.fromkeys(self.names)
            for players in [tuple(n for n, other in enumerate(self.names) if other == name)]
        ]

    @property
    def shares_by_order(self) -> list[Share]:
        """Wins by place in the order of play."""
        return [
            self._share(str(place + 1), (place,), (_won(game, [game.order[place]]) for game in self.games))
            for place in range(len(self.names))
        ]

    @property
    def wealth_by_round(self) -> dict[str, list[float]]:
        """By strategy, a player's mean net worth from the opening on. A game that is over keeps its last values."""
        return {
            share.name: [
                sum(sums) / len(sums) / len(self.games)
                for sums in zip(*(self._tally.wealth[player] for player in share.players), strict=True)
            ]
            for share in self.shares
        }

    @property
    def gini_by_round(self) -> list[float]:
        """The mean Gini coefficient of net worth from the opening on, bankrupt players included."""
        return [total / len(self.games) for total in self._tally.gini]

    @property
    def faults(self) -> dict[int, Faults]:
        """By player, for those that made mistakes. Each time, `careful` made the move instead."""
        return self._tally.faults

    def save_csv(self, path: str | os.PathLike[str]) -> None:
        """One row a game. Players are numbered from 0, and the header names each one's strategy."""
        players = [f"{number} {name}" for number, name in enumerate(self.names)]
        by_player = [
            f"{column} {player}" for column in ("won", "order", "net_worth", "revitalised") for player in players
        ]
        text = io.StringIO()
        writer = csv.writer(text)
        carbon = ["emitted", "budget"] if self.climates else []
        writer.writerow(["game", "finished", "rounds", "turns", "bankruptcies", "gini", *by_player, *carbon])
        for number, game in enumerate(self.games):
            writer.writerow(
                [
                    *(number, int(bool(game.winners or self.climates)), game.rounds, game.turns, len(game.bankrupt)),
                    round(gini(game.net_worth), 4),
                    *(int(player in game.winners) for player in range(len(players))),
                    *(game.order.index(player) + 1 for player in range(len(players))),
                    *game.net_worth,
                    *game.revitalised,
                    *(getattr(self.climates[number], column) for column in carbon),
                ]
            )
        write_atomically(path, text.getvalue().encode("utf-8-sig", "replace"))  # Excel needs the mark.

    def _share(self, name: str, players: tuple[int, ...], wins: Iterable[float]) -> Share:
        won, finished = sum(wins), self.decided
        low, high = wilson_interval(won, finished)
        equal = len(players) / len(self.names)
        verdict: Comparison = "unclear"
        if finished * min(equal, 1 - equal) >= FEWEST_EXPECTED and not low <= equal <= high:
            verdict = "better" if low > equal else "worse"
        return Share(name, players, won / max(1, finished), low, high, equal, verdict)


def _won(game: GameSummary, players: Iterable[int]) -> float:
    return sum(player in game.winners for player in players) / max(1, len(game.winners))


def _names(bots: Iterable[Careful]) -> list[str]:
    """Two classes may have one name, as when a cell is edited and run again. They are kept apart."""
    kinds = [(type(bot), label(bot)) for bot in bots]
    seen: Counter[str] = Counter()
    names = {}
    for kind, name in dict.fromkeys(kinds):
        seen[name] += 1
        names[kind, name] = name if seen[name] == 1 else f"{name} #{seen[name]}"
    return [names[kind] for kind in kinds]
