"""A lesson's steps, each an activity of its own. They meet only in the store, so any order will do."""

from transfo.activities.activity import Activity
from transfo.activities.lesson.accounts import Accounts
from transfo.activities.lesson.assignment_intake import AssignmentIntake
from transfo.activities.lesson.check import Check
from transfo.activities.lesson.debrief import Debrief
from transfo.activities.lesson.exercises import Exercises
from transfo.activities.lesson.explorer import Explorer
from transfo.activities.lesson.game_step import GameStep
from transfo.activities.lesson.hand_in import HandIn
from transfo.activities.lesson.prediction import Prediction
from transfo.activities.lesson.step import StepActivity
from transfo.activities.lesson.written import Written
from transfo.activities.specs import LessonSpec
from transfo.course import load_lesson
from transfo.language import Message, UserError
from transfo.storage import Store

_BY_KIND: dict[str, type[StepActivity]] = {
    "check": Check,
    "prediction": Prediction,
    "play": GameStep,
    "explorer": Explorer,
    "accounts": Accounts,
    "debrief": Debrief,
    "exercises": Exercises,
    "written": Written,
}


def open_activity(spec: LessonSpec, store: Store) -> Activity:
    lesson = load_lesson(spec.lesson, spec.lang)
    address = spec.address
    if spec.step == "assignment":
        return AssignmentIntake(lesson, store, address)
    live = [step for step in lesson.steps if step.live]
    for step in live:
        if step.id == spec.step:
            if step.kind == "hand-in":
                return HandIn(lesson, step, store, address)
            return _BY_KIND[step.kind](lesson, step, store)
    known = ", ".join(step.id for step in live)
    raise UserError(Message("This lesson has no step “{id}”. Choose from: {known}.", id=spec.step, known=known))
