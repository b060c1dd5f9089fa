"""What one table hands in: the `transfo-results` format."""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from transfo.course import LessonAnswers, StudentAnswers, lesson_ids
from transfo.course.answers import LONGEST_WRITING
from transfo.course.assignment import LONGEST_GROUP, MOST_QUESTIONS
from transfo.editions import EDITIONS, load_edition
from transfo.engine import Entry
from transfo.engine.shapes import Count, Reader, plain
from transfo.language import Message, UserError
from transfo.language.names import tidy_name
from transfo.questions import Answer, AuthoredQuestion, question_from_data, question_to_data
from transfo.storage import parse_document
from transfo.storage.files import MEGABYTE

FORMAT = "transfo-results"
VERSION = 1

SIZE_LIMIT = MEGABYTE
MOST_SEATS = 8
MOST_MEETINGS = 2000
ID_LENGTH = 24

# What a spreadsheet or a page cannot hold. Line breaks and tabs stay.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ufffe\uffff]")


@dataclass(frozen=True)
class SeatSummary:
    name: str
    opening_worth: Count
    cash: Count
    net_worth: Count
    revitalised: Count
    bankrupt: bool


@dataclass(frozen=True)
class PlayedGame:
    edition: str
    seed: str
    rounds: Count
    finished: bool
    players: list[SeatSummary]
    ledger: list[Entry]
    smog: Count = 0  # What one grey site cost each player a round.


class MeetingAnswer(NamedTuple):
    player: int
    answer: Answer  # Its `correct` is the table's final word.


@dataclass(frozen=True)
class Results:
    id: str  # The same for each hand-in of one table's work, until it starts afresh.
    revision: int
    lang: str
    group: str
    record: LessonAnswers  # With first attempts only.
    game: PlayedGame | None = None
    meetings: tuple[MeetingAnswer, ...] = ()
    questions: tuple[AuthoredQuestion, ...] = ()  # Those of the teacher's own that were asked.

    @property
    def lesson(self) -> str:
        return self.record.lesson

    def to_json(self) -> str:
        answers = self.record.to_data()
        document = {
            "format": FORMAT,
            "version": VERSION,
            "id": self.id,
            "revision": self.revision,
            "lang": self.lang,
            "group": self.group,
            **{part: value for part, value in answers.items() if part not in ("format", "version", "current")},
            "game": plain(self.game),
            "meetings": [{"player": player, **answer.to_data()} for player, answer in self.meetings],
            "questions": list(map(question_to_data, self.questions)),
        }
        return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def read_results(content: str | bytes, name: object = None) -> Results:
    """Every field is checked, since the file may be anybody's. `name` is what errors call it."""
    name = name or Message("This file")
    data = parse_document(content, FORMAT, VERSION, name=name, limit=SIZE_LIMIT)
    try:
        results = _results(data)
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise UserError(Message("{file} is damaged, or was not made by TRANSFO Classroom.", file=name)) from error
    if results.lesson not in lesson_ids():
        raise UserError(Message("{file} is for a lesson that this TRANSFO Classroom does not have.", file=name))
    return results


def _results(data: Mapping[str, Any]) -> Results:
    _require(re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", data["id"]) and type(data["revision"]) is int)
    _require(type(data["lang"]) is str and len(data["meetings"]) <= MOST_MEETINGS)
    _require(len(data["questions"]) <= MOST_QUESTIONS)
    record = LessonAnswers.from_data({**data, "current": 0})
    for student in record.students:
        _tidy(student)
    game = None if data["game"] is None else _game(data["game"])
    return Results(
        id=data["id"],
        revision=data["revision"],
        lang=data["lang"],
        group=tidy_name(data["group"])[:LONGEST_GROUP],
        record=record,
        game=game,
        meetings=tuple(_meeting(meeting, len(game.players) if game else 0) for meeting in data["meetings"]),
        questions=tuple(map(question_from_data, data["questions"])),
    )


def _tidy(student: StudentAnswers) -> None:
    student.name = tidy_name(student.name)
    student.written = {step: _CONTROL.sub("", text)[:LONGEST_WRITING] for step, text in student.written.items()}


def _game(data: Mapping[str, Any]) -> PlayedGame:
    _require(data["edition"] in EDITIONS and 0 < len(data["players"]) <= MOST_SEATS)
    return Reader(load_edition(data["edition"]), len(data["players"])).read(PlayedGame, data, "game")


def _meeting(data: Mapping[str, Any], seats: int) -> MeetingAnswer:
    answer = Answer.from_data({part: value for part, value in data.items() if part != "player"})
    _require(type(data["player"]) is int and 0 <= data["player"] < seats)
    _require(all(type(word) is str for word in (answer.id, answer.fingerprint, answer.lang)))
    _require(type(answer.correct) is bool and all(map(math.isfinite, answer.numbers.values())))
    return MeetingAnswer(data["player"], answer)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError
