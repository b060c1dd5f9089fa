"""Plays many random games and checks every invariant: python -m benchmarks.soak [GAMES]

Money is audited after every action, and everything else at each round's end and after any action
but the everyday ones. Each game draws its seats and house rules, and half start in mid-game.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from random import Random

from tests.engine.random_play import GAMES, Audit, random_action, random_position, random_rules
from transfo.editions import load_edition
from transfo.engine import Engine
from transfo.engine.engine import RULEBOOKS

EVERYDAY = {"roll", "end_turn", "judge", "bid", "decline", "offer", "reject"}
MOST_ACTIONS_A_ROUND = 5000


def play(name: str, seed: int, rounds: int, seen: Counter[str]) -> None:
    board, rules = GAMES[name]
    edition, random = load_edition(board), Random(seed)
    seats = random.randint(2, RULEBOOKS[edition.rulebook].max_players)
    start = random_position(edition, seats, random) if seed % 2 else None
    if rules.get("transition"):  # Random play soon overshoots, so it takes a short game to be won.
        rounds = random.choice([1, 2, 4, 8, rounds])
    game = Engine(edition, seats, random_rules(edition, random, rounds, **rules), seed, start)
    audit, actions = Audit(game), 0
    while game.decision:
        round = game.round
        seen["building auction" if getattr(game.decision, "building", "") else game.decision.kind] += 1
        name, arguments = random_action(game, random)
        game.act(name, **arguments)
        actions = actions + 1 if game.round == round else 0
        assert actions < MOST_ACTIONS_A_ROUND, "stuck"
        if name in EVERYDAY and actions:
            audit.check_money()
        else:
            audit.check_everything()
    audit.check_everything()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000, help="for each way to play")
    parser.add_argument("--rounds", type=int, default=40, help="the limit of each game")
    args = parser.parse_args()
    failures = 0
    for name in GAMES:
        seen, failed, began = Counter[str](), 0, time.process_time()
        for seed in range(args.games):
            try:
                play(name, seed, args.rounds, seen)
            except Exception:
                failed += 1
                print(f"{name}, seed {seed}:\n{traceback.format_exc()}", flush=True)
        seconds = time.process_time() - began
        print(f"{name}: {args.games} games, {failed} failed, {seen.total()} actions, {seconds:.0f} s of CPU")
        print("  decisions:", ", ".join(f"{kind} {count}" for kind, count in seen.most_common()), flush=True)
        failures += failed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
