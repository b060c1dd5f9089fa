"""Games as pandas tables. Import this only when one is asked for: pandas is slow to load, and a browser has none.

The columns are public, and are listed in docs/data.md.
"""

from collections.abc import Iterable, Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from transfo.display.log import Narrator
from transfo.engine import Entry
from transfo.language import Message, UserError, translator
from transfo.session import Session
from transfo.simulation.results import SimulationResults

if TYPE_CHECKING:
    from pandas import DataFrame

_LEDGER = {
    "round": "int64",
    "payer": "str",
    "payee": "str",
    "amount": "int64",
    "reason": "str",
    "label": "str",
    "square": "Int64",
    "place": "str",
    "note": "str",
}
_SIMULATION = {
    "game": "int64",
    "player": "int64",
    "strategy": "str",
    "order": "int64",
    "won": "float64",
    "net_worth": "int64",
    "revitalised": "int64",
    "bankrupt": "bool",
    "rounds": "int64",
    "finished": "bool",
}


def require_pandas(lang: str | None) -> None:
    """Whoever asks for a table will plot it next, so this also gives matplotlib our letters."""
    if not (find_spec("pandas") and find_spec("matplotlib")):
        missing = Message(
            "This needs pandas, which is not here. Run it in JupyterLab on a computer that has TRANSFO Classroom "
            "installed, or on your school's JupyterHub."
        )
        raise UserError(missing, lang)
    from transfo.frames.fonts import add_hangul

    add_hangul()


def make_frame(rows: Iterable[Sequence[object]], columns: Mapping[str, str], lang: str | None) -> "DataFrame":
    """`columns` gives each one's type, which is then the same however few rows there are."""
    require_pandas(lang)
    from pandas import DataFrame

    return DataFrame(list(rows), columns=list(columns), dtype=object).astype(dict(columns))


def ledger_frame(session: Session, payments: Sequence[Entry] | None = None) -> "DataFrame":
    """Of the session's own payments, unless others are given."""
    words = Narrator(translator(session.lang), session.edition, session.names)
    bank = words.name(None)
    while bank in session.names:  # Or that player's payments could not be told from the bank's.
        bank = f"({bank})"

    def name(seat: int | None) -> str:
        return bank if seat is None else session.names[seat]

    rows = (
        (round_, name(payer), name(payee), amount, reason, words.reason(reason), square, words.place(square), note)
        for round_, payer, payee, amount, reason, square, note in payments or session.engine.ledger
    )
    return make_frame(rows, _LEDGER, words.t.lang)


def simulation_frame(results: SimulationResults, lang: str) -> "DataFrame":
    rows = (
        (
            *(number, player, strategy, game.order.index(player) + 1),
            1 / len(game.winners) if player in game.winners else 0,
            *(game.net_worth[player], game.revitalised[player], player in game.bankrupt),
            *(game.rounds, bool(game.winners or results.climates)),  # An overshot game is over too.
        )
        for number, game in enumerate(results.games)
        for player, strategy in enumerate(results.names)
    )
    return make_frame(rows, _SIMULATION, lang)
