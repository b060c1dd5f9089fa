"""Building and selling the classic game's houses and hotels (K10 to K13)."""

from transfo.engine.auction import Auction, build
from transfo.engine.board import TOP_LEVEL
from transfo.engine.mortgage import group_is_built, highest_level, own_streets
from transfo.engine.refusal import Refusal
from transfo.engine.state import State, half
from transfo.engine.steps import PendingDecision, Turn, on_own_square


def group_refusal(state: State, square: int) -> Refusal | None:
    """K10, K11: the whole colour group, none of it mortgaged, and built evenly."""
    street = state.board.squares[square]
    if street.kind != "street":
        return Refusal("not_a_street")
    deed = state.deeds[square]
    mortgaged = uneven = False
    for member in state.board.members[street.group]:
        other = state.deeds[member]
        if other.owner != deed.owner:
            return Refusal("group_incomplete")
        mortgaged = mortgaged or other.mortgaged
        uneven = uneven or other.level < deed.level
    if mortgaged:
        return Refusal("group_mortgaged")
    return Refusal("build_evenly") if uneven else None


def buy_back_price(state: State, square: int, purchases: int) -> int:
    """K13: the bank buys buildings back at half price."""
    return purchases * half(state.board.squares[square].build_cost)


def clear_street(state: State, seat: int, square: int) -> None:
    if state.deeds[square].level:
        _sell_down_to(state, seat, square, 0)


def _check_build(state: State, turn: Turn, square: int) -> Refusal | None:
    cost = state.board.squares[square].build_cost
    return state.book.site_refusal(state, square) or state.lacks_cash(turn.player, cost)


def _build(state: State, turn: Turn, square: int) -> None:
    """K12: a scarce building is auctioned, and the request is the opening bid. B6: or not."""
    cost = state.board.squares[square].build_cost
    piece = state.book.next_piece(state, square)
    if state.rules.auctions and state.stock[piece] < len(state.players):
        others = state.active_from(turn.player)[1:]
        bidders = [*(seat for seat in others if _could_build(state, seat, piece)), turn.player]
        if state.stock[piece] < len(bidders):
            state.record(("bid", state.round, turn.player, square, cost))
            state.agenda.append(Auction(bidders[0], square, bidders, cost, turn.player, piece))
            return
    build(state, turn.player, square, cost)


def _could_build(state: State, seat: int, piece: str) -> bool:
    player, board, book = state.players[seat], state.board, state.book
    return any(
        board.squares[square].build_cost <= player.cash
        and not book.site_refusal(state, square)
        and book.next_piece(state, square) == piece
        for group in player.complete_groups
        for square in board.members[group]
    )


def _check_sell(state: State, decision: PendingDecision, square: int) -> Refusal | None:
    """K10: evenly. K13: a hotel turns back into houses only if the bank has them."""
    level = state.deeds[square].level
    if not level:
        return Refusal("nothing_built")
    if highest_level(state, square) > level:
        return Refusal("sell_evenly")
    under_the_hammer = isinstance(decision, Auction) and decision.building == "house"
    if level == TOP_LEVEL and state.stock["house"] - under_the_hammer < state.book.last_small_level:
        return Refusal("no_houses_for_hotel")
    return None


def _sell(state: State, decision: PendingDecision, square: int) -> None:
    level = min(state.deeds[square].level - 1, state.book.last_small_level)
    _sell_down_to(state, decision.player, square, level)


def _check_sell_group(state: State, decision: PendingDecision, square: int) -> Refusal | None:
    return None if group_is_built(state, square) else Refusal("nothing_built")


def _sell_group(state: State, decision: PendingDecision, square: int) -> None:
    """K13: always possible, so that a shortage never traps a debtor."""
    for street in own_streets(state, square):
        clear_street(state, decision.player, street)


def _sell_down_to(state: State, seat: int, square: int, level: int) -> None:
    purchases = state.book.purchases
    sold = purchases[state.deeds[square].level] - purchases[level]
    state.set_level(square, level, "sell_building")
    state.pay(None, seat, buy_back_price(state, square, sold), "sell_building", square)


BUILD = on_own_square(_build, _check_build)
SELL = on_own_square(_sell, _check_sell)
SELL_GROUP = on_own_square(_sell_group, _check_sell_group)
