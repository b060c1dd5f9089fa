"""What each column of a spreadsheet holds: read from its header, or else worked out from its cells."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from transfo.questions.formats import words
from transfo.questions.formats.keys import readings
from transfo.questions.marking import TRUTH_WORDS

MOST_COLUMNS = 64
ROWS_BEFORE_HEADER = 30
_SAMPLE_ROWS = 200


class SheetRow(NamedTuple):
    """A row that is not empty, without its trailing empty cells."""

    number: int
    cells: list[str]


def row_of(number: int, cells: Iterable[str]) -> SheetRow | None:
    kept = list(islice(cells, MOST_COLUMNS))
    while kept and not kept[-1]:
        kept.pop()
    return SheetRow(number, kept) if kept else None


@dataclass
class Layout:
    """`roles` has a column's meaning from words.toml, or "" for one that is not understood."""

    roles: list[str]
    first_row: int = 0
    header: list[str] = field(default_factory=list)
    lang: str = ""
    counts_from: int | None = None
    option_places: list[int] = field(default_factory=list)
    key_is_last: bool = False
    most_cells: int | None = None  # In CSV, a longer row has slipped out of line.

    @property
    def is_kahoot(self) -> bool:
        return "time limit (sec" in " ".join(self.header).casefold()


def find_header(rows: Sequence[SheetRow]) -> Layout | None:
    for place, row in enumerate(rows[:ROWS_BEFORE_HEADER]):
        roles, langs, labels = map(list, zip(*map(_column, row.cells), strict=True))
        is_plain_list = all(len(other.cells) == 1 for other in rows[:ROWS_BEFORE_HEADER])
        if "text" not in roles or not (is_plain_list or {"key", "option", "wrong", "explanation", "kind"} & {*roles}):
            continue
        # "Answer" with no letter after it is the key, unless another column is.
        unlabelled = [column for column, role in enumerate(roles) if role == "option" and not labels[column]]
        if "key" not in roles and unlabelled:
            roles[unlabelled[-1]] = "key"
        named = [label for role, label in zip(roles, labels, strict=True) if role == "option"]
        counts_from = 0 if "0" in named else 1 if "1" in named else None
        return Layout(roles, place + 1, row.cells, langs[roles.index("text")], counts_from, _places(named))
    return None


def _places(labels: list[str]) -> list[int]:
    """Option B is the second wherever its column stands. Empty if the labels do not tell."""
    if all(label.isdigit() for label in labels):
        places = [int(label) - ("0" not in labels) for label in labels]
    else:
        places = [ord(label) - ord("a") for label in labels if label.isalpha()]
    return places if len(set(places)) == len(labels) and min(places, default=0) >= 0 else []


def _column(title: str) -> tuple[str, str, str]:
    """A header's meaning, its language, and the letter or number of an option."""
    if title.strip().endswith("#"):
        return "ignored", "", ""
    # Kahoot's "Answer 1 - max 75 characters", and remarks in brackets.
    for name in (title, re.split(r"\s[-–]\s|[(\n]", title)[0]):
        meaning, lang = words.meaning_of("columns", name)
        if meaning:
            return meaning, lang, ""
        bare = words.bare(name)
        if match := re.fullmatch(rf"(.*?)([a-z]|\d\d?)(?:{words.bare('번')})?", bare):
            meaning, lang = words.meaning_of("columns", match[1]) if match[1] else ("option", "")
            if meaning in ("option", "wrong"):
                return meaning, lang, match[2]
    return "", "", ""


def infer_layout(rows: Sequence[SheetRow]) -> Layout | None:
    """With no header: a running number perhaps, the question, the options, the key, and perhaps an explanation."""
    if any(sum(bool(_column(cell)[1]) for cell in row.cells) > 2 for row in rows[:ROWS_BEFORE_HEADER]):
        return None  # there is a header after all, and it lacks a column
    first_row = next((place for place, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), len(rows))
    sample = [row.cells for row in rows[first_row : first_row + _SAMPLE_ROWS] if sum(map(bool, row.cells)) > 1]
    width = max(map(len, sample), default=0)
    sample = [cells + [""] * (width - len(cells)) for cells in sample]
    text = next((c for c in range(width) if _most(re.search(r"[^\d\s.)]", cells[c]) for cells in sample)), width)
    if text >= width - 1:
        return None
    roles = ["ignored"] * text + ["text"]
    if text == width - 2:
        return Layout([*roles, "key"], first_row)
    fits = Counter({c: sum(_is_key(cells, text, c) for cells in sample) for c in range(text + 1, width)})
    key = max(fits, key=lambda column: (fits[column], column))
    last_fits = sum(_is_key(cells, text, max(c for c in range(width) if cells[c])) for cells in sample)
    if max(fits[key], last_fits) * 2 < len(sample):
        return None
    if last_fits > fits[key]:
        return Layout(roles + ["option"] * (MOST_COLUMNS - len(roles)), first_row, key_is_last=True)
    return Layout(roles + ["option"] * (key - text - 1) + ["key", "explanation"], first_row)


def _most(findings: Iterable[object]) -> bool:
    counts = Counter(map(bool, findings))
    return counts[True] > counts[False]


def _is_key(cells: list[str], text: int, column: int) -> bool:
    options, key = cells[text + 1 : column], cells[column]
    if not any(options):
        return key.casefold() in TRUTH_WORDS and not any(cells[column + 2 :])
    return sum(map(bool, options)) > 1 and readings(key, options).fits
