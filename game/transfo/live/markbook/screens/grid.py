"""Students by lessons, and under it the class's list."""

from transfo.activities.activity import Action, Effects
from transfo.course.assignment import LONGEST_GROUP
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import Translator
from transfo.live.classes import SchoolClass
from transfo.live.markbook import people
from transfo.live.markbook.grades import StudentTerm
from transfo.live.markbook.printouts import percent_text
from transfo.live.markbook.screens.page import BookPage, danger
from transfo.live.markbook.screens.student import StudentPage
from transfo.live.markbook.term import Column, Term
from transfo.live.markbook.workbook import cell_notes
from transfo.live.school import School
from transfo.live.teacher import class_list
from transfo.live.teacher.class_list import ListEditor
from transfo.results.wording import score_text


class GridPage(BookPage):
    def __init__(self, t: Translator, school: School, group: SchoolClass) -> None:
        super().__init__(t, school, group)
        self._list = ListEditor(t, group)
        self._student: StudentPage | None = None

    @property
    def _opened(self) -> StudentPage | None:
        return self._student if self._student and self._student.student in self.group.in_order() else None

    def handle(self, action: Action) -> Effects | None:
        if action.name == "open-student":
            self._student = StudentPage(self.t, self.school, self.student_in(action))
        elif action.name == "back":
            self._student = None
        elif self._opened:
            return self._opened.handle(action)
        elif action.name in class_list.ACTIONS:
            self._list.handle(action)
        elif action.name == "rename-class":
            people.rename_class(self.school, self.group, action.text("name"))
        elif action.name == "delete-class":
            people.delete_class(self.school, self.group)
        return None

    def draw(self) -> Child:
        if self._opened:
            return self._opened.draw()
        t, group = self.t, self.group
        name = h(
            "input", type="text", name="name", value=group.name, maxlength=LONGEST_GROUP, aria_label=t("School class")
        )
        renaming = form(
            "rename-class", name, button(t("Rename"), "rename-class", submit=True), cls="tf-row", of=group.id
        )
        warning = t(
            "Its students, their work and their grades go for good, and so do the data folder's automatic copies."
        )
        listing = h("div", self._list.draw(), cls="tf-stack")
        return [
            self._grid(self.term()) if group.students else None,
            h(
                "details",
                h("summary", t("The class list")),
                listing,
                open=not group.students,
                id=f"list-{self._list.times_kept}",
            ),
            h("details", h("summary", t("Rename this class")), h("div", renaming)),
            danger(t, t("Delete this class"), warning, "delete-class", of=group.id),
        ]

    def _grid(self, term: Term) -> Child:
        t = self.t
        heads = [
            h("th", term.title(t, each, short=True), scope="col", title=term.title(t, each)) for each in term.columns
        ]
        head = h("tr", h("th", t("Student"), scope="col"), heads, h("th", t("Grade"), scope="col"))
        table = h(
            "table",
            h("thead", head),
            h("tbody", (self._row(term, each) for each in term.standings)),
            cls="tf-data tf-book-grid",
        )
        key = t("Points earned, without the first check and the game. ✎ marks a written answer that waits for you.")
        return [
            h("div", table, cls="tf-scroll", tabindex="0", role="group", aria_label=t("Students")),
            h("p", key, cls="tf-muted"),
        ]

    def _row(self, term: Term, standing: StudentTerm) -> Element:
        t, student = self.t, standing.student
        stray = (
            h("span", t("not on the list"), cls="tf-live-idle")
            if self.group.has_list and not student.is_listed
            else None
        )
        name = h("th", button(h("bdi", student.name), "open-student", student=student.id), stray, scope="row")
        percent = h("span", percent_text(t, standing.shown_percent), cls="tf-muted")
        grade = h("td", h("strong", standing.grade), " ", percent)
        return h("tr", name, (self._cell(term, standing, column) for column in term.columns), grade)

    def _cell(self, term: Term, standing: StudentTerm, column: Column) -> Element:
        cell, entry = term.cell(standing, column), standing.entries.get(column)
        is_unmarked = entry and entry.kind == "lesson" and any(entry.level(step) is None for step in entry.written)
        score = score_text(cell.score) if cell.score or (entry and not cell.is_absent) else None
        notes = [h("span", note) for note in cell_notes(self.t, term, standing, column)]
        look = "tf-book-owed" if cell.is_owed else "tf-book-absent" if cell.is_absent else None
        return h("td", score, " ✎" if is_unmarked else None, notes, cls=look)
