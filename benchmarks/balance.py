"""Whether TRANSFO's board makes a good game. The method is in docs/figures.md.

python -m benchmarks.balance [GAMES]
"""

import os
import sys
from typing import NamedTuple

from transfo import Careful, simulate
from transfo.analysis.odds import deed_returns
from transfo.analysis.statistics import wilson_interval

GAMES = 10_000
SEED = 1
FOUR = ["careful"] * 4
EXPERT = ["expert", *FOUR[1:]]


class Figure(NamedTuple):
    name: str
    value: float
    low: float  # the 95% interval
    high: float
    target: float
    at_most: bool = False
    form: str = ".1%"

    @property
    def missed(self) -> bool:
        return self.value > self.target if self.at_most else self.value < self.target

    def __str__(self) -> str:
        interval = f"({self.low:{self.form}} to {self.high:{self.form}})" if self.low < self.high else ""
        target = f"{'at most' if self.at_most else 'at least'} {self.target:{self.form}}"
        return (
            f"{self.name:<58}{self.value:>6{self.form}} {interval:<18} {target}: {'MISSED' if self.missed else 'met'}"
        )


def won(name, share, target, at_most=False) -> Figure:
    return Figure(name, share.share, share.low, share.high, target, at_most)


def by_place(board, games: int, workers: int) -> list[Figure]:
    places = simulate(board, FOUR, games=games, seed=SEED, rules={"rounds": 20}, workers=workers).shares_by_order
    return [won(f"20-round games won from place {place.name}", place, 0.32, at_most=True) for place in places]


def measure(games: int, long_games: int, workers: int) -> list[Figure]:
    def play(edition, bots, rounds):
        return simulate(edition, bots, games=games, seed=SEED, rules={"rounds": rounds}, workers=workers)

    def counted(name, count, total, target, at_most=False):
        return Figure(name, count / total, *wilson_interval(count, total), target, at_most)

    ended = long_games - simulate("transfo", FOUR, games=long_games, seed=SEED, cap=400, workers=workers).unfinished
    bankruptcies = sum(bool(game.bankrupt) for game in play("transfo", FOUR, 10).games)
    duel = play("transfo", [Careful(accuracy=0.9), Careful(accuracy=0.4)], 20)
    paybacks = [deed.payback for deed in deed_returns("transfo").values()]
    spread = max(paybacks) / min(paybacks)
    return [
        counted("Unlimited games that end within 400 rounds", ended, long_games, 0.9),
        counted("10-round games with a bankruptcy", bankruptcies, games, 0.1, at_most=True),
        *by_place("transfo", games, workers),
        won("20-round duels won by answering 90% against 40%", duel.shares[0], 0.65),
        Figure("Slowest payback over the quickest", spread, spread, spread, 3, form=".1f"),
        won("Expert against three careful, TRANSFO, 20 rounds", play("transfo", EXPERT, 20).shares[0], 0.4),
        won("Expert against three careful, classic, 100 rounds", play("classic", EXPERT, 100).shares[0], 0.4),
    ]


def main(games: int = GAMES) -> None:
    print(f"Balance: {games:,} games behind each share, with its 95% interval")
    for figure in measure(games, games, min(8, os.cpu_count() or 1)):
        print(f"  {figure}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
