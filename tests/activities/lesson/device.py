"""A lesson's steps on one device, worked without a browser."""

import json
from copy import deepcopy

from transfo.activities.activity import Action
from transfo.activities.registry import open_activity
from transfo.course import load_answers, load_lesson
from transfo.course.answers import game_key
from transfo.course.loader import read_lesson, source_document
from transfo.course.position import new_game
from transfo.session import write_session
from transfo.storage import MemoryStore


def text_of(activity):
    return " ".join(" ".join(activity.draw().itertext()).split())


def student_ids(activity):
    """Those of a personal step, in the order of its buttons."""
    drawing = activity.draw()
    controls = drawing.findall(".//*[@aria-pressed]") or drawing.findall(".//*[@data-action='name-student']")
    return [json.loads(control.get("data-values"))["student"] for control in controls]


def named(hand_in, *names):
    """The hand-in's name fields, filled in from the top."""
    fields = [field.get("name") for field in hand_in.draw().iter("input")] if names else []
    return dict(zip(fields, names, strict=False))


def changed_lesson(change):
    """Lesson 1, after `change` has edited a copy of its source."""
    document = deepcopy(source_document("assets"))
    change(document, {step["id"]: step for step in document["steps"]})
    return read_lesson(document, "en")


class Device:
    """Each use opens the step anew, as a restart would."""

    def __init__(self, lang="en", store=None):
        self.lang, self.store = lang, store or MemoryStore()

    def open(self, step):
        return open_activity({"activity": "lesson", "lesson": "assets", "step": step, "lang": self.lang}, self.store)

    def do(self, step, action, /, names=(), **values):
        """A `student` is given by their place, and sent by the id that the step drew."""
        activity = self.open(step)
        if isinstance(values.get("student"), int):
            values["student"] = student_ids(activity)[values["student"]]
        return activity.handle(Action(action, values | named(activity, *names), activity.version()))

    def answer(self, step, question, value, student=0):
        return self.do(step, "answer", student=student, question=question, value=value)

    def text(self, step):
        return text_of(self.open(step))

    @property
    def record(self):
        return load_answers(self.store, "assets")

    def new_game(self, names=("Ala", "Bartek"), **rules):
        return new_game(load_lesson("assets").setup, names, seed=1, **rules)

    def save(self, game):
        self.store.write(game_key("assets"), write_session(game))
