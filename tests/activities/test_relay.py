import re

import pytest

from transfo.activities.activity import Activity
from transfo.activities.relay import Relay
from transfo.display.markup import button, h
from transfo.language import translator


class Counter(Activity):
    t = translator("pl")
    count = 0
    offered = "add"

    def draw(self):
        return h("div", h("label", self.count, for_="count"), h("input", id="count"), button("+", self.offered))

    def handle(self, action):
        if action.name == "fail":
            raise KeyError("oops")
        if action.name == "switch":
            self.offered = "other"
        self.count += action.name == "add"


@pytest.fixture
def sent():
    return []


@pytest.fixture
def relay(sent):
    relay = Relay(Counter(), sent.append)
    relay.receive({})
    return relay


def test_a_second_answer_to_one_view_is_ignored(relay, sent):
    for _ in range(2):
        relay.receive({"view": 1, "action": "add"})
    assert relay.activity.count == 1
    assert sent[-1]["ignored"]


@pytest.mark.parametrize(("timed", "count"), [("tick", 1), ("switch", 0)])
def test_a_click_that_crossed_a_timer_counts_only_if_the_controls_are_the_same(relay, timed, count):
    relay.receive({"view": 1, "action": timed, "timed": True})
    relay.receive({"view": 1, "action": "add"})
    assert relay.activity.count == count


def test_a_fault_of_ours_is_explained_in_the_readers_language(relay, sent, monkeypatch):
    monkeypatch.delenv("TRANSFO_DEBUG")
    relay.receive({"view": 1, "action": "fail"})
    assert sent[-1]["error"] == "Nie udało się z powodu błędu w programie (KeyError)."


def test_a_client_that_missed_a_view_is_given_it_when_its_click_is_ignored(relay, sent):
    relay.receive({"view": 1, "action": "add"})
    relay.receive({"view": 1, "action": "add"})
    relay.receive({"view": sent[-1]["view"], "action": "add"})
    assert relay.activity.count == 2


@pytest.mark.parametrize("request_", [{}, {"view": 1, "action": "add"}, {"view": 0, "action": "add"}])
def test_every_reply_bears_the_ticket_of_its_request(relay, sent, request_):
    relay.receive({**request_, "ticket": 7})
    assert sent[-1]["ticket"] == 7


def test_two_activities_share_no_id_and_each_label_finds_its_own_field(relay):
    drawings = [each.current()["html"] for each in (relay, Relay(Counter(), print))]
    ids, labels = ([re.search(f' {name}="([^"]+)"', html)[1] for html in drawings] for name in ("id", "for"))
    assert ids == labels
    assert ids[0] != ids[1]


@pytest.mark.parametrize(
    "message",
    [
        None,
        [],
        {"view": "1", "action": "add"},
        {"view": 1, "action": ["add"]},
        {"view": 1, "action": "add", "values": 7},
    ],
)
def test_a_malformed_message_is_ignored(relay, sent, message):
    relay.receive(message)
    assert (relay.activity.count, sent[-1]["ignored"]) == (0, True)
