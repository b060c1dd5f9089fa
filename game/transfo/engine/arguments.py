"""An action's arguments, checked before any rule sees them."""

from collections.abc import Callable, Mapping
from numbers import Integral
from reprlib import repr as short_repr

from transfo.engine.history import CHOICES, Bundle
from transfo.engine.refusal import Refusal, Refused
from transfo.engine.shapes import MAX_MONEY
from transfo.engine.state import State
from transfo.engine.steps import ActionRule, Arguments


def read_arguments(state: State, action: ActionRule, arguments: Arguments) -> Arguments:
    read = {}
    for name, value in arguments.items():
        if name not in action.required and name not in action.optional:
            raise Refused(Refusal("unknown_argument", name=name))
        read[name] = READERS[name](state, name, value)
    for name in action.required:
        if name not in read:
            raise Refused(Refusal("missing_argument", name=name))
    return read


def read_whole(state: State, name: str, value: object) -> int:
    if type(value) is not int:
        if isinstance(value, bool) or not isinstance(value, Integral):
            raise Refused(Refusal("not_whole", name=name, value=short_repr(value)))
        value = int(value)  # NumPy's, say
    if abs(value) > MAX_MONEY:
        raise Refused(Refusal("too_large", name=name))
    if value < 0:
        raise Refused(Refusal("not_whole", name=name, value=str(value)))
    return value


def read_seat(state: State, name: str, value: object) -> int:
    seat = read_whole(state, name, value)
    if seat >= len(state.players):
        raise Refused(Refusal("no_such_player", value=str(seat)))
    return seat


def read_property(state: State, name: str, value: object) -> int:
    if type(value) is int and value in state.deeds:
        return value
    square = read_whole(state, name, value)
    if square not in state.deeds:
        raise Refused(Refusal("not_a_property", value=str(square)))
    return square


def read_boolean(state: State, name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise Refused(Refusal("not_boolean", name=name))
    return value


def _read_choice(state: State, name: str, value: object) -> str:
    if not isinstance(value, str) or value not in CHOICES:
        raise Refused(Refusal("no_such_choice", value=short_repr(value), known=", ".join(CHOICES)))
    return str(value)


def _is_plain(state: State, cash: object, squares: object, jail_cards: object) -> bool:
    """Whether a bundle is of the kind that bots offer again and again, and can be taken as it is."""
    return (
        type(cash) is int
        and 0 <= cash <= MAX_MONEY
        and type(jail_cards) is int
        and not jail_cards
        and type(squares) is tuple
        and (not squares or (len(squares) == 1 and type(squares[0]) is int and squares[0] in state.deeds))
    )


def _read_bundle(state: State, name: str, value: object) -> Bundle:
    if isinstance(value, Bundle):
        cash, listed, jail_cards = value
        if _is_plain(state, cash, listed, jail_cards):
            return value
    elif isinstance(value, Mapping) and all(key in Bundle._fields for key in value):
        cash, listed, jail_cards = value.get("cash", 0), value.get("squares", ()), value.get("jail_cards", 0)
    else:
        raise Refused(Refusal("not_a_bundle", name=name))
    if not isinstance(listed, (list, tuple, set, frozenset)):
        raise Refused(Refusal("not_a_bundle", name=name))
    squares = sorted([read_property(state, "squares", square) for square in listed])
    if len(set(squares)) < len(squares):
        raise Refused(Refusal("square_twice"))
    return Bundle(read_whole(state, "cash", cash), tuple(squares), read_whole(state, "jail_cards", jail_cards))


READERS: dict[str, Callable[[State, str, object], object]] = {
    "amount": read_whole,
    "square": read_property,
    "to": read_seat,
    "correct": read_boolean,
    "choice": _read_choice,
    "give": _read_bundle,
    "take": _read_bundle,
}
