"""Lists as registers give them, and hand-ins that once put a mark on the wrong student."""

import csv
from pathlib import Path

import pytest

from tests.results.classmates import report_of, student, table
from transfo.cli import main
from transfo.language import UserError
from transfo.results.class_list import ClassList, group_key

FILES = Path(__file__).parents[1] / "samples" / "class-files"
FOUR = ["Nowak Ala", "Żak Łucja", "Kowalski Jan", "Wiśniewska Ola"]


def rows_for(tmp_path, folder, class_list=None):
    """Each student's name and class, and whether they have any points."""
    listing = ["--class-list", str(FILES / class_list)] if class_list else []
    assert main(["report", str(FILES / folder), "--out", str(tmp_path), "--lang", "en", *listing]) == 0
    _, *rows = csv.reader((tmp_path / "gradebook.csv").read_text(encoding="utf-8-sig").splitlines())
    return [(name, group, any(points)) for name, group, *points, _ in rows]


def test_a_list_names_one_class(tmp_path):
    assert rows_for(tmp_path, "two-classes", "list-1A.csv") == [
        ("1 Nowak Ala", "1A", True),
        ("2 Żak Łucja", "1A", True),
        ("1", "1B", True),
        ("2", "1B", True),
    ]


def test_a_list_that_could_be_either_classs_is_not_used_and_says_so(tmp_path, capsys):
    assert {name for name, _, _ in rows_for(tmp_path, "two-classes", "two-number-columns.csv")} == {"1", "2"}
    assert "not clear which class" in capsys.readouterr().err


def test_one_number_on_two_devices_is_one_student(tmp_path):
    assert rows_for(tmp_path, "second-device") == [("7", "1A", True)]


def test_a_written_answer_from_home_joins_and_a_real_conflict_is_flagged():
    in_class = table(student("Ala", before="+--", after="++-"))
    [work] = report_of(table(student("ala", written="From home")), in_class).class_lessons[0].works
    assert (work.student.written, work.score("after"), work.conflicts) == ({"write": "From home"}, (2, 3), 0)
    [work] = report_of(table(student("Ala", after="+++")), in_class, class_list="Ala Nowak").class_lessons[0].works
    assert (work.score("after"), work.conflicts) == ((2, 3), 1)


def test_in_a_classs_name_the_order_counts_and_spaces_do_not(tmp_path):
    assert len(rows_for(tmp_path, "class-names")) == 2
    assert len(set(map(group_key, ["1A", "1 a", "Klasa 1A", "kl. 1a"]))) == 1
    assert len(set(map(group_key, ["1-3", "13", "3-1", "1A", "A1", ""]))) == 6


@pytest.mark.parametrize(
    ("folder", "class_list", "names"),
    [
        ("numbers-gap", "two-number-columns.csv", list(map("{} {}".format, (1, 3, 4, 5), FOUR))),
        ("numbers", "year-class-number.csv", ["1 김민준", "2 이서연", "3 박지호", "4 최유나"]),
        ("numbers", "title-and-footer.csv", list(map("{} {}".format, (1, 2, 3, 4), FOUR))),
    ],
)
def test_the_register_number_is_found_by_its_heading_and_nobody_is_missing(tmp_path, folder, class_list, names):
    assert rows_for(tmp_path, folder, class_list) == [(name, "1A", True) for name in names]


def test_only_students_are_read_and_the_rest_is_named():
    found = ClassList((FILES / "grades-export.csv").read_text(encoding="utf-8"))
    assert (found.names, found.left_out) == (FOUR, ["Date", "Points"])
    found = ClassList("1학년 3반 명렬표\n1 김민준\nListański Piotr\n담임 이수진\n합계 2")
    assert (found.names, len(found.left_out)) == (["1 김민준", "Listański Piotr"], 3)


def test_an_empty_list_and_one_of_several_classes_are_refused(tmp_path, capsys):
    (tmp_path / "empty.csv").write_text("Nr;Nazwisko\n", encoding="utf-8")
    assert main(["report", str(FILES / "numbers"), "--class-list", str(tmp_path / "empty.csv"), "--lang", "en"]) == 1
    assert "No names were found" in capsys.readouterr().err
    with pytest.raises(UserError, match="several classes in it: 3, 4"):
        ClassList("반,번호,이름\n3,1,김민준\n4,1,이서연")


LIST = ClassList("1 Łukasz Żak\n2 이서연\n3.Ewa Cichy\n4 Katarzyna Lis\n5 Aleksander Kot\n6 Aleksander Maj\n7 박지훈")


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("Lukasz", 0),
        ("zak lukasz", 0),
        ("2이서연", 1),
        ("7번박지훈", 6),
        ("7 박 지훈", 6),
        ("Ewa", 2),
        ("3", 2),
        ("nr 3 Ewa", 2),
    ],
)
def test_a_name_is_matched_where_it_is_plain(typed, line):
    assert LIST.find(typed) == line


@pytest.mark.parametrize(
    ("typed", "offered"), [("Kasia", {3}), ("Aleksander", {4, 5}), ("3번박지훈", {2, 6}), ("Olek", set())]
)
def test_and_otherwise_it_is_only_offered(typed, offered):
    assert LIST.find(typed) is None and offered <= set(LIST.likeliest(typed))
