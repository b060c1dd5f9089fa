"""Whether those at the device have said that its work is theirs. Until they do, no step shows or changes it."""

from contextlib import suppress
from dataclasses import dataclass
from time import time

from transfo.activities.activity import IN_MEMORY, Timer
from transfo.course import load_answers
from transfo.course.device_work import has_work
from transfo.language import UserError
from transfo.storage import JsonFormat, Store

AWAY_SECONDS = 10 * 60  # A break between two classes.
_NOTE_EVERY = 60  # Each note redraws every step.


@dataclass(frozen=True)
class _Visit:
    owner: str
    at: float


_VISIT = JsonFormat("visit", _Visit)


class Presence:
    """The steps of one page or kernel share it, and it ends with them."""

    def __init__(self, store: Store, lesson_id: str) -> None:
        self._store = store
        self._lesson_id = lesson_id
        self.key = f"{IN_MEMORY}visit-{lesson_id}"

    @property
    def owner(self) -> str:
        """Tells this group's work from the next one's. Work with no answers, or with damaged ones, has no name."""
        with suppress(UserError):
            return load_answers(self._store, self._lesson_id).owner
        return ""

    @property
    def is_confirmed(self) -> bool:
        return not has_work(self._store, self._lesson_id) or self._seconds_away() < AWAY_SECONDS

    def confirm(self) -> None:
        if has_work(self._store, self._lesson_id) and self._seconds_away() >= _NOTE_EVERY:
            self._store.write(self.key, _VISIT.write(_Visit(self.owner, time())))

    def end(self) -> None:
        self._store.delete(self.key)

    def timer(self) -> Timer | None:
        """Takes the work off a screen that was left on."""
        left = AWAY_SECONDS - self._seconds_away()
        return Timer(round(1000 * left), "away") if left > 0 else None

    def _seconds_away(self) -> float:
        text = self._store.read(self.key)
        visit = text and _VISIT.read(text)
        return time() - visit.at if visit and visit.owner == self.owner else float("inf")
