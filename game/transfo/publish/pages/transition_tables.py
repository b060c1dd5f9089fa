"""The tables of Transition's rules page, which the box prints too."""

from transfo.display.climate import price_table, tonnes_table
from transfo.display.markup import Element, h
from transfo.editions import Edition
from transfo.engine import Rules, climate
from transfo.engine.engine import rulebook
from transfo.language import Translator
from transfo.publish.pages.page import unsearched

LENGTHS = range(3, climate.ROUNDS + 1)  # in rounds


def tables(t: Translator, edition: Edition) -> dict[str, Element]:
    return {
        "hands": _hands(t, edition),
        "tonnes": tonnes_table(t),
        "budgets": _budgets(t),
        "prices": price_table(t, edition.currency),
    }


def on_a_page(t: Translator, edition: Edition, name: str) -> Element:
    return unsearched(h("div", tables(t, edition)[name], cls="tf-root"))


def _budgets(t: Translator) -> Element:
    rows = {seats: [t.number(climate.budget_for(seats, rounds)) for rounds in LENGTHS] for seats in climate.ALLOWANCES}
    return _by_players(t, t("The carbon budget in tonnes, by the number of rounds"), [*LENGTHS], rows)


def _hands(t: Translator, edition: Edition) -> Element:
    book, places = rulebook(edition, Rules(transition=True)), range(max(climate.ALLOWANCES))
    rows = {}
    for seats in climate.ALLOWANCES:
        dealt = sorted(book.deal([*range(seats)], 0))
        rows[seats] = [", ".join(str(square) for square, owner in dealt if owner == place) for place in places]
    return _by_players(t, t("The squares dealt, by place in the order of play"), [place + 1 for place in places], rows)


def _by_players(t: Translator, caption: str, columns: list[int], rows: dict[int, list[str]]) -> Element:
    head = h("tr", h("th", t("Players"), scope="col"), [h("th", column, scope="col") for column in columns])
    body = [h("tr", h("th", seats, scope="row"), [h("td", cell) for cell in cells]) for seats, cells in rows.items()]
    # The class keeps the site's theme from wrapping it as one of its own tables.
    return h("table", h("caption", caption), h("thead", head), h("tbody", body), cls="tf-schedule")
