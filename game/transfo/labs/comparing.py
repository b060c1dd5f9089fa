"""Whether two results say the same, however each is held: a list or a tuple, a dictionary or a pandas Series."""

import math
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

Plain = float | str | list["Plain"] | dict[object, "Plain"] | None

_MOST_SHOWN = 8


def plain(value: Any) -> Plain:
    """A table becomes a dictionary of columns. pandas is never imported, since a browser has none."""
    if isinstance(value, Real):
        return float(value)
    if isinstance(value, Mapping) or hasattr(value, "to_dict"):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | range) or hasattr(value, "tolist"):
        listed = value.tolist() if hasattr(value, "tolist") else value
        return [plain(each) for each in listed] if isinstance(listed, Iterable) else plain(listed)
    return value if value is None or isinstance(value, str) else f"<{type(value).__name__}>"


def same(given: Plain, wanted: Plain, tolerance: float, factor: float = 1) -> bool:
    """`factor` asks whether each given number is that many times the wanted one."""
    if isinstance(wanted, float):
        if not isinstance(given, float):
            return False
        both_missing = math.isnan(given) and math.isnan(wanted)
        return both_missing or math.isclose(given, factor * wanted, rel_tol=1e-6, abs_tol=tolerance)
    if isinstance(wanted, list):
        items = list(given.values()) if isinstance(given, dict) else given
        if not isinstance(items, list) or len(items) != len(wanted):
            return False
        return all(same(one, other, tolerance, factor) for one, other in zip(items, wanted, strict=True))
    if isinstance(wanted, dict):
        if not isinstance(given, dict) or given.keys() != wanted.keys():
            return False
        return all(same(given[key], wanted[key], tolerance, factor) for key in wanted)
    return given == wanted


def is_table(value: Plain) -> bool:
    return isinstance(value, dict) and any(isinstance(column, dict) for column in value.values())


def in_short(value: Plain) -> str:
    """As Python would write it, with six digits and the first few items."""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() and abs(value) < 1e15 else f"{value:.6g}"
    if isinstance(value, list):
        return f"[{_first_few([in_short(each) for each in value])}]"
    if isinstance(value, dict):
        return f"{{{_first_few([f'{key!r}: {in_short(each)}' for key, each in value.items()])}}}"
    return value if value and value.startswith("<") else repr(value)[:80]


def _first_few(items: list[str]) -> str:
    return ", ".join(items[:_MOST_SHOWN] + ["…"] * (len(items) > _MOST_SHOWN))
