"""The table says what it expects, before it sees."""

from transfo.activities.activity import Action, Effects
from transfo.activities.lesson.step import StepActivity, chip, unknown_action
from transfo.course import LessonAnswers
from transfo.course.answers import game_key
from transfo.course.progress import has_seen_result
from transfo.display.markup import Child, h
from transfo.language import Message, UserError

_KEPT = Message("You have begun, so your prediction stays as it is.")
_TOO_LATE = Message("You have begun, so it is too late to predict.")


class Prediction(StepActivity):
    _may_predict = True  # As it was last drawn. Until then, the game's first move matters to it.

    def follows(self, key: str) -> bool:
        return super().follows(key) or (key == game_key(self.lesson.id) and self._may_predict)

    def has_all(self, answers: LessonAnswers) -> bool:
        return self.step.id in answers.table.predictions or has_seen_result(self.lesson, self.store, answers.table)

    def act(self, action: Action, answers: LessonAnswers) -> Effects:
        option = action.whole_number("option")
        if action.name != "predict" or not 0 <= option < len(self.step.options):
            raise unknown_action()
        if has_seen_result(self.lesson, self.store, answers.table):
            raise UserError(_KEPT if self.step.id in answers.table.predictions else _TOO_LATE)
        answers.table.predictions[self.step.id] = option
        return Effects(announce=self.t("Answer saved."))

    def invitation(self) -> str:
        return self.t("Agree on one answer for your table. It is not marked.")

    def show(self, answers: LessonAnswers) -> Child:
        chosen = answers.table.predictions.get(self.step.id)
        options = [chip(option, "predict", pressed=n == chosen, option=n) for n, option in enumerate(self.step.options)]
        t = self.t
        self._may_predict = not has_seen_result(self.lesson, self.store, answers.table)
        if chosen is None and not self._may_predict:
            note = h("p", t.say(_TOO_LATE), cls="tf-muted")
        elif chosen is None:
            note = h("p", self.invitation(), cls="tf-muted")
        else:
            note = h("p", "✓ ", t("Saved. You will compare it with what really happens."), cls="tf-good")
        return [h("p", self.step.prompt, cls="tf-lesson-prompt"), h("div", options, cls="tf-row"), note]
