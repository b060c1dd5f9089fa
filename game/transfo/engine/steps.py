"""The two things that the rules are made of: steps that are pending, and actions that answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from transfo.engine.refusal import Refusal
from transfo.engine.shapes import Count, Seat

if TYPE_CHECKING:
    from transfo.engine.state import State

Arguments = dict[str, Any]


@dataclass(slots=True)
class AgendaItem:
    """Something still to happen. Steps wait on a stack, `State.agenda`, as plain data."""

    kind: ClassVar[str]

    def advance(self, state: State) -> PendingDecision | None:
        """Does what needs nobody's word. Returns itself if a player must decide first."""
        raise NotImplementedError

    def fits(self, state: State) -> bool:
        """Whether play could have led to this step. Asked of a loaded game."""
        return True


@dataclass(slots=True)
class PendingDecision(AgendaItem):
    """A step that waits for `player`."""

    player: Seat

    def advance(self, state: State) -> PendingDecision | None:
        return None if state.players[self.player].bankrupt else self


@dataclass(slots=True)
class Turn(PendingDecision):
    """The decision that is left when the agenda is empty."""

    kind = "turn"
    may_roll: bool = True
    doubles: Count = 0
    invested: bool = False  # T12
    rejected: Count = 0  # B3
    over: bool = False


def no_arguments(state: State, decision: PendingDecision) -> Iterable[Arguments]:
    return ({},)


def own_squares(state: State, decision: PendingDecision) -> Iterable[Arguments]:
    return ({"square": square} for square in state.players[decision.player].squares)


@dataclass(frozen=True, slots=True)
class ActionRule:
    """`check` and `perform` take the state, the decision and the named arguments.

    `check` changes nothing, and `perform` cannot fail once `check` has found no refusal.
    """

    perform: Callable[..., None]
    check: Callable[..., Refusal | None] | None = None
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    # The arguments to try, to learn whether the action is open at all.
    candidates: Callable[[State, Any], Iterable[Arguments]] = no_arguments


def on_own_square(perform: Callable[..., None], check: Callable[..., Refusal | None]) -> ActionRule:
    """An action on one of the deciding player's own properties."""

    def check_owner_first(state: State, decision: PendingDecision, square: int) -> Refusal | None:
        if state.deeds[square].owner != decision.player:
            return Refusal("not_yours")
        return check(state, decision, square)

    return ActionRule(perform, check_owner_first, required=("square",), candidates=own_squares)
