"""All that the students' port of a live class has: a page that asks for the code, one page, and its socket."""

import asyncio
import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from tornado.web import RequestHandler

from transfo.activities.activity import Activity
from transfo.classroom.share.student_routes import RateLimit
from transfo.classroom.share.window_routes import MALFORMED, WindowPage, WindowSocket
from transfo.course.class_code import CODE_LENGTH
from transfo.display.markup import h, page
from transfo.language import LANGUAGES, Message, Translator, translator
from transfo.live.phone.phone import Phone, TurnedAway
from transfo.live.school import Room
from transfo.live.switchboard import Switchboard

LARGEST_MESSAGE = 32 * 1024  # A written answer of 4,000 characters, in any script.
MESSAGES_AT_ONCE = 40
MESSAGES_A_SECOND = 20
MOST_WINDOWS = 3  # of one device
MOST_STRANGERS = 100  # Devices in one room that have not said who they are.
MOST_SOCKETS = 800  # Windows cannot wait on many more, and macOS has to be asked for them.
DISPLACED = 4000
TRY_AGAIN_LATER = 1013

_WRONG_CODE = Message("The end of this address is not right. Check it letter by letter.")
_BUSY = Message("The teacher's laptop is busy. Wait a minute, then reload the page.")


@dataclass
class Entrance:
    t: Translator
    switchboard: Switchboard
    public_url: str
    # Only wrong codes use it up, and a seated device needs none, since behind a proxy a whole class has one address.
    wrong_codes: RateLimit = field(default_factory=RateLimit)
    sockets: dict["StudentSocket", str] = field(default_factory=dict)  # Each with its device, the oldest first.

    def room_for(self, device: str, code: str, address: str) -> Room | Message:
        """Or why there is none. One who is in stays in when the code changes."""
        school = self.switchboard.school
        room = school.room_with(code)
        if room and room.knows(device):
            return room
        if room is None and (own := next((each for each in school.rooms.values() if each.knows(device)), None)):
            return own
        if room is None:
            return _WRONG_CODE if self.wrong_codes.take(address) else _BUSY
        strangers = sum(not room.knows(each) for each in room.connections)
        return room if self.wrong_codes.has_any(address) and strangers < MOST_STRANGERS else _BUSY


class StudentSocket(WindowSocket):
    def initialize(self, entrance: Entrance) -> None:
        self._entrance, self.host = entrance, entrance.switchboard
        self._allowance = float(MESSAGES_AT_ONCE), monotonic()

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE

    def check_origin(self, origin: str) -> bool:
        public = urlsplit(self._entrance.public_url)
        return super().check_origin(origin) or origin.lower() == f"{public.scheme}://{public.netloc}".lower()

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        sockets = self._entrance.sockets
        sockets[self] = ""
        if len(sockets) > MOST_SOCKETS:  # Whoever has waited longest without getting in makes room.
            idle = next(each for each in sockets if not each.is_seated)
            idle.hang_up(TRY_AGAIN_LATER)

    @property
    def is_seated(self) -> bool:
        device = self._entrance.sockets[self]
        return any(room.knows(device) for room in self._entrance.switchboard.school.rooms.values())

    def activity_for(self, device: str) -> Activity | None:
        if not re.fullmatch("[0-9a-f]{32}", device):
            self.hang_up(MALFORMED)
            return None
        entrance, digest = self._entrance, hashlib.sha256(device.encode()).hexdigest()[:32]
        entrance.sockets[self] = digest
        if Counter(entrance.sockets.values())[digest] > MOST_WINDOWS:
            next(each for each, own in entrance.sockets.items() if own == digest and each is not self).hang_up(
                DISPLACED
            )
        room = entrance.room_for(digest, self.path_args[0], self.request.remote_ip or "")
        return Phone(entrance.t, room, digest) if isinstance(room, Room) else TurnedAway(room)

    async def on_message(self, message: str | bytes) -> None:
        """One that comes too soon waits, and holds up only its own connection."""
        left, then = self._allowance
        left = min(MESSAGES_AT_ONCE, left + (monotonic() - then) * MESSAGES_A_SECOND) - 1
        self._allowance = left, monotonic()
        if left < 0:
            await asyncio.sleep(-left / MESSAGES_A_SECOND)
        await super().on_message(message)

    def on_close(self) -> None:
        self._entrance.sockets.pop(self, None)
        super().on_close()


class CodePage(RequestHandler):
    """For one who typed the address without its code."""

    def initialize(self, t: Translator) -> None:
        self._t = t

    def get(self) -> None:
        if code := re.sub("[^A-Za-z0-9]", "", self.get_query_argument("code", ""))[: 2 * CODE_LENGTH]:
            self.redirect(code.upper())
            return
        t = self._t
        label = " · ".join(translator(lang)("Class code") for lang in dict.fromkeys([t.lang, *LANGUAGES]))
        typed = h("input", type="text", name="code", autocapitalize="characters", autocomplete="off", autofocus=True)
        send = h("button", t("Join"), cls="tf-button tf-primary")
        asking = h("form", h("label", label, typed, cls="tf-field"), send, cls="tf-live tf-stack tf-padded")
        self.finish(page("TRANSFO Classroom", asking, t.lang))


def live_routes(t: Translator, switchboard: Switchboard, public_url: str) -> list[Any]:
    """A proxy may pass its own path on, or take it off."""
    under = f"(?:{re.escape(urlsplit(public_url).path)})?"
    code = f"([A-Za-z0-9]{{1,{2 * CODE_LENGTH}}})"
    return [
        (f"{under}/", CodePage, {"t": t}),
        (f"{under}/{code}/socket", StudentSocket, {"entrance": Entrance(t, switchboard, public_url)}),
        (f"{under}/{code}/?", WindowPage, {"t": t}),
    ]
