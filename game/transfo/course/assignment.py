"""What a teacher has set for a lesson, as a file or as a link: the `transfo-assignment` format."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from transfo.course.loader import load_lesson
from transfo.editions import load_edition, make_rules
from transfo.language import LANGUAGES, Message, UserError
from transfo.language.conventions import SOURCE_LANGUAGE, site_folder
from transfo.language.names import tidy_name
from transfo.questions import AuthoredQuestion, question_from_data, question_to_data
from transfo.questions.bank import find_topic
from transfo.storage import Store, parse_document
from transfo.storage.files import MEGABYTE, too_large

FORMAT = "transfo-assignment"
VERSION = 1

SIZE_LIMIT = MEGABYTE
MOST_QUESTIONS = 200
LONGEST_GROUP = 20
LARGEST_SEED = 999_999_999
CLASS_CODE_KEY = "class-code"

_SETTINGS_IN_LINK = re.compile(r"[#&]set=([^&\s]*)")
_CODE_IN_LINK = re.compile(r"[#&]class=([A-Za-z0-9]{1,20})")


@dataclass(frozen=True)
class Assignment:
    """Whatever is left empty stays as the lesson has it. The time is the house rule `minutes`."""

    lesson: str
    lang: str
    group: str = ""  # The class's name, which keeps one class's register numbers apart from another's.
    rules: Mapping[str, Any] = field(default_factory=dict)
    topics: tuple[str, ...] = ()
    questions: tuple[AuthoredQuestion, ...] = ()
    seed: int | None = None

    def table(self) -> dict[str, Any]:
        """What the table takes in place of the lesson's own choices."""
        given: dict[str, Any] = {"rules": dict(self.rules), "questions": list(map(question_to_data, self.questions))}
        given = {name: value for name, value in given.items() if value}
        if self.topics or self.questions:  # Own questions and no topic: only those are asked.
            given["topics"] = list(self.topics)
        return given if self.seed is None else given | {"seed": self.seed}

    def to_json(self) -> str:
        head = {"format": FORMAT, "version": VERSION, "lesson": self.lesson, "lang": self.lang}
        group = {"group": self.group} if self.group else {}
        return json.dumps(head | group | self.table(), ensure_ascii=False, separators=(",", ":"))

    def link(self, site: str, code: str = "") -> str:
        """The settings stand after `#`, which a browser sends to no server."""
        packed = urlsafe_b64encode(zlib.compress(self.to_json().encode(), 9)).decode().rstrip("=")
        page = f"{site.rstrip('/')}/{site_folder(self.lang)}lessons/{self.lesson}/"
        return f"{page}#set={packed}" + (f"&class={code}" if code else "")

    def save(self, store: Store) -> None:
        store.write(assignment_key(self.lesson), self.to_json())


def assignment_key(lesson_id: str) -> str:
    return f"lesson-{lesson_id}-assignment"


def read_assignment(content: str | bytes, name: object = None) -> Assignment:
    """Every field is checked against the lesson, so that a table never meets a setting that it must refuse."""
    name = name or Message("The teacher's assignment")
    data = parse_document(content, FORMAT, VERSION, name=name, limit=SIZE_LIMIT)
    kinds = {"lesson": str, "lang": str, "group": str, "rules": dict, "topics": list, "questions": list, "seed": int}
    wrong_kind = any(type(data[part]) is not kind for part, kind in kinds.items() if part in data)
    if wrong_kind or not {"lesson", "lang"} <= data.keys() or not all(map(_is_table, data.get("questions", []))):
        raise UserError(Message("{file} is damaged, or was not made by TRANSFO Classroom.", file=name))
    _count_questions(len(data.get("questions", [])))
    return checked(
        Assignment(
            lesson=data["lesson"],
            lang=data["lang"] if data["lang"] in LANGUAGES else SOURCE_LANGUAGE,
            group=tidy_name(data.get("group", "")),
            rules=data.get("rules", {}),
            topics=tuple(data.get("topics", [])),
            questions=tuple(map(question_from_data, data.get("questions", []))),
            seed=data.get("seed"),
        )
    )


def checked(assignment: Assignment) -> Assignment:
    if setup := load_lesson(assignment.lesson, assignment.lang).setup:
        make_rules(load_edition(setup.edition), assignment.rules)
    for topic in assignment.topics:
        find_topic(topic)
    _count_questions(len(assignment.questions))
    if len(assignment.group) > LONGEST_GROUP:
        raise UserError(Message("A text is longer than {most} characters.", most=LONGEST_GROUP))
    if not 0 <= (assignment.seed or 0) <= LARGEST_SEED:
        raise UserError(Message("The number for the dice must be from 0 to {most}.", most=LARGEST_SEED))
    if len(assignment.to_json().encode()) > SIZE_LIMIT:
        raise too_large(Message("The teacher's assignment"), SIZE_LIMIT)
    return assignment


def assignment_in(link: str) -> Assignment | None:
    """None if the link carries no settings at all."""
    found = _SETTINGS_IN_LINK.search(unquote(link))
    if not found:
        return None
    cut_short = UserError(Message("The teacher's link is cut short or damaged. Ask for it again, or for the file."))
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(found[1] + "==="), SIZE_LIMIT + 1)
    except (ValueError, zlib.error):
        raise cut_short from None
    if not unpacker.eof and len(content) <= SIZE_LIMIT:
        raise cut_short
    return read_assignment(content)


def class_code_in(link: str) -> str:
    found = _CODE_IN_LINK.search(unquote(link))
    return found[1].upper() if found else ""


def load_assignment(store: Store, lesson_id: str) -> Assignment | None:
    text = store.read(assignment_key(lesson_id))
    return None if text is None else read_assignment(text)


def assigned_table(store: Store, lesson_id: str) -> dict[str, Any]:
    """Any of the table's `rules` (which add to the lesson's), `topics`, `questions` and `seed`."""
    assignment = load_assignment(store, lesson_id)
    return assignment.table() if assignment else {}


def _is_table(value: object) -> bool:
    return isinstance(value, dict)


def _count_questions(count: int) -> None:
    if count > MOST_QUESTIONS:
        raise UserError(Message("A lesson can have at most {most} of your own questions.", most=MOST_QUESTIONS))
