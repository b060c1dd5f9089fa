"""Taking in what a caller gives as a list, which may be an iterator that never ends."""

from collections.abc import Iterable, Sized
from itertools import islice
from typing import TypeVar

from transfo.language.messages import Message
from transfo.language.translator import UserError

T = TypeVar("T")

MOST_FROM_AN_ITERATOR = 1_000_000


def finite_list(name: str, items: Iterable[T]) -> list[T]:
    """All the items of the argument `name`. What knows its own length has an end, so it needs no limit."""
    if isinstance(items, Sized):
        return list(items)
    taken = list(islice(items, MOST_FROM_AN_ITERATOR + 1))
    if len(taken) > MOST_FROM_AN_ITERATOR:
        raise UserError(Message("“{name}” seems to have no end. Give a list of just the items you need.", name=name))
    return taken
