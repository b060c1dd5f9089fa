"""Reading an Excel workbook, in our layout, Kahoot's or a teacher's own."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, repeat
from typing import Any

from transfo.language import Message, UserError
from transfo.questions.formats.collector import MOST_BYTES, Collector
from transfo.questions.formats.columns import (
    MOST_COLUMNS,
    ROWS_BEFORE_HEADER,
    SheetRow,
    find_header,
    infer_layout,
    row_of,
)
from transfo.questions.formats.flat import digits
from transfo.questions.formats.sheet import NO_COLUMNS, DateCell, read_sheet
from transfo.questions.formats.sheet_numbers import NumberCell
from transfo.questions.formats.text import cleaned, unknown_format

_EXCEL_ROWS = 1_048_576


def read(content: bytes, found: Collector) -> None:
    try:
        pictures, has_formulas = _inspect(content, found)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl remarks on styles and extensions, which we do not need
            sheets = _sheets(content, has_formulas)
    except UserError:
        raise
    except Exception as error:  # a damaged workbook fails in zipfile, zlib, XML or openpyxl, each in its own way
        raise found.damaged("XLSX") from error
    layouts = {title: layout for title, rows in sheets.items() if (layout := find_header(rows))}
    layouts = layouts or {title: layout for title, rows in sheets.items() if (layout := infer_layout(rows))}
    if not layouts:
        raise found.refusal(NO_COLUMNS)
    if pictures and len(sheets) > 1:
        found.note(Message("The workbook has pictures, which the game does not show."))
    for title, rows in sheets.items():
        if title not in layouts:
            found.note(Message("No questions were recognised on the sheet “{title}”.", title=title))
        elif len(sheets) > 1:
            read_sheet(rows, layouts[title], found, f"{found.file} [{title}]")
        else:
            read_sheet(rows, layouts[title], found, found.file, pictures)


def _inspect(content: bytes, found: Collector) -> tuple[set[int], bool]:
    """Apply the limits before any parsing. Returns the rows that have a picture, and whether there are formulas."""
    pictures: set[int] = set()
    has_formulas = False
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
            cause = Message("Once unzipped, it is larger than the limit of {limit} MB.", limit=MOST_BYTES >> 20)
            raise found.refusal(cause)
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise unknown_format(found.file)
        for member in archive.infolist():
            with archive.open(member) as file:
                part = file.read(member.file_size)  # never more, whatever the member really holds
            if member.filename.startswith("xl/worksheets/"):
                found.expect(
                    sum(b"</v>" in row or b"</is>" in row for row in part.split(b"</row>")) - ROWS_BEFORE_HEADER
                )
                has_formulas = has_formulas or bool(re.search(rb"<(?:\w+:)?f[ >]", part))
            elif member.filename.startswith("xl/drawings/"):
                for anchor in re.split(rb"<(?:\w+:)?from>", part)[1:]:
                    if b"blip" in anchor and (row := re.search(rb"row>(\d{1,7})<", anchor)):
                        pictures.add(int(row[1]) + 1)
    return pictures, has_formulas


def _sheets(content: bytes, has_formulas: bool) -> dict[str, list[SheetRow]]:
    from openpyxl import load_workbook

    values = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    formulas = load_workbook(io.BytesIO(content), read_only=True) if has_formulas else None
    sheets = {
        sheet.title: list(_rows(sheet, formulas[sheet.title] if formulas else None))
        for sheet in values.worksheets
        if sheet.sheet_state == "visible"
    }
    return {title: rows for title, rows in sheets.items() if rows}


def _rows(values: Any, formulas: Any) -> Iterator[SheetRow]:
    def cells_of(sheet: Any) -> Iterator[Any]:
        sheet.reset_dimensions()  # some programs write a wrong size
        return islice(sheet.iter_rows(max_col=MOST_COLUMNS), _EXCEL_ROWS)

    previous = None
    typed_rows = cells_of(formulas) if formulas else repeat(())
    for number, (cells, typed) in enumerate(zip(cells_of(values), typed_rows, strict=False), 1):
        if cells is previous:  # openpyxl hands out one tuple for all of the rows that the file leaves out
            continue
        previous = cells
        if typed:
            # A formula that was never worked out, or failed, is a text that happens to begin with "=".
            cells = [
                b if a.data_type == "e" or (a.value is None and a.data_type != "str") else a
                for a, b in zip(cells, typed, strict=True)
            ]
        if row := row_of(number, ["" if cell.value is None else _text(cell) for cell in cells]):
            yield row


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        is_share = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")
        return NumberCell(digits(value * 100) + "%" if is_share else digits(value))
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DateCell(str(value).removesuffix(" 00:00:00"))
    return str(cleaned(str(value).replace("_x000D_", ""))).strip()
