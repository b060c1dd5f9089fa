import json
import os
from dataclasses import dataclass

import pytest

from transfo.language import UserError
from transfo.storage import FileStore, JsonFormat, read_limited, write_atomically

GOOD = '{"format": "thing", "version": 1, "name": "Żaneta [[[ \\" 😀"}'


@dataclass
class Thing:
    name: str


THING = JsonFormat("thing", Thing)


def test_an_older_document_goes_through_each_later_migration_in_turn():
    migrations = [lambda old, mark=mark: old | {"name": old["name"] + mark} for mark in "23"]
    third = JsonFormat("thing", Thing, migrations)
    written = [JsonFormat("thing", Thing, migrations[:count]).write(Thing("v")) for count in range(3)]
    assert [json.loads(text)["version"] for text in written] == [1, 2, 3]
    assert [third.read(text).name for text in written] == ["v23", "v3", "v"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_document_opens_however_an_editor_saved_it(encoding):
    assert THING.read(GOOD.encode(encoding)) == Thing(json.loads(GOOD)["name"])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (GOOD[:-5], "damaged"),
        ("", "damaged"),
        ("[" * 100_000, "damaged"),
        (GOOD.replace("1", "NaN"), "damaged"),
        (GOOD.replace("1", "true"), "damaged"),
        (GOOD.replace("😀", "\\ud83d"), "damaged"),
        (GOOD[:-1] + ', "deep": ' + "[" * 70 + "]" * 70 + "}", "damaged"),
        (GOOD.replace("name", "title"), "damaged"),
        ('{"format": "thing", "version": 1, "name": 7}', "damaged"),
        ("[]", "another kind"),
        (GOOD.replace("thing", "other"), "another kind"),
        (GOOD.replace("1", "2"), "newer"),
        (GOOD + " " * 10 * 1024 * 1024, "10 MB"),
    ],
    ids=range(13),
)
def test_a_bad_document_is_refused_with_the_reason(text, complaint):
    with pytest.raises(UserError, match=complaint):
        THING.read(text)


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    write_atomically(tmp_path / "save.json", "old")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="disk is full"):
        write_atomically(tmp_path / "save.json", "new")
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {"save.json": "old"}


def test_reading_stops_at_the_limit(tmp_path):
    (tmp_path / "file").write_bytes(b"12345")
    assert read_limited(tmp_path / "file", 5) == b"12345"
    with pytest.raises(UserError, match="larger"):
        read_limited(tmp_path / "file", 4)


def test_any_key_is_one_safe_file_of_its_own(tmp_path):
    keys = ["../up", "a/b", "a\\b", "A", "a", "con", "수업 1", "ż:*?", "%41", "a.b"]
    store = FileStore(tmp_path / "saves")
    for key in keys:
        store.write(key, key)
    names = [path.name for path in tmp_path.rglob("*.json")]
    assert store.keys() == sorted(keys)
    assert [store.read(key) for key in keys] == keys
    assert len({name.lower() for name in names}) == len(keys)
    assert "con.json" not in names
    assert not set("".join(names)) & set('\\/:*?"<>|')
