"""Each player works out amounts from their own game. It is practice, and goes into no report."""

from transfo.activities.activity import Action, Effects
from transfo.activities.lesson.debrief import ResultStep, whose_numbers
from transfo.activities.lesson.step import unknown_action
from transfo.course import LessonAnswers, Work, load_work
from transfo.course.answers import game_key
from transfo.course.panels import columns
from transfo.display.markup import Child, Element, form, h
from transfo.display.question import verdict_text
from transfo.language import Message, UserError
from transfo.questions import read_number


class Accounts(ResultStep):
    def follows(self, key: str) -> bool:
        return super().follows(key) or key.startswith(game_key(self.lesson.id))

    def act(self, action: Action, answers: LessonAnswers) -> Effects:
        work, player = load_work(self.lesson, self.store, answers.table), action.whole_number("player")
        if action.name != "check" or not 0 <= player < len(work.game.players):
            raise unknown_action()
        wanted = {
            _blank(work, player, n): amount for n, (_, amount) in enumerate(work.sheet(self.step.id, player).blanks)
        }
        typed = {name: read_number(action.text(name), self.t.lang) for name in wanted if action.text(name)}
        if not typed:
            raise UserError(Message("Type an answer first."))
        others = {
            name: value for name, value in answers.table.settings.get(self.step.id, {}).items() if name not in wanted
        }
        answers.table.settings[self.step.id] = others | typed
        return Effects(announce=verdict_text(self.t, typed == wanted))

    def show(self, answers: LessonAnswers) -> Child:
        work = load_work(self.lesson, self.store, answers.table)
        if instead := self.held_back(work):
            return instead
        if not work.is_sample and work.game.decision:
            return h("p", self.t("This step opens when your game is over."), cls="tf-muted")
        return [whose_numbers(work), columns(self._sheet(work, player) for player in range(len(work.game.players)))]

    def _sheet(self, work: Work, player: int) -> Element:
        t, sheet = self.t, work.sheet(self.step.id, player)
        typed = work.table.settings.get(self.step.id, {})
        rows = []
        for number, (label, amount) in enumerate(sheet.blanks):
            name = _blank(work, player, number)
            given = typed.get(name)
            value = "" if given is None else t.number(given)
            field = h("input", type="text", name=name, value=value, size=7, aria_invalid=given not in (None, amount))
            rows.append(h("label", h("span", label), field, self._verdict(given, amount), cls="tf-lesson-blank"))
        check = h("div", h("button", t("Check my sums"), type="submit", cls="tf-button"), cls="tf-row")
        return form("check", sheet.shown, rows, check, cls="tf-card tf-stack", player=player)

    def _verdict(self, given: float | None, amount: int) -> Element:
        if given is None:
            return h("span")
        right = given == amount
        sign, look = ("✓", "tf-good") if right else ("✗", "tf-bad")
        return h("strong", sign, cls=look, role="img", aria_label=verdict_text(self.t, right))


def _blank(work: Work, player: int, number: int) -> str:
    """What was typed about the sample must not turn up beside the real game."""
    return f"{'sample' if work.is_sample else 'own'}-{player}-{number}"
