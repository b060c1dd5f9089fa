"""Quick auctions: bids in large steps, and the table bidding for a player who has named a limit."""

from collections.abc import Mapping

from transfo.bots import Move
from transfo.engine import Engine
from transfo.engine.auction import Auction

OPENING_SHARES = (0.25, 0.5, 0.75)  # of the price
RAISE_SHARES = (0.05, 0.2, 0.5)
PROXY_STEP = 0.1


def suggested_bids(engine: Engine, auction: Auction, square: int) -> list[int]:
    """A few round sums that the bidder can afford, lowest first."""
    place = engine.board.squares[square]
    worth, least = place.build_cost if auction.building else place.price, auction.minimum_bid(engine, square)
    cash = engine.players[auction.player].cash
    shares = RAISE_SHARES if auction.high_bid else OPENING_SHARES
    bids = {min(cash, max(least, int(round(auction.high_bid + max(10, worth * share), -1)))) for share in shares}
    return sorted(bid for bid in bids if bid >= least)


def proxy_move(engine: Engine, limits: Mapping[int, int]) -> Move:
    """Among players who all have limits, the highest wins and pays one more than the second, as if bid one by one."""
    auction = engine.decision
    if not isinstance(auction, Auction):
        return Move("decline")  # A sale that they cannot afford.
    most = {seat: min(limit, engine.players[seat].cash) for seat, limit in limits.items()}
    own, least = most.get(auction.player, 0), auction.minimum_bid(engine)
    if own < least:
        return Move("pass")
    rivals = [seat for seat in auction.bidders if seat != auction.player]
    wanted = max((most[seat] + 1 for seat in rivals if seat in most), default=least)
    if any(seat not in most for seat in rivals):
        wanted = auction.high_bid + round(engine.board.squares[auction.square].price * PROXY_STEP)
    return Move("bid", amount=min(own, max(least, wanted)))
