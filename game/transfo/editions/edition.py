"""An edition: a board's numbers together with its names, colours and stories."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from transfo.engine.board import Board, Card, Square

Translations = Mapping[str, str]  # by language, for `t.pick`; empty where the file has none


@dataclass(frozen=True, slots=True, kw_only=True)
class Group:
    id: str
    name: Translations
    colour: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Place(Square):
    name: Translations
    short: Translations  # the label on the board
    icon: str
    town: Translations
    was: Translations
    now: Translations
    story: Translations
    source: str


@dataclass(frozen=True, slots=True, kw_only=True)
class StoryCard(Card):
    title: Translations
    text: Translations  # the story only: `describe_effect` says what the card does


@dataclass(frozen=True, kw_only=True, eq=False)
class Edition(Board):
    name: Translations
    currency: str
    groups: Mapping[str, Group]
    squares: tuple[Place, ...]
    cards: tuple[StoryCard, ...]
    document: Mapping[str, Any] = field(repr=False)  # the file, kept for saves

    @cached_property
    def as_json(self) -> str:
        return json.dumps(self.document, separators=(",", ":"))
