"""How fast bots play. The method is in docs/figures.md.

python -m benchmarks.speed            under a minute
python -m benchmarks.speed --scaling  time and memory from 1,000 games to 10,000
"""

import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from transfo import landing_odds, simulate

PASSES = 100_000
SLICES = 20
BOLD = ["bold"] * 4  # They build and trade from the start, which is the slow part of a game.
CAREFUL = ["careful"] * 4


def play(games, *, edition="classic", bots=BOLD, rounds=100, seed=1, workers=1):
    return simulate(edition, bots, games=games, seed=seed, rules={"rounds": rounds}, workers=workers)


def baseline() -> float:
    """Seconds for one pass."""
    r, p = random.Random(1), 0
    began = time.process_time()
    for _ in range(PASSES):
        p = (p + r.randint(1, 6) + r.randint(1, 6)) % 40
    return (time.process_time() - began) / PASSES


def one_core(name, **table) -> None:
    """The baseline and the games take turns in short slices, so that a busy moment slows both."""
    play(1, **table)
    a_pass = seconds = turns = 0
    for seed in range(SLICES):
        a_pass += baseline() / SLICES
        began = time.process_time()
        turns += play(50, seed=seed, **table).turns
        seconds += time.process_time() - began
    print(
        f"  {name:<40}{turns / seconds * a_pass:.3f} turns a pass "
        f"({seconds / turns * 1e6:.1f} µs a turn, {a_pass * 1e6:.2f} µs a pass, {seconds:.1f} s for 1,000 games)"
    )


def two_workers(games=3000) -> None:
    seconds = []
    for workers in (1, 2):
        began = time.perf_counter()
        play(games, workers=workers)
        seconds.append(time.perf_counter() - began)
    one, two = seconds
    print(f"  Two workers, start-up included: {one / two:.2f} times one ({one:.1f} s and {two:.1f} s, {games:,} games)")


def odds() -> None:
    times = []
    for edition in ("transfo", "classic"):
        for jail in ("leave", "stay"):
            began = time.process_time()
            landing_odds(edition, jail)
            times.append(time.process_time() - began)
    print(f"  Exact odds, the slowest of four: {max(times):.2f} s")


def cost(games):
    """Seconds, and this process's peak memory in bytes."""
    import resource  # not on Windows

    play(1)
    began = time.process_time()
    play(games)
    unit = 1 if sys.platform == "darwin" else 1024
    return time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def scaling() -> None:
    if sys.platform == "win32":
        print("Scaling is not measured on Windows.")
        return
    costs = []
    for games in (1000, 10_000):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            costs.append(fresh.submit(cost, games).result())
    (short, small), (long, large) = costs
    print("Scaling from 1,000 games to 10,000")
    print(f"  Time: {short:.1f} s to {long:.1f} s, {long / short:.1f} times")
    print(f"  Peak memory: {small / 1e6:.1f} MB to {large / 1e6:.1f} MB, {(large - small) / 9000:.0f} bytes a game")


def main() -> None:
    print("Speed (targets: 0.05 turns a pass on the first line, and 1.6 times with two workers)")
    odds()
    one_core("Four bold, classic, 100 rounds")
    one_core("Four careful, classic, 100 rounds", bots=CAREFUL)
    one_core("Four careful, TRANSFO, 20 rounds", edition="transfo", bots=CAREFUL, rounds=20)
    two_workers()


if __name__ == "__main__":
    scaling() if "--scaling" in sys.argv else main()
