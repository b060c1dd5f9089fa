"""Finding the students in a list as registers give it: with titles, headings, footers and other columns."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from transfo.language import Message, UserError
from transfo.language.names import tidy_name

MOST_STUDENTS = 1000
LONGEST_LINE = 1000
SIZE_LIMIT = 1024 * 1024
MOST_ROWS = 2 * MOST_STUDENTS  # With headings and notes.

_RANGE = re.compile(r"(\d{1,9}) ?(?:[-–—~]|\.\.) ?(\d{1,9})")
_NO_ROW = re.compile(r'\s*(?:"?sep=."?\s*$|```)')
_ROWS_BEFORE_HEADINGS = 10
# The surest sign of the register's own number first: "Lp." only counts rows, and 학번 has the year and class in it.
_NUMBER_HEADINGS = (
    {"dziennika", "dzienniku", "dz", "register", "roll", "출석", "출석번호"},
    {"no", "number", "nr", "numer", "번호", "번"},
    {"lp", "학번", "순번", "연번"},
)
_NAME_HEADINGS = {
    *("name", "names", "first", "last", "full", "given", "family", "firstname", "lastname", "surname", "nickname"),
    *("student", "students", "pupil", "imię", "imie", "imiona", "nazwisko", "uczeń", "uczen", "ucznia", "uczniowie"),
    *("pseudonim", "이름", "성명", "학생", "학생명", "학생이름", "학생성명", "별명"),
}
_HEADINGS = _NAME_HEADINGS.union(*_NUMBER_HEADINGS)
_CLASS_HEADINGS = {"klasa", "oddział", "class", "학급"}
_NO_STUDENT = re.compile(
    r"(?:lista|klas[ay]|wychowawc\w+|nauczyciel\w*|wygenerowano|wydrukowano|rok szkolny|class list|printed|generated"
    r"|담임\w*|출력일\w*|작성일\w*)\b.*|.*(?:명렬|명단).*|[^\d:]+:.*"
    r"|(?:date|points|points possible|total|average|class average"
    r"|data|punkty|razem|suma|średnia|합계|평균|계|총원)[\d\W]*",
    re.IGNORECASE,
)
_TITLED = re.compile(r"\b(?:klas[ay]|class):? +(\d{1,2} ?[a-z]{0,3})\b", re.IGNORECASE)

Rows = list[list[str]]


class ReadList(NamedTuple):
    names: list[str]
    left_out: list[str]  # The lines that were taken for no student's, so that a teacher can see them.
    group: str  # The class that the list says it is of, if it does.


def read_list(text: str) -> ReadList:
    rows = _rows(text)
    titles, headings, below = _under_headings(rows)
    number, columns = _columns(headings, below)
    kept, left_out, seen = [], [" ".join(filter(None, row)) for row in titles], []
    for row in below:
        own = [re.sub(r"[.,]0+$", "", row[at]) for at in number if at < len(row)]
        named = [row[at] for at in columns if at < len(row)]
        cells = own + named if headings else row
        is_a_note = columns and not any(named) and not "".join(own).rstrip(".").isdecimal()
        line = " ".join(filter(None, cells)) or " ".join(filter(None, row))
        if _NO_STUDENT.fullmatch(line) or not any(cells) or is_a_note:
            left_out.append(line)
        else:
            kept.append(cells)
            seen.append(row)
    names = list(islice(_students(kept, is_one_line=len(rows) == 1), MOST_STUDENTS + 1))
    if len(names) > MOST_STUDENTS:
        raise _too_many()
    left_out = [line for line in left_out if any(map(str.isalnum, line))]
    return ReadList(names, left_out, _group(left_out, headings, seen))


def _rows(text: str) -> Rows:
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


def _students(rows: Rows, *, is_one_line: bool) -> Iterator[str]:
    for row in rows:
        cells = [cell for cell in row if any(map(str.isalnum, cell))]
        has_range = any(map(_RANGE.fullmatch, cells)) and all(_RANGE.fullmatch(c) or c.isdecimal() for c in cells)
        # “1-12, 14, 16-30”, or a whole class typed on the one line.
        for name in cells if has_range or is_one_line else [" ".join(cells)]:
            if span := _RANGE.fullmatch(name):
                low, high = sorted(map(int, span.groups()))
                yield from map(str, range(low, high + 1))
            elif name:
                yield name


def _under_headings(rows: Rows) -> tuple[Rows, list[str], Rows]:
    """What stands above the headings, they themselves, and the rest. A printout may repeat them on each page."""
    for place, row in enumerate(rows[:_ROWS_BEFORE_HEADINGS]):
        if any(_is_among(cell, _HEADINGS) for cell in row) and not any(cell.isdecimal() for cell in row):
            return rows[:place], row, [below for below in rows[place:] if below != row]
    return [], [], rows


def _columns(headings: list[str], below: Rows) -> tuple[list[int], list[int]]:
    """Only the register number and the name are kept: an export has birthdays and addresses too."""
    known = [at for at, cell in enumerate(headings) if _is_among(cell, _HEADINGS)]
    ranks = {
        at: next((rank for rank, words in enumerate(_NUMBER_HEADINGS) if words & _heading_words(headings[at])), None)
        for at in known
    }
    numbers = {at: rank for at, rank in ranks.items() if rank is not None}
    names = [at for at in known if at not in numbers]
    if not names:  # They stand under a heading that we do not know: the first one of words.
        others = (at for at in range(len(headings)) if at not in numbers)
        names = [at for at in others if 2 * sum(_is_words(row[at : at + 1]) for row in below) > len(below)][:1]
    return sorted(numbers, key=numbers.__getitem__)[:1], names


def _is_words(cells: list[str]) -> bool:
    return any(len(cell) > 1 and not re.search(r"[\d@]", cell) for cell in cells)


def _group(left_out: list[str], headings: list[str], rows: Rows) -> str:
    """A list of several classes would put one's names on another's numbers."""
    for at, heading in enumerate(headings):
        if _is_among(heading, _CLASS_HEADINGS | {"반"}):
            named = list(dict.fromkeys(row[at] for row in rows if at < len(row) and any(map(str.isalnum, row[at]))))
            if len({"".join(name.casefold().split()) for name in named}) > 1:
                several = Message(
                    "This list has several classes in it: {classes}. Give each class its own.",
                    classes=", ".join(named[:5]),
                )
                raise UserError(several)
            if named and heading != "반":  # That is only part of a name, which teachers write in many ways.
                return named[0]
    return next((found[1] for line in left_out if (found := _TITLED.search(line))), "")


def _heading_words(cell: str) -> set[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b|\(.*?\)|(?<=\b\w)\.(?=\w\b)", "", cell.casefold()))
    return {"".join(words)} if "".join(words) in _HEADINGS else set(words) - {"i", "and", "w", "z"}


def _is_among(cell: str, known: set[str]) -> bool:
    words = _heading_words(cell)
    return bool(words) and words <= known


def _too_many() -> UserError:
    return UserError(Message("A class list can have at most {most} students.", most=MOST_STUDENTS))
