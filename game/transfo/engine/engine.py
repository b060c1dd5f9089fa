"""The engine: one decision at a time, each action checked first and then carried out."""

from collections import deque
from collections.abc import Iterator, Sequence
from reprlib import repr as short_repr
from typing import Any

from transfo.engine import scoring
from transfo.engine.arguments import read_arguments
from transfo.engine.board import Board
from transfo.engine.classic import Classic, ShortGame
from transfo.engine.climate import Climate, report
from transfo.engine.history import Entry, Row
from transfo.engine.opening import set_table
from transfo.engine.refusal import Refusal, Refused
from transfo.engine.rulebook import MIN_PLAYERS, Rulebook
from transfo.engine.rules import Rules
from transfo.engine.state import State
from transfo.engine.steps import ActionRule, Arguments, PendingDecision
from transfo.engine.transfo import Transfo
from transfo.engine.transition import Transition
from transfo.engine.turn import is_last_round, pass_turn

RULEBOOKS: dict[str, type[Rulebook]] = {"transfo": Transfo, "classic": Classic}


def rulebook(board: Board, rules: Rules) -> Rulebook:
    book = RULEBOOKS[board.rulebook]
    if book is Transfo and rules.transition:
        return Transition(board, rules)
    return (ShortGame if book is Classic and rules.variant == "short" else book)(board, rules)


class Engine(State):
    """A game in play. `decision` is the pending step itself, with all its details."""

    def __init__(
        self,
        board: Board,
        seats: int,
        rules: Rules,
        seed: int,
        start: object = None,
        dice: object = (),
    ) -> None:
        book = rulebook(board, rules)
        if not MIN_PLAYERS <= seats <= book.max_players:
            raise Refused(Refusal("player_count", least=MIN_PLAYERS, most=book.max_players))
        super().__init__(book, seats, seed)
        self._actions = book.actions
        set_table(self, start, dice)
        self.advance()

    def act(self, name: str, /, **arguments: Any) -> None:
        """Carries out an action, or raises `Refused` and changes nothing."""
        self.carry_out(name, arguments)

    def carry_out(self, name: str, arguments: Arguments) -> None:
        """`act`, for those who call it often: packing and unpacking keywords is a tenth of a turn."""
        decision: Any = self.decision
        try:
            action = self._actions[decision.kind][name]
        except (AttributeError, KeyError, TypeError):
            decision, action = self._look_up(name)  # which says what is wrong
        check, perform = action.check, action.perform
        if arguments or action.required:
            arguments = read_arguments(self, action, arguments)
            if check and (refusal := check(self, decision, **arguments)):
                raise Refused(refusal)
            perform(self, decision, **arguments)
        else:
            if check and (refusal := check(self, decision)):
                raise Refused(refusal)
            perform(self, decision)
        self.advance()

    def advance(self) -> None:
        """Works through the agenda until somebody must decide, or the game is over."""
        while self.outcome is None:
            if self.agenda:
                if waiting := self.agenda.pop().advance(self):
                    self.agenda.append(waiting)
                    self.decision = waiting
                    return
            elif self.turn.over:
                pass_turn(self)
            else:
                self.decision = self.turn
                return
        self.decision = None

    def why_not(self, name: str, /, **arguments: Any) -> Refusal | None:
        """What `act` would refuse this with, if anything. Changes nothing."""
        try:
            decision, action = self._look_up(name)
            arguments = read_arguments(self, action, arguments)
        except Refused as refused:
            return refused.refusal
        return action.check(self, decision, **arguments) if action.check else None

    def options(self, name: str) -> Iterator[Arguments]:
        """Allowed arguments for an action: every square, the lowest bids, some offers."""
        decision = self.decision
        if decision is None or (action := self._actions[decision.kind].get(name)) is None:
            return
        for arguments in action.candidates(self, decision):
            if not (action.check and action.check(self, decision, **arguments)):
                yield arguments

    def can(self, name: str) -> bool:
        return next(self.options(name), None) is not None

    def actions(self) -> tuple[str, ...]:
        """The names that are allowed now, with some arguments or other."""
        names = self._actions[self.decision.kind] if self.decision else ()
        return tuple(name for name in names if self.can(name))

    def rent(self, square: int) -> int:
        """What a visitor would owe now. A utility goes by the last roll."""
        deed = self.deeds.get(square)
        if deed is None or deed.owner is None or deed.mortgaged:
            return 0
        return self.book.rent(self, square)

    def call_time(self, called: bool = True) -> None:
        """K20, T16, B3: this round is the last. `False` takes that back."""
        if self.outcome is None and called != self.time_called:
            self.time_called = called
            self.record(("time", self.round, called))

    def keep_only_rounds(self) -> None:
        """From now on the history notes only the ends of rounds. A simulation reads no more, and runs faster so."""
        self.record = deque[Row](maxlen=0).append

    def standings(self) -> list[scoring.Standing]:
        return scoring.standings(self)

    @property
    def last_round(self) -> bool:
        return is_last_round(self)

    @property
    def climate(self) -> Climate | None:
        return report(self)

    @property
    def ledger(self) -> Sequence[Entry]:
        return self.history.ledger

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    def _look_up(self, name: str) -> tuple[PendingDecision, ActionRule]:
        decision = self.decision
        if decision is None:
            raise Refused(Refusal("game_over"))
        try:
            return decision, self._actions[decision.kind][name]
        except (KeyError, TypeError):
            allowed = ", ".join(self.actions())
            raise Refused(Refusal("not_now", name=short_repr(name), allowed=allowed)) from None
