"""The end of a game of Transition: the budget, and what each player emitted, paid and gained."""

from transfo.activities.table.screens.table_view import TableView
from transfo.analysis.statements import carbon_account, emitted_by_round
from transfo.display.charts import line_chart
from transfo.display.climate import draw_track, tonnes
from transfo.display.markup import Element, h
from transfo.engine.climate import Climate


def carbon_results(view: TableView) -> Element | None:
    t, climate = view.t, view.climate
    if climate is None:
        return None
    emitted = emitted_by_round(view.engine)
    chart = line_chart(
        t,
        t("Emissions so far, by round"),
        [(t("Emitted so far"), emitted), (t("Carbon budget"), [climate.budget] * len(emitted))],
        x_label=t("Round"),
        format=lambda amount: tonnes(t, round(amount)),
        height=170,
    )
    accounts = h(
        "div",
        h("p", h("strong", f"CO₂ {t.number(climate.emitted)} / {tonnes(t, climate.budget)}")),
        draw_track(climate.emitted, climate.budget),
        h("div", _accounts(view, climate), cls="tf-scroll", tabindex=0, role="group", aria_label=t("Carbon budget")),
        h(
            "p",
            t("Paid: the carbon price, damage and Investments. Gained: the sites' earnings and money from the pot."),
            cls="tf-small",
        ),
        cls="tf-card tf-carbon-result",
    )
    return h("div", accounts, h("div", chart, cls="tf-card"), cls="tf-columns")


def _accounts(view: TableView, climate: Climate) -> Element:
    t, rows = view.t, []
    for row in view.engine.standings():
        paid, gained = carbon_account(view.engine.ledger, row.player)
        cells = [tonnes(t, climate.emitted_by[row.player]), view.money(paid), view.money(gained)]
        rows.append(
            h("tr", h("th", view.who(row.player), scope="row"), [h("td", cell, cls="tf-number") for cell in cells])
        )
    heads = [h("th", text, scope="col", cls="tf-end") for text in (t("Emitted"), t("Paid in all"), t("Gained"))]
    return h("table", h("thead", h("tr", h("th", t("Player"), scope="col"), heads)), h("tbody", rows), cls="tf-data")
