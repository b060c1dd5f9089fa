"""Offers between players (K14, T14, B1 to B3)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from transfo.engine.debt import Debt
from transfo.engine.history import Bundle, Reason
from transfo.engine.mortgage import ask_about_mortgages, group_is_built, interest_on_receiving
from transfo.engine.refusal import Refusal
from transfo.engine.shapes import Seat
from transfo.engine.state import PlayerState, State
from transfo.engine.steps import ActionRule, Arguments, PendingDecision, Turn

MAX_REJECTED = 3  # B3
NOTHING = Bundle()


@dataclass(slots=True)
class Trade(PendingDecision):
    """`player` is asked. `give` is what the proposer gives, and `take` what they take."""

    kind = "trade"
    proposer: Seat
    give: Bundle
    take: Bundle

    def fits(self, state: State) -> bool:
        if state.agenda[-1] is not self:
            return False
        origin = _origin(state)
        sides = (self.give.squares, self.take.squares)
        return (
            isinstance(origin, Turn | Debt)
            and origin.player == self.proposer
            and all(len(set(squares)) == len(squares) for squares in sides)
        )


def check_offer(
    state: State, origin: Turn | Debt, to: int, give: Bundle = NOTHING, take: Bundle = NOTHING
) -> Refusal | None:
    if origin.rejected >= MAX_REJECTED:
        return Refusal("too_many_offers")
    if to == origin.player:
        return Refusal("trade_with_self")
    proposer, partner = state.players[origin.player], state.players[to]
    if partner.bankrupt:
        return Refusal("player_is_out")
    return (
        _lacks(state, proposer, give)
        or _lacks(state, partner, take)
        or state.book.offer_refusal(state, give, take)
        or (_cannot_pay_interest(state, proposer, give, take) if partner.mortgages else None)
        or (_cannot_pay_interest(state, partner, take, give) if proposer.mortgages else None)
        or _leaves_debt_unpaid(state, origin, give, take)
    )


def _lacks(state: State, player: PlayerState, side: Bundle) -> Refusal | None:
    cash, squares, jail_cards = side
    for square in squares:
        if state.deeds[square].owner != player.seat:
            return Refusal("not_theirs_to_give")
    if jail_cards > len(player.cards):
        return Refusal("no_jail_card")
    return state.lacks_cash(player.seat, cash) if cash else None


def _cannot_pay_interest(state: State, player: PlayerState, out: Bundle, got: Bundle) -> Refusal | None:
    """B2: the receiver of a mortgaged deed must be able to pay its 10% at once."""
    due = interest_on_receiving(state, got.squares)
    if player.cash - out.cash + got.cash < due:
        return Refusal("interest_unpayable", amount=due)
    return None


def _leaves_debt_unpaid(state: State, debt: PendingDecision, give: Bundle, take: Bundle) -> Refusal | None:
    """B1: nobody leaves their estate to a friend."""
    if not isinstance(debt, Debt):
        return None
    book = state.book
    after = book.liquid_value(state, state.players[debt.player])
    after += take.cash + sum(book.sale_value(state, square) for square in take.squares)
    after -= give.cash + sum(book.sale_value(state, square) for square in give.squares)
    after -= interest_on_receiving(state, take.squares)
    return Refusal("debt_not_covered", amount=debt.amount) if after < debt.amount else None


def _offer(state: State, origin: Turn | Debt, to: int, give: Bundle = NOTHING, take: Bundle = NOTHING) -> None:
    state.record(("offer", state.round, origin.player, to, give, take))
    state.agenda.append(Trade(to, origin.player, give, take))


def best_offers(state: State, origin: PendingDecision) -> Iterator[Arguments]:
    """The offers that favour the proposer most. If none of them is allowed, none is."""
    proposer = state.players[origin.player]
    for seat in state.active_from(origin.player)[1:]:
        partner = state.players[seat]
        free = [square for square in partner.squares if not group_is_built(state, square)]
        unburdened = tuple(square for square in free if not state.deeds[square].mortgaged)
        everything = Bundle(partner.cash, unburdened, len(partner.cards))
        yield {"to": seat, "take": everything}
        yield {"to": seat, "give": Bundle(jail_cards=1), "take": everything}
        for square in proposer.squares:
            price = partner.cash - interest_on_receiving(state, [square])  # B2: it may be below nothing
            yield {"to": seat, "give": Bundle(max(0, -price), (square,)), "take": Bundle(max(0, price))}
        for square in free:
            yield {"to": seat, "take": everything._replace(squares=tuple({*unburdened, square}))}


def _origin(state: State) -> Turn | Debt:
    """The turn or the debt that the offer on top of the agenda was made from."""
    below = state.agenda[-2] if len(state.agenda) > 1 else None
    return below if isinstance(below, Debt) else state.turn


def _check_accept(state: State, trade: Trade) -> Refusal | None:
    """Checked again, since the Financier may have moved money while the offer was open."""
    return check_offer(state, _origin(state), trade.player, trade.give, trade.take)


def _accept(state: State, trade: Trade) -> None:
    state.agenda.pop()
    state.record(("reply", state.round, trade.player, trade.proposer, True))
    deeds = trade.give.squares + trade.take.squares
    only_deed = deeds[0] if len(deeds) == 1 else None
    state.pay(trade.proposer, trade.player, trade.give.cash, "trade", only_deed)
    state.pay(trade.player, trade.proposer, trade.take.cash, "trade", only_deed)
    hand_over(state, trade.proposer, trade.player, trade.give.squares, trade.give.jail_cards)
    hand_over(state, trade.player, trade.proposer, trade.take.squares, trade.take.jail_cards)


def hand_over(
    state: State,
    giver: int,
    receiver: int,
    squares: Iterable[int],
    jail_cards: int,
    reason: Reason = "trade",
) -> None:
    squares = tuple(squares)
    for square in squares:
        state.set_owner(square, receiver, reason)
    for _ in range(jail_cards):
        state.players[receiver].cards.append(state.players[giver].cards.pop(0))
    ask_about_mortgages(state, receiver, squares)


def _reject(state: State, trade: Trade) -> None:
    _origin(state).rejected += 1
    state.agenda.pop()
    state.record(("reply", state.round, trade.player, trade.proposer, False))


OFFER = ActionRule(_offer, check_offer, ("to",), ("give", "take"), best_offers)
REPLYING = {"accept": ActionRule(_accept, _check_accept), "reject": ActionRule(_reject)}
