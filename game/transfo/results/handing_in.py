"""Making the results from what is saved on a device, and remembering what was handed in."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace

from transfo.analysis.statements import net_worth_by_round
from transfo.course import LessonAnswers, Work
from transfo.course.answers import answers_key
from transfo.engine.scoring import revitalised
from transfo.language import Message, UserError
from transfo.language.names import tidy_name
from transfo.results.document import ID_LENGTH, SIZE_LIMIT, MeetingAnswer, PlayedGame, Results, SeatSummary
from transfo.session import Session
from transfo.storage import Store, parse_document
from transfo.storage.files import too_large

FORMAT = "transfo-receipt"
VERSION = 1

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
        store.write(_key(lesson_id), json.dumps({"format": FORMAT, "version": VERSION, **asdict(self)}))


def load_receipt(store: Store, lesson_id: str) -> Receipt:
    """A new one in place of one that cannot be read: that must not keep anybody from handing in."""
    with suppress(UserError):
        data = parse_document(store.read(_key(lesson_id)) or "", FORMAT, VERSION)
        saved = [data.get(part) for part in ("proof", "revision", "digest", "way")]
        match saved:
            case [str(proof), int(revision), str(digest), str(way)]:
                return Receipt(proof, revision, digest, way)
    return Receipt()


def results_of(work: Work, group: str = "") -> Results:
    """Still to be stamped by a `Receipt`."""
    results = Results("", 0, work.lesson.lang, group, _first_attempts(work.record))
    session = work.real_game
    if session is None:
        return results
    asked = {(each.answer.id, each.answer.fingerprint) for each in session.asked}
    own = {table["id"] for table in session.meetings.deck.to_data()["own"]}
    questions = session.meetings.deck.questions() if own else []
    return replace(
        results,
        game=_summary(session),
        meetings=tuple(MeetingAnswer(a.player, replace(a.answer, correct=a.correct)) for a in session.asked),
        questions=tuple(q for q in questions if q.id in own and (q.id, q.fingerprint) in asked),
    )


def _first_attempts(record: LessonAnswers) -> LessonAnswers:
    students = [
        replace(student, attempts={item: answers[:1] for item, answers in sorted(student.attempts.items())})
        for student in record.students
        if student.name or student.has_worked
    ]
    return replace(record, students=students or record.students[:1], current=0)


def _summary(session: Session) -> PlayedGame:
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
    """Looking at the same work in another language does not change it."""
    return hashlib.sha256(replace(results, id="", revision=0, lang="").to_json().encode()).hexdigest()


def _key(lesson_id: str) -> str:
    return f"{answers_key(lesson_id)}-receipt"
