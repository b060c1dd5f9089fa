"""“Start afresh”, which clears a shared computer for the next class."""

from transfo.activities.activity import Action, Effects
from transfo.course import Lesson, clear_lesson, lesson_ids
from transfo.display.markup import Element, button, h
from transfo.language import Translator
from transfo.storage import Store


def afresh_controls(t: Translator) -> Element:
    buttons = [
        button(t("Erase this lesson's answers and game"), "start-afresh"),
        button(t("Erase the work in all lessons"), "start-afresh", everything=True),
    ]
    warning = h("p", t("This clears the device for the next students, and cannot be undone. Hand in first."))
    body = h("div", warning, h("div", buttons, cls="tf-row"), cls="tf-stack")
    return h("details", h("summary", t("Start afresh")), body, id="afresh")


def start_afresh(t: Translator, store: Store, lesson: Lesson, action: Action) -> Effects:
    for lesson_id in lesson_ids() if action.values.get("everything") else [lesson.id]:
        clear_lesson(store, lesson_id)
    return Effects(announce=t("The work is erased."))
