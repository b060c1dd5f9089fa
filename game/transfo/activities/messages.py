"""What passes between `client.js` and a `Relay`."""

from dataclasses import dataclass, field
from typing import Any, TypedDict


@dataclass(frozen=True)
class Request:
    """With no `action`, it asks for the view."""

    view: int | None = None  # The one that it answers.
    action: str | None = None
    values: dict[str, Any] | None = field(default_factory=dict)
    timed: bool | None = False  # Sent by the browser's timer, and not by a person.
    ticket: float | None = None  # Jupyter hands a reply to every tab that shows the widget, so the reply repeats this.


class Reply(TypedDict, total=False):
    view: int
    html: str
    lang: str
    timer: dict[str, Any] | None
    uploadLimit: int
    words: dict[str, str]  # What the client must be able to say by itself.
    # Only in answer to a request:
    ticket: float
    reply: bool
    ignored: bool
    error: str | None
    announce: str
    download: dict[str, str]
    post: dict[str, str]
    erased: list[str]
    # In place of all the rest, when an activity of a page does not open:
    failed: str
