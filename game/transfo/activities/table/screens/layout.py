"""The table as a whole: the board, and inside it the players, the next step and what has just happened."""

from collections.abc import Callable
from typing import Any

from transfo.activities.table.screen_state import Sheet
from transfo.activities.table.screens import buying, console, ending, menu, notices, properties, trading, turn
from transfo.activities.table.screens.live_board import live_board
from transfo.activities.table.screens.log import feed, log_sheet
from transfo.activities.table.screens.meeting import meeting
from transfo.activities.table.screens.players import side
from transfo.activities.table.screens.table_view import Panel, TableView, opener
from transfo.display.board import SEAT_COLOURS, draw_badge, draw_die
from transfo.display.markup import Child, Element, button, h
from transfo.engine.history import Rolled
from transfo.language import Message, UserError

DECISIONS: dict[str, Callable[[TableView, Any], Panel]] = {
    "turn": turn.turn,
    "tax": turn.tax,
    "buy": buying.purchase,
    "auction": buying.auction,
    "question": meeting,
    "revitalise": properties.revitalisation,
    "debt": properties.debt,
    "trade": trading.reply,
    "transfer": trading.transfer,
}
SHEETS: dict[str, Callable[[TableView, int], Panel]] = {
    "deed": properties.deed_sheet,
    "player": properties.player_sheet,
    "offer": trading.offer_sheet,
    "log": log_sheet,
    "console": console.console,
    "correction": console.correction,
    "rules": menu.rules,
    "menu": menu.menu,
}
FINANCIERS_SHEETS = ("console", "correction")
LOOK_BACK_FOR_DICE = 60


def draw(view: TableView) -> Element:
    t = view.t
    if view.engine.outcome and not (view.screen.notices or view.sheet):
        return ending.results(view)
    sheets = {"console": t("Financier")} if view.referees else {}
    sheets |= {"log": t("Game log"), "rules": t("How to play"), "menu": t("Menu")}
    recent = None if view.sheet and view.sheet.name == "log" else feed(view)
    return h(
        "div",
        h("div", _sheet(view, view.sheet) if view.sheet else _next_step(view), recent, cls="tf-main"),
        side(view),
        h("div", [opener(label, sheet) for sheet, label in sheets.items()], cls="tf-tools"),
        live_board(view),
        cls="tf-play",
    )


def sheet_named(view: TableView, name: str, number: int) -> Sheet:
    """Refuses one that does not exist, or that is not this viewer's to open."""
    if name not in SHEETS or (name in FINANCIERS_SHEETS and not view.referees):
        raise UserError(Message("That is not possible at this step."))
    return Sheet(name, number)


def announcement(view: TableView, since: int) -> str:
    """For a screen reader: what has happened, and who must do what."""
    told = [line.text for line in view.narrator.lines(view.game.events, max(since, len(view.game.events) - 20))]
    if view.engine.outcome and not view.screen.notices:
        return " ".join([*told, ending.headline(view)])
    panel = _pending(view)
    told.append(panel.title if panel.seat is None else f"{view.name(panel.seat)}: {panel.title}")
    if view.screen.notices:  # The focus goes straight to its button, so its words would be missed.
        told.append(_words(panel))
    return " ".join(told)


def sheet_words(view: TableView) -> str:
    return _words(SHEETS[view.sheet.name](view, view.sheet.number)) if view.sheet else ""


def _words(panel: Panel) -> str:
    return " ".join(h("div", panel.body).itertext())


def _pending(view: TableView) -> Panel:
    game, decision = view.game, view.engine.decision
    if game.paused:
        return console.pause(view)
    if view.screen.notice:
        return notices.notice(view, view.screen.notice)
    assert decision is not None
    panel = DECISIONS[decision.kind](view, decision)
    if view.acting is not None or view.may("judge"):
        return panel
    t = view.t
    if game.bots[decision.player]:
        waiting = t("The bot is deciding…")
    elif decision.player in view.viewer.seats and game.moves_by_itself:
        waiting = t("The table is bidding for you…")
    else:
        waiting = t("Waiting for a move: {name}", name=view.name(decision.player))
    skip = button(t("Skip ahead"), "skip", primary=True) if game.moves_by_itself and view.referees else None
    return panel._replace(controls=[skip, h("span", waiting, cls="tf-muted")])


def _next_step(view: TableView) -> Element:
    return _card(view, _pending(view), _dice(view), "step")


def _sheet(view: TableView, sheet: Sheet) -> Element:
    back = button(["✕ ", view.t("Close")], "close", cls="tf-close")
    back.attrib |= {"data-escape": "", "data-focus": ""}
    return _card(view, SHEETS[sheet.name](view, sheet.number), back, "sheet")


def _card(view: TableView, panel: Panel, corner: Child, kind: str) -> Element:
    seat = panel.seat
    owner: Child = None if seat is None else [draw_badge(seat), h("span", view.name(seat), cls="tf-panel-name"), " "]
    # A new id gives a new element, which starts at the top and not where the last one was scrolled to.
    identity = "-".join(
        map(str, view.sheet or ("step", getattr(view.engine.decision, "kind", ""), len(view.screen.notices)))
    )
    return h(
        "section",
        h(
            "div",
            h("h2", owner, h("span", panel.title), data_autofocus=view.sheet is not None),
            corner,
            cls="tf-panel-head",
            style=None if seat is None else f"background:{SEAT_COLOURS[seat]}",
        ),
        h("div", panel.body, cls="tf-panel-body", tabindex=0, role="group", aria_label=panel.title, id=identity),
        h("div", panel.controls, cls="tf-panel-controls") if panel.controls is not None else None,
        cls=f"tf-panel tf-{kind}",
        id=kind,
    )


def _dice(view: TableView) -> Element | None:
    events = view.game.events
    for at in range(len(events) - 1, max(-1, len(events) - LOOK_BACK_FOR_DICE), -1):
        roll = events[at]
        if isinstance(roll, Rolled):
            if (roll.round, roll.player) != (view.engine.round, view.engine.turn.player):
                return None
            label = view.t("Dice: {first} and {second}", first=roll.first, second=roll.second)
            cls = "tf-dice tf-rolling" if at >= view.screen.fresh_from else "tf-dice"
            return h(
                "span",
                draw_die(roll.first),
                draw_die(roll.second),
                cls=cls,
                role="img",
                aria_label=label,
                id=f"dice-{at}",
            )
    return None
