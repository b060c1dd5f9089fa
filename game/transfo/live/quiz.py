"""A quiz round for the whole class at once. A right answer is a point, however long it took."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from transfo.language import Message, UserError
from transfo.live.meeting import TOO_LATE
from transfo.live.records import QuizRound
from transfo.questions import Answer, AuthoredQuestion, Deck, DrawnQuestion, mark
from transfo.questions.model import MARKED_KINDS
from transfo.results.marking import Score

if TYPE_CHECKING:
    from transfo.live.lesson import LiveLesson
    from transfo.live.roll import Participant

MOST_QUESTIONS = 50


class ClassQuiz:
    def __init__(self, lesson: LiveLesson) -> None:
        self._lesson = lesson
        self._step_had_left: float | None = None  # Its clock stands still, as the games' do.

    @property
    def round(self) -> QuizRound | None:
        """The one that is on every screen now."""
        latest = self._lesson.progress.quiz
        return latest if latest and latest.is_open else None

    @property
    def place(self) -> str:
        """Names the question that is up."""
        return f"{self.round.number}/{len(self.round.asked)}" if self.round else ""

    def question(self, lang: str) -> DrawnQuestion:
        assert self.round
        return self.round.deck.in_language(self.round.asked[-1], lang)

    def answers(self) -> list[Answer]:
        given = (each.record.quiz.get(self.place) for each in self._lesson.roll.by_id.values())
        return [answer for answer in given if answer]

    def score(self, participant: Participant) -> Score:
        """In the latest round, of the questions whose key has been shown."""
        latest = self._lesson.progress.quiz
        if latest is None:
            return Score(0, 0)
        marked = len(latest.asked) - (not latest.is_revealed)
        given = (participant.record.quiz.get(f"{latest.number}/{number}") for number in range(1, marked + 1))
        return Score(sum(bool(answer and answer.correct) for answer in given), marked)

    def start(self, length: int, topics: Sequence[str], own: Sequence[AuthoredQuestion], *, mix: bool) -> None:
        if not 1 <= length <= MOST_QUESTIONS:
            raise UserError(Message("A quiz round can have 1 to {most} questions.", most=MOST_QUESTIONS))
        deck = Deck(os.urandom(8).hex(), topics=topics, kinds=MARKED_KINDS, own=own, mix=mix)
        first, progress = deck.draw(self._lesson.plan.lang), self._lesson.progress
        if not self.round:
            self._step_had_left = self._lesson.seconds_left
        number = progress.quiz.number + 1 if progress.quiz else 1
        progress.quiz = QuizRound(number, deck, min(length, len(deck.questions())), [first])
        progress.projected = "step"
        self._lesson.pause(on=False)

    def answer(self, participant: Participant, place: str, value: object) -> None:
        if not self.round or self.round.is_revealed or place != self.place:
            raise UserError(TOO_LATE)
        participant.record.quiz.setdefault(place, mark(self.question(participant.lang), value))
        participant.changed()

    def reveal(self, place: str) -> None:
        if self.round and place == self.place:
            self.round.is_revealed = True
            self._lesson.changed()

    def go_on(self, place: str) -> None:
        """From that question, so that two windows cannot skip one between them."""
        if not (self.round and self.round.is_revealed and place == self.place):
            return
        if len(self.round.asked) < self.round.length:
            self.round.asked.append(self.round.deck.draw(self._lesson.plan.lang))
            self.round.is_revealed = False
        else:
            self.round.shows_scores = True
        self._lesson.changed()

    def close(self) -> None:
        if self.round:
            self.round.is_open = False
            if self._step_had_left is not None:
                self._lesson.set_clock(self._step_had_left)
            self._lesson.changed()
