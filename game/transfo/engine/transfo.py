"""TRANSFO's rulebook, T1 to T16."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from transfo.engine import auction, cards, debt, meeting, trade, turn
from transfo.engine.board import TOP_LEVEL, Square
from transfo.engine.debt import Debt
from transfo.engine.history import Bundle, Ending
from transfo.engine.movement import go_to_jail, walk
from transfo.engine.refusal import Refusal
from transfo.engine.rulebook import Rulebook
from transfo.engine.state import PlayerState, State
from transfo.engine.steps import ActionRule, AgendaItem, PendingDecision, Turn, on_own_square

RENT_MULTIPLIERS = (1, 2, 2, 2, 2, 4)  # T6, by level
SYMBOLS = {"social": "eco_house", "industrial": "windmill"}  # T11, by group


def _check_invest(state: State, turn: Turn, square: int) -> Refusal | None:
    """T12: one Investment a turn, before or after the roll, also in Arrest."""
    if turn.invested:
        return Refusal("already_invested")
    cost = state.board.squares[square].build_cost
    return state.book.site_refusal(state, square) or state.lacks_cash(turn.player, cost)


def _invest(state: State, turn: Turn, square: int) -> None:
    """T11: each Investment, the Final one too, costs the sum on the deed."""
    turn.invested = True
    auction.build(state, turn.player, square, state.board.squares[square].build_cost)


def _check_may_sell(state: State, decision: PendingDecision, square: int | None = None) -> Refusal | None:
    """T14: only in debt, unless the house rule allows it on any own turn."""
    return None if isinstance(decision, Debt) or state.book.sells_in_turn else Refusal("not_in_debt")


def _check_offer(
    state: State,
    origin: Turn | Debt,
    to: int,
    give: Bundle = trade.NOTHING,
    take: Bundle = trade.NOTHING,
) -> Refusal | None:
    return _check_may_sell(state, origin) or trade.check_offer(state, origin, to, give, take)


def _sell(state: State, decision: PendingDecision, square: int) -> None:
    """T14: one Investment, or else the bare property, to the Fund at full cost. G6: in Transition, the property."""
    level = state.deeds[square].level
    if not state.building_cost(square):
        _sell_property(state, decision.player, square)
    elif level == TOP_LEVEL:  # the tree turns back into as many symbols as the Fund has
        symbols = state.stock[state.book.small_piece(state.board.squares[square])]
        _sell_down_to(state, decision.player, square, min(level - 1, symbols))
    else:
        _sell_down_to(state, decision.player, square, level - 1)


def _sell_down_to(state: State, seat: int, square: int, level: int) -> None:
    before = state.building_cost(square)
    state.set_level(square, level, "sell_building")
    state.pay(None, seat, before - state.building_cost(square), "sell_building", square)


def _sell_property(state: State, seat: int, square: int) -> None:
    if state.deeds[square].level:
        _sell_down_to(state, seat, square, 0)
    state.set_owner(square, None, "sell_deed")
    state.pay(None, seat, state.board.squares[square].price, "sell_deed", square)


SELLING = {
    "sell": on_own_square(_sell, _check_may_sell),
    "offer": replace(trade.OFFER, check=_check_offer),
}


class Transfo(Rulebook):
    max_players = 5  # T1
    fine = 200  # T10
    stock: ClassVar[Mapping[str, int]] = {"eco_house": 50, "windmill": 50, "tree": 12}  # T13
    top_piece = "tree"
    doubles_to_jail = 2  # T4
    general_meeting = True  # T8
    revitalises = True  # T11, T12
    actions: ClassVar[Mapping[str, Mapping[str, ActionRule]]] = {
        "turn": {**turn.TAKING_A_TURN, "build": on_own_square(_invest, _check_invest), **SELLING},
        "buy": auction.BUYING,
        "auction": auction.BIDDING,  # T5: with cash in hand only
        "question": {"judge": meeting.JUDGE},
        "revitalise": {"build": cards.REVITALISE},
        "debt": {**SELLING, "give_up": debt.GIVE_UP},
        "trade": trade.REPLYING,
    }

    def roll(self, state: State, turn: Turn, player: PlayerState) -> None:
        """T4: a double is rolled again and not walked. A second one goes to Arrest."""
        first, second = state.roll(turn.player)
        if first != second:
            turn.may_roll = False
            walk(state, player, first + second)
            return
        turn.doubles += 1
        if turn.doubles >= self.doubles_to_jail:
            go_to_jail(state, player, "doubles")
        elif self.rules.double_moves:
            walk(state, player, first + second)

    def rent(self, state: State, square: int) -> int:
        return self.board.squares[square].rent[0] * RENT_MULTIPLIERS[state.deeds[square].level]

    def small_piece(self, square: Square) -> str:
        return SYMBOLS[square.group]

    def sale_value(self, state: State, square: int) -> int:
        return self.board.squares[square].price + state.building_cost(square)

    def offer_refusal(self, state: State, give: Bundle, take: Bundle) -> Refusal | None:
        """T14: a sale to an Investor is property, with its Investments, for cash."""
        only_that = give == Bundle(squares=give.squares) and take == Bundle(cash=take.cash)
        return None if only_that and give.squares and take.cash else Refusal("property_for_cash")

    def settle_estate(self, state: State, player: PlayerState, creditor: int | None) -> None:
        """T15: all is sold to the Fund."""
        for square in tuple(player.squares):
            _sell_property(state, player.seat, square)

    def round_steps(self, state: State) -> list[AgendaItem]:
        """House rules: each grey site costs its owner the `levy`, and everyone the `smog`."""
        smog, levy = self.rules.smog, self.rules.levy
        if not (smog or levy):
            return []
        seats = state.active_from(state.first)
        grey = {seat: len(grey_sites(state, state.players[seat])) for seat in seats}
        debts: list[AgendaItem] = [Debt(seat, None, smog * sum(grey.values()), "smog") for seat in seats]
        return debts + [Debt(seat, None, levy * grey[seat], "levy") for seat in seats]

    @property
    def sells_in_turn(self) -> bool:
        return self.rules.free_trade

    @property
    def criteria(self) -> tuple[Ending, ...]:
        """T16."""
        if self.rules.win == "wealth":
            return ("wealth",)
        return ("revitalised", "trees", "investments", "wealth")


def grey_sites(state: State, player: PlayerState) -> list[int]:
    """A player's post-industrial sites that have no Investment."""
    squares = state.board.squares
    return [
        square for square in player.squares if squares[square].group == "industrial" and not state.deeds[square].level
    ]
