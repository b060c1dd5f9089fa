"""Between the windows and the register: nothing is shown to a student before it is on the disk."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from transfo.activities.messages import Reply
from transfo.activities.window import Window
from transfo.language import Message, UserError
from transfo.live.register import Row
from transfo.live.school import School
from transfo.live.screen import Screen

TICK_SECONDS = 0.2
BREATH_SECONDS = 0.002
RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


@dataclass
class _Watch:
    screen: Screen
    drawn_at: int = 0  # The count of changes.
    due: float = 0


class Switchboard:
    """All but the writing runs on one event loop. What arrives during one write shares the next."""

    def __init__(self, school: School) -> None:
        self.school = school
        self.trouble: Message | None = None  # Why the register cannot be written.
        self._lines: dict[Window, _Watch] = {}
        self._unwritten: list[Row] = []
        self._held: list[tuple[Window, Reply]] = []
        self._work = asyncio.Event()
        self._writer = ThreadPoolExecutor(1, "transfo-register")
        school.changes.listener = self._work.set

    def attach(self, window: Window) -> None:
        assert isinstance(window.activity, Screen)
        self._lines[window] = _Watch(window.activity)
        window.activity.on_open()

    def detach(self, window: Window) -> None:
        self._lines.pop(window).screen.on_close()

    def receive(self, window: Window, request: object) -> None:
        line = self._lines[window]
        if self.trouble and line.screen.waits_for_the_disk:
            return  # It could not be kept. The phone says that it has no answer, and asks again.
        view = window.latest.get("view")
        window.receive(request)
        if window.latest.get("view") != view:
            line.drawn_at = self.school.changes.count
        self._work.set()

    async def run(self) -> None:
        """Until it is cancelled, when it writes what is left."""
        ticking = asyncio.create_task(self._tick())
        try:
            while True:
                await self._work.wait()
                self._work.clear()
                await self._write_and_send()
        finally:
            ticking.cancel()
            self._writer.shutdown()
            with suppress(UserError):
                self.school.register.write(self._unwritten + self.school.changes.take_rows())

    async def _tick(self) -> None:
        while True:
            try:
                if not self.trouble:
                    self.school.tick()
            except Exception:
                _log.exception("A table could not go on")
            await self._redraw_the_paced()
            await asyncio.sleep(TICK_SECONDS)

    async def _redraw_the_paced(self) -> None:
        """The dashboards and projectors, one at a time, so that no tap waits behind them all."""
        for window, line in list(self._lines.items()):
            if line.screen.pace and monotonic() >= line.due and window in self._lines:
                self._redraw(window, line)
                self._work.set()
                await asyncio.sleep(BREATH_SECONDS)
        self._work.set()

    async def _write_and_send(self) -> None:
        """The rows and the drawings are of the same moment, since nothing else runs between them."""
        self._unwritten += self.school.changes.take_rows()
        rows, count = list(self._unwritten), self.school.changes.count
        writing = asyncio.wrap_future(self._writer.submit(self.school.register.write, rows)) if rows else None
        for window, line in self._lines.items():
            if line.drawn_at != count and not line.screen.pace:
                self._redraw(window, line)
            if window.outbox:
                self._held += ((window, reply) for reply in window.take_replies())
        try:
            if writing:
                await writing
            self._unwritten, self.trouble = [], None
        except UserError as error:
            self.trouble = error.message
        held, self._held = self._held, []
        for window, reply in held:
            if window in self._lines and self.trouble and self._lines[window].screen.waits_for_the_disk:
                self._held.append((window, reply))
            elif window in self._lines:
                window.send(reply)
        if self.trouble:
            await asyncio.sleep(RETRY_SECONDS)

    def _redraw(self, window: Window, line: _Watch) -> None:
        """A phone that has not taken its last view is passed over, and later gets only the newest."""
        count, screen = self.school.changes.count, line.screen
        if window.is_busy or not window.latest:
            return
        try:
            if screen.pace or screen.is_outdated(line.drawn_at):
                window.redraw()
        except Exception:
            _log.exception("A window could not be drawn")
        line.drawn_at, line.due = count, monotonic() + screen.pace
