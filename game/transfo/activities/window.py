"""One open page: its activity, and the replies that wait to be sent to it."""

import secrets
from collections.abc import Callable

from transfo.activities.activity import Activity
from transfo.activities.messages import Reply
from transfo.activities.relay import Relay


class Window:
    """`send` must not wait. Whoever passes it keeps `is_busy` true until the page has taken what it was sent.

    An activity that `is_alone` on its page needs no ids of its own.
    """

    def __init__(self, activity: Activity, send: Callable[[Reply], None], *, is_alone: bool = False) -> None:
        self.activity = activity
        self.send = send
        self.is_busy = False
        self.outbox: list[Reply] = []
        self._relay = Relay(activity, self.outbox.append, id_prefix=None if is_alone else "")
        # So that a request that was meant for an earlier connection fits no view of this one.
        self._relay.view = secrets.randbits(40)

    @property
    def latest(self) -> Reply:
        return self._relay.latest

    def receive(self, request: object) -> None:
        if not self.latest and isinstance(request, dict) and request.get("action"):
            self._relay.current()  # It is left over from an earlier connection, and its refusal must bring a view.
        self._relay.receive(request)

    def redraw(self) -> None:
        self._relay.redraw_if_changed()

    def take_replies(self) -> list[Reply]:
        replies = list(self.outbox)
        self.outbox.clear()
        return replies
