"""What the mark book's pages share."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from transfo.activities.activity import Action, Effects, File
from transfo.activities.lesson.step import unknown_action
from transfo.course import lesson_ids, load_lesson
from transfo.display.markup import Child, Element, button, h
from transfo.language import Translator
from transfo.live.classes import SchoolClass, Student
from transfo.live.markbook.term import Term
from transfo.live.school import School


class BookPage(ABC):
    """One class's, in one window."""

    def __init__(self, t: Translator, school: School, group: SchoolClass) -> None:
        self.t, self.school, self.group = t, school, group

    @abstractmethod
    def draw(self) -> Child: ...

    @abstractmethod
    def handle(self, action: Action) -> Effects | None: ...

    def term(self) -> Term:
        return Term(self.school, self.group, self.t.lang)

    def student_in(self, action: Action, field: str = "student") -> Student:
        if student := self.group.students.get(action.text(field)):
            return student
        raise unknown_action()

    def download(self, what: str, ending: str, content: bytes, mime: str) -> Effects:
        """Only letters and digits of the class's name go into the file's."""
        name = "-".join(filter(None, ["transfo", "".join(filter(str.isalnum, self.group.name)), what]))
        return Effects(download=File(f"{name}.{ending}", content, mime))


def lesson_ticks(t: Translator, ticked: Collection[str]) -> Element:
    """Sends `lessons`."""
    boxes = [
        h(
            "label",
            h("input", type="checkbox", name="lessons", value=each.id, checked=each.id in ticked),
            f"{each.number}. {each.title}",
        )
        for each in (load_lesson(lesson_id, t.lang) for lesson_id in lesson_ids())
    ]
    return h("fieldset", h("legend", t("Lessons")), h("div", boxes, cls="tf-book-ticks"))


def ticked_lessons(action: Action) -> list[str]:
    return [lesson_id for lesson_id in lesson_ids() if lesson_id in action.texts("lessons")]


def danger(t: Translator, summary: str, warning: str, action: str, **values: str) -> Element:
    """Folded away, so that it takes two presses."""
    confirm = h("div", button(t("Yes, delete for good"), action, cls="tf-bad", **values))  # type: ignore[arg-type]
    return h(
        "details",
        h("summary", summary),
        h("div", h("p", warning), confirm, cls="tf-stack"),
        id=f"{action}-{'-'.join(values.values())}",
    )
