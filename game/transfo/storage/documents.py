"""Every JSON file that we store: its format's name and version, its migrations, and its typed fields."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Generic, TypeVar

from transfo.language import Message, UserError
from transfo.storage.files import MEGABYTE, too_large
from transfo.typed_json import InvalidData, field_types, plain, read, to_json

DOCUMENT_LIMIT = 10 * MEGABYTE
DEPTH_LIMIT = 64

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_LONE_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]


class TooNew(UserError):
    def __init__(self, file: object) -> None:
        super().__init__(
            Message("{file} was made by a newer TRANSFO Classroom. Update this one to open it.", file=file)
        )


@dataclass(frozen=True)
class JsonFormat(Generic[T]):
    """A kind of stored file, whose fields are those of the dataclass `shape`.

    Each migration turns one version's unchecked fields into the next one's, so adding one raises the version.
    """

    name: str
    shape: type[T]
    migrations: Sequence[Migration] = ()
    limit: int = DOCUMENT_LIMIT

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def envelope(self) -> dict[str, object]:
        return {"format": self.name, "version": self.version}

    def write(self, value: T) -> str:
        return to_json(self.envelope | plain(value))

    def read(self, content: str | bytes, file: object = None) -> T:
        """Raises a `UserError`. `file` is what that calls the content."""
        file = file or Message("This file")
        document = self.unwrap(content, file)
        try:
            return read(self.shape, document)
        except InvalidData as error:
            raise _damaged(file) from error
        except UserError as error:
            raise UserError(Message("{place}: {cause}", place=file, cause=error.message)) from error

    def unwrap(self, content: str | bytes, file: object) -> dict[str, Any]:
        """The fields as the present version has them, still unchecked."""
        if len(content) > self.limit:
            raise too_large(file, self.limit)
        try:
            text = content.decode(json.detect_encoding(content)) if isinstance(content, bytes) else content
            document = parse_json(text.removeprefix("\ufeff"))
        except ValueError as error:
            raise _damaged(file) from error
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise UserError(Message("{file} is another kind of file than the one needed here.", file=file))
        found = document.get("version")
        if type(found) is not int or found < 1:
            raise _damaged(file)
        if found > self.version:
            raise TooNew(file)
        try:
            for migrate in self.migrations[found - 1 :]:
                document = migrate(document)
        except InvalidData as error:
            raise _damaged(file) from error
        return {name: document[name] for name in field_types(self.shape) if name in document}


def _damaged(file: object) -> UserError:
    return UserError(Message("{file} is damaged, or was not made by TRANSFO Classroom.", file=file))


def parse_json(text: str) -> object:
    # Counted before parsing, because a deep recursion can take the browser's Python down with it.
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if any(depth > DEPTH_LIMIT for depth in accumulate(1 if mark in "[{" else -1 for mark in brackets)):
        raise ValueError("nested too deeply")
    document = json.loads(text, parse_constant=_refuse_constant)
    if _LONE_SURROGATE_ESCAPE.search(text):
        json.dumps(document, ensure_ascii=False).encode("utf-8")  # Half a character could never be shown or saved.
    return document


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")
