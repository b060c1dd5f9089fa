"""The kinds of number and text that the engine stores, each with the range that `typed_json` holds it to."""

from typing import Annotated, NamedTuple

from transfo.engine.board import SQUARES, TOP_LEVEL, Board
from transfo.typed_json import at_most

MAX_MONEY = 10**15  # still exact as a number in a browser
MAX_NOTE = 200
MAX_SEATS = 8


class Bounds(NamedTuple):
    """The context in which a game's data is read."""

    board: Board
    seats: int


# A document that says for itself how many play is read with no bounds, and checks its seats in `faults()`.
Seat = Annotated[int, lambda value, bounds: 0 <= value < (bounds.seats if bounds else MAX_SEATS)]
Position = Annotated[int, lambda value, _: 0 <= value < SQUARES]
Property = Annotated[int, lambda value, bounds: value in bounds.board.properties]
CardIndex = Annotated[int, lambda value, bounds: 0 <= value < len(bounds.board.cards)]
Level = Annotated[int, lambda value, _: 0 <= value <= TOP_LEVEL]
Die = Annotated[int, lambda value, _: 1 <= value <= 6]
Steps = Annotated[int, lambda value, _: abs(value) <= SQUARES]
Count = Annotated[int, lambda value, _: 0 <= value <= MAX_MONEY]  # also an amount of money
ShortText = Annotated[str, at_most(MAX_NOTE)]
