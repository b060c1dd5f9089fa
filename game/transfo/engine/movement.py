"""Walking round the board, and settling the square that is reached."""

from dataclasses import dataclass
from typing import Literal

from transfo.engine.auction import Purchase
from transfo.engine.board import SQUARES, START, Card, Square
from transfo.engine.cards import draw, follow
from transfo.engine.debt import charge
from transfo.engine.meeting import Meeting
from transfo.engine.shapes import Seat, Steps
from transfo.engine.state import PlayerState, State
from transfo.engine.steps import AgendaItem
from transfo.engine.tax import Tax

Tariff = Literal["normal", "double", "new_roll"]
NEW_ROLL_MULTIPLIER = 10


@dataclass(slots=True)
class Walk(AgendaItem):
    """A move that waits for something else to be settled first."""

    kind = "walk"
    player: Seat
    steps: Steps
    tariff: Tariff = "normal"

    def advance(self, state: State) -> None:
        player = state.players[self.player]
        if not player.bankrupt:
            walk(state, player, self.steps, self.tariff)


@dataclass(slots=True)
class Arrival(AgendaItem):
    """The square reached, waiting behind a General Meeting."""

    kind = "arrival"
    player: Seat

    def advance(self, state: State) -> None:
        player = state.players[self.player]
        if not player.bankrupt:
            settle(state, player)


def walk(state: State, player: PlayerState, steps: int, tariff: Tariff = "normal") -> None:
    """K3, T8: passing or reaching Start pays once. Moving backwards never does."""
    reached = player.position + steps
    player.position = position = reached % SQUARES
    state.record(("move", state.round, player.seat, position, steps))
    if reached >= SQUARES:
        state.pay(None, player.seat, state.rules.salary, "salary", START)
        if state.book.general_meeting:  # T8: dividend, then question, then the square
            state.agenda += Arrival(player.seat), Meeting(player.seat, "general")
            return
    settle(state, player, tariff)


def go_to_jail(state: State, player: PlayerState, cause: str) -> None:
    """K8, T4: there is no salary on the way (K3, T9), and the turn is over."""
    player.position = state.board.jail
    player.jailed, player.failed_rolls = True, 0
    state.turn.over = True
    state.record(("jail", state.round, player.seat, cause))


def settle(state: State, player: PlayerState, tariff: Tariff = "normal") -> None:
    number = player.position
    deed = state.deeds.get(number)
    if deed is None:
        _settle_special(state, player, state.board.squares[number])
    elif deed.owner is None:
        state.agenda.append(Purchase(player.seat, number))
    elif deed.owner != player.seat and not deed.mortgaged:  # K5, T6, T10: in jail or not
        rent = state.book.rent(state, number)
        if tariff == "double":  # K6: the card to the next station
            rent *= 2
        elif tariff == "new_roll":  # K6: the card to the next utility
            rent = NEW_ROLL_MULTIPLIER * sum(state.roll(player.seat))
        charge(state, player, deed.owner, rent, "rent", number)


def _settle_special(state: State, player: PlayerState, square: Square) -> None:
    """T3: nothing happens on the squares not named here. Landing on jail is only a visit."""
    match square.kind:
        case "chance" | "chest" | "event":
            _follow_card(state, player, draw(state, player, square.kind))
        case "meeting":
            state.agenda.append(Meeting(player.seat, "board"))
        case "income_tax":
            state.agenda.append(Tax(player.seat))
        case "luxury_tax":  # K7
            charge(state, player, None, square.amount, "tax", square.number)
        case "go_to_jail":
            go_to_jail(state, player, "square")
        case "free_parking" | "rest":  # K9: the pot is empty unless its house rule is on
            state.pay(None, player.seat, state.pot, "pot", square.number)
            state.pot = 0


def _follow_card(state: State, player: PlayerState, card: Card) -> None:
    """K6, T9: the cards that move the pawn. `cards.follow` has the others."""
    seat, position = player.seat, player.position
    match card.effect:
        case "go_to_jail":
            go_to_jail(state, player, "card")
        case "move_to":
            state.agenda.append(Walk(seat, (card.square - position) % SQUARES or SQUARES))
        case "move_forward":
            state.agenda.append(Walk(seat, card.steps))
        case "move_back":
            state.agenda.append(Walk(seat, -card.steps))
        case "nearest_station":
            steps = state.board.steps_to_next("station", position)
            state.agenda.append(Walk(seat, steps, "double"))
        case "nearest_utility":
            steps = state.board.steps_to_next("utility", position)
            state.agenda.append(Walk(seat, steps, "new_roll"))
        case _:
            follow(state, player, card)
