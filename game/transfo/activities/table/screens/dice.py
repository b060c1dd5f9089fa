"""The last roll."""

from transfo.activities.table.screens.table_view import TableView
from transfo.display.board import draw_die
from transfo.display.markup import Element, h
from transfo.engine.history import Rolled

LOOK_BACK = 60  # events


def last_roll(view: TableView, *, of_this_turn: bool = False) -> Element | None:
    events, engine = view.game.events, view.engine
    recent = range(len(events) - 1, max(-1, len(events) - LOOK_BACK), -1)
    rolls = ((at, event) for at in recent if isinstance(event := events[at], Rolled))
    at, roll = next(rolls, (0, None))
    if not (roll and roll.round) or (of_this_turn and (roll.round, roll.player) != (engine.round, engine.turn.player)):
        return None
    is_fresh = at >= view.screen.fresh_from
    # The opposite face lies over each die, and flickers while it tumbles.
    dice = [h("span", draw_die(pips), draw_die(7 - pips) if is_fresh else None) for pips in (roll.first, roll.second)]
    return h(
        "span",
        dice,
        cls="tf-dice tf-rolling" if is_fresh else "tf-dice",
        role="img",
        aria_label=view.t("Dice: {first} and {second}", first=roll.first, second=roll.second),
        id=f"{'own' if of_this_turn else 'last'}-dice-{at}",
    )
