"""The players' names."""

import unicodedata
from collections.abc import Iterable

from transfo.engine.financier import one_line
from transfo.language import Message, UserError
from transfo.language.lists import finite_list

MAX_NAME = 40


def read_names(names: object) -> tuple[str, ...]:
    listed = finite_list("players", names) if isinstance(names, Iterable) and not isinstance(names, str) else [None]
    if not all(isinstance(name, str) for name in listed):
        raise UserError(Message("Give the players' names as a list, such as {example}.", example='["Ala", "Minjun"]'))
    read: dict[str, str] = {}
    for given in listed:
        name = unicodedata.normalize("NFC", one_line(str(given)))
        if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in name):
            raise UserError(Message("Every player needs a name."))
        if len(name) > MAX_NAME:
            raise UserError(Message("A name is too long. Most characters allowed: {most}.", most=MAX_NAME))
        if name.casefold() in read:
            raise UserError(Message("Two players have the same name: {name}", name=name))
        read[name.casefold()] = name
    return tuple(read.values())
