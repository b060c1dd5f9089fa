"""An open lab: it runs the student's cells, says how each went, and keeps the progress."""

import hashlib
from collections.abc import Callable
from typing import Literal, NamedTuple

from transfo.labs.checking import Shortfall, check, miss_for
from transfo.labs.progress import LabProgress, TaskProgress, load_progress
from transfo.labs.running import Namespace, has_blank, run_cell
from transfo.labs.source import PREDICTION, Lab, LabStep
from transfo.language import Message, UserError
from transfo.storage import MemoryStore, Store

MISSES_BEFORE_SOLUTION = 2


class Feedback(NamedTuple):
    mood: Literal["right", "waiting", "wrong"]
    headline: Message
    miss: Shortfall | None = None
    hint: str = ""
    solution: str = ""
    unsaved: Message | None = None  # Why the progress could not be kept.


class Workbench:
    """`show` is given the value of a cell's last line."""

    def __init__(self, lab: Lab, store: Store, namespace: Namespace, show: Callable[[object], None]) -> None:
        self.lab = lab
        self.working: set[str] = set()  # The tasks whose definitions in this kernel are right.
        self._store = store
        self._namespace = namespace
        self._show = show
        self._trouble: Message | None = None

    def run_task(self, task_id: str, code: str) -> Feedback:
        if task_id == PREDICTION:
            return self._predict(code)._replace(unsaved=self._trouble)
        step = self.lab.step(task_id)
        if step is None or step.task is None:
            return self._unknown("%%task", [PREDICTION, *self.lab.tasks])
        number, hint = self.lab.task_number(task_id), step.task.hint
        self.working.discard(task_id)
        self._namespace.pop(task_id, None)  # Or an earlier run's function would be the one that is judged.
        if code.split() == step.task.starter.split():
            invitation = Message("Task {number} is yours: write in place of the three dots, and run it.", number=number)
            return Feedback("waiting", invitation, hint=hint)
        if has_blank(code):  # Filling the blanks one at a time is no miss.
            unfinished = Message("Three dots are still there. Put your own code in their place.")
            return Feedback("waiting", unfinished, hint=hint)
        if waiting := self._waiting_for(step.needs):
            return waiting
        return self._attempt(step, code)._replace(unsaved=self._trouble)

    def run_shown(self, step_id: str, code: str) -> Feedback | None:
        """A finished cell that calls the student's functions. None if it ran."""
        step = self.lab.step(step_id)
        if step is None:
            return self._unknown("%%show", [step.id for step in self.lab.steps if step.show])
        if waiting := self._waiting_for(step.shown_after):
            return waiting
        miss = self._run(code)
        return miss and Feedback("wrong", Message("This cell could not finish."), miss)

    def _attempt(self, step: LabStep, code: str) -> Feedback:
        assert step.task
        miss = self._run(code) or check(self.lab, step.id, self._namespace)
        number, record = self.lab.task_number(step.id), self._record(step.id, code, is_right=miss is None)
        if miss is None:
            self.working.add(step.id)
            return Feedback("right", Message("Task {number} is right. It passed every trial.", number=number))
        solution = step.task.solution if record.solved or record.solution_offered else ""
        return Feedback("wrong", Message("Task {number}: not yet.", number=number), miss, step.task.hint, solution)

    def _predict(self, code: str) -> Feedback:
        options = self.lab.options
        self._namespace.pop(PREDICTION, None)
        chosen = None if self._run(code) else str(self._namespace.get(PREDICTION))
        numbers = [str(number) for number in range(1, len(options) + 1)]
        if chosen not in numbers:
            asking = Message("Write a number from 1 to {last} after the = sign, and run the cell.", last=len(options))
            return Feedback("waiting", asking)
        progress = self._load()
        if progress.prediction is None or not any(task.solved for task in progress.tasks.values()):
            progress.prediction = numbers.index(chosen)
            self._save(progress)
        elif progress.prediction != numbers.index(chosen):
            return Feedback("right", Message("You have begun, so your earlier prediction stays. Being wrong is fine."))
        return Feedback("right", Message("Your prediction: {option}", option=options[numbers.index(chosen)]))

    def _run(self, code: str) -> Shortfall | None:
        try:
            self._show(run_cell(code, self._namespace))
        except (Exception, SystemExit) as error:
            return miss_for(error, self._namespace)
        return None

    def _waiting_for(self, task_ids: tuple[str, ...]) -> Feedback | None:
        numbers = [self.lab.task_number(task_id) for task_id in task_ids if task_id not in self.working]
        if not numbers:
            return None
        waits = Message("This cell needs task {number}. Once that one is right, run this again.", number=min(numbers))
        return Feedback("waiting", waits)

    def _unknown(self, magic: str, names: list[str]) -> Feedback:
        lines = ", ".join(f"{magic} {name}" for name in names)
        return Feedback(
            "waiting", Message("The cell's first line has changed. It should be one of: {lines}", lines=lines)
        )

    def _record(self, task_id: str, code: str, *, is_right: bool) -> TaskProgress:
        progress = self._load()
        record = progress.tasks.setdefault(task_id, TaskProgress())
        digest = hashlib.sha256(code.strip().encode(errors="replace")).hexdigest()[:12]
        if record.solved or (not is_right and digest == record.last_miss):
            return record
        if is_right:
            record.solved = True
        else:
            record.misses, record.last_miss = record.misses + 1, digest
            record.solution_offered = record.misses >= MISSES_BEFORE_SOLUTION
        self._save(progress)
        return record

    def _load(self) -> LabProgress:
        try:
            return load_progress(self._store, self.lab.id)
        except UserError as error:
            self._go_on_unsaved(error)
            return LabProgress(self.lab.id)

    def _save(self, progress: LabProgress) -> None:
        try:
            progress.save(self._store)
        except UserError as error:
            self._go_on_unsaved(error)
            progress.save(self._store)

    def _go_on_unsaved(self, error: UserError) -> None:
        """A folder that cannot be written must not stop the lab."""
        self._store, self._trouble = MemoryStore(), error.message
