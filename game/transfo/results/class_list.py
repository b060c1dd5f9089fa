"""The teacher's list of students, and telling which line a typed name stands for."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, islice

from transfo.language import Message, UserError
from transfo.language.names import tidy_name

MOST_STUDENTS = 1000
LONGEST_LINE = 1000
SIZE_LIMIT = 1024 * 1024
MOST_ROWS = 2 * MOST_STUDENTS  # With headings and notes.

_MOST_WORDS = 8
_RANGE = re.compile(r"(\d{1,9}) ?(?:[-–—~]|\.\.) ?(\d{1,9})")
_NUMBER = re.compile(r"(?:(?:nr|no|numer|number)\.? ?|#)?0*(\d{1,9})(?:[.,]0+|\.|\)| ?번)?")
_NO_ROW = re.compile(r'\s*(?:"?sep=."?\s*$|```)')
_ROWS_BEFORE_HEADINGS = 10
_NUMBER_HEADINGS = frozenset({"no", "number", "lp", "nr", "numer", "dziennika", "dzienniku", "번호", "학번", "출석"})
_NAME_HEADINGS = frozenset(
    {"name", "names", "first", "last", "full", "firstname", "lastname", "surname", "student", "students", "nickname"}
    | {
        "imię",
        "imie",
        "imiona",
        "nazwisko",
        "uczeń",
        "ucznia",
        "uczniowie",
        "pseudonim",
        "이름",
        "성명",
        "학생",
        "별명",
    }
)


@lru_cache(maxsize=4 * MOST_STUDENTS)
def name_key(name: str) -> str:
    """The same for “Ala Nowak” and “nowak  ala”, and for “7”, “07”, “nr 7” and “7번”."""
    folded = unicodedata.normalize("NFKC", name).casefold().strip()
    if number := _NUMBER.fullmatch(folded):
        return number[1]
    words = [found[1] if (found := _NUMBER.fullmatch(word)) else word for word in folded.replace(",", " ").split()]
    if all("가" <= letter <= "힣" for word in words for letter in word):
        return "".join(words)  # A Korean name is written with or without a space.
    return " ".join(sorted(words))


class ClassList:
    """One student a line, as typed, pasted from a spreadsheet or saved as CSV. “1-30” stands for thirty numbers."""

    def __init__(self, text: str = "") -> None:
        self._take(list(islice(_students(_rows(text)), MOST_STUDENTS + 1)))

    @classmethod
    def of(cls, names: Iterable[str]) -> "ClassList":
        """Of names that have been read already."""
        made = cls()
        made._take(list(names))
        return made

    def _take(self, names: list[str]) -> None:
        if len(names) > MOST_STUDENTS:
            raise _too_many()
        self.names = names
        places: dict[str, set[int]] = defaultdict(set)
        for place, name in enumerate(self.names):
            words = name.replace(",", " ").split()[:_MOST_WORDS]
            parts = (" ".join(part) for size in (1, 2, 3) for part in combinations(words, size))
            for part in (name, *parts):
                places[name_key(part)].add(place)
        whole: dict[str, set[int]] = defaultdict(set)
        for place, name in enumerate(self.names):
            whole[name_key(name)].add(place)
        self._places = places | whole

    def find(self, name: str) -> int | None:
        """The line that has this number, first name or full name, if only one has."""
        places = self._places.get(name_key(name), set())
        return min(places) if len(places) == 1 else None


def _rows(text: str) -> list[list[str]]:
    lines = text.removeprefix("\ufeff").replace("\0", "").splitlines(keepends=True)
    lines = [line for line in lines if line.strip() and not _NO_ROW.match(line)]
    if any(len(line) > LONGEST_LINE for line in lines):
        raise UserError(Message("A text is longer than {most} characters.", most=LONGEST_LINE))
    if len(lines) > MOST_ROWS:
        raise _too_many()
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # A quotation mark that somebody typed, and not a spreadsheet's.
        rows = [line.split(delimiter) for line in lines]
    return [list(map(tidy_name, row)) for row in rows]


def _students(rows: list[list[str]]) -> Iterator[str]:
    for row in _name_columns(rows):
        cells = [cell for cell in row if any(map(str.isalnum, cell))]
        has_range = any(map(_RANGE.fullmatch, cells)) and all(_RANGE.fullmatch(c) or c.isdecimal() for c in cells)
        # “1-12, 14, 16-30”, or a whole class typed on the one line.
        for name in cells if has_range or len(rows) == 1 else [" ".join(cells)]:
            if span := _RANGE.fullmatch(name):
                low, high = sorted(map(int, span.groups()))
                yield from map(str, range(low, high + 1))
            elif name:
                yield name


def _name_columns(rows: list[list[str]]) -> list[list[str]]:
    """Under headings, only the number and the name are kept: a register's export has birthdays and addresses too."""
    for place, row in enumerate(rows[:_ROWS_BEFORE_HEADINGS]):
        wanted = [column for column, cell in enumerate(row) if _is_heading(cell)]
        if wanted and not any(cell.isdecimal() for cell in row):
            if all(_is_heading(row[column], _NUMBER_HEADINGS) for column in wanted):
                wanted = list(range(len(row)))  # The names stand under a heading that we do not know.
            return [[below[c] for c in wanted if c < len(below)] for below in rows[place:] if below != row]
    return rows


def _is_heading(cell: str, known: frozenset[str] = _NAME_HEADINGS | _NUMBER_HEADINGS) -> bool:
    words = set(re.findall(r"[^\W_]+", cell.casefold().replace(".", ""))) - {"i", "and", "w", "z"}
    return bool(words) and words <= known


def _too_many() -> UserError:
    return UserError(Message("A class list can have at most {most} students.", most=MOST_STUDENTS))
