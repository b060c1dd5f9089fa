"""The desk over plain HTTP, for a program: a `Request` is posted to `relay`, and the replies come back as a list."""

import json

from tornado.web import HTTPError, RequestHandler

from transfo.activities.window import Window
from transfo.classroom.share.window_routes import require_own_page
from transfo.display.assets import client_module


class DeskRelay(RequestHandler):
    def initialize(self, window: Window, address: str) -> None:
        self._window, self._address = window, address
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        require_own_page(self, self._address)

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.finish(client_module())

    def post(self) -> None:
        try:
            self._window.receive(dict(json.loads(self.request.body)))
        except (ValueError, TypeError):
            raise HTTPError(400) from None
        self.set_header("Content-Type", "application/json")
        self.finish(json.dumps(self._window.take_replies()))
