"""A bot's answer to a decision."""

from typing import Any

from transfo.editions.edition import FixedDict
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


class SharedMove(Move):
    """Made once, for speed, and returned by every bot. So one that adapts what `super()` gave it cannot spoil it."""

    __slots__ = ()

    def __init__(self, action: str, why: Message) -> None:
        for name, value in {"action": action, "why": why, "arguments": FixedDict()}.items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        if name != "why":  # A new reason is no mistake, but is not kept: other bots would give it as theirs.
            self.__delattr__(name)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"{self!r} cannot be changed: return a new Move")

    def __reduce__(self) -> tuple[type[Move], tuple[str, Message | str]]:
        """A copy is its owner's to change."""
        return Move, (self.action, self.why)


def explain_move(t: Translator, move: Move, currency: str) -> str:
    """Why, in the first person. Every value in a bot's message is a sum of money."""
    if not isinstance(move.why, Message):
        return str(move.why)
    sums: dict[str, Any] = move.why.values
    return t.say(Message(move.why.text, **{name: t.money(amount, currency) for name, amount in sums.items()}))
