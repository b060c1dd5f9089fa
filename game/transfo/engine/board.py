"""The numbers of a board and its decks. Names and stories belong to `transfo.editions`."""

from dataclasses import dataclass
from functools import cached_property

SQUARES = 40
START = 0
TOP_LEVEL = 5  # a hotel or a tree
PROPERTY_KINDS = frozenset({"site", "street", "station", "utility"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Square:
    number: int
    kind: str
    group: str = ""  # empty unless the square is a property
    price: int = 0
    build_cost: int = 0
    rent: tuple[int, ...] = ()
    amount: int = 0  # a tax


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    id: str  # unique within its deck
    deck: str
    effect: str
    copies: int = 1
    amount: int = 0
    top: int = 0  # the amount for a hotel or a tree
    prepared: int = 0  # the amount for a property that is built on
    percent: int = 0  # of the net worth that lies `above` a sum
    above: int = 0
    group: str = ""  # if set, only properties of this group count
    square: int = START
    steps: int = 0


@dataclass(frozen=True, kw_only=True, eq=False)
class Board:
    rulebook: str
    squares: tuple[Square, ...]
    cards: tuple[Card, ...]

    @cached_property
    def properties(self) -> tuple[int, ...]:
        return tuple(square.number for square in self.squares if square.kind in PROPERTY_KINDS)

    @cached_property
    def members(self) -> dict[str, tuple[int, ...]]:
        """The squares of each group."""
        members: dict[str, tuple[int, ...]] = {}
        for number in self.properties:
            group = self.squares[number].group
            members[group] = (*members.get(group, ()), number)
        return members

    @cached_property
    def group_prices(self) -> dict[str, int]:
        return {group: sum(self.squares[at].price for at in members) for group, members in self.members.items()}

    @cached_property
    def colours(self) -> tuple[tuple[str, int], ...]:
        """Each group of streets, with its size."""
        return tuple((group, len(at)) for group, at in self.members.items() if self.squares[at[0]].kind == "street")

    @cached_property
    def decks(self) -> dict[str, tuple[int, ...]]:
        """Each unshuffled deck, as positions in `cards`, once for every copy."""
        decks: dict[str, tuple[int, ...]] = {}
        for index, card in enumerate(self.cards):
            decks[card.deck] = decks.get(card.deck, ()) + (index,) * card.copies
        return decks

    @cached_property
    def jail(self) -> int:
        return next(square.number for square in self.squares if square.kind == "jail")

    def steps_to_next(self, kind: str, position: int) -> int:
        """How far ahead the next square of a kind lies."""
        return next(steps for steps in range(1, SQUARES + 1) if self.squares[(position + steps) % SQUARES].kind == kind)
