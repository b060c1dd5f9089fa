"""The report on the screen. It opens on the view with no names, since a projector may be on."""

from collections.abc import Container, Sequence
from pathlib import PurePath

from transfo.activities.activity import Action, Activity, Effects, File
from transfo.activities.report.source import ReportSource
from transfo.display.choices import drop_zone, switch, toggle
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import Message, Translator, UserError
from transfo.results.class_list import group_key
from transfo.results.exports import EXPORTS
from transfo.results.report import ClassLesson
from transfo.results.views import draw_debrief, draw_files, draw_lab_grid, draw_teacher_view
from transfo.results.views.debrief import typed_words
from transfo.results.wording import class_lesson_title


def words_to_pass(t: Translator, typed: Sequence[str], passed: Container[str]) -> Element | None:
    """Each sends `pass` with its `words`."""
    switches = [toggle(h("bdi", words), "pass", is_on=words in passed, words=words) for words in typed]
    asking = h("p", t("Students typed these. The class sees only those that you press."), cls="tf-muted")
    return h("div", asking, h("div", switches, cls="tf-row"), cls="tf-stack tf-typed-words") if typed else None


class ClassReport(Activity):
    """One window's view of its source."""

    def __init__(self, t: Translator, source: ReportSource) -> None:
        self.t = t
        self.source = source
        self.with_names = False
        self._chosen: tuple[str, str] | None = None  # A lesson and a class.
        self._drawn: tuple[object, Child] = None, None  # What the last drawing was of, and itself.

    def choose(self, lesson_id: str, group: str) -> None:
        self._chosen = lesson_id, group

    @property
    def class_lesson(self) -> ClassLesson | None:
        """The chosen one, which may have no results yet, or else the last in the course."""
        if self._chosen is None:
            return self.source.report.class_lessons[-1] if self.source.report.class_lessons else None
        lesson_id, group = self._chosen
        of_lesson = [
            class_lesson for class_lesson in self.source.report.class_lessons if class_lesson.lesson == lesson_id
        ]
        named = (class_lesson for class_lesson in of_lesson if group_key(class_lesson.group) == group_key(group))
        return next(named, of_lesson[0] if len(of_lesson) == 1 and not group else None)

    def handle(self, action: Action) -> Effects | None:
        if action.name == "view":
            self.with_names = action.text("to") == "teacher"
        elif action.name == "class-lesson":
            lesson_id, _, group = action.text("to").partition("/")
            self.choose(lesson_id, group)
        elif action.name == "download" and action.text("name") in EXPORTS:
            export = EXPORTS[action.text("name")]
            return Effects(download=File(action.text("name"), export.make(self.t, self.source.report), export.mime))
        elif action.name == "add":
            return self._add(action.files("files"))
        elif action.name == "class-list" and self.class_lesson:
            if files := action.files("list"):
                return self._take_list(files[0])
            self.source.set_class_list(self.class_lesson.group, action.text("names"))
        elif action.name == "pass":
            self.source.pass_words(str(action.values.get("words")), on=action.values.get("on") is True)
        elif action.name == "clear":
            self.source.forget_dropped()
            self.with_names = False
            self._chosen = self._chosen if self.source.folder else None
        elif action.name == "read-again":
            self.source.read_folder()
        elif action.name != "fullscreen":
            raise UserError(Message("That is not possible at this step."))
        return None

    def _add(self, files: list[File]) -> Effects:
        """A workbook is no results file, and can only be meant as the class list."""
        lists = [file for file in files if self.class_lesson and file.name.lower().endswith(".xlsx")]
        if len(files) == len(lists) == 1:
            return self._take_list(files[0])
        return Effects(announce=self.t("Results files found: {count}.", count=self.source.add(files)))

    def _take_list(self, file: File) -> Effects:
        from transfo.results.class_list_file import class_list_in  # slow to import, and seldom needed

        assert self.class_lesson
        # Only the names are kept: a register's export has birthdays and addresses too.
        names = class_list_in(file.content, PurePath(file.name)).names
        self.source.set_class_list(self.class_lesson.group, "\n".join(names))
        self.with_names = True
        return Effects(announce=self.t.plural("{n} student", "{n} students", len(names)))

    def draw(self) -> Element:
        t, report, class_lesson = self.t, self.source.report, self.class_lesson
        titles = {each.id: class_lesson_title(t, each) for each in report.class_lessons}
        to_choose = len(titles) > 1 or (titles and class_lesson is None)
        return h(
            "div",
            self._controls() if titles or report.labs else None,
            switch(t("Lesson"), "class-lesson", titles, class_lesson.id if class_lesson else "") if to_choose else None,
            self._view(class_lesson) if class_lesson else self._without_a_lesson(),
            [draw_lab_grid(t, grid) for grid in report.labs] if self.with_names else None,
            self._files(),
            cls="tf-report tf-stack tf-padded",
        )

    def _without_a_lesson(self) -> Element:
        t = self.t
        if not self.source.report.labs:
            return h("p", t("Nothing has been handed in yet."), cls="tf-lesson-prompt")
        if not self.with_names:
            return h("p", t("Labs have been handed in. They are in the teacher's view."), cls="tf-lesson-prompt")
        labels = {"gradebook.xlsx": t("Gradebook (XLSX)"), "teacher.html": t("Save this view")}
        return h("div", (button(label, "download", name=name) for name, label in labels.items()), cls="tf-row")

    def _controls(self) -> Element:
        t = self.t
        views = {"debrief": t("Debrief to project"), "teacher": t("The teacher's view, with names")}
        fullscreen = button(t("Full screen"), "fullscreen")
        fullscreen.set("data-fullscreen", "")
        chosen = "teacher" if self.with_names else "debrief"
        return h(
            "div", switch(t("The class report"), "view", views, chosen), fullscreen, cls="tf-row tf-report-controls"
        )

    def _view(self, class_lesson: ClassLesson) -> Child:
        t, passed = self.t, self.source.passed
        if self._drawn[0] != (shown := (class_lesson, self.with_names, passed)):
            if self.with_names:
                self._drawn = shown, [self._for_teacher(class_lesson), draw_teacher_view(t, class_lesson)]
            else:
                self._drawn = shown, draw_debrief(t, class_lesson, passed)
        return self._drawn[1]

    def _for_teacher(self, class_lesson: ClassLesson) -> Element:
        t = self.t
        labels = {
            "gradebook.xlsx": t("Gradebook (XLSX)"),
            "gradebook.csv": t("Gradebook (CSV)"),
            "games.csv": t("All games, without names (CSV)"),
            "teacher.html": t("Save this view"),
            "debrief.html": t("Save the debrief"),
        }
        names = h("textarea", self.source.class_lists.get(class_lesson.group, ""), name="names", rows=5)
        asked = t("One student a line, or register numbers such as 1-30. You can paste from a spreadsheet.")
        file = h("label", t("Or choose a file"), h("input", type="file", name="list"), cls="tf-button tf-drop-button")
        use = h("div", h("button", t("Show who is missing"), type="submit", cls="tf-button"), file, cls="tf-row")
        listing = form(
            "class-list", h("label", asked, names, cls="tf-field"), use, cls="tf-stack", of=class_lesson.group
        )
        return h(
            "div",
            h("div", (button(label, "download", name=name) for name, label in labels.items()), cls="tf-row"),
            h("details", h("summary", t("The class list")), listing),
            words_to_pass(t, typed_words(t, class_lesson), self.source.passed),
            cls="tf-stack",
            id="for-teacher",
        )

    def _files(self) -> Element:
        t, report = self.t, self.source.report
        if self.with_names or not (report.class_lessons or report.labs or self.source.folder):
            left_out = draw_files(t, report)
        else:
            note = t("Files skipped: {count}. The teacher's view lists them.", count=len(report.skipped))
            left_out = h("p", note if report.skipped else None, cls="tf-muted")
        folder = h("input", type="file", name="files", webkitdirectory=True)
        buttons = [
            form("add", h("label", t("Choose a whole folder"), folder, cls="tf-button tf-drop-button")),
            button(t("Read the folder again"), "read-again") if self.source.folder else None,
            button(t("Forget the dropped files"), "clear") if self.source.dropped.files else None,
        ]
        return h(
            "div",
            left_out,
            drop_zone(t("Drop the students' files or a zip here, or press to choose them"), "add", several=True),
            h("div", buttons, cls="tf-row"),
            h("p", t("The files are read where this page runs, and are sent nowhere else."), cls="tf-muted"),
            cls="tf-stack tf-report-adding",
            id="files",
        )
