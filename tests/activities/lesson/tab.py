"""The lesson player in one tab of a browser, worked only through what it draws."""

import json
from base64 import b64decode

from transfo.activities.relay import ActivityGroup
from transfo.course import load_lesson


class Tab:
    def __init__(self, store, lang="en", address="", resumes=None, lesson="assets"):
        self.store, self.lang, self.lesson, self.replies = store, lang, lesson, []
        texts = {step.id: f"<p>Words of {step.id}</p>" for step in load_lesson(lesson, lang).steps}
        spec = {"activity": "player", "lesson": lesson, "lang": lang, "texts": texts, "address": address}
        self.relay = ActivityGroup(store).open("player", spec | {"resumes": resumes}, self.replies.append)
        self.relay.receive({})

    @property
    def drawing(self):
        return self.relay.activity.draw()

    @property
    def step(self):
        return self.drawing.get("data-anchor")

    def reloaded(self, lang=None):
        """As `player.js` does it."""
        address, owner = f"https://school.example/#{self.step or ''}", self.drawing.get("data-owner")
        return Tab(self.store, lang or self.lang, address, owner, self.lesson)

    def text(self):
        return " ".join(" ".join(self.drawing.itertext()).split())

    def _controls(self, action):
        return [each for each in self.drawing.iter() if each.get("data-action") == action]

    def offers(self, action):
        return bool(self._controls(action))

    def send(self, action, /, **values):
        self.relay.receive({"view": self.relay.view, "action": action, "values": values})
        return self.replies[-1]

    def press(self, action, /, label="", **typed):
        """The first such control whose own values agree with those given."""
        for control in self._controls(action):
            own = json.loads(control.get("data-values", "{}"))
            if label in "".join(control.itertext()) and all(own[name] == typed.get(name, own[name]) for name in own):
                return self.send(action, **own | typed)
        raise AssertionError(f"no {action} in: {self.text()}")

    def go(self, step):
        assert self.send("go", step=step)["error"] is None

    def ring(self):
        if timer := self.replies[-1]["timer"]:
            self.relay.receive({"view": self.relay.view, "action": timer["action"], "timed": True})

    def download(self, action):
        return b64decode(self.press(action)["download"]["base64"])
