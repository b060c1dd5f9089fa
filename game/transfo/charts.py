"""Two charts for the lessons' Python parts. Each shows itself at the end of a cell, or from `interact`."""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral
from reprlib import repr as short_repr
from typing import Any

from transfo.display.assets import stylesheet
from transfo.display.charts import bar_chart, line_chart
from transfo.display.markup import Element, h, to_html
from transfo.language import Message, UserError, translator
from transfo.language.lists import finite_list

__all__ = ["bars", "lines"]

_BARS = 'bars({"A": 120, "B": 400})'
_LINES = 'lines({"A": [100, 105, 110]})'


@dataclass(frozen=True)
class _Chart:
    _drawing: Element
    _lang: str
    _numbers: object

    def __repr__(self) -> str:
        return repr(self._numbers)

    def _repr_html_(self) -> str:
        return to_html(h("div", h("style", stylesheet()), self._drawing, cls="tf-root tf-padded", lang=self._lang))


def bars(values: Mapping[str, float], title: str = "", *, lang: str | None = None) -> _Chart:
    """One bar a name: `bars({"Rent": 120, "Dividends": 400})`."""
    t = translator(lang)
    with _errors_in(t.lang):
        heights = [(name, _number(name, value)) for name, value in _named(values, _BARS)]
        return _Chart(bar_chart(t, _title(title), heights), t.lang, dict(heights))


def lines(
    series: Mapping[str, Iterable[float]], title: str = "", *, x: Iterable[float] | None = None, lang: str | None = None
) -> _Chart:
    """One line a name: `lines({"Savings": [100, 105, 110]})`. Without `x`, the points are counted from 0."""
    t = translator(lang)
    with _errors_in(t.lang):
        points = {name: _numbers(name, values) for name, values in _named(series, _LINES)}
        across = None if x is None else _across(x, max(map(len, points.values()), default=0))
        return _Chart(line_chart(t, _title(title), points, x=across), t.lang, points)


@contextmanager
def _errors_in(lang: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(error.message, lang) from None


def _named(given: Any, example: str) -> list[tuple[str, object]]:
    """From a dictionary, anything else with `items` (as pandas' types have), or pairs."""
    items = given.items() if callable(getattr(given, "items", None)) else given
    pairs: list[Any] = finite_list("values", items) if _is_list(items) else [None]
    if not all(isinstance(pair, tuple | list) and len(pair) == 2 and _can_be_a_name(pair[0]) for pair in pairs):
        raise UserError(Message("Give the chart a dictionary of names and values, such as {example}.", example=example))
    return [(name, value) for name, value in pairs]


def _can_be_a_name(name: object) -> bool:
    return not isinstance(name, list | dict | set)


def _is_list(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, str | bytes)


def _numbers(name: str, given: Any) -> list[float | None]:
    if not _is_list(given):
        raise UserError(Message("“{name}” needs a list of numbers, not: {value}", name=name, value=short_repr(given)))
    return [_number(name, value) for value in finite_list(name, given)]


def _number(name: str, value: Any) -> float | None:
    """None, like an endless or undefined number, leaves a gap."""
    if value is None:
        return None
    try:
        finite = math.isfinite(value)  # Unlike `float`, it takes no text.
    except OverflowError:
        raise _too_large(name) from None
    except (TypeError, ValueError):
        problem = Message("“{name}” has a value that is not a number: {value}", name=name, value=short_repr(value))
        raise UserError(problem) from None
    if finite and abs(value) > 1e300:  # An axis reaches beyond its values, and must still be a float.
        raise _too_large(name)
    return int(value) if isinstance(value, Integral) else float(value)


def _too_large(name: str) -> UserError:
    return UserError(Message("“{name}” has a number that is too large to draw.", name=name))


def _across(x: object, longest: int) -> list[float]:
    given = _numbers("x", x)
    across = [value for value in given if value is not None and math.isfinite(value)]
    if len(across) < max(longest, len(given)):
        raise UserError(
            Message("“x” needs one number for each point. Points in the longest line: {count}.", count=longest)
        )
    return across


def _title(title: object) -> str:
    """A second list in the title's place was meant as data, and would otherwise be printed as a caption."""
    if _is_list(title):
        raise UserError(Message("A chart's second argument is its title: write it in quotation marks."))
    return "" if title is None else str(title)
