"""Whether TRANSFO's board makes a good game, and Transition teaches. The method is in docs/figures.md.

python -m benchmarks.balance [GAMES]
"""

import os
import sys
from math import inf
from statistics import median

from benchmarks import transition
from benchmarks.figure import SEED, Figure, counted, won
from transfo import Careful, simulate
from transfo.analysis.odds import deed_returns
from transfo.bots.play import Match
from transfo.bots.roster import make_bot
from transfo.editions import load_edition
from transfo.engine import Engine, Rules
from transfo.engine.history import LevelChanged

GAMES = 10_000
FOUR = ["careful"] * 4
EXPERT = ["expert", *FOUR[1:]]
AMONG_BOLD = ["expert", "bold", "bold", "bold"]


def by_place(board, games: int, workers: int) -> list[Figure]:
    places = simulate(board, FOUR, games=games, seed=SEED, rules={"rounds": 20}, workers=workers).shares_by_order
    return [won(f"20-round games won from place {place.name}", place, at_most=0.32) for place in places]


def first_house(bot: str, games: int) -> float:
    """The median round in which a table of four such bots builds its first house."""
    edition, rounds = load_edition("classic"), []
    for seed in range(games):
        engine = Engine(edition, 4, Rules(rounds=40), seed)
        Match(engine, [make_bot(bot) for _ in range(4)], seed).play()
        rounds.append(next((event.round for event in engine.history.events if isinstance(event, LevelChanged)), inf))
    return median(rounds)


def measure(games: int, long_games: int, workers: int) -> list[Figure]:
    def play(edition, bots, rounds):
        return simulate(edition, bots, games=games, seed=SEED, rules={"rounds": rounds}, workers=workers)

    ended = long_games - simulate("transfo", FOUR, games=long_games, seed=SEED, cap=400, workers=workers).unfinished
    bankruptcies = sum(bool(game.bankrupt) for game in play("transfo", FOUR, 10).games)
    duel = play("transfo", [Careful(accuracy=0.9), Careful(accuracy=0.4)], 20)
    paybacks = [deed.payback for deed in deed_returns("transfo").values()]
    spread = max(paybacks) / min(paybacks)
    house = first_house("careful", long_games // 4)
    return [
        counted("Unlimited games that end within 400 rounds", ended, long_games, at_least=0.9),
        counted("10-round games with a bankruptcy", bankruptcies, games, at_most=0.1),
        *by_place("transfo", games, workers),
        won("20-round duels won by answering 90% against 40%", duel.shares[0], at_least=0.65),
        Figure("Slowest payback over the quickest", spread, spread, spread, at_least=3, form=".1f"),
        won("Expert against three careful, TRANSFO, 20 rounds", play("transfo", EXPERT, 20).shares[0], at_least=0.4),
        won("Expert against three careful, classic, 100 rounds", play("classic", EXPERT, 100).shares[0], at_least=0.4),
        won(
            "Expert against three bold, classic, 100 rounds", play("classic", AMONG_BOLD, 100).shares[0], at_least=0.35
        ),
        Figure("Round of the first house among four careful, median", house, house, house, at_most=20, form=".0f"),
    ]


def main(games: int = GAMES) -> None:
    print(f"Balance: {games:,} games behind each share, with its 95% interval")
    workers = min(8, os.cpu_count() or 1)
    print("Transition, four players and eight rounds", *transition.measure(games, workers), sep="\n  ", flush=True)
    print("The original rules", *measure(games, games // 3, workers), sep="\n  ")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
