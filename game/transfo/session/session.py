"""One table's game. It draws and marks the questions, and words the engine's refusals."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from random import SystemRandom
from typing import Any

from transfo.editions import Edition, load_edition, make_rules
from transfo.engine import Refusal, Refused
from transfo.engine.arguments import read_seat
from transfo.engine.financier import RefereedEngine
from transfo.engine.meeting import Meeting
from transfo.engine.refusal import require
from transfo.language import Message, UserError, translator
from transfo.language.lists import finite_list
from transfo.language.refusals import explain
from transfo.questions import Answer, DrawnQuestion, judged, mark
from transfo.session.meetings import Asked, Meetings, QuestionSource, make_deck
from transfo.session.names import read_names

MAX_SEED = 2**64


class IllegalAction(UserError):
    """The action is not allowed now. The message says why, and nothing has changed."""


def check_seed(seed: object) -> None:
    if type(seed) is not int or abs(seed) > MAX_SEED:
        raise UserError(Message("The seed must be a whole number, of up to 19 digits."))


class Session:
    """Read the position from `engine`, but change it only through the methods here."""

    def __init__(
        self,
        edition: str | os.PathLike[str] | Edition,
        names: Iterable[str],
        *,
        seed: int | None = None,
        rules: Mapping[str, object] | None = None,
        start: Mapping[str, Any] | None = None,
        dice: Iterable[tuple[int, int]] | None = None,
        lang: str | None = None,
        questions: QuestionSource = None,
        topics: Iterable[str] | None = None,
        financier: int | None = None,
    ) -> None:
        self.lang = translator(lang).lang  # may be changed: the next question follows it
        with self._worded(UserError):
            self.edition = load_edition(edition)
            self.names = read_names(names)
            seed = SystemRandom().randrange(2**32) if seed is None else seed
            check_seed(seed)
            rolls = finite_list("dice", dice) if isinstance(dice, Iterable) else dice or ()
            house_rules = make_rules(self.edition, rules)
            self.engine = RefereedEngine(self.edition, len(self.names), house_rules, seed, start, rolls)
            # T2: the seat of a Financier who plays, or None for one who does not.
            self.financier = None if financier is None else read_seat(self.engine, "financier", financier)
            self.meetings = Meetings(make_deck(seed, questions, topics, self.lang))

    @property
    def question(self) -> DrawnQuestion | None:
        """The question that is waiting for its answer."""
        drawn = self.draw_question()
        return drawn and self.meetings.deck.in_language(drawn, self.lang)

    def draw_question(self) -> DrawnQuestion | None:
        """The same, in the language of whoever first asked for it."""
        return self.meetings.question(self.lang) if isinstance(self.engine.decision, Meeting) else None

    @property
    def asked(self) -> tuple[Asked, ...]:
        return self.meetings.asked

    def actions(self) -> tuple[str, ...]:
        question = self.question
        return ("answer", "judge") if question and question.kind != "open" else self.engine.actions()

    def act(self, action: str, /, **arguments: Any) -> None:
        with self._worded():
            question, meeting, round = self.question, self.engine.decision, self.engine.round
            if question is None or meeting is None:
                self.engine.act(action, **arguments)
                return
            answer = self._mark(question, action, arguments)
            self.engine.act("judge", correct=answer.correct)
            self.meetings.record(Asked(meeting.player, round, question, answer, bool(answer.correct)))

    def why_not(self, action: str, /, **arguments: Any) -> Message | None:
        """What `act` would refuse this with, if anything. Changes nothing."""
        try:
            with self._worded():
                if question := self.question:
                    self._mark(question, action, arguments)
                else:
                    require(self.engine.why_not(action, **arguments))
        except IllegalAction as error:
            return error.message
        return None

    @contextmanager
    def speaking(self, lang: str) -> Iterator[None]:
        """For one who acts in their own language: their refusals, and the question as they were shown it."""
        usual, self.lang = self.lang, lang
        try:
            yield
        finally:
            self.lang = usual

    def show_key(self) -> None:
        """Notes that the Financier has looked at the pending question's answer (B5)."""
        self.meetings.key_shown = self.question is not None

    def undo(self) -> None:
        with self._worded():
            self.engine.undo()
        self.meetings.after_undo(self.engine)

    def correct(self, payer: int | None, payee: int | None, amount: int, note: str) -> None:
        with self._worded():
            self.engine.correct(payer, payee, amount, note)

    def overrule(self, correct: bool) -> None:
        with self._worded():
            self.engine.overrule(correct)
        self.meetings.follow_verdict(self.engine)

    def make_plain_move(self) -> None:
        with self._worded():
            action, arguments = self.engine.plain_move()
        self.act(action, **arguments)

    def _mark(self, question: DrawnQuestion, action: str, arguments: dict[str, Any]) -> Answer:
        if action != "answer":
            refusal = self.engine.why_not(action, **arguments)
            if refusal and refusal.code == "not_now":
                refusal.details["allowed"] = ", ".join(self.actions())
            require(refusal)
            return judged(question, arguments["correct"])
        if question.kind == "open":
            raise Refused(Refusal("needs_a_judge"))
        if unknown := sorted(arguments.keys() - {"value"}):
            raise Refused(Refusal("unknown_argument", name=unknown[0]))
        if "value" not in arguments:
            raise Refused(Refusal("missing_argument", name="value"))
        return mark(question, arguments["value"])

    @contextmanager
    def _worded(self, error: type[UserError] = IllegalAction) -> Iterator[None]:
        """Raises whatever goes wrong as `error`, in this game's language."""
        try:
            yield
        except Refused as refused:
            raise error(explain(refused.refusal, translator(self.lang), self.edition.currency), self.lang) from None
        except UserError as unworded:
            raise error(unworded.message, self.lang) from None
