import pytest

from transfo.language import UserError
from transfo.language.names import name_order
from transfo.results.class_list import ClassList, name_key


@pytest.mark.parametrize(
    "same",
    [
        ["7", "07", "nr 7", "7.", "7번", "７", "#7", "No. 7"],
        ["Ala Nowak", "nowak  ala", "Nowak, Ala"],
        ["김민준", "김 민준", "\u1100\u1175\u11b7민준"],
    ],
)
def test_one_name_may_be_written_in_several_ways(same):
    assert len(set(map(name_key, same))) == 1


def test_numbers_are_in_order_of_value_and_polish_letters_beside_their_kin():
    ordered = ["2", "10", "Ala", "Lena", "Łucja", "Maja", "Sylwia", "Śnieżka", "Zosia", "Żaneta", "김민준", "박서연"]
    assert sorted(set(ordered), key=name_order) == ordered


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1-3, 5, 7–8", ["1", "2", "3", "5", "7", "8"]),
        ('Nazwisko,Data urodzenia,Imię,Nr\n-,-,-,-\nLis,2009-01-02,"Ala\nMaria",1', ["1 Lis Ala Maria"]),
        ("Nr;Kto\n1;Ala\n2;Ola", ["1 Ala", "2 Ola"]),
        ('"Żaba\nOla', ['"Żaba', "Ola"]),
        ("Nr;Uczeń\n1.0;Ala\n;Ola\n3;\nPodpis dyrektora;", ["1 Ala", "Ola", "3"]),
        ("1~2", ["1", "2"]),
        ("Ala\r\n\r\nNowak, Bartek\r\n", ["Ala", "Nowak Bartek"]),
        ("Ala, Ola, Ela, Ula", ["Ala", "Ola", "Ela", "Ula"]),
        ("Klasa 2B;;\n;;\nLp.;Imię;Nazwisko\n1;Ala;Nowak\n2;Ola;Lis", ["1 Ala Nowak", "2 Ola Lis"]),
        ("\ufeffsep=;\nNr;Imię i nazwisko\n1;Ala Nowak", ["1 Ala Nowak"]),
        ("번호\t이름\n1\t김민준\n2\t박서연", ["1 김민준", "2 박서연"]),
        ('"Name"\n"Nowak, Ala"', ["Nowak, Ala"]),
    ],
)
def test_a_list_is_read_as_teachers_type_paste_or_save_it(text, names):
    assert ClassList(text).names == names


def test_a_student_is_found_by_any_part_that_only_their_line_has():
    listed = ClassList("1;Ala Nowak;2B\n2;Ala Lis;2B\n3;김민준;2B")
    found = [listed.find(name) for name in ("Ala Nowak", "lis", "02", "3번 김민준", "Ala", "2B", "Ewa")]
    assert found == [0, 1, 1, 2, None, None, None]


def test_a_list_past_the_limit_is_refused_without_being_spelt_out():
    with pytest.raises(UserError, match="at most 1000"):
        ClassList("1-999999999")
