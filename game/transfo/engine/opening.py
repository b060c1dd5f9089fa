"""Setting the table: from the box (K1, T1, K19), or at a position that a lesson gives."""

from collections import deque
from dataclasses import dataclass, field

from transfo.engine.board import TOP_LEVEL
from transfo.engine.chance import shuffled
from transfo.engine.refusal import Refusal, Refused
from transfo.engine.scoring import close_round
from transfo.engine.shapes import Bounds, Count, Die, Level, Position, Property, Seat, ShortText
from transfo.engine.state import PlayerState, State
from transfo.engine.turn import begin_round
from transfo.typed_json import InvalidData, read


@dataclass(frozen=True)
class StartingPlayer:
    cash: Count | None = None
    position: Position | None = None
    jailed: bool = False
    jail_cards: Count = 0


@dataclass(frozen=True)
class StartingDeed:
    owner: Seat | None = None
    level: Level = 0
    mortgaged: bool = False


@dataclass(frozen=True)
class Start:
    players: list[StartingPlayer] = field(default_factory=list)
    deeds: dict[Property, StartingDeed] = field(default_factory=dict)
    cards: dict[ShortText, list[ShortText]] = field(default_factory=dict)  # on top, in this order


def set_table(state: State, start: object, dice: object) -> None:
    bounds = Bounds(state.board, len(state.players))
    for name, deck in state.board.decks.items():
        state.decks[name] = deque(shuffled(deck, state.seed, f"deck/{name}"))
    try:
        state.set_dice.extend(read(list[tuple[Die, Die]], dice, "dice"))
        if start is None:
            _open_from_the_box(state)
        else:
            _open_at(state, read(Start, start, "start", bounds))
    except InvalidData as error:
        raise Refused(Refusal("bad_start", name=error.where)) from None
    close_round(state)
    begin_round(state)


def place_deed(state: State, square: int, deed: StartingDeed, where: str) -> None:
    """Puts a deed on the table as given. Groups may be uneven, since lessons simplify."""
    book = state.book
    if deed.level and (
        deed.owner is None
        or deed.mortgaged
        or not state.board.squares[square].build_cost
        or book.last_small_level < deed.level < TOP_LEVEL
    ):
        raise InvalidData(f"{where}.level")
    if deed.mortgaged and (deed.owner is None or not book.has_mortgages()):
        raise InvalidData(f"{where}.mortgaged")
    if deed.owner is not None:
        state.set_owner(square, deed.owner, "opening")
    if deed.level:
        state.set_level(square, deed.level, "opening")
    if deed.mortgaged:
        state.set_mortgaged(square, True, "opening")
    if min(state.stock.values()) < 0:
        raise InvalidData(f"{where}.level")


def _open_from_the_box(state: State) -> None:
    seats = range(len(state.players))
    for seat in seats:
        state.pay(None, seat, state.rules.start_cash, "opening")
    contenders = list(seats)
    while len(contenders) > 1:  # K1, T1: the highest roll starts, and tied players roll again
        totals = {seat: sum(state.roll(seat)) for seat in contenders}
        contenders = [seat for seat in contenders if totals[seat] == max(totals.values())]
    state.first = contenders[0]
    state.dice = None
    _deal(state)


def _deal(state: State) -> None:
    """K19, G1."""
    for square, seat in state.book.deal(state.active_from(state.first), state.seed):
        state.set_owner(square, seat, "opening")


def _open_at(state: State, start: Start) -> None:
    if len(start.players) > len(state.players):
        raise InvalidData("start.players")
    on_top = {name: _pull_cards(state, name, ids) for name, ids in start.cards.items()}
    for player in state.players:
        given = start.players[player.seat : player.seat + 1] or [StartingPlayer()]
        _seat_player(state, player, given[0])
    for square, deed in sorted(start.deeds.items()):
        place_deed(state, square, deed, f"start.deeds.{square}")
    if state.book.has_climate and not start.deeds:  # With nothing to emit, there would be no game.
        _deal(state)
    for name, cards in on_top.items():
        state.decks[name].extendleft(reversed(cards))


def _pull_cards(state: State, name: str, ids: list[str]) -> list[int]:
    if name not in state.decks:
        raise InvalidData(f"start.cards.{name}")
    deck, pulled = state.decks[name], []
    for wanted in ids:
        card = next((card for card in deck if state.board.cards[card].id == wanted), None)
        if card is None:
            raise InvalidData(f"start.cards.{name}.{wanted}")
        deck.remove(card)
        pulled.append(card)
    return pulled


def _seat_player(state: State, player: PlayerState, given: StartingPlayer) -> None:
    where = f"start.players[{player.seat}]"
    cash = state.rules.start_cash if given.cash is None else given.cash
    state.pay(None, player.seat, cash, "opening")
    if given.jailed:
        player.jailed, player.position = True, state.board.jail
        if given.position not in (None, player.position):
            raise InvalidData(f"{where}.position")
    elif given.position is not None:
        player.position = given.position
    cards = state.board.cards
    spare = [i for deck in state.decks.values() for i in deck if cards[i].effect == "jail_card"]
    if given.jail_cards > len(spare):
        raise InvalidData(f"{where}.jail_cards")
    player.cards = spare[: given.jail_cards]
    for card in player.cards:
        state.decks[cards[card].deck].remove(card)
