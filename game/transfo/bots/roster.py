"""The bots by name, and a student's own among them."""

from copy import deepcopy
from reprlib import repr as short_repr

from transfo.bots.careful import Bold, Careful
from transfo.bots.expert import Expert
from transfo.bots.random_bot import RandomBot
from transfo.language import Message, UserError

Strategy = str | Careful | type[Careful]

BOTS: dict[str, type[Careful]] = {"random": RandomBot, "careful": Careful, "bold": Bold, "expert": Expert}
BOT_NAMES = {
    "random": Message("Random bot"),
    "careful": Message("Careful bot"),
    "bold": Message("Bold bot"),
    "expert": Message("Expert bot"),
}


def make_bot(strategy: Strategy) -> Careful:
    """A fresh bot, which remembers nothing of another game."""
    if isinstance(strategy, str) and strategy in BOTS:
        return BOTS[strategy]()
    if not issubclass(strategy if isinstance(strategy, type) else type(strategy), Careful):
        raise UserError(
            Message(
                "{name} is not a bot. Choose from {known}, or write a class based on transfo.Careful.",
                name=short_repr(getattr(strategy, "__name__", strategy)),
                known=", ".join(BOTS),
            )
        )
    assert not isinstance(strategy, str)
    try:
        bot = strategy() if isinstance(strategy, type) else deepcopy(strategy)
    except Exception as error:
        raise UserError(Message("This bot cannot be set up: {error}", error=repr(error))) from error
    bot._copy_moves()  # A student's `__init__` may not call ours.
    if not (isinstance(bot.accuracy, int | float) and 0 <= bot.accuracy <= 1):
        raise UserError(Message("A bot's accuracy is a number from 0 to 1, such as 0.7."))
    return bot


def label(bot: Careful) -> str:
    """As it would be written in Python: `careful`, `Thrifty`, `careful(reserve=100)`."""
    kind = type(bot)
    name = next((name for name, known in BOTS.items() if known is kind), kind.__name__)
    changes = [
        f"{key}={value}"
        for key, value in vars(bot).items()
        if isinstance(value, int | float | str) and not key.startswith("_") and value != getattr(kind, key, None)
    ]
    return f"{name}({', '.join(changes)})" if changes else name
