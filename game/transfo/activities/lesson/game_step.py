"""The lesson's game: the ordinary table, with its position, rules, topics and clock already set."""

from contextlib import suppress
from dataclasses import replace

from transfo.activities.activity import Action, Effects, Timer
from transfo.activities.lesson.step import StepActivity, chip, unknown_action
from transfo.activities.specs import TableSpec
from transfo.course import Lesson, LessonAnswers, Step, load_answers
from transfo.course.answers import game_key
from transfo.course.assignment import assigned_table, assignment_key
from transfo.course.position import rules_of
from transfo.display.markup import Child, Element, h
from transfo.language import UserError
from transfo.storage import Store


class GameStep(StepActivity):
    def __init__(self, lesson: Lesson, step: Step, store: Store) -> None:
        super().__init__(lesson, step, store)
        assert lesson.setup
        self._setup = lesson.setup
        self._key = game_key(lesson.id)
        self._open_table()

    def follows(self, key: str) -> bool:
        return super().follows(key) or key in (self._key, assignment_key(self.lesson.id))

    def refresh(self) -> None:
        """New settings fill in the set-up screen, and never interrupt a game."""
        spec, saved = self._table_spec(), self.store.read(self._key)
        if saved != self._saved or (saved is None and spec != self._table.spec):
            self._open_table()
        elif spec != self._table.spec:
            self._table.spec = spec
            if self._table.form:
                self._open_table()
                self._table.handle(Action("new_game"))

    def _open_table(self) -> None:
        from transfo.activities.table import open_activity  # By far the largest import, and only this step needs it.

        self._table = open_activity(self._table_spec(), self.store)
        self._saved = self.store.read(self._key)

    def draw(self) -> Element:
        return h("div", super().draw() if self._setup.variants else None, self._table.draw(), data_step=self.step.id)

    def picture(self) -> Element:
        return self._table.picture()

    def has_unsaved_work(self) -> bool:
        return self._table.has_unsaved_work()

    def version(self) -> int | None:
        return self._table.version()

    def timer(self) -> Timer | None:
        return self._table.timer()

    def handle(self, action: Action) -> Effects | None:
        if action.name in ("variant", "set-aside"):
            super().handle(action)
            self.refresh()
            return None
        try:
            return self._table.handle(action)
        finally:
            self._saved = self.store.read(self._key)

    def act(self, action: Action, answers: LessonAnswers) -> None:
        if action.text("variant") not in self._setup.variants or not self._table.form:
            raise unknown_action()
        answers.table.variant = action.text("variant")

    def show(self, answers: LessonAnswers) -> Child:
        t, variants = self.t, self._setup.variants
        chosen = self._setup.variant_named(answers.table.variant)
        if not self._table.form:
            return h("p", t("Your table's rules: {rules}", rules=variants[chosen].title), cls="tf-muted")
        options = [chip(each.title, "variant", pressed=name == chosen, variant=name) for name, each in variants.items()]
        prompt = h("p", t("Which rules does your table play by? Ask your teacher."), cls="tf-lesson-prompt")
        return [prompt, h("div", options, cls="tf-row")]

    def _table_spec(self) -> TableSpec:
        setup = self._setup
        answers, assigned = LessonAnswers(self.lesson.id), {}
        # If either is damaged, its own step says so. The game can be played all the same.
        with suppress(UserError):
            answers = load_answers(self.store, self.lesson.id)
        with suppress(UserError):
            assigned = assigned_table(self.store, self.lesson.id)
        rules = {"minutes": setup.minutes} | rules_of(setup, answers.table.variant) | assigned.pop("rules", {})
        own = TableSpec(
            lang=self.lesson.lang,
            key=self._key,
            fixed=True,
            edition=setup.edition,
            start=dict(setup.start),
            topics=list(setup.topics),
            players=[student.name for student in answers.students if student.name][: len(setup.start["players"])],
            rules=rules,
        )
        return replace(own, **assigned)
