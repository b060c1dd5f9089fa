"""Who may give which command. Each rule returns why not, or None."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from transfo.engine.history import Answered, Overruled, Rolled
from transfo.engine.meeting import Meeting
from transfo.hosting.viewer import Command, Viewer
from transfo.language import Message

if TYPE_CHECKING:
    from transfo.hosting.hosted_game import HostedGame

NOT_YOUR_MOVE = Message("Wait a moment: it is not your move yet.")
_FINANCIER_ONLY = Message("Only the Financier can do that.")
_OWN_CASE = Message("Nobody rules in their own case. Ask the teacher.")
_TEACHER_ONLY = Message("Only the teacher can do that.")
_PAUSED = Message("The game is paused. Resume it first.")


def why_not(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    return NEEDS.get(command.name, _mover)(game, viewer, command)


def why_not_manage(viewer: Viewer) -> Message | None:
    """Setting up a game, replacing it, and downloading it with its decks, keys and seed."""
    return None if viewer.role == "teacher" or viewer.is_shared_device else _TEACHER_ONLY


def _anyone(game: HostedGame, viewer: Viewer, command: Command) -> None:
    return None


def _mover(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    seat = game.awaited_seat
    return None if seat in viewer.seats and viewer.role != "onlooker" else NOT_YOUR_MOVE


def _financier(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    return None if viewer.role in ("financier", "teacher") else _FINANCIER_ONLY


def _financier_in_play(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    return _financier(game, viewer, command) or (_PAUSED if game.paused else None)


def _judge(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    """B4: the Financier, or the next player when the answer is the Financier's own."""
    seat = game.awaited_seat
    if seat is None or not isinstance(game.engine.decision, Meeting):
        return NOT_YOUR_MOVE
    stands_in = viewer.role == "player" and game.judge_of(seat) in viewer.seats
    return (None if stands_in else _financier(game, viewer, command)) or _in_own_case(viewer, seat)


def _overruler(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    verdict = game.engine.verdict
    return _financier(game, viewer, command) or _in_own_case(viewer, verdict.player if verdict else None)


def _undoer(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    """Taking back one's own answer, or a ruling on it, would be ruling in one's own case."""
    seat = None
    for event in reversed(game.events):
        if isinstance(event, Answered | Overruled | Rolled) and not game.bots[event.player]:
            seat = None if isinstance(event, Rolled) else event.player
            break
    return _financier(game, viewer, command) or _in_own_case(viewer, seat)


def _bookkeeper(game: HostedGame, viewer: Viewer, command: Command) -> Message | None:
    """T2: the Fund's money is kept apart from the Financier's own."""
    return _financier(game, viewer, command) or _in_own_case(viewer, command.arguments.get("payee"))


def _in_own_case(viewer: Viewer, seat: object) -> Message | None:
    return _OWN_CASE if any(seat == own for own in viewer.seats) and not viewer.is_shared_device else None


NEEDS: dict[str, Callable[[HostedGame, Viewer, Command], Message | None]] = {
    "tick": _anyone,
    "bid_up_to": _mover,
    "show_key": _judge,
    "judge": _judge,
    "automatic": _financier_in_play,
    "plain_move": _financier_in_play,
    "overrule": _overruler,
    "correct": _bookkeeper,
    "undo": _undoer,
    "pause": _financier,
    "last_round": _financier,
    "more_time": _financier,
    "quick_bots": _financier,
    "ask_to_end": _financier,
    "choose_financier": _financier,
}
