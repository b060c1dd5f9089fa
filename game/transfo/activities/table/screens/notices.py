"""What must not go by unread: a card, an answer, an arrest, a bankruptcy."""

from dataclasses import replace

from transfo.activities.table.screens.carbon import threshold_notice
from transfo.activities.table.screens.console import overrule_button
from transfo.activities.table.screens.meeting import meeting_name
from transfo.activities.table.screens.table_view import Panel, TableView
from transfo.activities.table.screens.voting import result_notice
from transfo.display.board import draw_card
from transfo.display.markup import Element, button, h
from transfo.display.question import reveal
from transfo.engine import history
from transfo.questions import Answer


def notice(view: TableView, event: history.Event) -> Panel:
    t, edition = view.t, view.edition
    go_on = None if view.shares_room else button(t("Play on"), "continue", primary=True)
    match event:
        case history.CardDrawn(_, seat, index):
            card = edition.cards[index]
            deck = next((place.name for place in edition.squares if place.kind == card.deck), card.title)
            return Panel(t.pick(deck), seat, draw_card(t, edition, card), go_on)
        case history.Answered(_, seat, kind):
            return _answer(view, seat, kind, go_on)
        case history.ThresholdCrossed(_, crossed):
            return threshold_notice(view, crossed, go_on)
        case history.PotShared():
            return result_notice(view, event, go_on)
        case history.Jailed(_, seat, cause):
            why = (
                t("Too many doubles in one turn.")
                if cause == "doubles"
                else t("You landed on the square that locks you up.")
            )
            way_out = t("Next turn, roll a double or pay {amount} to leave.", amount=view.money(view.engine.book.fine))
            return Panel(t("Locked up"), seat, view.beside_picture(edition.jail, f"{why} {way_out}"), go_on)
    assert isinstance(event, history.WentBankrupt)
    told = t(
        "{name} cannot pay {amount} and goes bankrupt.", name=view.name(event.player), amount=view.money(event.debt)
    )
    return Panel(t("Bankruptcy"), event.player, h("p", told), go_on)


def _answer(view: TableView, seat: int, kind: str, go_on: Element | None) -> Panel:
    t, stake = view.t, view.book.stake
    # The others may have played on while this viewer was reading.
    since = sum(isinstance(view.game.events[at], history.Answered) for at in view.screen.notices)
    asked = view.session.asked[-since]
    title = f"{meeting_name(view, kind)} · {view.money(stake if asked.correct else -stake, signed=True)}"
    question, answer = view.translated(asked.question), replace(asked.answer, correct=asked.correct)
    overruled = asked.correct != asked.answer.correct
    if overruled:  # What was given would not fit the verdict beside it.
        answer = replace(answer, given=None)
    body = [h("p", t("The Financier has overruled the marking."), cls="tf-muted") if overruled else None]
    shown: Answer | None = answer
    if view.own_answers and seat not in view.viewer.seats:
        shown = view.own_answers.answer_to(len(view.session.asked) - since, question.id)
    overrule = overrule_button(view, "tf-quiet") if view.referees and since == 1 else None
    return Panel(
        title,
        seat,
        [body, reveal(t, question, shown)],
        [each for each in (go_on, overrule) if each is not None] or None,
    )
