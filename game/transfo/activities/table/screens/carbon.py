"""Transition at the table: the budget that is always in view, its sheet, and what a site does to it."""

from transfo.activities.table.screens.table_view import Panel, TableView, opener
from transfo.display.board.deed import LabelledValues, draw_figures
from transfo.display.climate import draw_track, price_table, tonnes, tonnes_table
from transfo.display.markup import Element, h
from transfo.engine.climate import (
    EARNINGS,
    THRESHOLDS,
    TONNES,
    Climate,
    cut_by_next,
    damage_to,
    saving_from,
    thresholds_crossed,
    tonnes_of,
)


def gauge(view: TableView) -> Element | None:
    t, climate = view.t, view.climate
    if climate is None:
        return None
    label = [
        h("span", f"CO₂ {t.number(climate.emitted)} / {tonnes(t, climate.budget)}"),
        draw_track(climate.emitted, climate.budget, climate.forecast),
        h("span", f"{view.money(climate.price)}/t" if climate.price else "", " ›"),
    ]
    return opener(label, "carbon", cls="tf-carbon")


def outlook(view: TableView, climate: Climate) -> str:
    t, gap = view.t, climate.forecast - climate.budget
    if gap > 0:
        return t("At this rate the budget is overshot by {amount}.", amount=tonnes(t, gap))
    return t("At this rate the budget holds, with {amount} to spare.", amount=tonnes(t, -gap))


def carbon_sheet(view: TableView, _: int) -> Panel:
    t, climate, engine = view.t, view.climate, view.engine
    if climate is None:
        return Panel(t("Carbon budget"), None, h("p", t("Only a game of Transition has a carbon budget.")))
    figures: LabelledValues = [(t("The pot"), view.money(climate.pot))] if climate.price else []
    for player, grant in zip(engine.players, climate.grants, strict=True):
        granted = [" · ", t("grant: {amount}", amount=view.money(grant))] if grant else None
        figures.append((view.who(player.seat), [_a_round(view, tonnes_of(engine, player)), granted]))
    crossed = thresholds_crossed(climate.emitted, climate.budget)
    body = [
        None if engine.outcome else h("p", h("strong", outlook(view, climate))),
        price_table(t, view.edition.currency, engine.round) if climate.price else None,
        draw_figures(figures),
        tonnes_table(t),
        h("p", t("If time is called early, the budget shrinks to that of the rounds played."), cls="tf-small"),
        [h("p", _damage(view, stage), cls="tf-bad" if stage == crossed else None) for stage in _stages()],
    ]
    return Panel(t("Carbon budget"), None, body)


def threshold_notice(view: TableView, crossed: int, go_on: Element | None) -> Panel:
    title = view.t("Heat and drought") if crossed == 1 else view.t("Storms and floods")
    return Panel(title, None, h("p", _damage(view, crossed)), go_on)


def _stages() -> range:
    return range(1, len(THRESHOLDS) + 1)


def _damage(view: TableView, crossed: int) -> str:
    return view.t(
        "With {share} of the budget gone, each site costs its owner {amount} a round, or {less} with an eco-house.",
        share=view.t.percent(THRESHOLDS[crossed - 1] / 100),
        amount=view.money(damage_to("social", 0, crossed)),
        less=view.money(damage_to("social", 1, crossed)),
    )


def _a_round(view: TableView, amount: int) -> str:
    return view.t("{amount} a round", amount=tonnes(view.t, amount))


def site_figures(view: TableView, square: int) -> LabelledValues:
    """For a deed, and for one who is about to buy it."""
    if view.climate is None:
        return []
    emits = TONNES[view.edition.squares[square].group][view.engine.deeds[square].level]
    return [(view.t("Each round"), f"{view.money(EARNINGS, signed=True)}, {tonnes(view.t, emits)} CO₂")]


def cut(view: TableView, square: int) -> int:
    """The tonnes a round that one more Investment would save. In any other game, none."""
    return cut_by_next(view.edition.squares[square].group, view.engine.deeds[square].level) if view.climate else 0


def gain(view: TableView, square: int) -> str:
    t, saved = view.t, cut(view, square)
    told = t("Cuts emissions by {amount} a round.", amount=tonnes(t, saved))
    if money := saving_from(view.engine, saved):
        return told + " " + t("By the end that saves you {amount}.", amount=view.money(money))
    return told
