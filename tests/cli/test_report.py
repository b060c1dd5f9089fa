import pytest

from tests.results.classmates import student, table, zipped
from transfo.cli import main


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.zip").write_bytes(zipped({"a": table(student("Żaneta", after="++-")), "essay.txt": "Dear Sir"}))
    return tmp_path


def test_the_report_is_written_and_is_not_read_back_the_next_time(folder, capsys):
    for _ in range(2):
        assert main(["report", "."]) == 0
        said = capsys.readouterr()
        assert "Handed in so far: 1 student, 1 table." in said.out
        assert said.err == "Skipped: class.zip/essay.txt is not a results file.\n"
    made = {path.name: path for path in (folder / "transfo-report").iterdir()}
    assert set(made) == {"debrief.html", "teacher.html", "gradebook.xlsx", "gradebook.csv", "games.csv"}
    assert made["gradebook.csv"].read_text(encoding="utf-8").splitlines()[1].startswith('"Żaneta","","",2,')


def test_a_class_list_saved_by_polish_excel_says_who_is_missing(folder, capsys):
    (folder / "2b.csv").write_bytes("Nr;Imię i nazwisko\r\n1;Żaneta Wiśniewska\r\n2;Michał Żółć\r\n".encode("cp1250"))
    assert main(["report", "class.zip", "--class-list", "2b.csv", "--lang", "pl"]) == 0
    assert "Brak pracy: 2 Michał Żółć\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["nowhere"], "Cannot read nowhere: there is no such file or folder."),
        (["empty"], "No results were found."),
        (["class.zip", "--class-list", "class.zip"], "Save it as XLSX or CSV."),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(folder, capsys, arguments, reason):
    (folder / "empty").mkdir()
    assert main(["report", *arguments]) == 1
    assert reason in capsys.readouterr().err
    assert not (folder / "transfo-report").exists()
