"""For the projector: one region to which all of a class's tables add, today and over the term."""

from datetime import date
from itertools import accumulate
from math import ceil

from transfo.display.board.skyline import STAGES, banner
from transfo.display.charts import column_chart
from transfo.display.climate import draw_track, tonnes
from transfo.display.markup import Child, Element, h
from transfo.engine.climate import Climate, warming
from transfo.language import Translator
from transfo.live.lesson import LiveLesson
from transfo.live.table import LiveTable

GOAL_A_TABLE = 100  # Investments that turn the region wholly green: a table makes about 13 in a lesson.


def climates(lesson: LiveLesson) -> dict[int, Climate]:
    """By table, for those that play Transition."""
    games = {table.number: table.game for table in lesson.seating.tables}
    return {number: climate for number, game in games.items() if game and (climate := game.engine.climate)}


def draw_region(t: Translator, lesson: LiveLesson) -> Element:
    term = [(each, made) for each in _term(lesson) if (made := _investments_by_table(each))]
    total = sum(sum(made.values()) for _, made in term)
    goal = GOAL_A_TABLE * max((len(made) for _, made in term), default=1)
    today = climates(lesson)
    emitted, budget = sum(each.emitted for each in today.values()), sum(each.budget for each in today.values())
    sky = banner("transfo", min(STAGES, ceil(STAGES * total / goal)), 200, warming(emitted, budget) if today else 0)
    progress = t("Our Investments so far: {count}. A wholly green region takes {goal}.", count=total, goal=goal)
    return h(
        "div",
        h("div", sky, h("div", h("h2", t("Our region")), h("p", progress)), cls="tf-hero"),
        h("div", _carbon(t, today, emitted, budget) if today else _today(t, lesson), _chart(t, term)),
        cls="tf-region",
    )


def _term(lesson: LiveLesson) -> list[LiveLesson]:
    """Lessons with no class name may have been anybody's."""
    return [each for each in lesson.school.lessons if each.group is lesson.group] if lesson.group.name else [lesson]


def _investments_by_table(lesson: LiveLesson) -> dict[int, int]:
    made = {table.number: _investments(table) for table in lesson.seating.tables}
    return {number: count for number, count in made.items() if count is not None}


def _investments(table: LiveTable) -> int | None:
    """None unless it has played TRANSFO. A past lesson's summary spares opening its game."""
    if (summary := table.record.summary) and summary.edition == "transfo":
        return sum(entry.reason == "build" for entry in summary.ledger)
    if not summary and (game := table.game) and game.engine.book.revitalises:
        return sum(entry.reason == "build" for entry in game.engine.ledger)
    return None


def _carbon(t: Translator, today: dict[int, Climate], emitted: int, budget: int) -> Element:
    def row(name: Child, emitted: int, budget: int, forecast: int) -> Element:
        figures = h("span", f"{t.number(emitted)} / {tonnes(t, budget)}", cls="tf-bad" if emitted > budget else None)
        return h("li", name, draw_track(emitted, budget, forecast), figures)

    whole = row(h("strong", t("Whole class")), emitted, budget, sum(each.forecast for each in today.values()))
    tables = [
        row(h("span", t("Table {number}", number=number)), each.emitted, each.budget, each.forecast)
        for number, each in today.items()
    ]
    return h("section", h("h3", t("Carbon budget")), h("ul", whole, tables, cls="tf-region-tracks"))


def _today(t: Translator, lesson: LiveLesson) -> Element | None:
    made = _investments_by_table(lesson)
    return _columns(t, t("Today's Investments, by table"), {str(number): count for number, count in made.items()})


def _chart(t: Translator, term: list[tuple[LiveLesson, dict[int, int]]]) -> Element | None:
    days = [date.fromtimestamp(lesson.progress.opened_at) for lesson, _ in term]
    labels = [t("{day}/{month}", day=day.day, month=day.month) for day in days]
    totals = accumulate(sum(made.values()) for _, made in term)
    return _columns(t, t("Our Investments over the term"), dict(zip(labels, totals, strict=True)))


def _columns(t: Translator, title: str, counts: dict[str, int]) -> Element | None:
    return column_chart(t, title, counts, [(t("Investments"), [*counts.values()])], height=170) if counts else None
