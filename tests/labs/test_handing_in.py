"""From a student's last cell to the teacher's grid."""

import io
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.results import classmates
from transfo.activities.activity import Action, File
from transfo.activities.registry import open_activity
from transfo.cli import main
from transfo.labs import load_lab
from transfo.labs.workbench import Workbench
from transfo.language import UserError, translator
from transfo.results.class_list import ClassList
from transfo.results.gradebook import gradebook_xlsx
from transfo.results.report import make_report
from transfo.storage import MemoryStore

SAMPLE = (Path(__file__).parents[1] / "samples" / "lab-v1.json").read_bytes()


def handed_in(name, *solved, store=None, group="", conclusion=""):
    store, lab = store or MemoryStore(), load_lab("loans", "en")
    bench = Workbench(lab, store, {}, lambda _: None)
    for task_id in solved:
        bench.run_task(task_id, lab.tasks[task_id].solution + "  # my secret code")
    hand_in = open_activity({"activity": "lab", "lab": "loans", "lang": "en"}, store)
    return hand_in.handle(Action("hand-in", {"name": name, "group": group, "conclusion": conclusion})).download.content


def solved_by_name(grid):
    return {row.name: row.solved for row in grid.rows}


def test_the_file_holds_no_code_and_needs_a_name():
    assert b"secret" not in handed_in("Ala", "grow")
    with pytest.raises(UserError, match="nickname"):
        handed_in(" ")


def test_the_sample_has_the_same_marks_as_when_it_was_written():
    [grid] = classmates.report_of(SAMPLE).labs
    assert (grid.lab, grid.group, grid.rows[0].name) == ("loans", "2b", "Żaneta")
    assert list(grid.rows[0].states.values()) == ["solved", "helped", "tried", *["untouched"] * 3]


def test_a_later_file_replaces_an_earlier_one_and_nobody_elses():
    computer = MemoryStore()
    first, later = handed_in("Ala", "grow", store=computer), handed_in("ala", "npv", store=computer)
    next_student, namesake = handed_in("민준", store=computer), handed_in("Ala", "grow")
    [grid] = classmates.report_of(classmates.zipped({"a": later, "b": first}), next_student, namesake, later).labs
    assert sorted(row.solved for row in grid.rows if row.name.lower().startswith("ala")) == [1, 2]
    assert len(solved_by_name(grid)) == 3


def test_the_next_student_at_a_computer_can_begin_afresh_and_nothing_is_lost():
    computer = MemoryStore()
    handed_in("Ala", "grow", store=computer)
    open_activity({"activity": "lab", "lab": "loans", "lang": "en"}, computer).handle(Action("afresh"))
    handed_in("민준", store=computer)
    keys = computer.keys()
    [grid] = classmates.report_of(*(computer.read(key).encode() for key in keys)).labs
    assert solved_by_name(grid) == {"Ala": 1, "민준": 0}


def test_names_and_classes_follow_the_teachers_list():
    files = [handed_in("7", "grow", group="2 B"), handed_in("nowak", group="2b"), handed_in("Ola", group="3a")]
    lists = {"2b": ClassList("7 Ala Kowal\n8 Jan Nowak\n9 Ewa Lis")}
    ours, other = make_report(classmates.collected(*files), lists).labs
    assert (ours.group, ours.missing) == ("2b", ["9 Ewa Lis"])
    assert solved_by_name(ours) == {"7 Ala Kowal": 1, "8 Jan Nowak": 0}
    assert (other.group, other.missing) == ("3a", [])


@pytest.mark.parametrize(
    "change", [{"lab": "../x"}, {"version": 2}, {"tasks": {"grow": {"solved": "yes"}}}, {"prediction": -1}, {"name": 5}]
)
def test_a_bad_file_is_skipped_by_name_and_the_rest_is_read(change):
    report = classmates.report_of(json.dumps(json.loads(SAMPLE) | change).encode(), SAMPLE)
    assert len(report.skipped) == len(report.labs[0].rows) == 1


def test_the_gradebook_has_a_sheet_of_labs_in_which_text_stays_text():
    odd = json.loads(handed_in("=1+1", "grow", group="2b")) | {"prediction": 99, "conclusion": "a\0b"}
    content = gradebook_xlsx(translator("en"), classmates.report_of(SAMPLE, json.dumps(odd).encode()))
    sheet = load_workbook(io.BytesIO(content))["Python labs"]
    _, first, second = sheet.values
    assert (first[0], sheet["A2"].data_type, first[-1]) == ("=1+1", "s", "ab")
    assert second[:9] == ("Żaneta", "2b", "3. Loans and savings", 2, 1, 1, 1, 0, None)


def test_the_report_shows_labs_only_in_the_teachers_view():
    report = open_activity({"activity": "report", "lang": "en"}, MemoryStore())
    assert report.source.add([File("x.json", SAMPLE)]) == 1
    assert "Żaneta" not in classmates.words(report.draw())
    report.handle(Action("view", {"to": "teacher"}))
    assert all(words in classmates.words(report.draw()) for words in ("Żaneta", "2/6", "3840 zł", "Gradebook"))


def test_the_command_reports_a_folder_of_labs_alone(tmp_path):
    (tmp_path / "lab.json").write_bytes(SAMPLE)
    assert not main(["report", str(tmp_path), "--out", str(tmp_path / "out")])
    assert "Żaneta" in (tmp_path / "out" / "teacher.html").read_text(encoding="utf-8")
