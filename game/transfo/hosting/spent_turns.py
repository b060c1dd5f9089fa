"""When a person's turn has nothing left to decide, so that the table can end it for them."""

from transfo.engine import Engine, history
from transfo.engine.steps import Turn


def is_spent(engine: Engine) -> bool:
    """Trading and mortgaging alone do not hold a turn open: both can be done before any roll."""
    turn = engine.decision
    if not isinstance(turn, Turn) or turn.may_roll or engine.can("build") or engine.can("redeem"):
        return False
    own = engine.players[turn.player].squares
    could_borrow_to_build = engine.can("mortgage") and any(not engine.book.site_refusal(engine, at) for at in own)
    return not (could_borrow_to_build or _ends_the_game_on_an_answer(engine))


def _ends_the_game_on_an_answer(engine: Engine) -> bool:
    """Once the game is over, the Financier could no longer overrule it."""
    if not engine.last_round or engine.active_from(engine.first)[-1] != engine.turn.player:
        return False
    told = (event for event in reversed(engine.history.events) if isinstance(event, history.Rolled | history.Answered))
    return isinstance(next(told, None), history.Answered)
