"""What a rulebook must say. The mechanics that both games share ask it, never its name."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from transfo.engine.board import TOP_LEVEL, Board, Square
from transfo.engine.history import Bundle, Ending
from transfo.engine.refusal import Refusal
from transfo.engine.rules import Rules

if TYPE_CHECKING:
    from transfo.engine.state import PlayerState, State
    from transfo.engine.steps import ActionRule, AgendaItem, Turn

MIN_PLAYERS = 2


class Rulebook(ABC):
    max_players: ClassVar[int]
    fine: ClassVar[int]  # to leave jail
    stock: ClassVar[Mapping[str, int]]  # the buildings in the box
    top_piece: ClassVar[str]
    actions: ClassVar[Mapping[str, Mapping[str, ActionRule]]]  # by kind of decision, then by name
    doubles_to_jail: ClassVar[int]  # in one turn
    rolls_in_jail: ClassVar[int | None] = None  # after which the fine must be paid
    general_meeting: ClassVar[bool] = False
    revitalises: ClassVar[bool] = False  # buildings are Investments, one a turn, which turn a grey site green
    has_colour_groups: ClassVar[bool] = False  # which raise the rent, and are built on and traded as a whole
    swaps: ClassVar[bool] = False  # an offer may be more than one's own property for the other's cash
    last_small_level: ClassVar[int] = 4  # the next building is the hotel or the tree
    purchases: ClassVar[tuple[int, ...]] = (0, 1, 2, 3, 4, 5)  # paid for at each level
    has_climate: ClassVar[bool] = False  # sites emit against a shared budget
    ends_at_first_bankruptcy: ClassVar[bool] = False

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.rules = rules
        # By property and then by level: the kind and number of buildings that stand there.
        kinds = {group: self._pieces(board.squares[members[0]]) for group, members in board.members.items()}
        self.pieces = {square: kinds[board.squares[square].group] for square in board.properties}

    @abstractmethod
    def roll(self, state: State, turn: Turn, player: PlayerState) -> None:
        """Rolls for a player who is not in jail."""

    def failed_jail_roll(self, state: State, player: PlayerState, steps: int) -> None:  # noqa: B027
        """T10: by default the player just stays."""

    @abstractmethod
    def rent(self, state: State, square: int) -> int:
        """What a visitor owes on an owned, unmortgaged property."""

    @abstractmethod
    def small_piece(self, square: Square) -> str:
        """The building that levels 1 to 4 are made of."""

    def site_refusal(self, state: State, square: int) -> Refusal | None:
        """Why an owned property cannot take one more building, whatever its owner can pay.

        K12, T13: when the bank has none left, players wait.
        """
        if state.deeds[square].level == TOP_LEVEL:
            return Refusal("fully_built")
        piece = self.next_piece(state, square)
        return None if state.stock[piece] > 0 else Refusal(f"no_{piece}_left")

    @abstractmethod
    def sale_value(self, state: State, square: int) -> int:
        """The most that the bank would pay out for a deed and its buildings."""

    @abstractmethod
    def offer_refusal(self, state: State, give: Bundle, take: Bundle) -> Refusal | None:
        """Why this game does not allow such an offer."""

    @abstractmethod
    def settle_estate(self, state: State, player: PlayerState, creditor: int | None) -> None:
        """Disposes of a bankrupt's deeds. Their cash then goes to the creditor."""

    def deal(self, order: list[int], seed: int) -> list[tuple[int, int]]:
        """The squares that players start with, each with its owner. `order` is the order of play."""
        return []

    def round_steps(self, state: State) -> list[AgendaItem]:
        """What must be settled as a round ends, in order."""
        return []

    @classmethod
    def asks_questions(cls) -> bool:
        return "question" in cls.actions

    @classmethod
    def has_mortgages(cls) -> bool:
        return "mortgage" in cls.actions["turn"]

    @property
    def stake(self) -> int:
        """T7: of a question."""
        return self.rules.stake

    @property
    def sells_in_turn(self) -> bool:
        """Whether selling and offering are open to a player who is not in debt."""
        return True

    @property
    def criteria(self) -> tuple[Ending, ...]:
        """What decides a game that ends early, most important first. K20: the richest wins."""
        return ("wealth",)

    def _pieces(self, square: Square) -> list[tuple[str, int]]:
        small = self.small_piece(square)
        return [*((small, level) for level in range(TOP_LEVEL)), (self.top_piece, 1)]

    def level_above(self, level: int) -> int:
        return TOP_LEVEL if level >= self.last_small_level else level + 1

    def next_piece(self, state: State, square: int) -> str:
        return self.pieces[square][self.level_above(state.deeds[square].level)][0]

    def liquid_value(self, state: State, player: PlayerState) -> int:
        """A player's cash after selling and mortgaging everything."""
        total = player.cash
        for square in player.squares:
            if not state.deeds[square].mortgaged:
                total += self.sale_value(state, square)
        return total
