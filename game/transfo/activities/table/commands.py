"""From a pressed button or a sent form to the game's command. A form's fields arrive as text."""

from typing import Any

from transfo.activities.activity import Action
from transfo.hosting import Command


def command_for(action: Action) -> Command:
    return Command(action.name, _arguments(action))


def _arguments(action: Action) -> dict[str, Any]:
    match action.name:
        case "offer":
            return {"to": action.whole_number("to"), "give": _bundle(action, "give"), "take": _bundle(action, "take")}
        case "bid" | "bid_up_to":
            return {name: action.whole_number(name) for name in ("amount", "square") if name in action.values}
        case "answer":
            return {"value": action.values.get("value")}
        case "correct":
            parties = {party: _seat(action, party) for party in ("payer", "payee")}
            return {**parties, "amount": action.whole_number("amount"), "note": action.text("note")}
        case "choose_financier":
            return {"seat": _seat(action, "seat")}
    return dict(action.values)  # A button's values are the command's own.


def _seat(action: Action, field: str) -> int | None:
    return action.whole_number(field) if action.text(field) else None


def _bundle(action: Action, side: str) -> dict[str, Any]:
    counts = {
        part: action.whole_number(f"{side}_{part}") for part in ("cash", "jail_cards") if action.text(f"{side}_{part}")
    }
    return {**counts, "squares": action.whole_numbers(f"{side}_squares")}
