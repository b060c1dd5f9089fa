"""Mistakes in a student's bot that Python lets pass: a misspelt name, or a number that is none."""

from collections.abc import Iterator
from difflib import get_close_matches
from numbers import Real
from reprlib import repr as short_repr
from types import CodeType

from transfo.bots.careful import Careful
from transfo.language import Message, UserError

KNOWN = [name for name in vars(Careful) if not name.startswith("_")]
LEAST = {"reserve": 0, "house_reserve": 0, "houses_in_hand": 0, "patience": 1}


def check_numbers(bot: Careful) -> None:
    for name, least in LEAST.items():
        value = getattr(bot, name)
        if not (isinstance(value, Real) and float(value) >= least):
            problem = Message(
                "A bot's “{name}” must be a number, {least} or more, and not {value}.",
                name=name,
                least=least,
                value=short_repr(value),
            )
            raise UserError(problem)


def own_methods(bot: Careful) -> list[str]:
    """Those of `Careful`'s methods that the student has written anew."""
    return [name for name, value in _written(bot).items() if name in KNOWN and callable(value)]


def misspelt(bot: Careful) -> dict[str, str]:
    """Names that nothing reads, each with the name that it resembles. Such a bot just plays as `careful` does."""
    written = _written(bot)
    functions = [getattr(value, "fget", getattr(value, "__func__", value)) for value in written.values()]
    used = {name for function in functions if hasattr(function, "__code__") for name in _names_in(function.__code__)}
    unused = [name for name in written if name not in used and name not in KNOWN and not name.startswith("_")]
    return {name: close[0] for name in unused if (close := get_close_matches(name.lower(), KNOWN, 1, cutoff=0.75))}


def _written(bot: Careful) -> dict[str, object]:
    classes = [kind for kind in reversed(type(bot).__mro__) if kind not in (Careful, object)]
    return {name: value for kind in classes for name, value in vars(kind).items()}


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
