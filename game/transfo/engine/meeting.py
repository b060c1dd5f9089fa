"""TRANSFO's questions (T7, T8). The engine hears only whether the answer was right."""

from dataclasses import dataclass

from transfo.engine.board import START
from transfo.engine.debt import charge
from transfo.engine.history import MeetingKind
from transfo.engine.state import State, Verdict
from transfo.engine.steps import ActionRule, PendingDecision


@dataclass(slots=True)
class Meeting(PendingDecision):
    kind = "question"
    meeting: MeetingKind


def _judge(state: State, meeting: Meeting, correct: bool) -> None:
    """T7: a right answer earns the stake and a wrong one costs it."""
    state.agenda.pop()
    player = state.players[meeting.player]
    square = START if meeting.meeting == "general" else player.position
    state.answers += 1
    state.verdict = Verdict(player.seat, square, correct)
    state.record(("answer", state.round, player.seat, meeting.meeting, correct))
    if correct:
        state.pay(None, player.seat, state.book.stake, "meeting", square)
    else:
        charge(state, player, None, state.book.stake, "meeting", square)


JUDGE = ActionRule(_judge, required=("correct",), candidates=lambda *_: ({"correct": True},))
