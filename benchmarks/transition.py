"""Whether Transition teaches what it claims to. `benchmarks.balance` prints it, and docs/figures.md has the method."""

from math import sqrt
from statistics import fmean, stdev

from benchmarks.figure import SEED, Figure, counted, won
from transfo import Careful, Move, simulate
from transfo.analysis.statistics import Z_95, gini

RULES = {"transition": True, "rounds": 8}


class FreeRider(Careful):
    def where_to_build(self, view, budget):
        return None


class Eager(Careful):
    """Invests whenever the rules let it."""

    house_reserve = 0

    def where_to_build(self, view, budget):
        return super().where_to_build(view, view.me.cash)


class Voter(Careful):
    choice = "dividend"

    def on_vote(self, view):
        return Move("vote", choice=self.choice)


class Planner(Voter):
    """Buys nothing, and makes one Investment in each of its four sites, in four rounds from `first`."""

    first = 1

    def worth(self, view, square):
        return 0

    def where_to_build(self, view, budget):
        due = self.first <= view.round < self.first + 4
        return Eager().where_to_build(view, budget) if due else None


def mean(name, values, form, **target) -> Figure:
    middle, reach = fmean(values), Z_95 * stdev(values) / sqrt(len(values))
    return Figure(name, middle, middle - reach, middle + reach, form=form, **target)


def gap(name, ones, others, form) -> Figure:
    """Game by game, on the same dice. It is met if it is above zero with its whole interval."""
    figure = mean(name, [one - other for one, other in zip(ones, others, strict=True)], form)
    return figure._replace(at_least=figure.value - figure.low)


def measure(games: int, workers: int) -> list[Figure]:
    def play(bots, **rules):
        results = simulate("transfo", bots, games=games, seed=SEED, rules=RULES | rules, workers=workers)
        assert not results.faults, results
        return results

    def kept(name, results, **target):
        return counted(name, games - results.overshot, games, **target)

    careful, duel = play(["careful"] * 4), play([Careful(accuracy=0.9), Careful(accuracy=0.4)])
    unpriced, priced = (play([FreeRider, Eager, Eager, Eager], carbon_price=on) for on in (False, True))
    return [
        counted("A table that never invests overshoots", play([FreeRider] * 4).overshot, games, at_least=0.95),
        kept("One that invests whenever it can keeps the budget", play([Eager] * 4), at_least=0.8),
        kept("Four careful keep it", careful, at_least=0.4, at_most=0.8),
        counted("With no price, a free rider ends richest", _richest(unpriced), games, at_least=0.5),
        kept("  and its table keeps the budget", unpriced),
        counted("With the price, a free rider ends richest", _richest(priced), games, at_most=0.2),
        kept("  and its table keeps the budget", priced),
        *_timing(play),
        *_votes(play),
        *(won(f"Games won from place {place.name}", place, at_most=0.32) for place in careful.shares_by_order),
        won("Duels won by answering 90% against 40%", duel.shares[0], at_least=0.65),
        counted("  and all duels in which it ends richer", _richest(duel), games, at_least=0.65),
        won("Expert against three careful", play(["expert", *["careful"] * 3]).shares[0]),
    ]


def _richest(results) -> float:
    """How often the first strategy ended richest, whether or not anyone won."""
    worths = [game.net_worth for game in results.games]
    return sum((worth[0] == max(worth)) / worth.count(max(worth)) for worth in worths)


def _timing(play) -> list[Figure]:
    """One player changes its timing. The others invest early, which keeps the game going for all eight rounds."""
    early, late = (play([Planner(first=first), Planner, Planner, Planner]) for first in (1, 5))
    wealth = [[game.net_worth[0] for game in results.games] for results in (early, late)]
    carbon = [[climate.emitted_by[0] for climate in results.climates] for results in (late, early)]
    return [
        gap("Investing in rounds 1-4 and not 5-8: more wealth, T", *wealth, ".0f"),
        gap("  and less carbon, t", *carbon, ".0f"),
    ]


def _votes(play) -> list[Figure]:
    tables = {choice: play([Voter(choice=choice)] * 4) for choice in ("dividend", "grants", "town")}
    wealth = {choice: [fmean(game.net_worth) for game in table.games] for choice, table in tables.items()}
    carbon = {choice: [climate.emitted for climate in table.climates] for choice, table in tables.items()}
    ginis = {choice: [gini(game.net_worth) for game in table.games] for choice, table in tables.items()}
    figures = []
    for what, values, leader, sign, form in (
        ("mean wealth, T", wealth, "dividend", 1, ".0f"),
        ("emissions, t", carbon, "grants", -1, ".0f"),
        ("Gini coefficient", ginis, "town", -1, ".3f"),
    ):
        figures += [mean(f"Always {choice}: {what}", values[choice], form) for choice in tables]
        scores = {choice: [sign * value for value in values[choice]] for choice in tables}
        rival = max(tables.keys() - {leader}, key=lambda choice: fmean(scores[choice]))
        figures.append(gap(f"  lead of {leader} over the next best", scores[leader], scores[rival], form))
    return figures
