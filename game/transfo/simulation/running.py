"""Checking what is asked for, and sharing the games out among workers."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from numbers import Integral
from typing import Any

from transfo.analysis.odds import EditionSource, open_edition
from transfo.bots.roster import Strategy, make_bot
from transfo.bots.typo_hints import check_numbers
from transfo.editions import make_rules
from transfo.engine import Engine, Refused
from transfo.language import Message, UserError, translator
from transfo.language.refusals import explain
from transfo.simulation.batch import SimulationPlan, Tally, play_batch, play_packed

MOST_GAMES = 100_000
MOST_WORKERS = 60  # Windows can wait on no more
MOST_ROUNDS = 10_000
BATCH = 25  # games, however many workers there are, so that sums are always taken in the same order


def whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise UserError(Message("“{name}” must be a whole number from {low} to {high}.", name=name, low=low, high=high))
    return int(value)


def make_plan(
    edition: EditionSource,
    strategies: Sequence[Strategy],
    rules: Mapping[str, object] | None,
    seed: int,
    cap: int,
    start: Mapping[str, Any] | None,
) -> SimulationPlan:
    """Everything is tried here once, so that no worker meets a mistake."""
    if not isinstance(strategies, list | tuple):
        raise UserError(Message("Give the bots as a list, such as {example}.", example='["careful", "bold"]'))
    board = open_edition(edition)
    seed, cap = whole("seed", seed, 0, 2**63), whole("cap", cap, 1, MOST_ROUNDS)
    plan = SimulationPlan(board, tuple(strategies), make_rules(board, rules), seed, cap, start)
    if plan.rules.minutes and not plan.rules.rounds:
        raise UserError(Message("Bots play without a clock. Set a limit in rounds, not in minutes."))
    try:
        Engine(board, len(strategies), plan.rules, seed, start)
    except Refused as refused:
        raise UserError(explain(refused.refusal, translator(), board.currency)) from None
    for strategy in strategies:
        check_numbers(make_bot(strategy))
    return plan


def run(
    plan: SimulationPlan, games: int, workers: int, executor: Executor | None, advance: Callable[[int], object]
) -> Tally:
    """Plays the games, and tells `advance` how many more are done."""
    batches = [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]
    workers = 1 if sys.platform == "emscripten" else min(workers, len(batches))  # A browser has no processes.
    if executor is not None:
        futures = _submit(executor, plan, batches)
        try:
            return _gather(_in_order(futures), advance)
        finally:
            for future in futures:  # The executor is its owner's to close, so after an interrupt it is only emptied.
                future.cancel()
    if workers == 1:
        return _gather((play_batch(plan, batch) for batch in batches), advance)

    from loky import ProcessPoolExecutor  # Unlike the standard one, it starts from a notebook on any system.

    pool = ProcessPoolExecutor(workers)
    try:
        return _gather(_in_order(_submit(pool, plan, batches)), advance)
    finally:
        pool.shutdown(kill_workers=True)  # After an interrupt, one may be inside a student's endless loop.


def _gather(tallies: Iterator[Tally], advance: Callable[[int], object]) -> Tally:
    total = Tally()
    for tally in tallies:
        total.add(tally)
        advance(len(tally.games))
    return total


def _submit(executor: Executor, plan: SimulationPlan, batches: list[range]) -> deque[Future[Tally]]:
    import cloudpickle  # It sends a class that was defined in a cell, which pickle cannot.

    try:
        packed = cloudpickle.dumps(plan)
    except Exception as error:
        problem = Message(
            "A bot cannot be sent to other processes. Use one worker. Python says: {error}", error=repr(error)
        )
        raise UserError(problem) from error
    return deque(executor.submit(play_packed, packed, batch) for batch in batches)


def _in_order(futures: deque[Future[Tally]]) -> Iterator[Tally]:
    """Each is let go once it is read, so that its sums by round do not pile up."""
    try:
        while futures:
            yield futures.popleft().result()
    except BrokenExecutor as error:
        raise UserError(Message("A worker process has stopped. Try again with one worker.")) from error
