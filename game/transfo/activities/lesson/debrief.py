"""The group's own numbers, beside what they predicted. Until they have any, a labelled sample."""

from transfo.activities.lesson.step import StepActivity
from transfo.course import LessonAnswers, Work, load_work
from transfo.course.answers import game_key
from transfo.display.markup import Child, Element, h


def whose_numbers(work: Work) -> Element:
    t = work.t
    if work.is_sample and work.lesson.setup:
        label = t("This is a sample game, played by bots. Your own game will appear here once you start it.")
    elif work.is_sample:
        label = t("This is a sample. Your own numbers will appear here once you begin.")
    elif not work.lesson.setup:
        label = t("These are your own numbers.")
    elif work.game.decision:
        label = t("This is your game so far.")
    else:
        label = t("This is your finished game.")
    return h("p", label, cls="tf-notice tf-lesson-sample" if work.is_sample else "tf-muted")


class Debrief(StepActivity):
    def follows(self, key: str) -> bool:
        return super().follows(key) or key == game_key(self.lesson.id)

    def show(self, answers: LessonAnswers) -> Child:
        work = load_work(self.lesson, self.store, answers.table).or_sample()
        is_first = self.step == self.lesson.steps_of("debrief")[0]
        return [whose_numbers(work), self._prediction(work) if is_first else None, work.draw(self.step.id)]

    def _prediction(self, work: Work) -> Element:
        t = self.t
        rows = []
        for step in self.lesson.steps_of("prediction"):
            chosen = work.prediction(step.id)
            guess = t("No prediction was made.") if chosen is None else step.options[chosen]
            rows.append(h("div", h("dt", t("Your prediction")), h("dd", h("span", step.prompt), h("strong", guess))))
        happened = t("In the sample") if work.is_sample else t("What happened")
        rows.append(h("div", h("dt", happened), h("dd", h("strong", work.outcome()))))
        return h("dl", rows, cls="tf-lesson-compare")
