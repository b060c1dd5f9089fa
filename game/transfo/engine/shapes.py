"""Turns plain data into the engine's types and back, trusting nothing that it reads.

The type hints are the schema, so a new field or event is saved and checked with no code here.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from transfo.engine.board import SQUARES, TOP_LEVEL, Board

T = TypeVar("T")
MAX_MONEY = 10**15  # still exact as a number in a browser
MAX_NOTE = 200

Seat = Annotated[int, "seat"]
Position = Annotated[int, "position"]
Property = Annotated[int, "property"]
CardIndex = Annotated[int, "card"]
Level = Annotated[int, "level"]
Die = Annotated[int, "die"]
Steps = Annotated[int, "steps"]
Count = Annotated[int, "count"]  # also an amount of money


class InvalidData(ValueError):
    """The data cannot be what it claims to be. `where` is the path to the fault."""

    def __init__(self, where: str) -> None:
        super().__init__(where)
        self.where = where


@dataclass(frozen=True)
class Reader:
    """Reads data for one board and one number of players."""

    board: Board
    seats: int

    def read(self, shape: type[T], value: object, where: str) -> T:
        result: T = self._read(shape, value, where)
        return result

    def _read(self, shape: Any, value: Any, where: str) -> Any:
        origin, parts = _split(shape)
        if origin is Annotated:
            fits = type(value) is int and _RANGES[parts[1]](self, value)
        elif origin is Literal:
            fits = type(value) is str and value in parts
        elif origin is str:
            fits = type(value) is str and len(value) <= MAX_NOTE
        elif origin in (bool, NoneType):
            fits = type(value) is origin
        elif origin in (Union, UnionType):
            return self._read(_choose(parts, value, where), value, where)
        elif is_dataclass(origin):
            return self._read_fields(origin, value, where)
        else:
            return self._read_collection(origin, parts, value, where)
        if not fits:
            raise InvalidData(where)
        return value

    def _read_fields(self, shape: Any, value: Any, where: str) -> Any:
        if not isinstance(value, Mapping):
            raise InvalidData(where)
        hints = _hints(shape)
        for name in value:
            if name not in hints and not (name == "kind" and hasattr(shape, "kind")):
                raise InvalidData(f"{where}.{name}")
        for field in fields(shape):
            if field.name not in value and field.default is field.default_factory is MISSING:
                raise InvalidData(f"{where}.{field.name}")
        return shape(
            **{name: self._read(hint, value[name], f"{where}.{name}") for name, hint in hints.items() if name in value}
        )

    def _read_collection(self, origin: Any, parts: tuple[Any, ...], value: Any, where: str) -> Any:
        if origin is dict and isinstance(value, Mapping):
            return {
                self._read(parts[0], key, f"{where}.{key}"): self._read(parts[1], item, f"{where}.{key}")
                for key, item in value.items()
            }
        if origin is dict or not isinstance(value, list | tuple):
            raise InvalidData(where)
        named = origin not in (list, tuple)
        if named:
            parts = tuple(_hints(origin).values())
        elif origin is list or parts[-1] is ...:
            parts = parts[:1] * len(value)
        if len(parts) != len(value):
            raise InvalidData(where)
        items = [self._read(parts[at], item, f"{where}[{at}]") for at, item in enumerate(value)]
        return origin(*items) if named else origin(items)


_RANGES: dict[str, Callable[[Reader, int], bool]] = {
    "seat": lambda reader, value: 0 <= value < reader.seats,
    "position": lambda _, value: 0 <= value < SQUARES,
    "property": lambda reader, value: value in reader.board.properties,
    "card": lambda reader, value: 0 <= value < len(reader.board.cards),
    "level": lambda _, value: 0 <= value <= TOP_LEVEL,
    "die": lambda _, value: 1 <= value <= 6,
    "steps": lambda _, value: abs(value) <= SQUARES,
    "count": lambda _, value: 0 <= value <= MAX_MONEY,
}


def plain(value: Any) -> Any:
    """A copy made only of what JSON can hold."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if is_dataclass(value):
        data = {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        return {"kind": value.kind, **data} if hasattr(value, "kind") else data
    return [plain(item) for item in value]


def _choose(shapes: tuple[Any, ...], value: object, where: str) -> Any:
    """Picks from `X | None`, or from dataclasses that are told apart by their `kind`."""
    if NoneType in shapes:
        return NoneType if value is None else shapes[0]
    for shape in shapes:
        if isinstance(value, Mapping) and value.get("kind") == shape.kind:
            return shape
    raise InvalidData(f"{where}.kind")


@cache
def _split(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape) or shape, get_args(shape)


@cache
def _hints(shape: Any) -> dict[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    if is_dataclass(shape):
        return {field.name: hints[field.name] for field in fields(shape)}
    return hints
