"""A currency is written one way in a language: in a question, its answer field, its key and a given answer."""

import pytest

from transfo.course import lesson_ids, load_lesson
from transfo.course.numbers import home_currency, write
from transfo.display.question import ask
from transfo.language import LANGUAGES, translator
from transfo.publish.handouts.pieces import questions
from transfo.questions import draw, question_from_data
from transfo.questions.wording import given_text, key_text


@pytest.mark.parametrize(
    ("lang", "unit", "number", "written"),
    [
        ("en", "$", 288, "$288"),
        ("ko", "$", 288, "$288"),
        ("pl", "$", 288, "288 $"),
        ("en", "€", -1250.5, "−€1,250.5"),
        ("pl", "€", -2.5, "−2,5 €"),
        ("en", "zł", 288, "288 zł"),
        ("ko", "원", 5000, "5,000원"),
        ("en", "T", 288, "288 T"),
        ("en", "%", 5, "5%"),
    ],
)
def test_a_key_and_an_answer_put_the_unit_where_the_language_does(lang, unit, number, written):
    t = translator(lang)
    drawn = draw(question_from_data({"id": "q", "kind": "number", "text": "?", "correct": number, "unit": unit}), lang)
    assert key_text(t, drawn).replace("\u00a0", " ") == written
    assert given_text(t, drawn, number) == key_text(t, drawn)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_lessons_answers_write_money_as_their_texts_and_the_games_do(lang):
    t = translator(lang)
    units = {"T": "T", "$": "$", home_currency(t): "money"}
    drawn = {item.drawn.unit: item.drawn for one in lesson_ids() for item in load_lesson(one, lang).items()}
    for unit, placeholder in units.items():
        answer, text = given_text(t, drawn[unit], -12000), write(t, -12000, placeholder)
        assert answer.split() == text.split() == t.money(-12000, unit).split()


@pytest.mark.parametrize(("lang", "is_first"), [("en", True), ("ko", True), ("pl", False)])
def test_the_dollar_sign_is_on_the_same_side_of_a_field_and_of_a_blank(lang, is_first):
    t = translator(lang)
    item = next(item for item in load_lesson("interest", lang).items() if item.drawn.unit == "$")
    field = [part.text or part.tag for part in ask(t, item.drawn).find(".//*[@class='tf-typed']")]
    assert field == (["$", "input"] if is_first else ["input", "$"])
    room = questions(t, [item], blanks=True).find(".//*[@class='room']")
    assert (room.text or "", room[0].tail.strip()) == (("$", "") if is_first else ("", "$"))
