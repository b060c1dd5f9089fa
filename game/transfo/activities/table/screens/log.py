"""The last few things that happened, and the whole log a page at a time."""

from transfo.activities.table.screens.table_view import Panel, TableView, opener
from transfo.bots.move import explain_move
from transfo.display.board import draw_badge
from transfo.display.log import Line
from transfo.display.markup import Element, h

FEED_LINES = 4
FEED_EVENTS = 12
PAGE_EVENTS = 60


def feed(view: TableView) -> Element:
    """Newest first. The last move's lines are all there, so that no payment goes by unexplained."""
    game = view.game
    lines = view.narrator.lines(game.events, len(game.events) - FEED_EVENTS)
    lines = [line for line in lines if getattr(game.events[line.at], "reason", "") != "opening"]
    fresh = sum(line.at >= view.screen.fresh_from for line in lines)
    return h("ul", [_item(view, line) for line in lines[::-1][: max(fresh, FEED_LINES)]], cls="tf-log tf-feed")


def rent_paid(view: TableView) -> list[Element]:
    """For when a notice leaves no room for the feed: it explains its own payment, but not the rent that followed."""
    events = view.game.events
    lines = view.narrator.lines(events, max(view.screen.fresh_from, len(events) - FEED_EVENTS))
    return [h("p", line.text, cls="tf-small") for line in lines if getattr(events[line.at], "reason", "") == "rent"][
        -1:
    ]


def log_sheet(view: TableView, page: int) -> Panel:
    t, events = view.t, view.game.events
    page = min(page, len(events) // PAGE_EVENTS)
    stop = len(events) - page * PAGE_EVENTS
    lines = view.narrator.lines(events, stop - PAGE_EVENTS, stop)
    pages = [opener(t("Earlier"), "log", page + 1)] if stop > PAGE_EVENTS else []
    pages += [opener(t("Later"), "log", page - 1)] if page else []
    return Panel(
        t("Game log"), None, h("ul", [_item(view, line) for line in reversed(lines)], cls="tf-log"), pages or None
    )


def _item(view: TableView, line: Line) -> Element:
    remark = view.game.remarks.get(line.at)
    return h(
        "li",
        h("span", cls="tf-badge") if line.seat is None else draw_badge(line.seat),
        h("span", line.text, [" ", h("q", explain_move(view.t, remark, view.edition.currency))] if remark else None),
        cls="tf-fresh" if line.at >= view.screen.fresh_from else None,
    )
