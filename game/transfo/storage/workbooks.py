"""Excel workbooks in which a text stays a text. openpyxl is slow to import, so that waits until it is needed."""

import io
from collections.abc import Mapping, Sequence

XLSX_MIME = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

WorkbookRow = Sequence[str | float | None]

_NARROWEST_COLUMN, _WIDEST_COLUMN = 16, 60


def write_workbook(
    sheets: Mapping[str, Sequence[WorkbookRow]], *, heading_row: int = 1, frozen_columns: int = 0
) -> bytes:
    """Rows by the sheet's title. None leaves a cell alone, and "" makes an empty one for text to be typed in."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    wrapped = Alignment(wrap_text=True, vertical="top")
    # The text format keeps Excel from making a date of 1/2, or a formula of a cell that is edited.
    book.add_named_style(NamedStyle("text", Font(name="Calibri", size=11), alignment=wrapped, number_format="@"))
    white, green = Font(name="Calibri", size=11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor="17694A")
    book.add_named_style(NamedStyle("heading", white, green, alignment=wrapped))
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = f"{get_column_letter(frozen_columns + 1)}{heading_row + 1}"
        widths: dict[int, int] = {}
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if value is None:
                    continue
                cell = sheet.cell(number, column, None if value == "" else value)
                if isinstance(value, str):
                    cell.style = "heading" if number == heading_row else "text"
                    cell.data_type = "s" if value else "n"
                needed = 0 if number == heading_row else len(str(value).encode()) + 3  # Headings wrap.
                widths[column] = max(widths.get(column, _NARROWEST_COLUMN), min(needed, _WIDEST_COLUMN))
        for column, width in widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = width
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
