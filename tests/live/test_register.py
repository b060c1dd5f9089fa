import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.live.room import answer_anything
from transfo.language import UserError
from transfo.live import register, switchboard
from transfo.live.register import FILE_NAME, MIGRATIONS, Register, Row

SAMPLES = Path(__file__).parents[1] / "samples"


def from_sample(folder, version=1):
    (folder / FILE_NAME).unlink(missing_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript((SAMPLES / f"register-v{version}.sql").read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_version_of_the_register_opens_with_the_same_marks_and_plays_on(room, version):
    room.school.register.close()
    from_sample(room.folder, version)
    room.start()
    teacher = room.teacher()
    teacher.do("tab", to="report")
    teacher.do("class-lesson", to="assets/2B")
    assert re.findall('data-part="(?:before|meetings)">([^<]*)', teacher.html)[2:] == [
        "1 / 3",
        "1 / 1",
        "0 / 3",
        "0 / 1",
    ]
    teacher.do("tab", to="book")
    assert "Żaneta 2 / 3 owed – 2 / 3 3 66.6% 김민준 – owed – 1 / 3 2 33.3% Leo 1 / 4 absent" in teacher.text
    teacher.do("open-again", run=next(each.id for each in room.school.lessons if each.game_step))
    phones = room.phones("Żaneta", "김민준")
    room.go_to("play")
    room.play(phones, until=lambda: not room.table().is_playing)


def test_a_migration_leaves_a_copy_and_one_that_fails_changes_nothing(tmp_path, monkeypatch):
    from_sample(tmp_path, version := len(MIGRATIONS))
    monkeypatch.setattr(register, "MIGRATIONS", [*MIGRATIONS, "DELETE FROM rooms; SELECT nothing FROM nowhere;"])
    with pytest.raises(UserError):
        Register(tmp_path)
    monkeypatch.setattr(register, "MIGRATIONS", [*MIGRATIONS, "ALTER TABLE rooms ADD colour TEXT DEFAULT 'green';"])
    with closing(Register(tmp_path)) as opened:
        assert [row["colour"] for row in opened.rows("rooms")] == ["green"]
    with closing(sqlite3.connect(tmp_path / f"register.version-{version}.sqlite3")) as copy:
        assert copy.execute("PRAGMA user_version").fetchone() == (version,)


def _run(sql):
    def change(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(sql)

    return change


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: path.write_bytes(b"Dear diary" * 500), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "is damaged"),
        (_run("PRAGMA application_id = 7"), "is damaged"),
        (_run("PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_damaged_foreign_or_newer_register_is_refused_and_left_alone(tmp_path, spoil, said):
    from_sample(tmp_path)
    spoil(tmp_path / FILE_NAME)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(UserError, match=said):
        Register(tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_a_second_program_is_told_that_the_register_is_in_use(room):
    with pytest.raises(UserError, match="is in use"):
        Register(room.folder)
    assert room.school.register._db.execute("PRAGMA journal_mode").fetchone()[0] == "wal"


def test_a_write_is_whole_or_not_at_all(room):
    rows = [
        Row("settings", {"name": "a"}, {"value": "b"}),
        Row("students", {"id": "1"}, {"class": "none", "record": ""}),
    ]
    with pytest.raises(UserError):
        room.school.register.write(rows)
    assert room.school.register.rows("settings") == []


def test_with_a_full_disk_nothing_is_acknowledged_until_it_is_written_and_the_teacher_is_told(room, monkeypatch):
    monkeypatch.setattr(switchboard, "RETRY_SECONDS", 0)
    room.open()
    phone, teacher, db = room.phone("Ala"), room.teacher(), room.school.register._db
    room.go_to("write")
    db.execute("PRAGMA max_page_count = 1")
    request = {"view": phone.replies[-1]["view"], "action": "write", "values": phone.offered("write")[0]}
    request["values"]["text"] = "가" * 4000
    assert phone.send(request) is None
    room.wait(1)
    assert "Nothing can be saved" in teacher.text and "disk is full" in teacher.text and "가" not in phone.text
    db.execute("PRAGMA max_page_count = 100000")
    room.wait(1)
    assert "Answer saved." in phone.text
    room.restart()
    assert "가" * 4000 in phone.text


def test_a_phone_that_takes_nothing_is_passed_over_and_then_gets_only_the_newest(room):
    room.open()
    slow, quick = room.phones("Ala", "Bob")
    slow.window.is_busy, sent = True, len(slow.replies)
    for step in ("opening", "predict", "before"):
        room.go_to(step)
    answer_anything(quick, "answer")
    slow.window.is_busy = False
    room.settle()
    assert len(slow.replies) == sent + 1 and "Question 1 of 3" in slow.text
