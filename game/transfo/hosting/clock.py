"""The clock of a timed game. It counts only the time for which the table is hosted and in sight."""

from math import ceil
from time import monotonic

TICK = 10.0
# The host ticks while the table is in sight. A longer silence is a closed lid, a hidden tab or a dead kernel.
LONGEST_SILENCE = 2 * TICK


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(ceil(seconds), 60))


class Clock:
    def __init__(self, seconds: float) -> None:
        self.left = seconds
        self._read_at = monotonic()

    def advance(self, *, running: bool) -> None:
        now = monotonic()
        passed, self._read_at = now - self._read_at, now
        if running and passed <= LONGEST_SILENCE:
            self.left = max(0.0, self.left - passed)

    def until_next_tick(self) -> float:
        return min(TICK, self.left + 0.05)
