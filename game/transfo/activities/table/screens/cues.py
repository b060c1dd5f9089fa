"""What the last move should sound and look like. `effects.js` plays it."""

import json

from transfo.activities.table.screens.table_view import TableView
from transfo.display.markup import Element, h
from transfo.engine import history

MOST_EVENTS = 12  # of a long skip


def cue(view: TableView) -> Element:
    events = view.game.events
    fresh = events[max(view.screen.fresh_from, len(events) - MOST_EVENTS) :]
    payments = [(event.payer, event.payee) for event in fresh if isinstance(event, history.Entry) and event.amount]
    ending = "win" if view.engine.winners else "wrong"
    sounds = [ending] if view.shows_results else [sound for event in fresh if (sound := _sound(event))]
    played = {"at": len(events), "sounds": [*dict.fromkeys(sounds)], "payments": [*dict.fromkeys(payments)]}
    return h("span", hidden=True, data_cue=json.dumps(played))


def _sound(event: history.Event) -> str | None:
    match event:
        case history.Rolled():
            return "dice"
        case history.Answered(correct=correct) | history.Overruled(correct=correct):
            return "right" if correct else "wrong"
        case history.LevelChanged(level=level, previous=previous) if level > previous:
            return "grow"
        case history.CardDrawn():
            return "card"
        case history.Jailed() | history.WentBankrupt() | history.ThresholdCrossed():
            return "wrong"
        case history.Entry(reason=reason) if reason not in ("meeting", "build"):
            return "coins"
    return None
