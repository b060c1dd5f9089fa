"""Making the results from what is saved on a device, and remembering what was handed in."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from transfo.analysis.statements import net_worth_by_round
from transfo.course import StudentAnswers, Work
from transfo.course.answers import VERSION_1_TABLE, receipt_key
from transfo.engine.scoring import revitalised
from transfo.language import Message, UserError
from transfo.language.names import tidy_name
from transfo.results.document import ID_LENGTH, SIZE_LIMIT, MeetingAnswer, PlayedGame, Results, SeatSummary
from transfo.session import Session
from transfo.storage import JsonFormat, Store
from transfo.storage.files import too_large
from transfo.typed_json import to_json

SEND_PATH = "/class/hand-in"


def id_of(proof: str) -> str:
    """A file shows the id but not its proof, so one who has seen another's file still cannot send in its name."""
    return hashlib.sha256(proof.encode(errors="replace")).hexdigest()[:ID_LENGTH]


def acknowledgement(results: Results) -> dict[str, object]:
    """What the teacher's laptop answers once the results are on its disk."""
    return {"received": results.id, "revision": results.revision}


@dataclass
class Receipt:
    """Kept beside a lesson's answers, and erased with them."""

    proof: str = field(default_factory=lambda: os.urandom(16).hex())
    revision: int = 0
    digest: str = ""  # Of the work in that revision.
    way: str = ""  # "sent" or "file", once that revision has left.

    def covers(self, results: Results) -> bool:
        return self.digest == _digest(results)

    def stamp(self, results: Results) -> Results:
        """Gives the results their id, and a new revision if the work has changed."""
        if not self.covers(results):
            self.revision, self.digest, self.way = self.revision + 1, _digest(results), ""
        stamped = replace(results, id=id_of(self.proof), revision=self.revision)
        if len(stamped.to_json().encode()) > SIZE_LIMIT:
            raise too_large(Message("This file"), SIZE_LIMIT)
        return stamped

    def save(self, store: Store, lesson_id: str) -> None:
        store.write(receipt_key(lesson_id), FORMAT.write(self))


FORMAT = JsonFormat("transfo-receipt", Receipt)


def load_receipt(store: Store, lesson_id: str) -> Receipt:
    """A new one in place of one that cannot be read: that must not keep anybody from handing in."""
    with suppress(UserError):
        return FORMAT.read(store.read(receipt_key(lesson_id)) or "")
    return Receipt()


def results_of(work: Work, students: Sequence[StudentAnswers], group: str = "") -> Results:
    """Still to be stamped by a `Receipt`."""
    results = Results("", 0, work.lesson.lang, group, work.lesson.id, first_attempts(students), work.table)
    session = work.real_game
    if session is None:
        return results
    asked = {(each.answer.id, each.answer.fingerprint) for each in session.asked}
    return replace(
        results,
        game=summary_of(session),
        meetings=tuple(MeetingAnswer(a.player, replace(a.answer, correct=a.correct)) for a in session.asked),
        questions=tuple(q for q in session.meetings.deck.own if (q.id, q.fingerprint) in asked),
    )


def first_attempts(students: Sequence[StudentAnswers]) -> list[StudentAnswers]:
    present = [student for student in students if student.name or student.has_worked] or students[:1]
    return [
        replace(student, attempts={item: answers[:1] for item, answers in sorted(student.attempts.items())})
        for student in present
    ]


def summary_of(session: Session) -> PlayedGame:
    engine = session.engine
    players = [
        SeatSummary(
            name=tidy_name(name),
            opening_worth=net_worth_by_round(engine, player.seat)[0],
            cash=player.cash,
            net_worth=player.net_worth,
            revitalised=revitalised(engine, player),
            bankrupt=player.bankrupt,
        )
        for name, player in zip(session.names, engine.players, strict=True)
    ]
    finished = engine.decision is None
    edition, seed = session.edition.rulebook, str(engine.seed)
    return PlayedGame(edition, seed, engine.round, finished, players, list(engine.ledger), engine.rules.smog)


def _digest(results: Results) -> str:
    """Of the work as version 1 of the results wrote it, since receipts from then must still know their work.

    Looking at the same work in another language does not change it.
    """
    work = {"format": "transfo-results", "version": 1, "id": "", "revision": 0, "lang": ""}
    work |= {"group": results.group, "lesson": results.lesson}
    own = ("name", "attempts", "hints", "solutions", "written")
    work["students"] = [{part: getattr(student, part) for part in own} for student in results.students]
    work |= {part: getattr(results.table, part) for part in VERSION_1_TABLE} | {"game": results.game}
    work["meetings"] = [{"player": player, **vars(answer)} for player, answer in results.meetings]
    work["questions"] = results.questions
    return hashlib.sha256(to_json(work).encode()).hexdigest()
