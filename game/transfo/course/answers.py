"""What the students at one device have answered in one lesson: the `transfo-answers` format."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from transfo.course.model import Item
from transfo.language import Message, UserError
from transfo.questions import Answer
from transfo.storage import Store, parse_document

FORMAT = "transfo-answers"
VERSION = 1

MOST_STUDENTS = 8
LONGEST_NAME = 40
LONGEST_WRITING = 4000
ATTEMPTS_KEPT = 10

Settings = dict[str, float]


def answers_key(lesson_id: str) -> str:
    return f"lesson-{lesson_id}-answers"


def game_key(lesson_id: str) -> str:
    return f"lesson-{lesson_id}-game"


@dataclass
class StudentAnswers:
    name: str = ""
    attempts: dict[str, list[Answer]] = field(default_factory=dict)  # By question id; the first is always kept.
    hints: list[str] = field(default_factory=list)  # The exercises whose hint was opened.
    solutions: list[str] = field(default_factory=list)  # The exercises whose solution was asked for.
    written: dict[str, str] = field(default_factory=dict)  # By step id.

    def add_attempt(self, answer: Answer) -> None:
        attempts = [*self.attempts.pop(answer.id, []), answer]
        del attempts[1 : 1 - ATTEMPTS_KEPT]
        self.attempts[answer.id] = attempts

    def attempts_at(self, item: Item) -> list[Answer]:
        """Those at the question as it stands: another language or a later edition may have other numbers."""
        return [answer for answer in self.attempts.get(item.id, []) if item.is_answered_by(answer)]

    @property
    def has_worked(self) -> bool:
        return bool(self.attempts) or any(self.written.values())


@dataclass
class LessonAnswers:
    """Checks, exercises and writing are each student's own. The rest belongs to the table."""

    lesson: str
    students: list[StudentAnswers] = field(default_factory=lambda: [StudentAnswers()])
    current: int = 0
    variant: str = ""
    predictions: dict[str, int] = field(default_factory=dict)  # By step id: the option's number.
    settings: dict[str, Settings] = field(default_factory=dict)  # By explorer.
    tries: dict[str, list[Settings]] = field(default_factory=dict)
    restarts: int = 0  # Of explorers with tries. Every table meets the same chances, and new ones after a restart.

    @property
    def student(self) -> StudentAnswers:
        return self.students[self.current]

    def to_data(self) -> dict[str, Any]:
        return {"format": FORMAT, "version": VERSION, **asdict(self)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "LessonAnswers":
        """Every field is checked, since the data may come from anybody's file."""
        try:
            record = cls(
                lesson=_checked(data["lesson"], str),
                students=[_student(student) for student in _checked(data["students"], list)],
                current=_checked(data["current"], int),
                variant=_checked(data["variant"], str),
                predictions={step: _checked(option, int) for step, option in data["predictions"].items()},
                settings={step: _settings(values) for step, values in data["settings"].items()},
                tries={step: list(map(_settings, tries)) for step, tries in data["tries"].items()},
                restarts=_checked(data["restarts"], int),
            )
            if not 0 <= record.current < len(record.students) <= MOST_STUDENTS:
                raise ValueError(record.current)
        except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise UserError(Message("The saved answers are damaged.")) from error
        return record

    def save(self, store: Store) -> None:
        store.write(answers_key(self.lesson), json.dumps(self.to_data(), ensure_ascii=False))


def load_answers(store: Store, lesson_id: str) -> LessonAnswers:
    """The saved answers, or an empty record."""
    text = store.read(answers_key(lesson_id))
    if text is None:
        return LessonAnswers(lesson_id)
    record = LessonAnswers.from_data(parse_document(text, FORMAT, VERSION, name=Message("The file of saved answers")))
    record.lesson = lesson_id
    return record


def clear_lesson(store: Store, lesson_id: str) -> None:
    """Forget the answers and the game, for the next class. A teacher's assignment stays."""
    for key in store.keys():  # noqa: SIM118 (a store is no dict)
        # The receipt, and saves that were put aside, lie under longer keys.
        if answers_key(lesson_id) in key or game_key(lesson_id) in key:
            store.delete(key)


def _checked(value: Any, *types: type) -> Any:
    if type(value) not in types:
        raise TypeError(value)
    return value


def _settings(values: Mapping[str, Any]) -> Settings:
    if not all(math.isfinite(_checked(value, int, float)) for value in values.values()):
        raise ValueError(values)
    return dict(values)


def _answer(data: Mapping[str, Any]) -> Answer:
    answer = Answer.from_data(data)
    for word in (answer.id, answer.fingerprint, answer.lang):
        _checked(word, str)
    _checked(answer.correct, bool)
    if isinstance(_checked(answer.given, list, bool, int, float, str), list):
        for option in answer.given:
            _checked(option, int)
    return answer


def _student(data: Mapping[str, Any]) -> StudentAnswers:
    return StudentAnswers(
        name=_checked(data["name"], str)[:LONGEST_NAME],
        attempts={item: list(map(_answer, answers)) for item, answers in data["attempts"].items() if answers},
        hints=[_checked(item, str) for item in _checked(data["hints"], list)],
        solutions=[_checked(item, str) for item in _checked(data["solutions"], list)],
        written={step: _checked(text, str) for step, text in data["written"].items()},
    )
