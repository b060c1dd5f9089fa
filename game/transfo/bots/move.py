"""A bot's answer to a decision."""

from typing import Any

from transfo.language import Message, Translator


class Move:
    """An action with its arguments, as for `Game.act`, and one sentence on why: `Move("bid", "Cheap!", amount=5)`."""

    __slots__ = ("action", "arguments", "why")

    def __init__(self, action: str, why: Message | str = "", /, **arguments: Any) -> None:
        self.action = action
        self.why = why
        self.arguments = arguments

    def __repr__(self) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in self.arguments.items())
        return f"Move({self.action!r}{arguments})"


def explain_move(t: Translator, move: Move, currency: str) -> str:
    """Why, in the first person. Every value in a bot's message is a sum of money."""
    if not isinstance(move.why, Message):
        return str(move.why)
    sums: dict[str, Any] = move.why.values
    return t.say(Message(move.why.text, **{name: t.money(amount, currency) for name, amount in sums.items()}))
