"""The mark book's tab: a class, one of its pages, and what is common to all classes."""

from datetime import date

from transfo.activities.activity import Action, Effects, File
from transfo.activities.lesson.step import unknown_action
from transfo.course.assignment import LONGEST_GROUP
from transfo.display.choices import drop_zone, switch
from transfo.display.markup import Child, Element, button, form, frozen, h
from transfo.language import Message, Translator, UserError
from transfo.language.names import name_order, tidy_name
from transfo.live.classes import SchoolClass
from transfo.live.markbook import backup
from transfo.live.markbook.grades import scale_of
from transfo.live.markbook.screens import arrivals
from transfo.live.markbook.screens.arrivals import Arrivals
from transfo.live.markbook.screens.elsewhere import ElsewherePage
from transfo.live.markbook.screens.grading import GradingPage
from transfo.live.markbook.screens.grid import GridPage
from transfo.live.markbook.screens.marking import MarkingPage
from transfo.live.markbook.screens.page import BookPage
from transfo.live.markbook.screens.testing import ExamsPage
from transfo.live.register import Row
from transfo.live.school import School

_PAGES: dict[str, type[BookPage]] = {
    "students": GridPage,
    "marking": MarkingPage,
    "elsewhere": ElsewherePage,
    "tests": ExamsPage,
    "grades": GradingPage,
}


class MarkBook:
    def __init__(self, t: Translator, school: School) -> None:
        self.t, self._school = t, school
        self._arrivals = Arrivals(t, school)
        self._page_name = "students"
        self._page: BookPage | None = None
        self._to_restore: list[Row] | None = None
        self._drawn: tuple[int, Element] | None = None  # With the count of changes.

    @property
    def page(self) -> BookPage | None:
        """Another window may have deleted the class."""
        classes = self._school.classes.values()
        if not (self._page and self._page.group in classes):
            self.turn_to(next(iter(classes), None))
        return self._page

    def turn_to(self, group: SchoolClass | None) -> None:
        if group and group.record.scale is None:  # Or its grades would change with the dashboard's language.
            group.record.scale = scale_of(group, self.t.lang)
            group.changed()
        self._page, self._drawn = _PAGES[self._page_name](self.t, self._school, group) if group else None, None

    def handle(self, action: Action) -> Effects | None:
        school, page, self._drawn = self._school, self.page, None
        match action.name:
            case "class":
                self.turn_to(school.classes.get(action.text("to")))
            case "page" if page and action.text("to") in _PAGES:
                self._page_name = action.text("to")
                self.turn_to(page.group)
            case "add-class":
                if not (name := tidy_name(action.text("name"))[:LONGEST_GROUP]):
                    raise UserError(Message("Type a name first."))
                self._page_name = "students"
                self.turn_to(school.class_named(name))
            case "back-up":
                return Effects(download=File(f"transfo-backup-{date.today()}.sqlite3", backup.back_up(school)))
            case "read-backup":
                for file in action.files("files")[:1]:
                    self._to_restore = backup.rows_in(school, file.content, file.name)
            case "restore":
                if self._to_restore is not None and action.values.get("on") is True:
                    backup.restore(school, self._to_restore)
                self._to_restore = None
            case name if name in arrivals.ACTIONS:
                return self._arrivals.handle(action)
            case _ if page:
                return page.handle(action)
            case _:
                raise unknown_action()
        return None

    def draw(self) -> Element:
        page = self.page
        if self._drawn is None or self._drawn[0] != self._school.changes.count:
            self._drawn = self._school.changes.count, frozen(self._draw(page))
        return self._drawn[1]

    def _draw(self, page: BookPage | None) -> Element:
        t = self.t
        groups = sorted(self._school.classes.values(), key=lambda group: name_order(group.name))
        classes = {group.id: group.name or t("No name") for group in groups}
        name = h(
            "input",
            type="text",
            name="name",
            maxlength=LONGEST_GROUP,
            size=6,
            aria_label=t("The class's name, such as 2B"),
        )
        adding = form("add-class", name, button(t("Add a class"), "add-class", submit=True), cls="tf-row")
        titles = {
            "students": t("Students"),
            "marking": t("Written answers"),
            "elsewhere": t("Work for home"),
            "tests": t("Tests"),
            "grades": t("Grades"),
        }
        shown = [
            switch(t("Mark book"), "page", titles, self._page_name),
            h("div", page.draw(), cls="tf-stack", id=f"book-{page.group.id}-{self._page_name}"),
        ] if page else None  # fmt: skip
        return h(
            "div",
            h(
                "div",
                switch(t("School class"), "class", classes, page.group.id) if page else None,
                adding,
                cls="tf-row tf-live-spread",
            ),
            self._arrivals.waiting(),
            shown,
            [self._arrivals.dropping(), self._data()] if self._page_name in ("students", "elsewhere") else None,
            cls="tf-book tf-stack tf-padded",
        )

    def _data(self) -> Element:
        t, rows = self.t, self._to_restore
        restoring: Child = drop_zone(t("To restore a backup, drop it here"), "read-backup")
        if rows is not None:
            classes, students = (sum(row.table == table for row in rows) for table in ("classes", "students"))
            asking = t(
                "This backup has classes: {classes}, students: {students}. It will take the place of all that is here.",
                classes=classes,
                students=students,
            )
            answers = [
                button(t("Restore it"), "restore", cls="tf-bad", on=True),
                button(t("Cancel"), "restore", on=False),
            ]
            restoring = h("div", h("p", asking), answers, cls="tf-notice tf-row")
        body = [
            h("p", t("Students' work is kept in {folder}.", folder=self._school.register.path.parent)),
            h("div", button(t("Download a backup of everything"), "back-up")),
            restoring,
        ]
        return h("details", h("summary", t("Backup")), h("div", body, cls="tf-stack"), id="backup")
