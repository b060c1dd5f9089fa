import sys
import time

import pytest

from tests.live.room import Classroom
from transfo.live import switchboard


@pytest.fixture
def room(tmp_path, monkeypatch):
    """A classroom whose clocks move only by `room.wait`."""
    classroom, start = Classroom(tmp_path), time.time()
    for name, module in list(sys.modules.items()):
        if name.startswith(("transfo.live", "transfo.hosting")):
            for clock in ("time", "monotonic"):
                if getattr(module, clock, None) is getattr(time, clock):
                    monkeypatch.setattr(module, clock, lambda: start + classroom.waited)
    monkeypatch.setattr(switchboard, "BREATH_SECONDS", 0)
    classroom.start()
    yield classroom
    classroom.stop()
