"""What the table stops to show before play goes on: a card, an answer, an arrest, a bankruptcy."""

from dataclasses import replace

from transfo.activities.table.screens.console import overrule_button
from transfo.activities.table.screens.meeting import meeting_name
from transfo.activities.table.screens.table_view import Panel, TableView
from transfo.display.board import draw_card
from transfo.display.markup import button, h
from transfo.display.question import reveal
from transfo.engine import history


def notice(view: TableView, event: history.Event) -> Panel:
    t, edition = view.t, view.edition
    go_on = button(t("Play on"), "continue", primary=True)
    match event:
        case history.CardDrawn(_, seat, index):
            card = edition.cards[index]
            deck = next((place.name for place in edition.squares if place.kind == card.deck), card.title)
            return Panel(t.pick(deck), seat, draw_card(t, edition, card), go_on)
        case history.Answered(_, seat, kind):
            asked, stake = view.session.asked[-1], view.engine.rules.stake
            title = f"{meeting_name(view, kind)} · {view.money(stake if asked.correct else -stake, signed=True)}"
            body = reveal(t, asked.question, replace(asked.answer, correct=asked.correct))
            return Panel(title, seat, body, [go_on, overrule_button(view, "tf-quiet")])
        case history.Jailed(_, seat, cause):
            why = (
                t("Too many doubles in one turn.")
                if cause == "doubles"
                else t("You landed on the square that locks you up.")
            )
            way_out = t("Next turn, roll a double or pay {amount} to leave.", amount=view.money(view.engine.book.fine))
            return Panel(t("Locked up"), seat, view.beside_deed(edition.jail, h("p", why), h("p", way_out)), go_on)
    assert isinstance(event, history.WentBankrupt)
    told = t(
        "{name} cannot pay {amount} and goes bankrupt.", name=view.name(event.player), amount=view.money(event.debt)
    )
    return Panel(t("Bankruptcy"), event.player, h("p", told), go_on)
