"""The teacher's page while the site is shared: the way in for the projector, the lesson, and the live report."""

from collections.abc import Callable, Sequence

from transfo.activities.activity import Action, Activity, Effects, Timer
from transfo.activities.assignment.editor import AssignmentEditor
from transfo.activities.report.class_report import ClassReport
from transfo.classroom.share.inbox import Inbox
from transfo.course import load_lesson
from transfo.course.assignment import Assignment
from transfo.display.choices import switch
from transfo.display.markup import Child, Element, button, h
from transfo.display.qr import qr_code
from transfo.language import Translator
from transfo.results.wording import attendance

LOOK_EVERY_MS = 2000


class TeacherDashboard(Activity):
    """`origins` gives the addresses by which students may reach this computer, the likeliest first."""

    def __init__(self, t: Translator, inbox: Inbox, origins: Callable[[], Sequence[str]]) -> None:
        self.t = t
        self._inbox = inbox
        self._origins = origins
        self._origin = ""
        self._tab = "lesson"
        self._seen = inbox.contents()
        self._setting = AssignmentEditor(t, first=inbox.assignment, on_set=self._set)
        self._report = ClassReport(t, inbox.folder, inbox.class_lists)
        if inbox.assignment:
            self._report.choose(inbox.assignment.lesson, inbox.assignment.group)

    def timer(self) -> Timer | None:
        return None if self._tab == "lesson" else Timer(LOOK_EVERY_MS, "look")

    def handle(self, action: Action) -> Effects | None:
        if action.name == "tab":
            self._tab, self._report.with_names = action.text("to"), False
            self._look()
        elif action.name == "look":
            self._look()
        elif action.name == "origin":
            self._origin = action.text("to")
        elif action.name == "change-code":
            self._inbox.change_code()
        elif self._tab == "lesson":
            return self._setting.handle(action)
        else:
            return self._handle_report(action)
        return None

    def _handle_report(self, action: Action) -> Effects | None:
        outcome = self._report.handle(action)
        if self._report.class_lists != self._inbox.class_lists:
            self._inbox.class_lists = dict(self._report.class_lists)
            self._inbox.save()
        return outcome

    def _set(self, assignment: Assignment) -> None:
        self._inbox.set_lesson(assignment)
        self._report.choose(assignment.lesson, assignment.group)
        self._tab = "joining"

    def _look(self) -> None:
        if (contents := self._inbox.contents()) != self._seen:
            self._report.read_folder()
            self._seen = contents

    def draw(self) -> Element:
        t, trouble = self.t, self._inbox.trouble
        tabs = {"lesson": t("Set a lesson"), "joining": t("Let students in"), "report": t("The class report")}
        numbered = {tab: f"{number}. {title}" for number, (tab, title) in enumerate(tabs.items(), 1)}
        bodies = {"lesson": self._setting.draw, "report": self._report.draw}
        return h(
            "div",
            h("nav", h("h1", "TRANSFO Classroom", cls="tf-unseen"), switch(t("Steps"), "tab", numbered, self._tab)),
            h("p", t.say(trouble), cls="tf-notice", role="alert") if trouble else None,
            h("div", bodies.get(self._tab, self._joining)(), id=f"tab-{self._tab}"),
            cls="tf-desk",
        )

    def _joining(self) -> Element:
        t, origins = self.t, self._origins()
        if not origins:
            return h("p", no_network(t), cls="tf-notice")
        origin = self._origin if self._origin in origins else origins[0]
        address, class_lesson = f"{origin}/{self._inbox.code}", self._report.class_lesson
        words = [
            self._lesson_title(),
            h("p", t("Scan the code, or type this into the browser's address bar:")),
            h("p", f"{origin}/", h("mark", self._inbox.code), cls="tf-desk-address"),
            h("p", t("Class code: {code}", code=self._inbox.code)),
            h(
                "p",
                attendance(t, class_lesson) if class_lesson else t("Nothing has been handed in yet."),
                cls="tf-muted",
            ),
        ]
        way_in = h(
            "div", h("div", words, cls="tf-stack"), qr_code(address, t("The link as a QR code")), cls="tf-desk-joining"
        )
        return h("div", way_in, h("div", self._help(origins, origin), cls="tf-desk-help"))

    def _lesson_title(self) -> Element:
        t, assignment = self.t, self._inbox.assignment
        if assignment is None:
            return h("p", t("No lesson is set yet, so this opens the first one."), cls="tf-notice")
        title = t.say(load_lesson(assignment.lesson, t.lang).full_title)
        return h("h2", title, f" · {assignment.group}" if assignment.group else None)

    def _help(self, origins: Sequence[str], origin: str) -> Element:
        t = self.t
        others: Child = [
            h("p", t("This computer has several addresses. Try another:")),
            switch(t("Addresses"), "origin", {each: each for each in origins}, origin),
        ]
        advice = t(
            "Students must be on the same network as this computer. If it asks whether Python may accept connections, "
            "allow it. Some school networks keep devices apart: then use a hotspot, or the published site and files."
        )
        code = [h("p", t("A new class code stops the old one from sending.")), button(t("New code"), "change-code")]
        body = [h("p", advice), others if len(origins) > 1 else None, h("div", code, cls="tf-row")]
        return h("details", h("summary", t("If students cannot get in")), h("div", body, cls="tf-stack"))


def no_network(t: Translator) -> str:
    return t("This computer is on no network. Connect it to the one that students use.")
