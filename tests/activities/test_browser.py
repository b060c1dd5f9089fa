"""A page's activities, over a database that another tab can change."""

import json
import sys

import pytest

from transfo.activities.browser import BrowserStore, PageActivities, WheelFetcher
from transfo.language import UserError
from transfo.publish.web.archives import zipped
from transfo.storage import DOCUMENT_LIMIT

START = {"players": [{"cash": 1500}, {}]}
TABLE = {"activity": "table", "lang": "en", "key": "game", "players": ["Ala", "Ben"], "start": START, "dice": [[1, 2]]}


class Database(dict):
    read = dict.get

    def write(self, key, text):
        self.pop(key, None) if text is None else self.update({key: text})


class Tab:
    def __init__(self, database, spec=TABLE):
        self.host = PageActivities(database, json.dumps([spec]))
        self.shown = {}
        self.send({})

    def send(self, message, place=0):
        self.replies = [reply for _, reply in json.loads(self.host.receive(place, json.dumps(message)))]
        self.shown = next((reply for reply in reversed(self.replies) if "html" in reply), self.shown)

    def act(self, action):
        self.send({"view": self.shown["view"], "action": action})

    def offers(self, action):
        return f'data-action="{action}"' in self.shown["html"]


@pytest.fixture
def tabs():
    """Two tabs at one purchase, which the first has just made."""
    database = Database()
    first = Tab(database)
    first.act("start")
    first.act("roll")
    second = Tab(database)
    first.act("buy")
    return database, second


def test_an_action_on_work_that_another_tab_changed_is_refused_and_the_newest_is_shown(tabs):
    database, second = tabs
    bought = database["game"]
    second.act("decline")
    assert "another tab" in second.shown["error"]
    assert (database["game"], second.offers("end_turn")) == (bought, True)
    second.act("end_turn")
    assert second.offers("roll")


def test_a_tab_catches_up_unasked_and_then_ignores_a_click_on_its_old_view(tabs):
    _, second = tabs
    old_view = second.shown["view"]
    second.send(None, place=None)
    assert second.offers("end_turn")
    second.send({"view": old_view, "action": "end_turn"})
    assert [reply["ignored"] for reply in second.replies] == [True]


def test_a_change_to_other_work_disturbs_nothing():
    database = Database()
    tab = Tab(database)
    database["another lesson"] = "{}"
    tab.act("start")
    assert (tab.shown["error"], tab.offers("roll")) == (None, True)


def test_an_activity_that_cannot_open_says_so_in_its_language():
    (reply,) = Tab(Database(), {"activity": "nothing", "lang": "pl"}).replies
    assert "InvalidData" in reply["failed"]
    assert "fault" not in reply["failed"]


def test_the_store_deletes_and_refuses_what_could_not_be_read_back():
    store = BrowserStore(Database(a="old", b="other"))
    with pytest.raises(UserError, match="10 MB"):
        store.write("a", "x" * (DOCUMENT_LIMIT + 1))
    store.delete("b")
    assert (store.read("a"), store.keys()) == ("old", ["a"])


def test_a_wheel_is_fetched_at_its_first_import_and_tried_again_after_a_failure(tmp_path, monkeypatch):
    attempts = []

    def fetch(name, path):
        attempts.append(name)
        (tmp_path / path).write_bytes(zipped({"heavy_example.py": b"ANSWER = 42"}))
        return len(attempts) > 1

    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "meta_path", [WheelFetcher({"heavy_example": "h.whl"}, fetch, tmp_path), *sys.meta_path])
    with pytest.raises(UserError, match="did not download"):
        __import__("heavy_example")
    assert (__import__("heavy_example").ANSWER, attempts) == (42, ["h.whl", "h.whl"])
