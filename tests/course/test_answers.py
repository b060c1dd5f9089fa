import json
from pathlib import Path

import pytest

from transfo.course import load_answers
from transfo.course.answers import answers_key
from transfo.language import UserError
from transfo.storage import MemoryStore

SAMPLE = (Path(__file__).parents[1] / "samples" / "answers-v1.json").read_text(encoding="utf-8")


def opened(document):
    store = MemoryStore()
    store.write(answers_key("assets"), json.dumps(document))
    return load_answers(store, "assets")


def test_answers_of_version_1_still_open():
    record = opened(json.loads(SAMPLE))
    assert [student.name for student in record.students] == ["Żaneta", "민서"]
    assert [(answer.given, answer.correct) for answer in record.students[0].attempts["investor"]] == [
        (1220, False),
        (1360, True),
    ]
    sample, saved = json.loads(SAMPLE), json.loads(record.to_json())
    ids = [student.pop("id") for student in saved["students"]]
    assert saved.pop("table") | saved == sample | {"version": 2, "saw_sample": False, "owner": ""}
    assert len(set(ids)) == 2


def test_a_newer_version_is_refused():
    with pytest.raises(UserError, match="newer"):
        opened(json.loads(SAMPLE) | {"version": 3})


@pytest.mark.parametrize(
    "damage",
    [
        {"students": []},
        {"students": [{}]},
        {"current": 2},
        {"current": True},
        {"predictions": {"predict": "1"}},
        {"settings": {"sheet": {"debt": 10**400}}},
        {"tries": {"sheet": [None]}},
    ],
)
def test_damage_is_refused_in_plain_words(damage):
    with pytest.raises(UserError, match="damaged"):
        opened(json.loads(SAMPLE) | damage)
