"""Buying a property at its price or at auction (K4, T5), and the bidding that K12 shares."""

from collections.abc import Iterable
from dataclasses import dataclass

from transfo.engine.refusal import Refusal
from transfo.engine.shapes import Count, Property, Seat, ShortText
from transfo.engine.state import State
from transfo.engine.steps import ActionRule, Arguments, PendingDecision


@dataclass(slots=True)
class Purchase(PendingDecision):
    kind = "buy"
    square: Property

    def fits(self, state: State) -> bool:
        return state.deeds[self.square].owner is None


@dataclass(slots=True)
class Auction(PendingDecision):
    """K4, T5: bids go round in turn order, a pass is final, and nobody bids beyond their cash."""

    kind = "auction"
    square: Property  # the deed, or the street where the leader would build
    bidders: list[Seat]  # those who have not passed, starting with `player`
    high_bid: Count = 0
    leader: Seat | None = None
    building: ShortText = ""  # K12: "house" or "hotel" when it is not a deed that is sold

    def advance(self, state: State) -> PendingDecision | None:
        if self.bidders and self.bidders[0] != self.leader:
            self.player = self.bidders[0]
            return self
        if self.leader is None:
            state.record(("unsold", state.round, self.square))
        elif self.building:
            build(state, self.leader, self.square, self.high_bid)
        else:
            state.pay(self.leader, None, self.high_bid, "auction", self.square)
            state.set_owner(self.square, self.leader, "auction")
        return None

    def fits(self, state: State) -> bool:
        if len(set(self.bidders) - set(state.eliminated)) != len(self.bidders):
            return False
        owner = state.deeds[self.square].owner
        if self.leader is None:
            return owner is None and not self.building and not self.high_bid
        if self.leader not in self.bidders or state.lacks_cash(self.leader, self.high_bid):
            return False
        if not self.building:
            return owner is None
        return owner == self.leader and not _wrong_street(state, self, self.leader, self.square)

    def minimum_bid(self, state: State, square: int | None = None) -> int:
        """K12: a bid for a building is also at least the list price on the street it names."""
        listed = state.board.squares[square].build_cost if square is not None else 0
        return max(self.high_bid + 1, listed if self.building else 0)


def open_auction(state: State, square: int, first: int) -> None:
    """B6: with auctions off, the property stays unowned."""
    if state.rules.auctions:
        bidders = state.active_from(first)
        state.agenda.append(Auction(bidders[0], square, bidders))


def build(state: State, seat: int, square: int, cost: int) -> None:
    state.pay(seat, None, cost, "build", square)
    state.set_level(square, state.book.level_above(state.deeds[square].level), "build")


def _check_buy(state: State, purchase: Purchase) -> Refusal | None:
    return state.lacks_cash(purchase.player, state.board.squares[purchase.square].price)


def _buy(state: State, purchase: Purchase) -> None:
    state.agenda.pop()
    square = purchase.square
    state.pay(purchase.player, None, state.board.squares[square].price, "purchase", square)
    state.set_owner(square, purchase.player, "purchase")


def _decline(state: State, purchase: Purchase) -> None:
    state.agenda.pop()
    state.record(("decline", state.round, purchase.player, purchase.square))
    open_auction(state, purchase.square, purchase.player)


def _check_bid(state: State, auction: Auction, amount: int, square: int | None = None) -> Refusal | None:
    if auction.building:
        if square is None:
            return Refusal("name_a_street")
        if refusal := _wrong_street(state, auction, auction.player, square):
            return refusal
    elif square not in (None, auction.square):
        return Refusal("other_square_auctioned")
    minimum = auction.minimum_bid(state, square)
    if amount < minimum:
        return Refusal("bid_too_low", amount=minimum)
    return state.lacks_cash(auction.player, amount)


def _wrong_street(state: State, auction: Auction, seat: int, square: int) -> Refusal | None:
    if state.deeds[square].owner != seat:
        return Refusal("not_yours")
    if refusal := state.book.site_refusal(state, square):
        return refusal
    if state.book.next_piece(state, square) != auction.building:
        return Refusal("other_building_auctioned")
    return None


def _bid(state: State, auction: Auction, amount: int, square: int | None = None) -> None:
    auction.high_bid, auction.leader = amount, auction.player
    if square is not None:
        auction.square = square
    auction.bidders.append(auction.bidders.pop(0))
    state.record(("bid", state.round, auction.player, auction.square, amount))


def _pass(state: State, auction: Auction) -> None:
    auction.bidders.pop(0)
    state.record(("bid", state.round, auction.player, auction.square, None))


def _lowest_bids(state: State, auction: Auction) -> Iterable[Arguments]:
    if not auction.building:
        return ({"amount": auction.minimum_bid(state)},)
    streets = state.players[auction.player].squares
    return ({"amount": auction.minimum_bid(state, square), "square": square} for square in streets)


BUYING = {"buy": ActionRule(_buy, _check_buy), "decline": ActionRule(_decline)}
BIDDING = {
    "bid": ActionRule(_bid, _check_bid, ("amount",), ("square",), _lowest_bids),
    "pass": ActionRule(_pass),
}
