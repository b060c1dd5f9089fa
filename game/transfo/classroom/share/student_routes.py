"""What students' devices can do besides reading the site: follow the short address, and send their results."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from tornado.web import HTTPError, RequestHandler, stream_request_body

from transfo.classroom.share.inbox import Inbox
from transfo.course import lesson_ids
from transfo.course.assignment import Assignment
from transfo.course.class_code import CODE_LENGTH, CODE_LETTERS
from transfo.display.markup import Child, h, page
from transfo.language import Translator, UserError, translator
from transfo.results.document import SIZE_LIMIT, read_results
from transfo.results.handing_in import SEND_PATH, acknowledgement, id_of

# A school's router may put a whole class behind one address: 30 devices come in and hand in five times each.
BURST = 200
PER_SECOND = 1.0
LARGEST_HEARD_OUT = 50 * SIZE_LIMIT


class RateLimit:
    """How many more requests each address may make. Wrong codes use it up too, so the code cannot be guessed."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, address: str) -> bool:
        left = self._allowance(address)
        self._left[address] = (left - 1 if left >= 1 else left, self._clock())
        return left >= 1

    def has_any(self, address: str) -> bool:
        return self._allowance(address) >= 1

    def _allowance(self, address: str) -> float:
        left, then = self._left.get(address, (BURST, self._clock()))
        return min(BURST, left + (self._clock() - then) * PER_SECOND)


class _NeedsCode(RequestHandler):
    def initialize(self, t: Translator, inbox: Inbox, allowance: RateLimit) -> None:
        self.t, self.inbox, self._allowance = t, inbox, allowance

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")

    def admit(self, code: str) -> None:
        if not self._allowance.take(self.request.remote_ip or ""):
            raise HTTPError(429)
        if not self.inbox.admits(code):
            raise HTTPError(403)


class JoinRoute(_NeedsCode):
    """`/K7M2PX` is short enough to type from a projector, and leads to the lesson that is set."""

    def get(self, code: str) -> None:
        self.admit(code)
        t = translator(self._assignment().lang)
        link = self._assignment().link("", self.inbox.code)
        # Not a redirect: with the teacher's own questions, the link can be longer than browsers allow a header to be.
        onward = h("meta", http_equiv="refresh", content=f"0; url={link}")
        self._say(h("p", onward, h("a", t("Open the lesson"), href=link)))

    def write_error(self, status_code: int, **details: Any) -> None:
        t = translator(self._assignment().lang)
        busy = t("The teacher's laptop is busy. Wait a minute, then reload the page.")
        self._say(busy if status_code == 429 else t("The end of this address is not right. Check it letter by letter."))

    def _assignment(self) -> Assignment:
        return self.inbox.assignment or Assignment(lesson_ids()[0], self.t.lang)

    def _say(self, body: Child) -> None:
        self.finish(page("TRANSFO Classroom", h("div", body, cls="tf-padded"), self._assignment().lang))


@stream_request_body
class HandInRoute(_NeedsCode):
    """One that is too large is refused at once but heard out, or a reset connection would swallow the refusal."""

    def prepare(self) -> None:
        self._body = bytearray()
        self.request.connection.set_max_body_size(LARGEST_HEARD_OUT)  # type: ignore[union-attr]
        length = self.request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length[:20]) > SIZE_LIMIT:
            self.set_status(400)
            self.set_header("Content-Length", 0)
            self.flush()

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk[: SIZE_LIMIT + 1 - len(self._body)]

    async def post(self) -> None:
        if self.get_status() == 400:
            return
        self.admit(self.get_query_argument("code", ""))
        try:
            results = read_results(bytes(self._body))
        except UserError:
            raise HTTPError(400) from None
        if id_of(self.get_query_argument("proof", "")) != results.id:
            raise HTTPError(409)
        try:
            await asyncio.to_thread(self.inbox.receive, results)
        except UserError:
            raise HTTPError(507) from None
        self.finish(acknowledgement(results))


def student_routes(t: Translator, inbox: Inbox) -> list[Any]:
    shared = {"t": t, "inbox": inbox, "allowance": RateLimit()}
    # Any six signs count as a try at the code, unless they could be a word, such as the folder "assets".
    signs = CODE_LETTERS + CODE_LETTERS.lower()
    code = rf"/((?:[{signs}]|[A-Z0-9lq]){{{CODE_LENGTH}}})/?"
    return [(SEND_PATH, HandInRoute, shared), (code, JoinRoute, shared)]
