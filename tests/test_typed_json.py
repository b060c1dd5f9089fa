import json
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest

from transfo.typed_json import InvalidData, at_most, plain, read, salvage, to_json


@dataclass
class Coin:
    value: int
    side: Literal["heads", "tails"] = "heads"


@dataclass
class Purse:
    owner: Annotated[str, at_most(3)] = ""
    coins: list[Coin] = field(default_factory=list)
    rate: float | None = None
    tags: dict[str, tuple[int, bool]] = field(default_factory=dict)

    def faults(self):
        if self.coins and not self.owner:
            yield "owner"


PURSE = Purse("Ala", [Coin(5), Coin(2, "tails")], 0.5, {"a": (1, True)})


def test_what_was_written_is_read_back():
    assert read(Purse, json.loads(to_json(PURSE))) == read(Purse, plain(PURSE)) == PURSE


@pytest.mark.parametrize(
    ("change", "where"),
    [
        ({"owner": "Alicja"}, "owner"),
        ({"owner": ""}, "owner"),
        ({"coins": [{"value": True}]}, "coins[0].value"),
        ({"coins": [{"value": "5"}]}, "coins[0].value"),
        ({"coins": [{"value": 5}, {}]}, "coins[1].value"),
        ({"coins": [{"value": 5, "side": "edge"}]}, "coins[0].side"),
        ({"coins": "5"}, "coins"),
        ({"rate": float("nan")}, "rate"),
        ({"rate": 10**400}, "rate"),
        ({"tags": {"a": [1]}}, "tags.a"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_fault_is_named_by_its_path(change, where):
    with pytest.raises(InvalidData) as fault:
        read(Purse, plain(PURSE) | change)
    assert fault.value.where == where


def test_salvage_keeps_the_fields_that_can_be_read():
    assert salvage(Purse, {"owner": "Ala", "rate": "high", "colour": "red"}) == Purse("Ala")
    assert salvage(Purse, [1]) == Purse()


def test_half_a_character_does_not_stop_a_save():
    assert to_json("Ala \ud83d").encode() == b'"Ala ?"'
