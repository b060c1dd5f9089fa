"""The live class in a notebook: the teacher's dashboard as a widget, and a student's page in a frame."""

import asyncio
import atexit
import re
import secrets
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from IPython.display import HTML

from transfo.activities.messages import Reply
from transfo.display.markup import Element, h, to_html
from transfo.language import Message, Translator, UserError, translator
from transfo.live.codes import CODE_LENGTH
from transfo.live.window import Window
from transfo.notebook import ClientWidget, FilePath, for_beginners, path_argument

if TYPE_CHECKING:
    from transfo.classroom.share.live_server import ClassServer

_DEVICE = secrets.token_hex(16)  # For a browser that lets a frame store nothing.
_running = ExitStack()  # Until the kernel stops.
atexit.register(_running.close)
_servers: dict[Path, "ClassServer"] = {}
_widgets: dict[tuple[Path, str], "DashboardWidget"] = {}


class DashboardWidget(ClientWidget):
    """A window like any other, whose messages go through the kernel. It therefore works on JupyterHub too."""

    def __init__(self, t: Translator, server: "ClassServer") -> None:
        self._t, self.server = t, server
        self._window = asyncio.run_coroutine_threadsafe(self._attach(), server.loop).result()
        super().__init__()

    async def _attach(self) -> Window:
        window = Window(self.server.new_dashboard(self.t), self.send)
        self.server.switchboard.attach(window)
        return window

    @property
    def t(self) -> Translator:
        return self._t

    def latest(self) -> Reply:
        return self._window.latest

    def picture(self) -> Element:
        """A notebook keeps its pictures, and must keep no names and no secret address."""
        return h("h2", self.t("The live class"), cls="tf-padded")

    def receive(self, message: Mapping[str, Any]) -> None:
        self.server.loop.call_soon_threadsafe(self.server.switchboard.receive, self._window, message)


@for_beginners
def teach(
    *,
    data: FilePath | None = None,
    port: int | None = None,
    host: str | None = None,
    public_url: str | None = None,
    lang: str | None = None,
) -> DashboardWidget:
    """For a teacher: the live class's dashboard. The class runs for as long as this notebook's kernel does.

    The arguments are those of `transfo teach`, and count the first time only.
    """
    from transfo.classroom.share.live_server import running_class, usual_folder
    from transfo.classroom.share.server import EVERY_NETWORK

    t, folder = translator(lang), Path(path_argument("data", data) or usual_folder()).expanduser().resolve()
    if port is not None and not (type(port) is int and 0 <= port < 2**16):
        raise UserError(Message("The port must be a whole number from 0 to 65535."))
    if folder not in _servers:
        running = running_class(t, folder, host=str(host or EVERY_NETWORK), port=port, public_url=str(public_url or ""))
        _servers[folder] = _running.enter_context(running)
    if (folder, t.lang) not in _widgets:
        _widgets[folder, t.lang] = DashboardWidget(t, _servers[folder])
    return _widgets[folder, t.lang]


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
