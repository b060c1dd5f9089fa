"""What every activity is: a drawing, and a way to answer what is done to it."""

from abc import ABC, abstractmethod
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from transfo.display.markup import Element
from transfo.language import Message, Translator, UserError


class File(NamedTuple):
    """An upload or a download."""

    name: str
    content: bytes
    mime: str = "application/octet-stream"


@dataclass(frozen=True)
class Action:
    """A pressed button or a sent form: its `data-values`, and its named fields as the text that was typed."""

    name: str
    values: Mapping[str, Any] = field(default_factory=dict)

    def text(self, name: str) -> str:
        return str(self.values.get(name, "")).strip()

    def texts(self, name: str) -> list[str]:
        """The values of the ticked checkboxes, or of all the fields, that share this name."""
        value = self.values.get(name, [])
        return [str(item) for item in value] if isinstance(value, list) else [str(value)]

    def whole_number(self, name: str) -> int:
        typed = self.text(name)
        try:
            return int("".join(typed.split()))
        except ValueError:
            raise UserError(Message("Type a whole number, using digits only.")) from None

    def files(self, name: str) -> list[File]:
        return [File(upload["name"], b64decode(upload["base64"])) for upload in self.values.get(name, [])]


class Post(NamedTuple):
    """JSON for the browser to send to `path` on the page's own server.

    The outcome comes back as the action `then`, with `status` (0 if nothing answered) and `text`.
    """

    path: str
    body: str
    then: str


class Effects(NamedTuple):
    """What follows an action besides a new drawing."""

    announce: str = ""  # Read out by a screen reader.
    download: File | None = None
    post: Post | None = None


class Timer(NamedTuple):
    """Asks the browser to send `action` after this long, unless a new view comes first."""

    milliseconds: int
    action: str


class Activity(ABC):
    t: Translator

    @abstractmethod
    def draw(self) -> Element:
        """The whole activity as it is now. Give an `id` only to what must be told from its siblings, or referred to."""

    @abstractmethod
    def handle(self, action: Action) -> Effects | None:
        """Act, or raise a `UserError`, which is shown while whatever was typed stays in its field."""

    def timer(self) -> Timer | None:
        """A bot's next move, or a clock's next tick."""
        return None

    def follows(self, key: str) -> bool:
        """Whether to `refresh` and redraw when another activity stores something under this key."""
        return False

    def refresh(self) -> None:  # noqa: B027
        """Read again what `follows` names."""

    def has_unsaved_work(self) -> bool:
        """Whether opening it again from its store would lose something."""
        return False

    def picture(self) -> Element:
        """What a viewer that runs nothing shows."""
        return self.draw()
