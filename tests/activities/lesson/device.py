"""A lesson's steps on one device, worked without a browser."""

from copy import deepcopy

from transfo.activities.activity import Action
from transfo.activities.lesson import open_activity
from transfo.course import load_answers, load_lesson
from transfo.course.answers import game_key
from transfo.course.loader import read_lesson, source_document
from transfo.course.position import new_game
from transfo.session import write_session
from transfo.storage import MemoryStore


def text_of(activity):
    return " ".join(" ".join(activity.draw().itertext()).split())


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

    def do(self, step, action, /, **values):
        return self.open(step).handle(Action(action, values))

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
