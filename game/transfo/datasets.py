"""`dataset`: the data that comes with the course, as pandas tables that know their source and units."""

import csv
from importlib.resources import files
from typing import TYPE_CHECKING

from transfo.editions import EDITIONS, load_edition
from transfo.engine import Engine, Rules
from transfo.engine.board import TOP_LEVEL
from transfo.engine.rulebook import MIN_PLAYERS
from transfo.frames import make_frame
from transfo.language import Message, Translator, UserError, translator

if TYPE_CHECKING:
    from pandas import DataFrame

_ELECTRICITY_SOURCE = (
    "Our World in Data, github.com/owid/energy-data, April 2026 (CC BY 4.0), from Ember and the Energy Institute"
)
_UNIT_BY_ENDING = {"_twh": "TWh", "_pct": "%", "_g_per_kwh": "g CO₂e/kWh"}


def dataset(name: str, *, lang: str | None = None) -> "DataFrame":
    """A fresh copy of "electricity", or of a board such as "transfo" or "classic", with its names in `lang`.

    The table's `attrs["source"]` says where it comes from, and `attrs["units"]` has the unit of each column.
    """
    t = translator(lang)
    known = ("electricity", *EDITIONS)
    if not isinstance(name, str) or name not in known:
        unknown = Message("There is no dataset “{name}”. Choose from: {known}.", name=name, known=", ".join(known))
        raise UserError(unknown, t.lang)
    return _electricity(t) if name == "electricity" else _board(t, name)


def _electricity(t: Translator) -> "DataFrame":
    text = files("transfo.course.topics.energy").joinpath("electricity.csv").read_text(encoding="utf-8")
    heading, *rows = csv.reader(text.splitlines())
    units = {column: unit for column in heading for ending, unit in _UNIT_BY_ENDING.items() if column.endswith(ending)}
    frame = make_frame(rows, {"country": "str", "year": "int64"} | dict.fromkeys(units, "float64"), t.lang)
    frame.attrs = {"source": _ELECTRICITY_SOURCE, "units": units}
    return frame


def _board(t: Translator, name: str) -> "DataFrame":
    edition = load_edition(name)
    money = ["price", "build_cost", *(f"rent_{level}" for level in range(TOP_LEVEL + 1))]
    table = Engine(edition, MIN_PLAYERS, Rules(), seed=0, start={})
    rows = []
    for place in edition.squares:
        levels = range(TOP_LEVEL + 1) if place.build_cost else range(1 if place.price else 0)
        rents = [_rent(table, place.number, level) for level in levels]
        sums = [place.price or None, place.build_cost or None, *rents]
        missing = [None] * (len(money) - len(sums))
        rows.append([place.number, t.pick(place.name), place.kind, place.group, *sums, *missing])
    columns = {"square": "int64", "name": "str", "kind": "str", "group": "str"} | dict.fromkeys(money, "Int64")
    frame = make_frame(rows, columns, t.lang)
    source = f"TRANSFO Classroom: {t.pick(edition.name)} (CC BY 4.0)"
    frame.attrs = {"source": source, "units": dict.fromkeys(money, edition.currency)}
    return frame


def _rent(table: Engine, square: int, level: int) -> int:
    """Of a deed that is held alone. The engine says, since each rulebook works it out in its own way."""
    table.clear_table()
    table.set_owner(square, 0, "opening")
    table.set_level(square, level, "opening")
    return table.rent(square)
