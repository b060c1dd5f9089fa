"""Two ledgers that are short enough to check by hand."""

from typing import TYPE_CHECKING, Any

from transfo.engine import Entry
from transfo.frames import ledger_frame
from transfo.labs.comparing import plain
from transfo.labs.own_game import bots_game
from transfo.labs.running import Namespace
from transfo.language import Translator, translator
from transfo.session import Session

if TYPE_CHECKING:
    from pandas import DataFrame

ALA, JUN, BANK = 0, 1, None
_PAYMENTS: dict[int, list[tuple[Any, ...]]] = {
    1: [
        (0, BANK, ALA, 1000, "opening", None),
        (0, BANK, JUN, 1000, "opening", None),
        (1, ALA, BANK, 200, "purchase", 8),
        (1, JUN, ALA, 30, "rent", 8),
        (2, ALA, BANK, 100, "build", 8),
        (2, JUN, BANK, 150, "auction", 13),
        (3, ALA, JUN, 20, "rent", 13),
        (3, JUN, ALA, 60, "rent", 8),
        (4, ALA, BANK, 160, "purchase", 17),
        (4, ALA, JUN, 20, "rent", 13),
    ],
    2: [
        (0, BANK, ALA, 800, "opening", None),
        (0, BANK, JUN, 800, "opening", None),
        (1, JUN, BANK, 120, "purchase", 4),
        (1, ALA, JUN, 15, "rent", 4),
        (2, ALA, BANK, 50, "fine", None),
        (2, JUN, BANK, 80, "build", 4),
        (3, ALA, BANK, 135, "auction", 9),
        (3, BANK, JUN, 200, "salary", None),
    ],
}


def example(t: Translator, number: int) -> "DataFrame":
    session = Session("transfo", ["Ala", "Jun"], lang=t.lang)
    return ledger_frame(session, [Entry._make((*payment, "")) for payment in _PAYMENTS[number]])


def judge_question(answer: Any, solutions: Namespace) -> str | None:
    ledger = ledger_frame(bots_game(translator("en")))
    # The second is another game with other sums, which any real question answers differently.
    other = ledger.iloc[: len(ledger) // 2].assign(amount=lambda rows: 2 * rows["amount"])
    first, second = answer(ledger.copy()), answer(other)
    numbers = plain(first)
    if not (hasattr(first, "plot") and isinstance(numbers, dict) and len(numbers) > 1):
        return "not_a_series"
    if not all(isinstance(number, float) for number in numbers.values()):
        return "not_a_series"
    return "constant" if numbers == plain(second) else None


JUDGES = {"my_question": judge_question}
