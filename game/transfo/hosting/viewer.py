"""Who is looking at a game, and what they ask of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from transfo.engine.shapes import MAX_SEATS

Role = Literal["player", "financier", "teacher", "onlooker"]
EVERY_SEAT = frozenset(range(MAX_SEATS))


@dataclass(frozen=True)
class Viewer:
    """It comes from the connection, and never from a message."""

    role: Role
    lang: str
    seats: frozenset[int] = frozenset()
    student: str = ""  # The id of the person, where one is known.

    @property
    def is_shared_device(self) -> bool:
        """All who play sit round it and watch each other, so the program need not keep them apart."""
        return self.role == "financier" and self.seats == EVERY_SEAT


def shared_device(lang: str) -> Viewer:
    return Viewer("financier", lang, EVERY_SEAT)


@dataclass(frozen=True)
class Command:
    """One of those in `permissions.NEEDS`, or else a move: an action of the engine, with its arguments."""

    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
