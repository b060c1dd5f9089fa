"""The report as files to keep."""

from collections.abc import Callable
from typing import NamedTuple

from transfo.display.markup import h, page
from transfo.language import Translator
from transfo.results.games_csv import games_csv
from transfo.results.gradebook import gradebook_csv, gradebook_xlsx
from transfo.results.report import Report
from transfo.results.views import draw_debrief, draw_files, draw_lab_grid, draw_teacher_view
from transfo.storage.workbooks import XLSX_MIME


class Export(NamedTuple):
    mime: str
    make: Callable[[Translator, Report], bytes]


def _debrief_page(t: Translator, report: Report) -> bytes:
    title = t("Debrief to project")
    debriefs = [draw_debrief(t, class_lesson) for class_lesson in report.class_lessons]
    return page(title, h("div", h("h1", title), debriefs, cls="tf-report tf-stack tf-padded"), t.lang).encode()


def _teacher_page(t: Translator, report: Report) -> bytes:
    title = t("The teacher's view")
    views = [draw_teacher_view(t, class_lesson) for class_lesson in report.class_lessons]
    views += [*(draw_lab_grid(t, grid) for grid in report.labs), draw_files(t, report)]
    return page(title, h("div", h("h1", title), views, cls="tf-report tf-stack tf-padded"), t.lang).encode()


EXPORTS = {
    "debrief.html": Export("text/html", _debrief_page),
    "teacher.html": Export("text/html", _teacher_page),
    "gradebook.xlsx": Export(XLSX_MIME, gradebook_xlsx),
    "gradebook.csv": Export("text/csv", gradebook_csv),
    "games.csv": Export("text/csv", games_csv),
}
