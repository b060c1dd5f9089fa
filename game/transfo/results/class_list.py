"""The teacher's list of students, and telling which line a typed name stands for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations

from transfo.results.class_list_text import MOST_STUDENTS, read_list

_MOST_WORDS = 8
_MOST_LIKE = 3
_NUMBER = re.compile(r"(?:(?:nr|no|numer|number)\.? ?|#)?0*(\d{1,9})(?:[.,]0+|\.|\)| ?번)?")
_NUMBER_THEN_NAME = re.compile(r"^((?:nr\.? ?|#)?\d{1,3}(?:[.)]| ?번)?)(?=[^\W\d_]{2})")


def _words(name: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", name).casefold().strip()
    if number := _NUMBER.fullmatch(folded):
        return [number[1]]
    words = _NUMBER_THEN_NAME.sub(r"\1 ", folded).replace(",", " ").split()
    return [found[1] if (found := _NUMBER.fullmatch(word)) else word for word in words if word not in ("nr", "번")]


def _key(words: Iterable[str]) -> str:
    """A Korean name is written with or without a space."""
    words = list(words)
    korean = [word for word in words if all("가" <= letter <= "힣" for letter in word)]
    return " ".join(sorted(filter(None, [word for word in words if word not in korean] + ["".join(korean)])))


@lru_cache(maxsize=4 * MOST_STUDENTS)
def name_key(name: str) -> str:
    """The same for “Ala Nowak” and “nowak  ala”, for “7”, “07”, “nr 7” and “7번”, and for “3.Ewa” and “Ewa 3”."""
    return _key(_words(name))


def without_number(name: str) -> str:
    return " ".join(word for word in _words(name) if not word.isdecimal())


def group_key(group: str) -> str:
    """The same for “1A” and “1 a”. In a class's name the order counts."""
    folded = re.sub(r"^\s*(?:klasa|kl|class)\b", "", unicodedata.normalize("NFKC", group).casefold())
    parts = re.findall(r"\d+|[^\W\d_]+", folded)
    return " ".join(part.lstrip("0") or "0" if part.isdecimal() else part for part in parts) or group.strip()


def _plain(key: str) -> str:
    """As typed on a keyboard that has no Polish letters."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", key.replace("ł", "l")))
    return " ".join(sorted(bare.split()))


class ClassList:
    """One student a line, as typed, pasted from a spreadsheet or saved as CSV. “1-30” stands for thirty numbers."""

    def __init__(self, text: str = "") -> None:
        names, self.left_out, self.group = read_list(text)
        self._take(names)

    @classmethod
    def of(cls, names: Iterable[str]) -> "ClassList":
        """Of names that have been read already."""
        made = cls()
        made._take(list(names))
        return made

    def _take(self, names: list[str]) -> None:
        self.names = names
        parts: dict[str, set[int]] = defaultdict(set)
        whole: dict[str, set[int]] = defaultdict(set)
        self._plainly: dict[str, set[int]] = defaultdict(set)
        for place, name in enumerate(names):
            words = _words(name)[:_MOST_WORDS]
            whole[name_key(name)].add(place)
            for key in (name_key(name), *(_key(part) for size in (1, 2, 3) for part in combinations(words, size))):
                parts[key].add(place)
                self._plainly[_plain(key)].add(place)
        self._places = parts | whole

    def find(self, name: str) -> int | None:
        """The line that has this number, first name or full name, if only one has."""
        places = self._fitting(name)
        return min(places) if len(places) == 1 else None

    def likeliest(self, name: str) -> list[int]:
        """Lines to offer a teacher for a name that is not found. They are guesses, and never to be acted on."""
        if places := self._fitting(name):
            return sorted(places)
        typed = _plain(name_key(name)).split()

        def likeness(place: int) -> float:
            own = _plain(name_key(self.names[place])).split()
            pairs = [(a, b) for a in typed for b in own]
            alike = (
                a == b if a.isdecimal() else SequenceMatcher(None, a, b).ratio() + (a[:2] == b[:2]) / 4
                for a, b in pairs
            )
            return max(alike, default=0)

        scores = {place: likeness(place) for place in range(len(self.names))}
        return sorted((place for place in scores if scores[place] >= 0.6), key=lambda place: -scores[place])[
            :_MOST_LIKE
        ]

    def _fitting(self, name: str) -> set[int]:
        key = name_key(name)
        return self._places.get(key) or self._plainly.get(_plain(key), set())
