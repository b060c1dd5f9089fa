"""What every step shares: the lesson's saved answers, read afresh for each drawing and each action."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any

from transfo.activities.activity import IN_MEMORY, Action, Activity, Effects
from transfo.course import Lesson, LessonAnswers, Step, load_answers, load_work
from transfo.course.answers import answers_key, finished_game_key, game_key, new_student_id, receipt_key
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
        self._seed_key = f"{IN_MEMORY}id-seed-{lesson.id}"
        if store.read(self._seed_key) is None:  # All steps must give a student who is not yet saved the same id.
            store.write(self._seed_key, new_student_id())

    @abstractmethod
    def show(self, answers: LessonAnswers) -> Child: ...

    def act(self, action: Action, answers: LessonAnswers) -> Effects | None:
        """Change the answers, which are then saved."""
        raise unknown_action()

    def draw(self) -> Element:
        try:
            content = self.show(self._load())
        except UserError as error:
            content = self._unreadable(error)
        return h("div", content, cls=f"tf-lesson tf-lesson-{self.step.kind} tf-stack", data_step=self.step.id)

    def handle(self, action: Action) -> Effects | None:
        if action.name == "set-aside":
            self._set_aside()
            return None
        return self.change(lambda answers: self.act(action, answers))

    def change(self, edit: Callable[[LessonAnswers], Effects | None]) -> Effects | None:
        answers, key = self._load(), answers_key(self.lesson.id)
        stored = self.store.read(key) or answers.to_json()
        effects = edit(answers)
        if answers.to_json() != stored:
            answers.owner = answers.owner or new_student_id()
            try:
                self.store.write(key, answers.to_json())
                self.store.write(self._seed_key, new_student_id())
            except UserError:
                if not (effects and (effects.download or effects.post)):  # A full disk must not hold a hand-in back.
                    raise
        return effects

    def is_finished(self) -> bool:
        """Whether going on is the thing to do next."""
        try:
            return self.has_all(self._load())
        except UserError:
            return False

    def has_all(self, answers: LessonAnswers) -> bool:
        return True

    def fills_the_screen(self) -> bool:
        return False

    def _load(self) -> LessonAnswers:
        return load_answers(self.store, self.lesson.id, self.store.read(self._seed_key) or "")

    def follows(self, key: str) -> bool:
        return key == answers_key(self.lesson.id)

    def _unreadable(self, error: UserError) -> Child:
        t, damaged = self.t, self._damaged()
        is_game = answers_key(self.lesson.id) not in damaged
        label = t("Put this game aside") if is_game else t("Put them aside and start again")
        return [
            h("p", t.say(error.message), cls="tf-notice", role="alert"),
            h("div", button(label, "set-aside"), cls="tf-row") if damaged else None,
        ]

    def _damaged(self) -> list[str]:
        """The keys of what cannot be read. A receipt goes with its answers, or a later hand-in replaces theirs."""
        lesson_id = self.lesson.id
        try:
            answers = self._load()
        except UserError:
            return [receipt_key(lesson_id), answers_key(lesson_id)]
        try:
            load_work(self.lesson, self.store, answers.table)
        except UserError:
            return [
                finished_game_key(lesson_id) if self.store.read(finished_game_key(lesson_id)) else game_key(lesson_id)
            ]
        return []

    def _set_aside(self) -> None:
        for key in self._damaged():
            if (text := self.store.read(key)) is not None:
                self.store.write(f"{key}-damaged-{new_student_id()}", text)
                self.store.delete(key)
