"""Drawing a card, and the effects that leave the pawn where it is (K6, T9)."""

from dataclasses import dataclass

from transfo.engine.board import TOP_LEVEL, Board, Card
from transfo.engine.debt import Debt, charge, charge_in_order
from transfo.engine.refusal import Refusal
from transfo.engine.rules import Rules
from transfo.engine.state import PlayerState, State
from transfo.engine.steps import PendingDecision, on_own_square


@dataclass(slots=True)
class Revitalisation(PendingDecision):
    """T9: one free Investment, on a property of the drawer's choice, besides their action."""

    kind = "revitalise"

    def advance(self, state: State) -> PendingDecision | None:
        own = state.players[self.player].squares
        choices = [square for square in own if not state.book.site_refusal(state, square)]
        if len(choices) > 1:
            return self
        if choices:
            _invest_free(state, choices[0])
        return None


def draw(state: State, player: PlayerState, deck: str) -> Card:
    """K6, T9: a used card goes to the bottom, and a jail card is kept."""
    index = state.decks[deck].popleft()
    card = state.board.cards[index]
    if card.effect == "jail_card":
        player.cards.append(index)
    else:
        state.decks[deck].append(index)
    state.record(("card", state.round, player.seat, index))
    return card


def follow(state: State, player: PlayerState, card: Card) -> None:
    seat, square = player.seat, player.position
    match card.effect:
        case "collect" | "collect_per_building" | "collect_per_revitalised":
            state.pay(None, seat, card_amount(state, player, card), "card", square)
        case "pay" | "pay_per_building" | "pay_per_bare" | "pay_per_property" | "pay_share":
            charge(state, player, None, card_amount(state, player, card), "card", square)
        case "pay_each":
            others = state.active_from(seat)[1:]
            charge_in_order(state, [Debt(seat, to, card.amount, "card", square) for to in others])
        case "collect_each":
            others = state.active_from(seat)[1:]
            charge_in_order(state, [Debt(by, seat, card.amount, "card", square) for by in others])
        case "revitalise":
            state.agenda.append(Revitalisation(seat))


def card_amount(state: State, player: PlayerState, card: Card) -> int:
    """What a card that is settled with the bank comes to for this player."""
    if card.effect in ("collect", "pay"):
        return card.amount
    if card.effect == "pay_share":
        return max(0, player.net_worth - card.above) * card.percent // 100
    total, squares, deeds = 0, state.board.squares, state.deeds
    for at in player.squares:
        total += amount_for_property(card, state.rules, squares[at].group, deeds[at].level)
    return total


def amount_for_property(card: Card, rules: Rules, group: str, level: int) -> int:
    """What one property adds to a card's sum, whichever way that is paid."""
    if card.group not in ("", group):
        return 0
    match card.effect:
        case "collect_per_building" | "pay_per_building":
            return card.top if level == TOP_LEVEL else card.amount * level
        case "pay_per_bare" | "pay_per_property":
            return card.prepared if level else card.amount
        case "collect_per_revitalised":
            return card.amount * (level >= rules.revitalised_at)
    return 0


def net_over_one_pass(board: Board, rules: Rules, group: str, level: int) -> int:
    """What one property gains its owner, who draws every card once."""
    return sum(
        card.copies * amount_for_property(card, rules, group, level) * (1 if card.effect.startswith("collect") else -1)
        for card in board.cards
    )


def _invest_free(state: State, square: int) -> None:
    state.set_level(square, state.book.level_above(state.deeds[square].level), "card")


def _check_choice(state: State, decision: Revitalisation, square: int) -> Refusal | None:
    return state.book.site_refusal(state, square)


def _choose(state: State, decision: Revitalisation, square: int) -> None:
    state.agenda.pop()
    _invest_free(state, square)


REVITALISE = on_own_square(_choose, _check_choice)
