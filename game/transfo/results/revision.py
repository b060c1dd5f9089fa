"""What a student hands in after a revision quiz: the `transfo-revision` format."""

from dataclasses import dataclass, replace
from typing import Annotated

from transfo.course.answers import LONGEST_NAME
from transfo.course.assignment import LONGEST_GROUP
from transfo.engine.shapes import ShortText
from transfo.language import Message
from transfo.language.names import tidy_name
from transfo.questions import Answer
from transfo.storage import JsonFormat
from transfo.storage.files import MEGABYTE
from transfo.typed_json import at_most

LENGTH = 10


@dataclass(frozen=True)
class Revision:
    quiz: int  # The assignment's seed, which tells one quiz from another.
    id: ShortText  # Of this go at it.
    group: str
    name: str
    answers: Annotated[tuple[Answer, ...], at_most(LENGTH)]


FORMAT = JsonFormat("transfo-revision", Revision, limit=MEGABYTE)


def read_revision(content: str | bytes, name: object = None) -> Revision:
    found = FORMAT.read(content, name or Message("This file"))
    return replace(found, name=tidy_name(found.name[:LONGEST_NAME]), group=tidy_name(found.group)[:LONGEST_GROUP])
