"""The table says what it expects, before it sees."""

from transfo.activities.activity import Action, Effects
from transfo.activities.lesson.step import StepActivity, chip, unknown_action
from transfo.course import LessonAnswers
from transfo.course.work import has_begun
from transfo.display.markup import Child, h
from transfo.language import Message, UserError


class Prediction(StepActivity):
    def act(self, action: Action, answers: LessonAnswers) -> Effects:
        option = action.whole_number("option")
        if action.name != "predict" or not 0 <= option < len(self.step.options):
            raise unknown_action()
        if self.step.id in answers.table.predictions and has_begun(self.lesson, self.store, answers.table):
            raise UserError(Message("You have begun, so your prediction stays as it is."))
        answers.table.predictions[self.step.id] = option
        return Effects(announce=self.t("Answer saved."))

    def show(self, answers: LessonAnswers) -> Child:
        chosen = answers.table.predictions.get(self.step.id)
        options = [chip(option, "predict", pressed=n == chosen, option=n) for n, option in enumerate(self.step.options)]
        t = self.t
        if chosen is None:
            note = h("p", t("Agree on one answer for your table. It is not marked."), cls="tf-muted")
        else:
            note = h("p", "✓ ", t("Saved. You will compare it with what really happens."), cls="tf-good")
        return [h("p", self.step.prompt, cls="tf-lesson-prompt"), h("div", options, cls="tf-row"), note]
