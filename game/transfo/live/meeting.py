"""A meeting at which everybody at the table answers. The mover's answer waits for the others', and then is played."""

from __future__ import annotations

from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING

from transfo.engine.meeting import Meeting
from transfo.hosting import Command, Viewer
from transfo.language import Message, UserError
from transfo.live.records import MeetingRecord
from transfo.questions import DrawnQuestion, mark

if TYPE_CHECKING:
    from transfo.live.roll import Participant
    from transfo.live.table import LiveTable

# Seconds for which the others can hold up the game.
AFTER_THE_MOVER = 15
FOR_A_BOT = 30

TOO_LATE = Message("This question is closed.")


class SharedMeeting:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._mover_answered_at = 0.0
        self._held = 0  # The number of meetings, when last looked at.

    @property
    def number(self) -> int:
        return len(self._table.game.session.asked) if self._table.game else 0

    @property
    def mover(self) -> Participant | None:
        """None for a bot."""
        return self._table.at_seat(self._table.game.awaited_seat) if self._table.game else None

    def question(self, lang: str) -> DrawnQuestion | None:
        game = self._table.game
        drawn = game.session.draw_question() if game else None
        return game.session.meetings.deck.in_language(drawn, lang) if game and drawn else None

    def record_of(self, participant: Participant, number: int, question_id: str) -> MeetingRecord | None:
        """An undo can bring another question under the same number."""
        wanted = self._table.number, number, question_id
        records = reversed(participant.record.meetings)
        return next((each for each in records if (each.table, each.number, each.answer.id) == wanted), None)

    def given_by(self, participant: Participant) -> MeetingRecord | None:
        question = self.question(self._table.lesson.plan.lang)
        return self.record_of(participant, self.number, question.id) if question else None

    def awaited(self) -> list[Participant]:
        table, mover = self._table, self.mover
        here = [
            each for each in table.members if each is mover or (each in table.watchers and not table.has_stand_in(each))
        ]
        return [each for each in here if not self.given_by(each)]

    def answer(self, participant: Participant, number: int, question_id: str, value: object) -> None:
        question, game = self.question(participant.lang), self._table.game
        if not (question and game) or game.paused or (number, question_id) != (self.number, question.id):
            raise UserError(TOO_LATE)
        if self.given_by(participant):
            return
        participant.record.meetings.append(MeetingRecord(self._table.number, number, value, mark(question, value)))
        participant.changed()
        for member in filter(self.given_by, self._table.members):  # Only they are told who has still to answer.
            member.looks_different()
        if participant is self.mover:
            self._mover_answered_at = monotonic()
        self.close_if_due()

    def close_if_due(self) -> None:
        table, mover, game = self._table, self.mover, self._table.game
        if not (game and isinstance(game.engine.decision, Meeting)):
            return
        waited = monotonic() - max(table.moved_at, self._mover_answered_at)
        if mover:
            if waited > AFTER_THE_MOVER or not self.awaited():
                self.play_answer_of(mover)
        elif waited > FOR_A_BOT or not self.awaited():
            table.command("automatic")

    def play_answer_of(self, participant: Participant) -> None:
        """If it is the one that the game is waiting for."""
        game, given = self._table.game, self.given_by(participant)
        if game and given and participant is self.mover:
            viewer = Viewer("player", given.answer.lang, frozenset({self._table.seat_of(participant)}))
            game.apply(viewer, Command("answer", {"value": given.value}), game.version)

    def follow_undoing(self) -> None:
        """An answer to a meeting that was taken back stays the student's, but is not played again."""
        undone, self._held = range(self.number, self._held), self.number
        for member in self._table.members if undone else ():
            for record in member.record.meetings:
                if record.table == self._table.number and record.number in undone:
                    record.number = -1
                    member.changed()

    def follow_overruling(self) -> None:
        """The Financier may accept a typed answer that the key does not list, and the student's mark follows."""
        game = self._table.game
        if not (game and game.session.asked and (mover := self._table.at_seat(game.session.asked[-1].player))):
            return
        asked = game.session.asked[-1]
        own = self.record_of(mover, self.number - 1, asked.answer.id)
        if own and own.answer.given == asked.answer.given and own.answer.correct != asked.correct:
            own.answer = replace(own.answer, correct=asked.correct)
            mover.changed()
