"""Positions to ask a bot about, and whether a student's own bot plays at all differently."""

import random
from statistics import fmean, pstdev
from typing import Any

from transfo.bots import Careful
from transfo.bots.typo_hints import misspelt
from transfo.bots.view import View
from transfo.labs.running import Namespace
from transfo.language import Message, Translator
from transfo.session import Session
from transfo.simulation.batch import Tally, play_batch
from transfo.simulation.running import make_plan

TRIAL_GAMES = 12
MOST_BATCHES = 10
TRIAL_ROUNDS = 15
MATCHES = 2000
_CASH = {1: 1000, 2: 340}


def example(t: Translator, number: int) -> View:
    session = Session("transfo", ["Ala", "Jun"], start={"players": [{"cash": _CASH[number]}]}, lang=t.lang)
    return View(session.engine, 0, random.random)


def judge_luck(answer: Any, solutions: Namespace) -> str | None:
    """The limits are over five standard errors wide."""
    for games in (20, 50):
        wins = [float(answer(games)) for _ in range(MATCHES)]
        if len(set(wins)) == 1:
            return "fixed"
        if max(wins) <= 1:
            return "not_counted"
        spread = games**0.5 / 2
        if abs(fmean(wins) - games / 2) > 0.13 * spread:
            return "unfair"
        if abs(pstdev(wins) / spread - 1) > 0.12:
            return "one_throw"
    return None


def judge_bot(answer: Any, solutions: Namespace) -> str | Message | None:
    if not (isinstance(answer, type) and issubclass(answer, Careful)):
        return "not_a_bot"
    if answer().accuracy != Careful.accuracy:
        return "accuracy"
    for batch in range(MOST_BATCHES):  # A small change shows only in some games.
        own = _trial(answer, batch)
        if own.faults:
            return own.faults[0].first
        if own.games != _trial(Careful, batch).games:
            return None
    return "misspelt" if misspelt(answer()) else "same"


def _trial(bot: type[Careful], seed: int) -> Tally:
    plan = make_plan("transfo", [bot, "careful"], {"rounds": TRIAL_ROUNDS}, seed, TRIAL_ROUNDS + 1, None)
    return play_batch(plan, range(TRIAL_GAMES))


JUDGES = {"lucky_wins": judge_luck, "MyBot": judge_bot}
