"""Transition's vote on the pot, one seat at a time, and its result."""

from transfo.activities.table.screens.carbon import outlook
from transfo.activities.table.screens.table_view import Panel, TableView
from transfo.display.board import draw_badge
from transfo.display.climate import CHOICE_NAMES
from transfo.display.markup import Child, Element, h
from transfo.engine.history import CHOICES, Choice, PotShared
from transfo.engine.vote import Vote, shares, towns_part


def ballot(view: TableView, step: Vote) -> Panel:
    """No choice is the green one: the table must not vote for anybody."""
    t, climate = view.t, view.climate
    assert climate
    title = t("Vote on the pot: {amount}", amount=view.money(climate.pot))
    told = h("p", outlook(view, climate), " ", t("A tie pays the dividend."))
    if view.acting is None:
        so_far = [h("li", view.who(seat), ": ", t.say(CHOICE_NAMES[choice])) for seat, choice in step.cast]
        return Panel(title, step.player, [told, h("ul", so_far) if so_far else None])
    choices = [view.move(_label(view, step, choice, climate.pot), "vote", choice=choice) for choice in CHOICES]
    return Panel(title, step.player, told, h("div", choices, cls="tf-ballot"))


def _label(view: TableView, step: Vote, choice: Choice, pot: int) -> Child:
    t, own = view.t, view.money(shares(view.engine, choice)[step.player])
    effects = {
        "dividend": t("Everyone gets {amount} in cash.", amount=own),
        "grants": t("Everyone gets {amount}, only for extra Investments.", amount=own),
        "town": t(
            "The mining town gets {part}, and the poorest the rest. Your share: {amount}.",
            part=view.money(towns_part(pot)),
            amount=own,
        ),
    }
    voters = [seat for seat, cast in step.cast if cast == choice]
    names = ", ".join(map(view.name, voters))
    hands = h("span", [draw_badge(seat) for seat in voters], role="img", aria_label=names) if voters else None
    return [h("span", t.say(CHOICE_NAMES[choice])), hands, " ", h("span", effects[choice], cls="tf-small")]


def result_notice(view: TableView, shared: PotShared, go_on: Element | None) -> Panel:
    t, amount = view.t, view.money(shared.amount)
    told = {
        "dividend": t("The pot of {amount} is paid out in equal parts.", amount=amount),
        "grants": t("The pot of {amount} pays for extra Investments, which you can make on your turn.", amount=amount),
        "town": t("The pot of {amount} goes to the mining town and the poorest Investors.", amount=amount),
    }
    return Panel(t.say(CHOICE_NAMES[shared.choice]), None, h("p", told[shared.choice]), go_on)
