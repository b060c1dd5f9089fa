from base64 import b64encode

import pytest

from tests.results.classmates import student, table, words, zipped
from transfo.activities.activity import Action
from transfo.activities.registry import open_activity
from transfo.language import UserError
from transfo.storage import MemoryStore


def drop(report, **files):
    uploads = [{"name": name, "base64": b64encode(content).decode()} for name, content in files.items()]
    report.handle(Action("add", {"files": uploads}))


def test_dropped_files_add_up_open_on_the_view_without_names_and_are_never_stored():
    store = MemoryStore()
    report = open_activity({"activity": "report", "lang": "en"}, store)
    drop(report, one=table(student("Zenobia", after="+")))
    drop(report, export=zipped({"two": table(student("Kunegunda", after="-")), "Hieronim.pdf": b"%PDF"}))
    shown = words(report.draw())
    assert "2 students, 2 tables" in shown and "Files skipped: 1." in shown
    assert not any(name in shown for name in ("Zenobia", "Kunegunda", "Hieronim"))
    report.handle(Action("view", {"to": "teacher"}))
    assert "export/Hieronim.pdf is not a results file." in words(report.draw())
    assert "Zenobia" in report.handle(Action("download", {"name": "gradebook.csv"})).download.content.decode()
    assert store.keys() == []
    report.handle(Action("clear"))
    assert "Nothing has been handed in yet." in words(report.draw())


def test_with_only_wrong_files_it_says_what_was_wrong_with_them():
    report = open_activity({"activity": "report", "lang": "en"}, MemoryStore())
    drop(report, notebook=b"{}")
    assert "notebook is not a results file." in words(report.draw())


def test_a_folder_is_read_again_and_each_class_has_its_own_view(tmp_path):
    (tmp_path / "a").write_bytes(table(student("1", after="+"), student("2", after="+"), group="2A"))
    report = open_activity({"activity": "report", "lang": "en", "folder": str(tmp_path)}, MemoryStore())
    (tmp_path / "b").write_bytes(table(student("1", after="-"), group="2/B"))
    report.handle(Action("read-again"))
    for group, count in (("2A", "2 students"), ("2/B", "1 student")):
        report.handle(Action("class-lesson", {"to": f"assets/{group}"}))
        assert f"{group} Handed in so far: {count}," in words(report.draw())


def test_a_class_list_that_is_refused_leaves_the_last_one():
    report = open_activity({"activity": "report", "lang": "en"}, MemoryStore())
    drop(report, one=table(student("2", after="+")))
    report.handle(Action("view", {"to": "teacher"}))
    report.handle(Action("class-list", {"names": "1-3"}))
    with pytest.raises(UserError):
        report.handle(Action("class-list", {"names": "1-30000"}))
    assert "Who is missing 1 3 Who needs help" in words(report.draw())
