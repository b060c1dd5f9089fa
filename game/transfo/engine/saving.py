"""A whole game as plain data: its position, its history and what can be undone."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from transfo.engine import snapshot
from transfo.engine.financier import UNDO_DEPTH, RefereedEngine
from transfo.engine.history import EVENTS, Entry, Event, LevelChanged, MortgageChanged, OwnerChanged, Row
from transfo.engine.opening import StartingDeed
from transfo.engine.shapes import InvalidData, Reader


def encode(engine: RefereedEngine) -> dict[str, str]:
    """The engine's fields of a save, each as JSON text."""
    return {
        "position": json.dumps(snapshot.take(engine), separators=(",", ":")),
        "time_called": json.dumps(engine.time_called),
        "history": engine.history.as_json(),
        "undo": engine.earlier_as_json(),
    }


def load_into(engine: RefereedEngine, data: Mapping[str, Any]) -> None:
    """Fills a new engine with the same board, rules and seed. Raises `InvalidData`."""
    reader = Reader(engine.board, len(engine.players))
    history, undo = data.get("history"), data.get("undo")
    if not isinstance(history, list):
        raise InvalidData("history")
    if not isinstance(undo, list) or len(undo) > UNDO_DEPTH:
        raise InvalidData("undo")
    engine.time_called = reader.read(bool, data.get("time_called"), "time_called")
    engine.history.cut(0)
    rows = engine.history.rows
    rows.extend(_read_row(reader, row, f"history[{at}]") for at, row in enumerate(history))

    positions = [(f"undo[{at}]", position) for at, position in enumerate(undo)]
    books, checked = _Books(engine), 0
    for where, position in [*positions, ("position", data.get("position"))]:
        events = snapshot.restore(engine, position, where)
        if events < checked:
            raise InvalidData(f"{where}.events")
        for event in engine.history.events[checked:events]:
            books.post(event)
        books.check(engine, where)
        checked = events
    if checked != len(rows):
        raise InvalidData("history")
    engine.earlier.extend(undo)


def _read_row(reader: Reader, row: object, where: str) -> Row:
    if not (isinstance(row, list | tuple) and row and isinstance(row[0], str) and row[0] in EVENTS):
        raise InvalidData(where)
    event = reader.read(EVENTS[row[0]], row[1:], where)
    if row[0] == "round" and len(event.net_worth) != reader.seats:
        raise InvalidData(where)
    return (row[0], *event)


class _Books:
    """The cash and the deeds according to the history. A saved position must agree with them."""

    def __init__(self, engine: RefereedEngine) -> None:
        self.cash = [0] * len(engine.players)
        self.deeds = {square: StartingDeed() for square in engine.deeds}

    def post(self, event: Event) -> None:
        match event:
            case Entry(payer=payer, payee=payee, amount=amount):
                if payer is not None:
                    self.cash[payer] -= amount
                if payee is not None:
                    self.cash[payee] += amount
            case OwnerChanged(square=square, owner=owner):
                self.deeds[square] = replace(self.deeds[square], owner=owner)
            case LevelChanged(square=square, level=level):
                self.deeds[square] = replace(self.deeds[square], level=level)
            case MortgageChanged(square=square, mortgaged=mortgaged):
                self.deeds[square] = replace(self.deeds[square], mortgaged=mortgaged)

    def check(self, engine: RefereedEngine, where: str) -> None:
        if self.cash != [player.cash for player in engine.players]:
            raise InvalidData(f"{where}.players")
        for square, deed in engine.deeds.items():
            if self.deeds[square] != StartingDeed(deed.owner, deed.level, deed.mortgaged):
                raise InvalidData(f"{where}.deeds")
