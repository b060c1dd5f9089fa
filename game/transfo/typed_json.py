"""Machine-written data into typed values and back, trusting nothing that it reads.

The type hints are the schema, so a new field is written and checked with no code here. Beyond its hints, a type can ask
for more in three ways: `Annotated[int, check]`, a `faults()` method that names impossible fields, and `store_as`.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from sys import float_info
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Check = Callable[[Any, Any], bool]  # Of a value, and of the `context` that `read` was given.


class InvalidData(ValueError):
    """The data cannot be what it claims to be. `where` is the path to the fault."""

    def __init__(self, where: str) -> None:
        super().__init__(where)
        self.where = where


class _StandIn(NamedTuple):
    shape: Any
    load: Callable[[Any], Any]
    dump: Callable[[Any], Any]


_stand_ins: dict[type, _StandIn] = {}
_field_types: dict[object, dict[str, Any]] = {}


def store_as(kind: type[T], shape: Any, *, load: Callable[[Any], T], dump: Callable[[T], Any]) -> None:
    """For a class that is not stored field by field: a value of `shape` stands in for it."""
    _stand_ins[kind] = _StandIn(shape, load, dump)


def at_most(length: int) -> Check:
    return lambda value, _: len(value) <= length


def read(shape: type[T], value: object, where: str = "", context: object = None) -> T:
    """Raises `InvalidData`. Nothing is converted: `true` is no number, and "1" is none either."""
    result: T = _read(shape, value, where, context)
    return result


def salvage(shape: type[T], value: object) -> T:
    """A dataclass whose fields all have defaults, with whichever of them can be read."""
    usable = {}
    for name, hint in field_types(shape).items():
        if isinstance(value, Mapping) and name in value:
            with suppress(InvalidData):
                usable[name] = _read(hint, value[name], name, None)
    return shape(**usable)


def to_json(value: object) -> str:
    text = json.dumps(value, default=_stored, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()  # Half a character, which a browser can send, fits in no file.


def plain(value: Any) -> Any:
    """A copy made only of what JSON can hold."""
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if is_dataclass(value) or type(value) in _stand_ins:
        return plain(_stored(value))
    return [plain(item) for item in value]


def _stored(value: Any) -> Any:
    if stand_in := _stand_ins.get(type(value)):
        return stand_in.dump(value)
    data = {name: getattr(value, name) for name in field_types(type(value))}
    return {"kind": value.kind, **data} if _is_tagged(type(value)) else data


def _read(shape: Any, value: Any, where: str, context: object) -> Any:
    origin, parts = _split(shape)
    if origin is str:
        fits = isinstance(value, str)
    elif origin in (int, bool, NoneType):
        fits = type(value) is origin
    elif origin is Annotated:
        value = _read(parts[0], value, where, context)
        fits = parts[1](value, context)
    elif origin is float:
        fits = type(value) in (int, float) and abs(value) <= float_info.max
    elif origin is Literal:
        fits = type(value) is str and value in parts
    elif origin is Any:
        fits = True
    elif origin in (Union, UnionType):
        return _read_one_of(parts, value, where, context)
    elif stand_in := _stand_ins.get(origin):
        return stand_in.load(_read(stand_in.shape, value, where, context))
    elif is_dataclass(origin):
        return _read_fields(origin, value, where, context)
    else:
        return _read_collection(origin, parts, value, where, context)
    if not fits:
        raise InvalidData(where)
    return value


def _read_one_of(shapes: tuple[Any, ...], value: object, where: str, context: object) -> Any:
    if value is None and NoneType in shapes:
        return None
    shapes = tuple(shape for shape in shapes if shape is not NoneType)
    if len(shapes) > 1 and _is_tagged(shapes[0]):
        shapes = tuple(shape for shape in shapes if isinstance(value, Mapping) and value.get("kind") == shape.kind)
        if not shapes:
            raise InvalidData(f"{where}.kind")
    for shape in shapes[:-1]:
        with suppress(InvalidData):
            return _read(shape, value, where, context)
    return _read(shapes[-1], value, where, context)


def _read_fields(shape: Any, value: Any, where: str, context: object) -> Any:
    if not isinstance(value, Mapping):
        raise InvalidData(where)
    hints, path = field_types(shape), f"{where}." if where else ""
    for name in value:
        if name not in hints and not (name == "kind" and _is_tagged(shape)):
            raise InvalidData(f"{path}{name}")
    for field in fields(shape):
        if field.name not in value and field.default is field.default_factory is MISSING:
            raise InvalidData(path + field.name)
    made = shape(
        **{name: _read(hint, value[name], path + name, context) for name, hint in hints.items() if name in value}
    )
    for fault in made.faults() if hasattr(made, "faults") else ():
        raise InvalidData(path + fault)
    return made


def _read_collection(origin: Any, parts: tuple[Any, ...], value: Any, where: str, context: object) -> Any:
    if origin is dict and isinstance(value, Mapping):
        return {
            _read(parts[0], key, f"{where}.{key}", context): _read(parts[1], item, f"{where}.{key}", context)
            for key, item in value.items()
        }
    if origin is dict or not isinstance(value, list | tuple):
        raise InvalidData(where)
    named = origin not in (list, tuple)
    if named:
        parts = tuple(field_types(origin).values())
    elif origin is list or parts[-1] is ...:
        parts = parts[:1] * len(value)
    if len(parts) != len(value):
        raise InvalidData(where)
    items = [_read(parts[at], item, f"{where}[{at}]", context) for at, item in enumerate(value)]
    return origin(*items) if named else origin(items)


def _is_tagged(shape: Any) -> bool:
    """Dataclasses that can stand in one place are told apart by a `kind` of their class."""
    return hasattr(shape, "kind") and "kind" not in field_types(shape)


@cache
def _split(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape) or shape, get_args(shape)


def field_types(shape: Any) -> dict[str, Any]:
    if shape not in _field_types:
        hints = get_type_hints(shape, include_extras=True)
        _field_types[shape] = (
            {field.name: hints[field.name] for field in fields(shape)} if is_dataclass(shape) else hints
        )
    return _field_types[shape]
