"""The report on the screen. It opens on the view with no names, since a projector may be on."""

from collections.abc import Mapping
from pathlib import Path

from transfo.activities.activity import Action, Activity, Effects, File
from transfo.display.choices import drop_zone, switch
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import Message, Translator, UserError
from transfo.results.class_list import ClassList, name_key
from transfo.results.collecting import Collection
from transfo.results.exports import EXPORTS
from transfo.results.report import ClassLesson, make_report
from transfo.results.views import draw_debrief, draw_files, draw_teacher_view
from transfo.results.wording import class_lesson_title


class ClassReport(Activity):
    def __init__(self, t: Translator, folder: Path | None = None, class_lists: Mapping[str, str] | None = None) -> None:
        self.t = t
        self.class_lists = dict(class_lists or {})  # As typed, by the class's name.
        self.with_names = False
        self._folder = folder
        self._in_folder = Collection()
        self._dropped = Collection()
        self._chosen: tuple[str, str] | None = None  # A lesson and a class.
        self._drawings: dict[tuple[str, bool], Element] = {}
        self.read_folder()

    def read_folder(self) -> None:
        found = Collection()
        if self._folder:
            found.add_path(self._folder)
        self._in_folder = found
        self._make()

    def choose(self, lesson_id: str, group: str) -> None:
        self._chosen = lesson_id, group

    @property
    def class_lesson(self) -> ClassLesson | None:
        """The chosen one, which may have no results yet, or else the last in the course."""
        if self._chosen is None:
            return self._report.class_lessons[-1] if self._report.class_lessons else None
        lesson_id, group = self._chosen
        of_lesson = [class_lesson for class_lesson in self._report.class_lessons if class_lesson.lesson == lesson_id]
        named = (class_lesson for class_lesson in of_lesson if name_key(class_lesson.group) == name_key(group))
        return next(named, of_lesson[0] if len(of_lesson) == 1 and not group else None)

    def handle(self, action: Action) -> Effects | None:
        if action.name == "view":
            self.with_names = action.text("to") == "teacher"
        elif action.name == "class-lesson":
            lesson_id, _, group = action.text("to").partition("/")
            self.choose(lesson_id, group)
        elif action.name == "download" and action.text("name") in EXPORTS:
            export = EXPORTS[action.text("name")]
            return Effects(download=File(action.text("name"), export.make(self.t, self._report), export.mime))
        elif action.name == "add":
            return self._add(action.files("files"))
        elif action.name == "class-list" and self.class_lesson:
            ClassList(action.text("names"))  # Refuses one that is too long before it replaces the last.
            self.class_lists[self.class_lesson.group] = action.text("names")
            self._make()
        elif action.name == "clear":
            self._dropped, self.with_names = Collection(), False
            self._chosen = self._chosen if self._folder else None
            self._make()
        elif action.name == "read-again":
            self.read_folder()
        elif action.name != "fullscreen":
            raise UserError(Message("That is not possible at this step."))
        return None

    def _add(self, files: list[File]) -> Effects:
        grown = self._dropped + Collection()
        for file in files:
            grown.add_file(file.name, file.content)
        found = len(grown.results) - len(self._dropped.results)
        self._dropped = grown
        self._make()
        return Effects(announce=self.t("Results files found: {count}.", count=found))

    def _make(self) -> None:
        lists = {group: ClassList(typed) for group, typed in self.class_lists.items()}
        self._report = make_report(self._in_folder + self._dropped, lists)
        self._drawings.clear()

    def draw(self) -> Element:
        t, report, class_lesson = self.t, self._report, self.class_lesson
        titles = {each.id: class_lesson_title(t, each) for each in report.class_lessons}
        to_choose = len(titles) > 1 or (titles and class_lesson is None)
        return h(
            "div",
            self._controls() if titles else None,
            switch(t("Lesson"), "class-lesson", titles, class_lesson.id if class_lesson else "") if to_choose else None,
            self._view(class_lesson)
            if class_lesson
            else h("p", t("Nothing has been handed in yet."), cls="tf-lesson-prompt"),
            self._files(),
            cls="tf-report tf-stack tf-padded",
        )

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
        t, key = self.t, (class_lesson.id, self.with_names)
        if key not in self._drawings:
            drawing = draw_teacher_view(t, class_lesson) if self.with_names else draw_debrief(t, class_lesson)
            self._drawings[key] = drawing
        return [self._for_teacher(class_lesson) if self.with_names else None, self._drawings[key]]

    def _for_teacher(self, class_lesson: ClassLesson) -> Element:
        t = self.t
        labels = {
            "gradebook.xlsx": t("Gradebook (XLSX)"),
            "gradebook.csv": t("Gradebook (CSV)"),
            "teacher.html": t("Save this view"),
            "debrief.html": t("Save the debrief"),
        }
        names = h("textarea", self.class_lists.get(class_lesson.group, ""), name="names", rows=5)
        asked = t("One student a line, or register numbers such as 1-30. You can paste from a spreadsheet.")
        use = h("div", h("button", t("Show who is missing"), type="submit", cls="tf-button"))
        listing = form(
            "class-list", h("label", asked, names, cls="tf-field"), use, cls="tf-stack", of=class_lesson.group
        )
        return h(
            "div",
            h("div", (button(label, "download", name=name) for name, label in labels.items()), cls="tf-row"),
            h("details", h("summary", t("The class list")), listing),
            cls="tf-stack",
            id="for-teacher",
        )

    def _files(self) -> Element:
        t, report = self.t, self._report
        if self.with_names or not (report.class_lessons or self._folder):
            left_out = draw_files(t, report)
        else:
            note = t("Files skipped: {count}. The teacher's view lists them.", count=len(report.skipped))
            left_out = h("p", note if report.skipped else None, cls="tf-muted")
        folder = h("input", type="file", name="files", webkitdirectory=True)
        buttons = [
            form("add", h("label", t("Choose a whole folder"), folder, cls="tf-button tf-drop-button")),
            button(t("Read the folder again"), "read-again") if self._folder else None,
            button(t("Forget the dropped files"), "clear") if self._dropped.files else None,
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
