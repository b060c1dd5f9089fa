"""A session as one self-contained JSON document. docs/engine.md describes the format."""

import json
import re
from collections.abc import Mapping
from typing import Any

from transfo.editions.house_rules import rule_values
from transfo.editions.schema import edition_from
from transfo.engine import saving
from transfo.engine.shapes import Count, InvalidData, Reader, Seat
from transfo.language import LANGUAGES, Message, UserError
from transfo.questions import Answer, Deck, DrawnQuestion
from transfo.session.meetings import Asked, Meetings
from transfo.session.session import Session
from transfo.storage import DOCUMENT_LIMIT, parse_document
from transfo.storage.files import too_large

FORMAT = "transfo-game"
VERSION = 1


def write_session(session: Session, extra: object = None) -> str:
    """`extra` is an activity's own JSON data, which `read_session` hands back unchecked.

    The parts that are large or that grow are encoded only once, so this stays quick in a long game.
    """
    meetings = session.meetings
    question = session.question or meetings.drawn
    small = {
        "format": FORMAT,
        "version": VERSION,
        "names": session.names,
        "lang": session.lang,
        "seed": str(session.engine.seed),  # as text, since a browser would round a long number
        "financier": session.financier,
        "rules": rule_values(session.edition, session.engine.rules),
        "extra": extra,
        "deck": meetings.deck.to_data(),
        "question": question.to_data() if question else None,
        "key_shown": meetings.key_shown,
    }
    fields = {
        **{name: json.dumps(value) for name, value in small.items()},
        **saving.encode(session.engine),
        "asked": f"[{','.join(asked.as_json for asked in meetings.asked)}]",
        "edition": session.edition.as_json,
    }
    text = "{" + ",\n".join(f'"{name}": {value}' for name, value in fields.items()) + "}\n"
    if len(text) > DOCUMENT_LIMIT:  # it could never be opened, and must not replace a save that can
        raise too_large(Message("This file"), DOCUMENT_LIMIT)
    return text


def read_session(content: str | bytes, name: object = None) -> tuple[Session, Any]:
    """The session and its `extra`. `name` is what errors call the file."""
    name = name or Message("This file")
    document = parse_document(content, FORMAT, VERSION, name=name)
    try:
        return _session_from(document, name), document.get("extra")
    except InvalidData as error:
        raise _damaged(name, error.where[:100]) from None
    except UserError as error:
        raise _damaged(name, error.message) from None


def _damaged(name: object, part: object) -> UserError:
    return UserError(
        Message("The saved game is damaged and cannot be opened: {file}. Faulty part: {part}", file=name, part=part)
    )


def _session_from(document: Mapping[str, Any], name: object) -> Session:
    seed = _part(document, "seed", str)
    if not re.fullmatch(r"-?[0-9]{1,20}", seed):
        raise InvalidData("seed")
    lang = _part(document, "lang", str)
    session = Session(
        edition_from(_part(document, "edition", dict), "edition"),
        _part(document, "names", list),
        seed=int(seed),
        rules=_part(document, "rules", dict),
        lang=lang if lang in LANGUAGES else None,
        financier=document.get("financier"),
    )
    saving.load_into(session.engine, document)
    session.meetings = _meetings_from(document, session)
    return session


def _meetings_from(document: Mapping[str, Any], session: Session) -> Meetings:
    engine = session.engine
    reader = Reader(session.edition, len(session.names))
    drawn = document.get("question")
    meetings = Meetings(
        deck=Deck.from_data(_part(document, "deck", dict)),
        drawn=None if drawn is None else DrawnQuestion.from_data(_part(document, "question", dict)),
        key_shown=_part(document, "key_shown", bool),
        asked=tuple(_asked_from(reader, data) for data in _part(document, "asked", list)),
    )
    if len(meetings.asked) != engine.answers:
        raise InvalidData("asked")
    if "question" in engine.book.actions and not meetings.deck.questions():
        raise InvalidData("deck")
    return meetings


def _asked_from(reader: Reader, data: object) -> Asked:
    if not isinstance(data, dict):
        raise InvalidData("asked")
    return Asked(
        player=reader.read(Seat, data.get("player"), "asked.player"),
        round=reader.read(Count, data.get("round"), "asked.round"),
        question=DrawnQuestion.from_data(_part(data, "question", dict)),
        answer=Answer.from_data(_part(data, "answer", dict)),
        correct=_part(data, "correct", bool),
    )


def _part(document: Mapping[str, Any], name: str, kind: type) -> Any:
    if not isinstance(document.get(name), kind):
        raise InvalidData(name)
    return document[name]
