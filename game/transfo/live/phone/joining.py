"""Saying who you are, and in which language you read."""

from transfo.activities.activity import Action
from transfo.course.answers import LONGEST_NAME
from transfo.display.choices import switch
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import CONVENTIONS, Translator
from transfo.live.classes import Student
from transfo.live.lesson import LiveLesson


def languages(t: Translator) -> Element:
    return switch(t("Language"), "language", {lang: known.name for lang, known in CONVENTIONS.items()}, t.lang)


def name_picker(t: Translator, lesson: LiveLesson) -> Child:
    """Sends `join`. A name that has been taken keeps its place, so that none moves under a finger."""
    field = h("input", type="text", name="name", maxlength=LONGEST_NAME, autocapitalize="words", enterkeyhint="go")
    label = h("label", h("span", t("Your name, or your number in the register")), field, cls="tf-field")
    typing = form("join", label, button(t("Join"), "join", primary=True, submit=True), cls="tf-stack")
    if not lesson.group.listed:
        return typing
    free, taken = lesson.roll.free_names(), t("Somebody has taken this name. If it is yours, tell the teacher.")
    names = [
        button(h("bdi", student.name), "join", why_not=None if student in free else taken, student=student.id)
        for student in lesson.group.listed
    ]
    other = h("details", h("summary", t("I am not on the list")), typing)
    return [h("div", names, cls="tf-live-names", role="group", aria_label=t("The class list")), other]


def student_in(action: Action, lesson: LiveLesson) -> Student:
    return lesson.group.students.get(action.text("student")) or lesson.roll.student_called(action.text("name"))
