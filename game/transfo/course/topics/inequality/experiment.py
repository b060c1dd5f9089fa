"""The lesson's position, played on by four identical bots under one changed rule."""

from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from transfo.analysis.statistics import Z_95, gini
from transfo.bots.play import Match
from transfo.bots.roster import make_bot
from transfo.course.loader import load_lesson
from transfo.course.model import Lesson
from transfo.course.position import PLANNED_PLAYERS, start_for
from transfo.editions import load_edition, make_rules
from transfo.engine import Engine

RULES = ("usual", "double_salary", "no_salary", "head_tax", "wealth_tax")  # in the order of the explorer's options


class ExperimentResult(NamedTuple):
    ginis: tuple[float, ...]  # one a game
    bankrupt: float  # the share of all players

    @property
    def mean(self) -> float:
        return fmean(self.ginis)

    @property
    def interval(self) -> tuple[float, float]:
        """Where the mean of very many games lies, with about 95% confidence."""
        reach = Z_95 * stdev(self.ginis) / sqrt(len(self.ginis))
        return self.mean - reach, self.mean + reach


@cache
def run(rule: str) -> ExperimentResult:
    lesson = load_lesson("inequality", "en")
    games = [play(lesson, rule, seed) for seed in range(int(lesson.numbers["games"]))]
    return ExperimentResult(
        tuple(gini(player.net_worth for player in game.players) for game in games),
        fmean(player.bankrupt for game in games for player in game.players),
    )


def play(lesson: Lesson, rule: str, seed: int) -> Engine:
    setup, numbers = lesson.setup, lesson.numbers
    assert setup
    edition = load_edition(setup.edition)
    salary = int(numbers["salary"]) * {"double_salary": 2, "no_salary": 0}.get(rule, 1)
    rules = make_rules(edition, {**setup.rules, "salary": salary})
    game = Engine(edition, PLANNED_PLAYERS, rules, seed, start_for(setup, PLANNED_PLAYERS))
    match = Match(game, [make_bot("careful") for _ in game.players], seed)
    for number in range(1, int(numbers["long"]) + 1):
        match.play(cap=number)
        if game.outcome:
            break
        if rule == "head_tax":
            collect_head_tax(game, int(numbers["head_tax"]))
        elif rule == "wealth_tax":
            share_wealth_tax(game, numbers["wealth_tax"])
    return game


def collect_head_tax(game: Engine, amount: int) -> None:
    """The bank keeps it. Nobody pays more than their cash."""
    for player in game.players:
        if due := min(amount, player.cash):
            game.pay(player.seat, None, due, "tax")


def share_wealth_tax(game: Engine, rate: float) -> None:
    """Each pays a share of net worth, as far as their cash goes, and all get equal parts of the total."""
    dues = {p.seat: min(p.cash, round(rate * p.net_worth)) for p in game.players if not p.bankrupt}
    part = sum(dues.values()) // len(dues)
    for seat, due in dues.items():
        if due > part:
            game.pay(seat, None, due - part, "tax")
        elif due < part:
            game.pay(None, seat, part - due, "tax")
