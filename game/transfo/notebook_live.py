"""The live class in a notebook: the teacher's dashboard as a widget, and a student's page in a frame."""

import atexit
import re
import secrets
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from IPython.display import HTML

from transfo.activities.activity import Action, Activity
from transfo.activities.messages import Reply
from transfo.activities.window import Window
from transfo.course.class_code import CODE_LENGTH
from transfo.display.markup import Element, button, h, to_html
from transfo.language import Message, Translator, UserError, translator
from transfo.notebook import ClientWidget, FilePath, for_beginners, path_argument

if TYPE_CHECKING:
    from transfo.classroom.share.live_server import ClassServer

_DEVICE = secrets.token_hex(16)  # For a browser that lets a frame store nothing.
_running = ExitStack()  # Until the kernel stops.
atexit.register(_running.close)
_servers: dict[Path, "ClassServer"] = {}
_widgets: dict[tuple[str | None, str], "DashboardWidget"] = {}


class _Starter(Activity):
    """A button in place of the dashboard, so that running a whole notebook opens no port."""

    def __init__(self, t: Translator, start: Callable[[], None]) -> None:
        self.t, self._start = t, start

    def draw(self) -> Element:
        return h("div", button(self.t("Start the live class"), "start", primary=True), cls="tf-padded")

    def handle(self, action: Action) -> None:
        self._start()


class DashboardWidget(ClientWidget):
    """A window like any other, whose messages go through the kernel. It therefore works on JupyterHub too."""

    def __init__(self, t: Translator, serve: Callable[[], "ClassServer"]) -> None:
        self._t, self._serve = t, serve
        self._server: ClassServer | None = None
        self._window = Window(_Starter(t, self.start), self.send)
        super().__init__()

    def start(self) -> None:
        if self._server is None:
            server = self._serve()
            self._window = server.open_dashboard(self.t, self.send)
            self._server = server

    @property
    def t(self) -> Translator:
        return self._t

    def latest(self) -> Reply:
        return self._window.latest

    def picture(self) -> Element:
        """A notebook keeps its pictures, and must keep no names and no secret address."""
        return h("h2", self.t("The live class"), cls="tf-padded")

    def receive(self, message: Mapping[str, Any]) -> None:
        if self._server is None:
            starter = self._window
            starter.receive(message)
            for reply in starter.take_replies() if self._server is None else ():
                self.send(reply)
            message = {"ticket": message.get("ticket")}
        if self._server:
            self._server.loop.call_soon_threadsafe(self._server.switchboard.receive, self._window, message)


@for_beginners
def teach(
    *,
    data: FilePath | None = None,
    port: int | None = None,
    host: str | None = None,
    public_url: str | None = None,
    start: bool = True,
    lang: str | None = None,
) -> DashboardWidget:
    """For a teacher: the live class's dashboard. The class runs for as long as this notebook's kernel does.

    The first arguments are those of `transfo teach`, and count the first time only. With `start=False`, it waits
    for a press.
    """
    t, given = translator(lang), path_argument("data", data)
    if port is not None and not (type(port) is int and 0 <= port < 2**16):
        raise UserError(Message("The port must be a whole number from 0 to 65535."))

    def serve() -> "ClassServer":
        if sys.platform == "emscripten":
            raise UserError(Message("A live class needs Python on your own computer. It cannot run in a browser."))
        from transfo.classroom.share.live_server import running_class, usual_folder
        from transfo.classroom.share.server import EVERY_NETWORK

        folder, address = Path(given or usual_folder()).expanduser().resolve(), str(host or EVERY_NETWORK)
        if folder not in _servers:
            running = running_class(t, folder, host=address, port=port, public_url=str(public_url or ""))
            _servers[folder] = _running.enter_context(running)
        return _servers[folder]

    widget = _widgets.get((given, t.lang)) or DashboardWidget(t, serve)
    if start:
        widget.start()
    _widgets[given, t.lang] = widget
    return widget


@for_beginners
def join(address: str, *, lang: str | None = None) -> HTML:
    """For a student: take part in a live class. `address` is the one that the teacher shows, with its code."""
    t, url = translator(lang), _class_url(address)
    # A frame, so that nothing which that computer sends can act as this notebook's own page.
    frame = h(
        "iframe",
        src=url,
        name=_DEVICE,
        title=t("The live class"),
        sandbox="allow-scripts allow-same-origin allow-forms",
        style="width:100%;height:min(720px,80vh);border:0",
    )
    apart = h(
        "a", t("If nothing shows here, open the class in a tab of its own."), href=url, target="_blank", rel="noopener"
    )
    return HTML(to_html(h("div", frame, h("p", apart), lang=t.lang)))  # type: ignore[no-untyped-call]


def _class_url(address: object) -> str:
    typed = "".join(address.split()) if isinstance(address, str) else ""
    with suppress(ValueError):
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        has_code = re.search(f"/[A-Za-z0-9]{{{CODE_LENGTH}}}/?$", parts.path)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and has_code:
            return parts._replace(query="", fragment="").geturl()
    example = 'transfo.join("192.168.1.5:8000/K7M2PX")'
    raise UserError(Message("Give the whole address that the teacher shows, such as {example}.", example=example))
