"""The dashboard in the teacher's browser: the ordinary client, with this process behind it."""

import asyncio
import json
from concurrent.futures import Executor
from typing import Any

from tornado.web import HTTPError, RequestHandler

from transfo.activities.messages import Reply
from transfo.activities.relay import Relay
from transfo.classroom.share.dashboard import TeacherDashboard
from transfo.display.assets import client_module, stylesheet
from transfo.display.markup import h, to_html

# A message that gets no answer is sent again, so the page carries on by itself after a hiccup.
_START = """
import client from "./client.js";
let listener;
async function send(message) {
  try {
    const response = await fetch("relay", { method: "POST", body: JSON.stringify(message) });
    (await response.json()).forEach((reply) => listener(reply));
  } catch {
    setTimeout(() => send(message), 2000);
  }
}
const on = (event, heard) => event === "msg:custom" && (listener = heard);
client.render({ model: { get: () => null, on, send }, el: document.querySelector("main") });
"""


class DashboardRelay:
    """One message at a time, away from the thread that serves the students."""

    def __init__(self, dashboard: TeacherDashboard, worker: Executor) -> None:
        self.dashboard = dashboard
        self._worker = worker
        self._replies: list[Reply] = []
        self._relay = Relay(dashboard, self._replies.append)

    async def answer(self, message: dict[str, Any]) -> str:
        return await asyncio.wrap_future(self._worker.submit(self._answer, message))

    def _answer(self, message: dict[str, Any]) -> str:
        self._replies.clear()
        self._relay.receive(message)
        return json.dumps(self._replies)


class DashboardPage(RequestHandler):
    def initialize(self, exchange: DashboardRelay, host: str) -> None:
        self._exchange, self._host = exchange, host
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Frame-Options", "DENY")

    def prepare(self) -> None:
        """The secret address stands on the projector, so a page from elsewhere may know it, and must still fail."""
        own = f"http://{self._host}"
        if self.request.host != self._host or self.request.headers.get("Origin", own) != own:
            raise HTTPError(403)

    def get(self, name: str) -> None:
        if name == "client.js":
            self.set_header("Content-Type", "text/javascript; charset=utf-8")
            self.finish(client_module())
            return
        t = self._exchange.dashboard.t
        head = h(
            "head",
            h("meta", charset="utf-8"),
            h("meta", name="viewport", content="width=device-width, initial-scale=1"),
            h("title", t("The teacher's desk")),
            h("link", rel="icon", href="data:,"),
            h("style", stylesheet(), "body { margin: 0 }"),
        )
        body = h("body", h("main"), h("script", _START, type="module"))
        self.finish("<!doctype html>\n" + to_html(h("html", head, body, lang=t.lang)))

    async def post(self, _name: str) -> None:
        try:
            message = dict(json.loads(self.request.body))
        except (ValueError, TypeError):
            raise HTTPError(400) from None
        self.set_header("Content-Type", "application/json")
        self.finish(await self._exchange.answer(message))
