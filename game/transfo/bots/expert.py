"""A bot that values a deed by its expected return, and plays for the rule that decides this game."""

from functools import lru_cache

from transfo.analysis.chain import traffic
from transfo.bots import building, carbon, debts, trading
from transfo.bots.careful import Careful
from transfo.bots.move import Move
from transfo.bots.view import View, whole_board
from transfo.engine import Board, Rules
from transfo.engine.board import TOP_LEVEL
from transfo.engine.cards import net_over_one_pass
from transfo.engine.classic import AVERAGE_ROLL
from transfo.engine.transfo import RENT_MULTIPLIERS
from transfo.language import Message

MINUTES_A_ROUND = 2


class Expert(Careful):
    """Works out the odds. Its numbers were chosen by simulation against `careful` and `bold` bots."""

    reserve = 0
    patience = 2
    houses_in_hand = 0
    horizon = 30  # it plans no further ahead, in rounds
    trust = 0.5  # the part of an expected rent that it will pay for today
    point = 300  # the least that a revitalised site is worth to it, when they decide the game
    choosiness = 0.7  # the part of the unowned sites that it lands on and expects to want
    cushion = 0.4  # the part of the highest rent that it keeps in cash, in the classic game
    margin = 0.9  # of the carbon budget: above it, it invests even at a loss, since nobody wins an overshot game
    premium = 0.25  # that it adds to the price of a street, so that an owner who prizes it sells too
    target = 3  # houses: rent rises most steeply up to the third
    _visits: tuple[float, ...] = ()

    def visits(self, view: View, square: int) -> float:
        """How many times rivals can be expected to land here in the rounds ahead."""
        self._visits = self._visits or traffic(whole_board(view), view.rules).visits
        return self._visits[square] * len(view.rivals) * self.rounds_ahead(view)

    def rounds_ahead(self, view: View) -> float:
        left = view.rounds_left
        if left is None and view.rules.minutes:  # It cannot see the clock, so it guesses.
            left = max(2, view.rules.minutes // MINUTES_A_ROUND - view.round)
        return self.horizon if left is None else min(self.horizon, left + 0.5)

    def spare_cash(self, view: View) -> int:
        if view.rulebook == "transfo":  # The Fund buys back at cost, so idle cash protects nothing.
            return view.me.cash - self.reserve
        highest = max((view.rent(square) for rival in view.rivals for square in rival.squares), default=0)
        return view.me.cash - self.reserve - int(self.cushion * highest)

    def worth(self, view: View, square: int) -> float:
        place = view.board[square]
        if view.climate:
            return place.price + self.trust * self.visits(view, square) * place.rent[0] + carbon.yield_of(view, square)
        if place.kind == "site":
            return self._site_worth(view, square)
        rent = place.rent[0]
        if place.kind != "street":
            rent = place.rent[min(view.me.held[place.group], len(place.rent) - 1)]
        if place.kind == "utility":
            rent *= AVERAGE_ROLL
        return place.price + self.trust * self.visits(view, square) * rent

    def group_worth(self, view: View, group: str) -> float:
        rent = sum(self.visits(view, street) * view.board[street].rent[self.target] for street in view.groups[group])
        return self.trust * rent

    def where_to_build(self, view: View, budget: int) -> int | None:
        if climate := view.climate:
            site = carbon.next_site(view, budget + carbon.grant(view))
            needed = climate.forecast > self.margin * climate.budget
            return site if site is not None and (needed or carbon.repays(view, site)) else None
        if view.rulebook != "transfo":
            return max(building.open_streets(view, budget), key=lambda at: self._house_return(view, at), default=None)
        sites = building.open_sites(view, budget)
        if _sites_decide(view):
            unfinished = [site for site in sites if view.deeds[site].level < view.rules.revitalised_at]
            if unfinished:
                return min(unfinished, key=lambda site: _cost_to_revitalise(view, site))
            # T16: ties go to trees, then to Investments. These get only cash that no further site will need.
            idle = budget - self.point * (self.rounds_ahead(view) - 0.5) * (not view.sold_out)
            return building.next_site(view, int(idle))
        paying = [site for site in sites if self._investment_gain(view, site) > 0]
        return max(paying, key=lambda at: self._investment_gain(view, at) / view.board[at].build_cost, default=None)

    def wants_to_trade(self, view: View) -> bool:
        """From the start: the first complete group earns for longest."""
        return True

    def spend(self, view: View) -> Move | None:
        if view.rulebook == "transfo":
            return super().spend(view)
        budget = self.spare_cash(view)
        if self._short_of_houses(view):
            if move := debts.redeem(view, budget, loose=False):
                return move
            if (street := self.where_to_build(view, budget)) is not None:
                return Move("build", Message("A house here brings the most rent for its cost."), square=street)
            if view.rounds_left != 0 and (loose := _loose_deed(view)) is not None:
                return Move("mortgage", Message("Houses will earn more than this loan costs."), square=loose)
            return None
        if view.round % self.patience == 0 and self.wants_to_trade(view):
            return trading.propose(self, view, budget, self.premium) or super().spend(view)
        return super().spend(view)

    def on_buy(self, view: View) -> Move:
        move, square = super().on_buy(view), view.decision.square
        if move.action != "buy":
            return move
        if _sites_decide(view):
            return Move("buy", Message("Revitalised sites decide this game, and this one is good value."))
        worth = trading.full_worth(self, view, square)
        return Move("buy", Message("With the rent that I expect, it is worth {amount} to me.", amount=worth))

    def wants_to_leave_jail(self, view: View) -> bool:
        return super().wants_to_leave_jail(view) and view.rulebook != "transfo"

    def _short_of_houses(self, view: View) -> bool:
        streets = (street for group in view.me.complete_groups for street in view.groups[group])
        return any(
            view.board[street].build_cost
            and view.deeds[street].level < self.target
            and (view.has_room(street) or view.deeds[street].mortgaged)
            for street in streets
        )

    def _house_return(self, view: View, street: int) -> float:
        place, level = view.board[street], view.deeds[street].level
        goal = max(self.target, level + 1)
        return self.visits(view, street) * (place.rent[goal] - place.rent[level]) / (goal - level) / place.build_cost

    def _site_worth(self, view: View, site: int) -> float:
        place = view.board[site]
        rent = self.visits(view, site) * place.rent[0] * RENT_MULTIPLIERS[1]
        if not _sites_decide(view):
            return place.price + self.trust * rent
        needed = view.rules.revitalised_at
        backlog = sum(max(0, needed - view.deeds[own].level) for own in view.me.squares)
        if backlog + needed > self.rounds_ahead(view) + 1:  # T12: one Investment a turn
            return place.price / 2
        return self._point(view) + self.trust * rent - place.build_cost

    def _investment_gain(self, view: View, site: int) -> float:
        """What each step towards the next rise in rent adds to wealth. Its cost stays in the books as an asset."""
        place, level = view.board[site], view.deeds[site].level
        goal = TOP_LEVEL if level else 1
        steps = goal - level
        if steps > self.rounds_ahead(view) + 1:
            return 0
        gain = self.visits(view, site) * place.rent[0] * (RENT_MULTIPLIERS[goal] - RENT_MULTIPLIERS[level])
        if level == 0 and place.group == "industrial":
            # Smog falls on everyone alike, so it changes nobody's place in the race. The levy does.
            gain += view.rules.levy * self.rounds_ahead(view)
        before, after = (_card_income(whole_board(view), view.rules, place.group, at) for at in (level, goal))
        return (gain + (after - before) * self.rounds_ahead(view)) / steps

    def _point(self, view: View) -> float:
        """What one more revitalised site is worth: more when its cash would outlast its chances to spend it."""
        unowned = sum(deed.owner is None for deed in view.deeds.values())
        chances = 1 + self.rounds_ahead(view) * self.choosiness * unowned / len(view.board)
        return max(self.point, view.me.cash / chances)


@lru_cache(maxsize=64)
def _card_income(board: Board, rules: Rules, group: str, level: int) -> float:
    """What the event cards can be expected to pay in a round, or to charge, for one site at this level."""
    visits = traffic(board, rules).visits
    draws = sum(visits[place.number] for place in board.squares if place.kind == "event")
    return draws * net_over_one_pass(board, rules, group, level) / max(1, sum(card.copies for card in board.cards))


def _loose_deed(view: View) -> int | None:
    square = debts.spare_deed(view)
    return None if square is None or view.board[square].group in view.me.complete_groups else square


def _sites_decide(view: View) -> bool:
    """T16: whether the game will end on a count of revitalised sites."""
    limited = view.rounds_left is not None or view.rules.minutes is not None
    return view.rulebook == "transfo" and limited and view.rules.win != "wealth" and not view.rules.transition


def _cost_to_revitalise(view: View, site: int) -> tuple[int, int]:
    """Fewest steps first, and then the highest rent, which the Investment doubles."""
    return -view.deeds[site].level, -view.board[site].rent[0]
