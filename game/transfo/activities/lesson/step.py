"""What every step shares: the lesson's saved answers, read afresh for each drawing and each action."""

from abc import abstractmethod
from typing import Any

from transfo.activities.activity import Action, Activity, Effects
from transfo.course import Lesson, LessonAnswers, Step, load_answers
from transfo.course.answers import answers_key, new_student_id
from transfo.display.markup import Child, Element, button, h
from transfo.language import Message, UserError, translator
from transfo.storage import Store


def unknown_action() -> UserError:
    return UserError(Message("That is not possible at this step."))


def chip(label: Child, action: str, *, pressed: bool, **values: Any) -> Element:
    """One of a row of buttons, of which the chosen one stays down."""
    element = button(label, action, cls="tf-lesson-chip", **values)
    element.set("aria-pressed", str(pressed).lower())
    return element


class StepActivity(Activity):
    """Keeps no answers of its own, so a deleted cell, a second copy or a restart loses nothing."""

    def __init__(self, lesson: Lesson, step: Step, store: Store) -> None:
        self.t = translator(lesson.lang)
        self.lesson = lesson
        self.step = step
        self.store = store
        self._id_seed = new_student_id()

    @abstractmethod
    def show(self, answers: LessonAnswers) -> Child: ...

    def act(self, action: Action, answers: LessonAnswers) -> Effects | None:
        """Change the answers, which are then saved."""
        raise unknown_action()

    def draw(self) -> Element:
        try:
            answers = load_answers(self.store, self.lesson.id, self._id_seed)
        except UserError as error:
            content = self._unreadable(error)
        else:
            content = self.show(answers)
        return h("div", content, cls=f"tf-lesson tf-lesson-{self.step.kind} tf-stack", data_step=self.step.id)

    def handle(self, action: Action) -> Effects | None:
        if action.name == "set-aside":
            self._set_aside()
            return None
        answers = load_answers(self.store, self.lesson.id, self._id_seed)
        key = answers_key(self.lesson.id)
        stored = self.store.read(key) or answers.to_json()
        effects = self.act(action, answers)
        if (text := answers.to_json()) != stored:
            try:
                self.store.write(key, text)
                self._id_seed = new_student_id()
            except UserError:
                if not (effects and (effects.download or effects.post)):  # A full disk must not hold a hand-in back.
                    raise
        return effects

    def follows(self, key: str) -> bool:
        return key == answers_key(self.lesson.id)

    def _unreadable(self, error: UserError) -> Child:
        t = self.t
        return [
            h("p", t.say(error.message), cls="tf-notice", role="alert"),
            h("div", button(t("Put them aside and start again"), "set-aside"), cls="tf-row"),
        ]

    def _set_aside(self) -> None:
        key = answers_key(self.lesson.id)
        if (text := self.store.read(key)) is not None:
            self.store.write(f"{key}-aside", text)
            self.store.delete(key)
