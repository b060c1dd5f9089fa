"""Which table each student sits at."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from random import SystemRandom
from typing import TYPE_CHECKING

from transfo.course import TableAnswers
from transfo.language import Message, UserError
from transfo.live.content import MOST_SEATS, sealed_step, variant_for
from transfo.live.records import TableRecord
from transfo.live.table import LiveTable

if TYPE_CHECKING:
    from transfo.live.lesson import LiveLesson
    from transfo.live.roll import Participant

TABLE_SIZES = range(2, MOST_SEATS + 1)


class Seating:
    """Those who share a device always sit together."""

    def __init__(self, lesson: LiveLesson) -> None:
        self._lesson = lesson
        self.by_number: dict[int, LiveTable] = {}

    @property
    def tables(self) -> list[LiveTable]:
        return [self.by_number[number] for number in sorted(self.by_number)]

    @property
    def has_begun(self) -> bool:
        return any(table.has_begun for table in self.by_number.values())

    @property
    def can_be_dealt(self) -> bool:
        """What a table has decided in an explorer would be lost with it."""
        return not (self.has_begun or any(table.record.answers.settings for table in self.by_number.values()))

    @property
    def playing(self) -> list[LiveTable]:
        """A game from which everybody has been moved stands still for good, and is not waited for."""
        return [table for table in self.tables if table.members and table.is_playing]

    def table_of(self, participant: Participant) -> LiveTable | None:
        return next((table for table in self.by_number.values() if participant.id in table.record.seats), None)

    def admit(self, participant: Participant, beside: Sequence[Participant]) -> None:
        """To the seat that they have, or else a free or a bot's one, or else a new table."""
        own = self.table_of(participant)
        shared = self.table_of(beside[0]) if beside else None
        if shared and shared is not own and (shared.has_begun or shared.free_seats(MOST_SEATS)):
            self._move([participant], shared)
        elif own is None or (shared and shared is not own):
            self._move([*beside, participant], self._with_room(len(beside) + 1))

    def move(self, participant: Participant, number: int | None) -> None:
        """With no table's number, to a new one."""
        table = self.by_number.get(number or 0) or self._new_table()
        self._move(self._lesson.roll.with_companions(participant), table)

    def unseat(self, participant: Participant) -> None:
        if table := self.table_of(participant):
            table.leave(participant)
            self._clear_if_empty(table)

    def deal(self, size: int) -> None:
        """Everybody anew, by chance, at tables that are as even as they can be."""
        if not self.can_be_dealt:
            raise UserError(Message("The tables have begun. You can still move students one by one."))
        self._lesson.progress.table_size = size
        self._lesson.changed()
        seated = [member for table in self.tables for member in table.members]
        groups = list({tuple(self._lesson.roll.with_companions(each)) for each in seated})
        SystemRandom().shuffle(groups)
        for participant in seated:
            self.unseat(participant)
        tables = [self._new_table() for _ in range(-(-len(seated) // size))]
        for group in sorted(groups, key=len, reverse=True):
            emptiest = min(tables, key=lambda table: len(table.members))
            self._move(group, emptiest if len(emptiest.free_seats(MOST_SEATS)) >= len(group) else self._new_table())
        for table in tables:
            self._clear_if_empty(table)

    def leave_nobody_alone(self) -> None:
        """The last to come would otherwise play with bots only."""
        if len(self.by_number) > 1 and len((last := self.tables[-1]).members) == 1 and not last.has_begun:
            with_room = [table for table in self.tables[:-1] if table.free_seats(MOST_SEATS)]
            if with_room:
                self._move(last.members, min(with_room, key=lambda table: len(table.members)))

    def _with_room(self, needed: int) -> LiveTable:
        size = self._lesson.progress.table_size
        return (
            next((table for table in self.tables if len(table.free_seats(size)) >= needed), None) or self._new_table()
        )

    def _move(self, group: Sequence[Participant], table: LiveTable) -> None:
        coming = [each for each in group if each.id not in table.record.seats]
        if len(table.free_seats(MOST_SEATS)) < len(coming):
            raise UserError(Message("There is no free seat at that table."))
        for participant in coming:
            self.unseat(participant)
            table.seat(participant)

    def _new_table(self) -> LiveTable:
        plan, number = self._lesson.plan, next(n for n in count(1) if n not in self.by_number)
        # Each table bids for sites of its own, or it would overhear what they are worth.
        sites = SystemRandom().randrange(2**31) if sealed_step(plan.lesson) else 0
        record = TableRecord(answers=TableAnswers(variant=variant_for(plan, number), restarts=sites))
        self.by_number[number] = LiveTable(self._lesson, number, record)
        return self.by_number[number]

    def _clear_if_empty(self, table: LiveTable) -> None:
        if not (table.members or table.has_begun):
            del self.by_number[table.number]
            table.delete()
