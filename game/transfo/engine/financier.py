"""A game with a Financier (T2), who has the final word: undo, corrections and overruling."""

import json
import re
from collections import deque
from typing import Any

from transfo.engine import snapshot
from transfo.engine.arguments import read_boolean, read_seat, read_whole
from transfo.engine.auction import Auction
from transfo.engine.board import Board
from transfo.engine.debt import Debt
from transfo.engine.engine import Engine
from transfo.engine.refusal import Refusal, Refused, require
from transfo.engine.rules import Rules
from transfo.engine.shapes import MAX_NOTE
from transfo.engine.steps import Arguments
from transfo.engine.tax import Tax
from transfo.engine.trade import Trade

UNDO_DEPTH = 30
MAX_CORRECTION = 1_000_000
KEPT_BY_UNDO = ("undo", "time")  # B5: undo is logged, and it does not turn back the clock
PLAIN_MOVES = ("roll", "end_turn", "decline", "pass", "reject", "keep", "give_up")
PLAIN_MOVES_ON_A_SQUARE = ("mortgage", "sell", "sell_group", "build")


def one_line(text: str) -> str:
    """Without control characters, which no page or file could hold."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text).split())


class RefereedEngine(Engine):
    """What people play on. Bots in a simulation use the plain `Engine`, which copies nothing."""

    def __init__(
        self,
        board: Board,
        seats: int,
        rules: Rules,
        seed: int,
        start: object = None,
        dice: object = (),
    ) -> None:
        super().__init__(board, seats, rules, seed, start, dice)
        self.earlier: deque[dict[str, Any]] = deque(maxlen=UNDO_DEPTH)
        # By identity. Each holds on to its position, so that its id cannot pass to another.
        self._encoded: dict[int, tuple[dict[str, Any], str]] = {}

    def earlier_as_json(self) -> str:
        """Each position is encoded once, since a game is saved after every action."""
        self._encoded = {
            id(position): self._encoded.get(id(position)) or (position, json.dumps(position, separators=(",", ":")))
            for position in self.earlier
        }
        return f"[{','.join(self._encoded[id(position)][1] for position in self.earlier)}]"

    def carry_out(self, name: str, arguments: Arguments) -> None:
        before = snapshot.take(self)
        super().carry_out(name, arguments)
        self.earlier.append(before)

    def undo(self) -> None:
        """B5: takes back the last action or correction. The same dice and cards come again."""
        if not self.earlier:
            raise Refused(Refusal("nothing_to_undo"))
        removed = self.history.cut(snapshot.restore(self, self.earlier.pop(), "undo"))
        for row in removed:
            if row[0] in KEPT_BY_UNDO:
                self.record((row[0], self.round, *row[2:]))
        self.record(("undo", self.round))

    def correct(self, payer: int | None, payee: int | None, amount: int, note: str) -> None:
        """Moves money by the Financier's word. `None` is the bank."""
        payer, payee = (None if seat is None else read_seat(self, "player", seat) for seat in (payer, payee))
        amount = read_whole(self, "amount", amount)
        note = one_line(note) if isinstance(note, str) else ""
        if payer == payee:
            raise Refused(Refusal("same_payer_and_payee"))
        if not 0 < amount <= MAX_CORRECTION:
            raise Refused(Refusal("correction_range", amount=MAX_CORRECTION))
        if not 0 < len(note) <= MAX_NOTE:
            raise Refused(Refusal("note_needed", most=MAX_NOTE))
        require(self._cannot_move(payer, payee, amount))
        self.earlier.append(snapshot.take(self))
        self.pay(payer, payee, amount, "correction", None, note)
        self.advance()

    def why_not_overrule(self) -> Refusal | None:
        if self.verdict is None:
            return Refusal("no_answer_yet")
        player, _, correct = self.verdict
        owes = self._cannot_move(player, None, 2 * self.book.stake) if correct else self._unpaid_stake()
        if owes and isinstance(self.decision, Trade):  # An offer rests on the debts that there were when it was made.
            return Refusal("reply_first")
        return self._cannot_move(None, player, 0)

    def overrule(self, correct: bool) -> None:
        """Marks the last answer again, and moves the money as if it had been marked so."""
        correct = read_boolean(self, "correct", correct)
        if self.verdict and self.verdict.correct == correct:
            raise Refused(Refusal("already_marked_so"))
        require(self.why_not_overrule())
        assert self.verdict is not None
        self.earlier.append(snapshot.take(self))
        player, square, _ = self.verdict = self.verdict._replace(correct=correct)
        self.record(("overrule", self.round, player, correct))
        swing, unpaid = 2 * self.book.stake, self._unpaid_stake()
        if correct:
            self.agenda = [step for step in self.agenda if step is not unpaid]
            self.pay(None, player, swing - (unpaid.amount if unpaid else 0), "meeting", square)
        elif self._cannot_move(player, None, swing):
            # B7: it is raised like any debt, but an auction that has begun is finished first.
            place = len(self.agenda) - isinstance(self.decision, Auction)
            self.agenda.insert(place, Debt(player, None, swing, "meeting", square))
        else:
            self.pay(player, None, swing, "meeting", square)
        self.advance()

    def judge_of(self, player: int, financier: int | None) -> int | None:
        """B4: a Financier who plays does not judge their own answer. The next player does."""
        if player != financier:
            return financier
        return next(seat for seat in self.active_from(player) if seat != player)

    def plain_move(self) -> tuple[str, Arguments]:
        """B3: the move that the Financier makes for a stalling player."""
        decision = self.decision
        if decision is None:
            raise Refused(Refusal("game_over"))
        if isinstance(decision, Tax):
            flat_is_cheaper = decision.flat(self) <= decision.percent(self)
            return "pay_flat" if flat_is_cheaper else "pay_percent", {}
        if decision.kind == "question":
            return "judge", {"correct": False}
        if decision.kind == "vote":
            return "vote", {"choice": "dividend"}
        names = PLAIN_MOVES + PLAIN_MOVES_ON_A_SQUARE
        return next((name, arguments) for name in names for arguments in self.options(name))

    def _unpaid_stake(self) -> Debt | None:
        debts = (step for step in self.agenda if isinstance(step, Debt))
        return next((debt for debt in debts if debt.reason == "meeting"), None)

    def _cannot_move(self, payer: int | None, payee: int | None, amount: int) -> Refusal | None:
        if self.outcome:
            return Refusal("game_over")
        if payer in self.eliminated or payee in self.eliminated:
            return Refusal("player_is_out")
        if payer is None:
            return None
        if isinstance(self.decision, Auction) and self.decision.leader == payer:
            amount += self.decision.high_bid  # that much is promised
        return self.lacks_cash(payer, amount)
