"""Operates a table as a person can: only through the controls that it draws."""

import json
from base64 import b64encode

from transfo.activities.activity import Action
from transfo.activities.registry import open_activity
from transfo.language import UserError
from transfo.storage import MemoryStore

NAMES = ["Ala", "Ben", "Cho"]
QUESTION = {
    "kind": "choice",
    "text": "Which is an asset?",
    "options": ["A flat", "A debt"],
    "correct": [0],
    "explanation": "You own it.",
    "source": "A textbook, 2024",
}


def position(*players, deeds=None, **more):
    return {"players": list(players), "deeds": deeds or {}, **more}


def upload(name, content):
    return [{"name": name, "base64": b64encode(content).decode()}]


class Driver:
    def __init__(self, store=None, **spec):
        self.store = store or MemoryStore()
        self.spec = {"activity": "table", "key": "table-test", "lang": "en", "players": NAMES, "seed": 1, **spec}
        self.table = open_activity(self.spec, self.store)

    @classmethod
    def playing(cls, store=None, **spec):
        driver = cls(store, **{"start": position(), "questions": [QUESTION], **spec})
        driver.press("start")
        return driver

    def reopened(self, **changes):
        return Driver(self.store, **{**self.spec, **changes})

    @property
    def game(self):
        return self.table.slot.game

    @property
    def engine(self):
        return self.game.engine

    @property
    def cash(self):
        return [player.cash for player in self.engine.players]

    def text(self, cls=None):
        drawing = self.table.draw()
        parts = [e for e in drawing.iter() if cls in e.get("class", "").split()] if cls else [drawing]
        return " ".join(" ".join(text for part in parts for text in part.itertext()).split())

    def controls(self, action=None, **values):
        """Each with its values, its form's fields among them, as the browser would send them."""
        found = []

        def visit(element, fields):
            own = json.loads(element.get("data-values", "{}"))
            if element.tag == "form":
                fields = {**_fields(element), **own}
            elif element.get("data-action") and action in (None, element.get("data-action")):
                sent = {**(fields if element.get("type") == "submit" else {}), **own}
                if all(sent.get(name) == value for name, value in values.items()):
                    found.append((element, sent))
            for child in element:
                visit(child, fields)

        visit(self.table.draw(), {})
        return found

    def press(self, action, typed=None, **values):
        controls = self.controls(action, **values)
        element, sent = next(c for c in controls if not typed or c[0].get("type") == "submit")
        assert not element.get("aria-disabled"), element.get("title")
        return self.send(action, **sent | (typed or {}))

    def send(self, action, /, **values):
        """Whether or not there is a control for it."""
        return self.table.handle(Action(action, values, self.table.version()))

    def change(self, **typed):
        """Edits the set-up form, which is sent at every change."""
        fields = {**_fields(self.table.draw().find(".//form")), **typed}
        return self.table.handle(Action("draft", {name: value for name, value in fields.items() if value is not None}))

    def refusal(self, action, typed=None, **values):
        try:
            self.press(action, typed, **values)
        except UserError as error:
            return str(error)
        raise AssertionError("it was not refused")

    def why_not(self, action, **values):
        return self.controls(action, **values)[0][0].get("title")

    def wait(self):
        """Lets the timer ring until the table needs a person."""
        while (timer := self.table.timer()) and timer.action != "tick":
            self.send(timer.action)

    def rule(self, ruling):
        self.press("open", sheet="console")
        return self.press(ruling)


def _fields(form):
    fields = {}
    for field in form.iter():
        name, kind = field.get("name"), field.get("type")
        if field.tag == "select":
            fields[name] = next((option for option in field if "selected" in option.attrib), field[0]).get("value")
        elif kind == "checkbox" and "checked" in field.attrib:
            fields.setdefault(name, []).append(field.get("value", "on"))
        elif kind == "text" or (kind == "radio" and "checked" in field.attrib):
            fields[name] = field.get("value", "")
    return fields
