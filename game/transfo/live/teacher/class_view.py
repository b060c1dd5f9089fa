"""The open lesson on the dashboard."""

from transfo.activities.activity import Action, Effects, Timer
from transfo.activities.assignment.screens import own_questions
from transfo.activities.specs import TableSpec
from transfo.activities.table.table import TableActivity
from transfo.display.markup import Child, Element, button, h
from transfo.hosting import Viewer
from transfo.language import Translator
from transfo.live.content import markable
from transfo.live.lesson import LiveLesson
from transfo.live.school import Room
from transfo.live.table import LiveTable
from transfo.live.teacher import class_list, student_sheet
from transfo.live.teacher.class_list import ListEditor
from transfo.live.teacher.quiz_panel import RoundForm
from transfo.live.teacher.steering import SidePanel, controls, dealing, steer
from transfo.live.teacher.student_sheet import StudentSheet
from transfo.live.teacher.tables import draw_tables
from transfo.live.way_in import Addresses, joining_help, way_in


class Financier(TableActivity):
    """The teacher at one table, with no seat."""

    def __init__(self, t: Translator, table: LiveTable) -> None:
        super().__init__(Viewer("financier", t.lang), table.slot, TableSpec(fixed=True))
        self.table = table


class ClassView:
    def __init__(self, t: Translator, room: Room, lesson: LiveLesson, addresses: Addresses) -> None:
        self.t, self.lesson, self._room, self._addresses = t, lesson, room, addresses
        self.opened: StudentSheet | RoundForm | Financier | None = None
        self._guide = SidePanel(t, lesson)
        self._list = ListEditor(t, lesson.group)

    def timer(self) -> Timer | None:
        return self.opened.timer() if isinstance(self.opened, Financier) else None

    def version(self) -> int | None:
        return self.opened.version() if isinstance(self.opened, Financier) else None

    def handle(self, action: Action) -> Effects | None:
        t, lesson, opened = self.t, self.lesson, self.opened
        if action.name == "close-sheet":
            self.opened = None
        elif isinstance(opened, Financier | RoundForm):
            effects = opened.handle(action)
            self.opened = None if action.name == "start-quiz" else opened
            return effects
        elif action.name == "student":
            who = lesson.roll.by_id.get(action.text("participant")) or lesson.group.students.get(action.text("student"))
            self.opened = StudentSheet(t, lesson, who) if who else None
        elif action.name == "table" and (table := lesson.seating.by_number.get(action.whole_number("number"))):
            self.opened = Financier(t, table)
        elif action.name == "quiz-form":
            self.opened = RoundForm(t, lesson)
        elif action.name in student_sheet.ACTIONS and opened:
            if not opened.who.is_deleted:
                opened.handle(action)
            self.opened = None
        elif action.name in class_list.ACTIONS:
            self._list.handle(action)
        else:
            steer(lesson, action)
        return None

    def draw(self) -> Element:
        t, lesson, opened = self.t, self.lesson, self.opened
        if isinstance(opened, Financier):
            title = h("h2", t("Table {number}", number=opened.table.number))
            back = h("div", button(["‹ ", t("Back to the class")], "close-sheet"), title, cls="tf-row tf-live-bar")
            return h("div", back, opened.draw(), cls="tf-live-financier", id="financier")
        if isinstance(opened, RoundForm):
            return h("div", opened.draw(), cls="tf-padded", id="quiz-form")
        side = opened.draw() if opened and not opened.who.is_deleted else self._guide.draw()
        room = [self._way_in(), self._count(), draw_tables(t, lesson), dealing(t, lesson), self._folds()]
        return h(
            "div",
            h("div", h("h2", lesson.title(t)), controls(t, lesson), cls="tf-row tf-live-spread tf-live-bar"),
            h("div", h("div", room, cls="tf-stack"), h("aside", side, cls="tf-stack"), cls="tf-live-class"),
            id="class",
        )

    def _way_in(self) -> Child:
        lesson = self.lesson
        is_lobby = not (lesson.progress.step or lesson.progress.quiz)
        return way_in(self.t, self._addresses.origin, self._room.code, None) if is_lobby else None

    def _count(self) -> Element:
        t, joined = self.t, self.lesson.roll.joined
        here = t("Connected: {here} of {count}", here=sum(each.is_connected for each in joined), count=len(joined))
        asking = ", ".join(each.name for each in joined if each.record.wants_help)
        return h(
            "div",
            h("h3", here),
            h("span", f"{self._addresses.origin}/", h("strong", self._room.code), cls="tf-muted"),
            h(
                "div",
                h("span", t("wants help"), ": ", h("bdi", asking), cls="tf-live-help") if asking else None,
                role="status",
            ),
            cls="tf-row",
        )

    def _folds(self) -> Child:
        t, lesson, addresses = self.t, self.lesson, self._addresses
        count = len(lesson.group.listed)
        state = t.plural("{n} student", "{n} students", count) if count else t("none, so students type their names")
        listing = h(
            "details",
            h("summary", t("The class list"), ": ", state),
            h("div", self._list.draw(), cls="tf-stack"),
            id=f"list-{self._list.times_kept}",
        )
        new_code = t("A new class code keeps newcomers out. Those who are in stay in.")
        helping = joining_help(t, addresses, new_code)
        back = (
            h("div", button(t("Let removed devices in again"), "let-removed-in")) if lesson.progress.removed else None
        )
        folds = [own_questions(t, markable(lesson.plan)), listing, helping, back]
        return h("div", folds, cls="tf-stack tf-live-folds", id="folds")
