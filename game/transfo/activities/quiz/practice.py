"""One round of practice, as plain data."""

from dataclasses import dataclass, field
from typing import NamedTuple

from transfo.questions import Answer, Deck, DrawnQuestion, judged, mark


class Attempt(NamedTuple):
    drawn: DrawnQuestion
    answer: Answer


@dataclass
class Practice:
    """`length` different questions. One that was missed comes back once in between, and that try is not scored."""

    deck: Deck
    length: int
    current: DrawnQuestion | None
    answer: Answer | None = None
    attempts: list[Attempt] = field(default_factory=list)  # the first try at each question, once it is left behind

    @classmethod
    def begin(cls, deck: Deck, length: int, lang: str) -> "Practice":
        return cls(deck, min(length, len(deck.questions())), deck.draw(lang))

    @property
    def is_second_try(self) -> bool:
        return self.current is not None and any(attempt.drawn.id == self.current.id for attempt in self.attempts)

    @property
    def score(self) -> int:
        return sum(bool(attempt.answer.correct) for attempt in self.attempts)

    @property
    def is_last(self) -> bool:
        return len(self.attempts) + (not self.is_second_try) >= self.length

    def give(self, value: object) -> None:
        if self.current and not self.answer:
            self.answer = mark(self.current, value)

    def judge(self, correct: bool) -> None:
        if self.current and self.answer and self.answer.correct is None:
            self.answer = judged(self.current, correct, self.answer.given)

    def go_on(self, lang: str) -> None:
        if not self.current or not self.answer or self.answer.correct is None:
            return
        is_last = self.is_last
        if not self.is_second_try:
            self.deck.record(self.current.id, self.answer.correct)
            self.attempts.append(Attempt(self.current, self.answer))
        # An edit to the bank may have left fewer questions than the round was to have.
        is_over = is_last or len(self.attempts) >= len(self.deck.questions())
        self.current, self.answer = None if is_over else self.deck.draw(lang), None
