"""Questions from the rows of a spreadsheet, be it CSV or XLSX."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from transfo.language import CONVENTIONS, Message, UserError
from transfo.questions.formats import words
from transfo.questions.formats.collector import PICTURE, Collector, Unplayable
from transfo.questions.formats.columns import Layout, SheetRow
from transfo.questions.formats.graded import NO_KEY
from transfo.questions.formats.keys import CIRCLED, KeyStyle, Readings, labelled_places, readings, unclear_key
from transfo.questions.formats.markup import asked_text, plain_text
from transfo.questions.formats.sheet_numbers import NumberCell, number_fields
from transfo.questions.marking import TRUTH_WORDS

NO_COLUMNS = Message(
    "The columns were not recognised. Head them: Question, Option A, Option B, Correct answer, or use the template."
)
_REPEATED = ("option", "wrong", "ignored")


class DateCell(str):
    """Excel turns 1/2 or 3-4 into a date without asking."""


@dataclass
class _Entry:
    row: SheetRow
    fields: dict[str, str]
    options: list[str]
    wrong: list[str]
    readings: Readings


def read_sheet(
    rows: Sequence[SheetRow], layout: Layout, found: Collector, name: object, pictures: Collection[int] = ()
) -> None:
    """`name` is what warnings call the sheet, and `pictures` are the numbers of the rows that have one."""
    body = [row for row in rows[layout.first_row :] if row.cells != layout.header and _has_content(row, layout)]
    found.expect(len(body))
    _note_layout(layout, found)
    lang = layout.lang if layout.lang not in ("", "en") else found.lang
    entries = [_entry(row, layout, lang) for row in body]
    convention = KeyStyle(
        (entry.readings for entry in entries), headers_count_from=layout.counts_from, only_numbers=layout.is_kahoot
    )
    for entry in entries:
        with found.entry(Message("{file}, row {number}", file=name, number=entry.row.number)):
            if entry.fields.get("picture") or entry.row.number in pictures:
                raise Unplayable(PICTURE)
            _check_cells(entry, layout, found)
            found.add({**_key(entry, convention, lang, found), **_wording_and_labels(entry.fields, found)})


def _has_content(row: SheetRow, layout: Layout) -> bool:
    """A template's unused rows have a number and a time limit, and nothing else."""
    cells = zip_longest(layout.roles, row.cells)
    return any(cell and role != "ignored" and (role or not cell.isdigit()) for role, cell in cells)


def _note_layout(layout: Layout, found: Collector) -> None:
    if not layout.header:
        found.note(Message("There is no header row. The columns were read as: question, options, right answer."))
    roles = layout.roles
    unused = [
        title[:40]
        for column, title in enumerate(layout.header)
        if title and (not roles[column] or (roles[column] in roles[:column] and roles[column] not in _REPEATED))
    ]
    if unused:
        found.note(Message("These columns are not used: {names}.", names=", ".join(unused)))


def _entry(row: SheetRow, layout: Layout, lang: str) -> _Entry:
    fields: dict[str, str] = {}
    lists: dict[str, list[str]] = {"option": [], "wrong": []}
    for role, cell in zip(layout.roles, row.cells, strict=False):
        if role in lists:
            lists[role].append(cell)
        else:
            fields.setdefault(role, cell)
    options = lists["option"]
    if len(layout.option_places) > 1:
        placed = dict(zip(layout.option_places, options, strict=False))
        options = [placed.get(place, "") for place in range(max(layout.option_places) + 1)]
    if layout.key_is_last and options:
        fields["key"] = options.pop()
    if layout.roles.count("option") == 1 and any(options):
        separator = next((mark for mark in (f"[{CIRCLED}]", r"\n", r"\|", ";") if re.search(mark, options[0])), ", ")
        options = [option.strip() for option in re.split(separator, options[0]) if option.strip()]
    key = _shown(fields.get("key", ""), lang)
    options, wrong = ([_shown(cell, lang) for cell in cells] for cells in (options, lists["wrong"]))
    return _Entry(row, fields, options, list(filter(None, wrong)), readings(key, options))


def _shown(cell: str, lang: str) -> str:
    return cell.replace(".", CONVENTIONS[lang].decimal_mark) if isinstance(cell, NumberCell) else cell


def _check_cells(entry: _Entry, layout: Layout, found: Collector) -> None:
    if layout.most_cells and len(entry.row.cells) > layout.most_cells:
        raise UserError(
            Message("The row has more cells than the header. Put quotation marks round a text with a comma.")
        )
    if not entry.fields.get("text"):
        raise UserError(Message("The text of the question is missing."))
    for cell in (entry.fields.get("key"), *entry.options):
        if isinstance(cell, DateCell):
            found.note(
                Message("A cell holds the date {date}. If you typed something else, format it as text.", date=cell)
            )


def _key(entry: _Entry, convention: KeyStyle, lang: str, found: Collector) -> dict[str, Any]:
    key, named_kind = entry.fields.get("key", ""), entry.fields.get("kind", "")
    kind = words.meaning_of("kinds", named_kind)[0]
    if kind == "unplayable":
        raise Unplayable(named_kind)
    if not key and kind == "text" and any(entry.options):
        return {"kind": "text", "accepted": [plain_text(option) for option in entry.options if option]}
    if not key and (kind not in ("", "open") or any(entry.options) or entry.wrong):
        raise UserError(NO_KEY)
    if kind == "truefalse" and key.casefold() in TRUTH_WORDS:
        return {"kind": kind, "correct": TRUTH_WORDS[key.casefold()]}
    if entry.wrong:
        options = [entry.readings.key, *entry.wrong]
        return {"kind": "choice", "options": [asked_text(option) for option in options], "correct": [0]}
    if any(entry.options) or kind == "choice":
        right = convention.places(entry.readings, found)
        filled = [place for place, option in enumerate(entry.options) if option]
        options = [asked_text(entry.options[place]) for place in filled]
        return {"kind": "choice", "options": options, "correct": [filled.index(place) for place in right]}
    return _typed_key(entry, kind, lang, found)


def _typed_key(entry: _Entry, kind: str, lang: str, found: Collector) -> dict[str, Any]:
    key = entry.fields.get("key", "")
    if kind == "open" or not key:
        if not (kind or entry.fields.get("explanation")):
            found.note(Message("There is no right answer, so this was read as an open question."))
        return {"kind": "open", "explanation": plain_text(key)}
    truths = TRUTH_WORDS | {"1": True, "0": False} if kind == "truefalse" else TRUTH_WORDS
    if kind in ("", "truefalse") and key.casefold() in truths:
        return {"kind": "truefalse", "correct": truths[key.casefold()]}
    if kind == "truefalse":
        raise unclear_key(key)
    if kind != "text" and (number := number_fields(entry.fields, lang, found, required=kind == "number")):
        return number
    if not kind and len(key) <= 2 and labelled_places(key):
        found.note(Message("There are no options, so “{key}” was read as an answer to be typed.", key=key))
    alternatives = re.split(r"\||\n" if kind else r"\||\n|;| / ", plain_text(entry.readings.key))
    return {"kind": "text", "accepted": [text.strip() for text in alternatives if text.strip()]}


def _wording_and_labels(fields: dict[str, str], found: Collector) -> dict[str, Any]:
    table: dict[str, Any] = {"text": asked_text(fields["text"])}
    for name in ("explanation", "hint", "source", "topic", "skill", "area"):
        if fields.get(name):
            table[name] = plain_text(fields[name])
    if not fields.get("id", "").isdigit():  # a running number would clash with another file's
        table["id"] = fields.get("id", "")
    table["box"] = fields.get("box", "").casefold() not in ("", "0", "no", "nie", "false")
    if level := fields.get("difficulty"):
        level = words.meaning_of("levels", level)[0] or re.sub(r"[.,]0+$", "", level)
        if level in ("1", "2", "3"):
            table["difficulty"] = int(level)
        else:
            found.note_once(Message("Here and below, a difficulty other than 1, 2 or 3 was read as 2."))
    return table
