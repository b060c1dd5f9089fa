"""A page that holds no Python, and the WebSocket by which its activity draws it."""

import asyncio
import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar, Protocol
from weakref import WeakKeyDictionary

from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from transfo.activities.activity import Activity
from transfo.activities.messages import Reply, Request
from transfo.activities.relay import UPLOAD_LIMIT
from transfo.activities.window import Window
from transfo.classroom.share.differences import Differences
from transfo.display.assets import socket_client, stylesheet
from transfo.display.markup import h, to_html
from transfo.language import Translator
from transfo.storage.documents import parse_json
from transfo.typed_json import InvalidData, read

HEARTBEAT_SECONDS = 10
COMPRESSION = {"compression_level": 2, "mem_level": 6}  # The default level costs more time than its bytes save.
GOING_AWAY = 1001
MALFORMED = 1008


class Host(Protocol):
    """What stands between a window and its socket, and decides when a reply may go."""

    def attach(self, window: Window) -> None: ...

    def receive(self, window: Window, request: object) -> None: ...

    def detach(self, window: Window) -> None: ...


class AtOnce:
    """For an activity that has saved its work by the time it answers."""

    def attach(self, window: Window) -> None:
        pass

    def receive(self, window: Window, request: object) -> None:
        window.receive(request)
        for reply in window.take_replies():
            window.send(reply)

    def detach(self, window: Window) -> None:
        pass


@cache
def _page(t: Translator) -> tuple[bytes, bytes, str]:
    """Plain, compressed, and its policy. All is in the one file, so it works under any path."""
    script = h("script", socket_client(), type="module")
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", "TRANSFO Classroom"),
        h("link", rel="icon", href="data:,"),
        h("style", stylesheet()),
    )
    waiting = h("p", t("Connecting…"), id="connecting", cls="tf-root tf-padded", role="status")
    html = to_html(h("html", head, h("body", waiting, h("main"), script, cls="tf-window"), lang=t.lang))
    content = f"<!doctype html>\n{html}".encode()
    code = to_html(script).partition(">")[2].removesuffix("</script>")
    digest = b64encode(hashlib.sha256(code.encode()).digest()).decode()
    # Older Safari does not count a WebSocket as 'self'.
    policy = f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data: blob:"
    return content, gzip.compress(content, mtime=0), f"{policy}; connect-src 'self' ws: wss:; base-uri 'none'"


class WindowPage(RequestHandler):
    def initialize(self, t: Translator) -> None:
        self._t = t

    def get(self, *_: str) -> None:
        content, packed, policy = _page(self._t)
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            content = packed
        self.finish(content)


class WindowSocket(WebSocketHandler):
    """The first message names the device, and each later one is a `Request`. An empty one asks for an empty one."""

    host: Host
    window: Window | None = None
    _heartbeat: PeriodicCallback | None = None
    _last_sent: "asyncio.Future[None] | None" = None

    _all_open: ClassVar["WeakKeyDictionary[WindowSocket, asyncio.AbstractEventLoop]"] = WeakKeyDictionary()

    @classmethod
    def hang_up_all(cls) -> None:
        """Of this loop's server, which no longer counts a connection that has become a WebSocket as its own."""
        for each, loop in list(cls._all_open.items()):
            if loop is asyncio.get_running_loop():
                each.hang_up(GOING_AWAY)

    def activity_for(self, device: str) -> Activity | None:
        """None if this socket has been closed instead."""
        raise NotImplementedError

    def get_compression_options(self) -> dict[str, Any]:
        return COMPRESSION

    def open(self, *args: str, **kwargs: str) -> None:
        self._all_open[self] = asyncio.get_running_loop()
        self._differences = Differences()
        self.set_nodelay(True)
        self._heartbeat = PeriodicCallback(self._beat, 1000 * HEARTBEAT_SECONDS)
        self._heartbeat.start()

    async def on_message(self, message: str | bytes) -> None:
        if self._heartbeat is None:
            return
        try:
            parsed = parse_json(message) if isinstance(message, str) and message else None
            if self.window is None:
                device = read(dict[str, str], parsed)["device"]
            elif message != "":
                read(Request, parsed)
        except (ValueError, InvalidData, KeyError):
            self.hang_up(MALFORMED)
            return
        if self.window is None:
            self._attach(device)
        elif message:
            self.host.receive(self.window, parsed)
        else:
            self._beat()
        if self.window and self.window.is_busy and self._last_sent:
            await asyncio.wait([self._last_sent])  # A page that asks and never reads must not fill the memory.

    def hang_up(self, code: int) -> None:
        self.close(code)
        self.on_close()

    def on_close(self) -> None:
        if self._heartbeat:
            self._heartbeat.stop()
            self._heartbeat = None
        if self.window:
            self.host.detach(self.window)
            self.window = None

    def _attach(self, device: str) -> None:
        if activity := self.activity_for(device):
            self.window = Window(activity, self._send, is_alone=True)
            self.host.attach(self.window)

    def _beat(self) -> None:
        if self.window is None:
            self.hang_up(MALFORMED)
        elif not self.window.is_busy:
            self._write("")

    def _send(self, reply: Reply) -> None:
        message: dict[str, Any] = dict(reply)
        if "html" in reply:
            message["pieces"] = self._differences.of(message.pop("html"))
        self._write(json.dumps(message, ensure_ascii=False, separators=(",", ":")))

    def _write(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            if self.window:
                self._last_sent = self.write_message(text.encode(errors="replace"))
                self._last_sent.add_done_callback(self._sent)
                self.window.is_busy = True

    def _sent(self, sending: "asyncio.Future[None]") -> None:
        if not sending.cancelled():
            sending.exception()  # A closed line is heard of in `on_close`.
        if self.window and sending is self._last_sent:
            self.window.is_busy = False


def require_own_page(handler: RequestHandler, address: str) -> None:
    """A secret address may have stood on the projector, so a page from elsewhere may know it, and must still fail."""
    request, own = handler.request, f"http://{address}"
    if request.host != address or request.headers.get("Origin", own) != own:
        raise HTTPError(403)
    handler.set_header("X-Frame-Options", "DENY")


class _TeachersPage(WindowPage):
    def initialize(self, t: Translator, address: str) -> None:  # type: ignore[override]
        super().initialize(t)
        self._address = address

    def prepare(self) -> None:
        require_own_page(self, self._address)


class _TeachersSocket(WindowSocket):
    def initialize(self, host: Host, make: Callable[..., Activity], address: str) -> None:
        self.host, self._make, self._address = host, make, address

    def prepare(self) -> None:
        require_own_page(self, self._address)

    @property
    def max_message_size(self) -> int:
        return 2 * UPLOAD_LIMIT

    def activity_for(self, device: str) -> Activity:
        return self._make(*self.path_args)


def teachers_window(t: Translator, address: str, path: str, host: Host, make: Callable[..., Activity]) -> list[Any]:
    """The routes of a page on this computer only. Each window of it gets an activity of its own, made of its path."""
    return [
        (f"{path}/?", _TeachersPage, {"t": t, "address": address}),
        (f"{path}/socket", _TeachersSocket, {"host": host, "make": make, "address": address}),
    ]


def projector_secret(secret: str) -> str:
    """The class can read the projector's address, which must not lead to the teacher's."""
    return hashlib.sha256(f"projector/{secret}".encode()).hexdigest()[:20]
