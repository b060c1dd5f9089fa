"""The board of a game in play. A tile is drawn once for each of its states, so a click redraws almost nothing."""

import json
from functools import lru_cache

from transfo.activities.table.screens.table_view import TableView
from transfo.display.board import draw_board, draw_symbol
from transfo.display.board.colours import DEEP_LEAF
from transfo.display.board.geometry import box_of
from transfo.display.board.pieces import symbols_on
from transfo.display.board.tiles import Holding, draw_tile
from transfo.display.board.whole import board_frame, draw_pawns, holding_of, kept_middle, scenery_of
from transfo.display.markup import Element, frozen, h
from transfo.editions import Edition
from transfo.engine.history import LevelChanged
from transfo.language import Translator
from transfo.session.views import Player


def _players(view: TableView) -> list[Player]:
    return [Player(view.session, seat) for seat in range(len(view.session.names))]


def still_board(view: TableView) -> Element:
    return draw_board(view.t, view.edition, _players(view), view.engine.deeds, scenery=scenery_of(view.engine))


def live_board(view: TableView) -> Element:
    t, edition, engine, players = view.t, view.edition, view.engine, _players(view)
    tiles = [_tile(t, edition, at, holding_of(engine.deeds.get(at), players)) for at in range(len(edition.squares))]
    return board_frame(
        kept_middle(edition.rulebook, scenery_of(engine)),
        tiles,
        _spotlight(view),
        _growth(view),
        draw_pawns(players, engine.turn.player),
        cls="tf-board",
        data_purse="",
        role="group",
        aria_label=t("The board"),
    )


@lru_cache(maxsize=4096)
def _tile(t: Translator, edition: Edition, square: int, holding: Holding) -> Element:
    # Forty stops would bury the next step for a keyboard, which reaches the deeds through the menu instead.
    values = json.dumps({"sheet": "deed", "number": square})
    tile = draw_tile(t, edition, square, holding, role="button", tabindex=-1, data_action="open", data_values=values)
    return frozen(tile)


def _spotlight(view: TableView) -> Element:
    """A ring round the square that the middle of the board is about."""
    engine, sheet = view.engine, view.sheet
    square = getattr(engine.decision, "square", None)
    if sheet and sheet.name == "deed":
        square = sheet.number
    at = engine.players[engine.turn.player].position if square is None else square % len(view.edition.squares)
    return h("rect", rx=4, cls="tf-spotlight", **_place_of(at))


def _growth(view: TableView) -> Element:
    """Green spreads from a square that was just built on, and its new symbol springs up."""
    events = view.game.events
    for at in range(len(events) - 1, view.screen.fresh_from - 1, -1):
        if isinstance(built := events[at], LevelChanged) and built.level > built.previous:
            symbol = symbols_on(view.edition.squares[built.square], built.level)[-1]
            sprout = h("g", draw_symbol(symbol, DEEP_LEAF, cls=None, width="100%", height="100%"))
            wave = h("rect", width="100%", height="100%", rx=6)
            return h("svg", wave, sprout, cls="tf-growth", id=f"growth-{at}", **_place_of(built.square))
    return h("svg")  # Keeps the pawns in their places when the drawing is morphed.


def _place_of(square: int) -> dict[str, str]:
    box = box_of(square)
    return {"x": f"{box.x}%", "y": f"{box.y}%", "width": f"{box.width}%", "height": f"{box.height}%"}
