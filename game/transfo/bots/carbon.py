"""Rules of thumb for Transition: where an Investment cuts most, and how to vote."""

from collections.abc import Iterable

from transfo.bots.move import Move
from transfo.bots.view import View
from transfo.engine.climate import EARNINGS, TONNES, cut_by_next, price_in
from transfo.language import Message

TO_CUT = Message("An Investment here cuts the most carbon.")
FAR_OVER = 1.1  # of the budget. It hopes that the table's own Investments will close a smaller gap.
FAR_BEHIND = 0.85  # of the table's mean net worth


def grant(view: View) -> int:
    climate = view.climate
    return climate.grants[view.me.seat] if climate else 0


def cut(view: View, site: int) -> int:
    return cut_by_next(view.board[site].group, view.deeds[site].level)


def by_cut(view: View, sites: Iterable[int]) -> list[int]:
    """First the Investment that saves most tonnes, and of equal ones the cheapest."""
    return sorted(sites, key=lambda site: (-cut(view, site), view.board[site].build_cost))


def next_site(view: View, budget: int) -> int | None:
    sites = [option["square"] for option in view.options("build")]
    return next((site for site in by_cut(view, sites) if view.board[site].build_cost <= budget), None)


def _prices_ahead(view: View) -> list[int]:
    """Of a tonne, in this round and each one left."""
    rounds = range(view.round, view.round + (view.rounds_left or 0) + 1)
    return [price_in(round) * view.rules.carbon_price for round in rounds]


def repays(view: View, site: int) -> bool:
    """Whether an Investment saves more in carbon price than it costs after a grant."""
    return cut(view, site) * sum(_prices_ahead(view)) >= view.board[site].build_cost - grant(view)


def yield_of(view: View, site: int) -> int:
    """What a site earns by the end, less its carbon bill, if it gets one Investment or, where that is better, none."""
    place, prices = view.board[site], _prices_ahead(view)
    grey, renewed = (tonnes * sum(prices) for tonnes in TONNES[place.group][:2])
    return EARNINGS * len(prices) - min(grey, renewed + place.build_cost)


def vote(view: View) -> Move:
    climate, table = view.climate, [view.me, *view.rivals]
    if climate and climate.forecast > FAR_OVER * climate.budget:
        return Move("vote", Message("We are emitting too much, and grants would speed us up."), choice="grants")
    if view.me.net_worth < FAR_BEHIND * sum(player.net_worth for player in table) / len(table):
        return Move("vote", Message("I have fallen behind, and need the help."), choice="town")
    return Move("vote", Message("I would rather have the cash."), choice="dividend")
