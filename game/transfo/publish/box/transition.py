"""Transition on paper: one sheet to keep the carbon on, and one of rules."""

from transfo.display.markup import Child, Element, h
from transfo.editions import Edition
from transfo.engine import climate
from transfo.language import Translator
from transfo.publish.box.rules import rules_sheet
from transfo.publish.pages.transition_tables import tables

SQUARE = 10  # tonnes
TRACK = 1200  # tonnes: past the largest budget of a usual game


def sheets(t: Translator, edition: Edition) -> Child:
    table = tables(t, edition)
    first, second = (t.percent(percent / 100) for percent in climate.THRESHOLDS)
    track = h("div", [h("span", amount) for amount in range(SQUARE, TRACK + 1, SQUARE)], cls="box-track")
    how = t(
        "Circle your budget, and underline {first} and {second} of it. After each round, shade up to the total.",
        first=first,
        second=second,
    )
    carbon = h(
        "div",
        h("div", h("h2", t("Carbon track, in tonnes")), h("p", how)),
        track,
        _rounds(t, edition),
        h("div", table["budgets"], h("div", table["tonnes"]), cls="box-pair"),
        table["hands"],
        cls="box-carbon",
    )
    return [carbon, rules_sheet(t, edition, "transition")]


def _rounds(t: Translator, edition: Edition) -> Element:
    """A row for each round, to fill in."""
    seats = [t("Player {number}", number=seat + 1) for seat in range(max(climate.ALLOWANCES))]
    blanks = [*seats, t("Emitted so far"), t("The pot")]
    rows = [
        h(
            "tr",
            h("th", number, scope="row"),
            h("td", t.money(climate.price_in(number), edition.currency)),
            [h("td") for _ in blanks],
            h("td", t("Vote") if number % climate.VOTE_EVERY == 0 and number < climate.ROUNDS else ""),
        )
        for number in range(1, climate.ROUNDS + 1)
    ]
    head = h("tr", [h("th", title, scope="col") for title in (t("Round"), t("Price"), *blanks, "")])
    caption = h("caption", t("Tonnes emitted in each round"))
    return h("table", caption, h("thead", head), h("tbody", rows), cls="tf-schedule box-rounds")
