"""What the class compares after lessons 9 and 10."""

import pytest

from tests.results.classmates import report_of, student, table, words
from transfo.bots import play_out
from transfo.course import LessonAnswers, Work, load_lesson
from transfo.course.position import new_game
from transfo.language import translator
from transfo.results.views.debrief import draw_debrief

GREY = "Grey sites per player in an average round"


def rows_named(label, *files):
    debrief = draw_debrief(translator("en"), report_of(*files).class_lessons[0])
    return [[words(cell) for cell in row[1:]] for row in debrief.iter("tr") if words(row[0]) == label]


def smog_game(variant, players, rounds, **rules):
    game = new_game(
        load_lesson("carbon").setup, list("ABCDE"[:players]), seed=2, variant=variant, rounds=rounds, **rules
    )
    play_out(game, ["careful"] * players)
    return game


def test_fund_plans_stand_side_by_side_even_if_nobody_played_the_final():
    plans = [{"training": 0.2, "land": 0.3}, {"pensions": 1, "heating": 1}, {}]
    files = [
        table(student(lang), lang=lang, lesson="transition", settings={"fund": plan})
        for lang, plan in zip(("pl", "ko", "en"), plans, strict=True)
    ]
    assert sorted(*rows_named("Early pensions", *files)) == ["0%", "50%"]
    assert sorted(*rows_named("Younger miners working in town", *files)) == ["100 / 700", "550 / 700"]
    assert sorted(*rows_named("Working in town if few firms come", *files)) == ["100 / 700", "250 / 700"]


@pytest.mark.parametrize(("players", "rounds", "rules"), [(2, 3, {}), (4, 5, {}), (5, 4, {"smog": 12})])
def test_the_report_counts_grey_sites_as_the_table_s_own_debrief_does(players, rounds, rules):
    game = smog_game("plain", players, rounds, **rules)
    own = dict(Work(load_lesson("carbon", "en"), LessonAnswers("carbon"), game).figures())[GREY]
    assert rows_named(GREY, table(student("Ala"), lesson="carbon", played=game)) == [[own]]


def test_grey_sites_are_compared_between_the_two_sets_of_rules():
    files = [
        table(student(variant), lesson="carbon", played=smog_game(variant, 4, rounds), variant=variant)
        for variant, rounds in (("plain", 1), ("levy", 5))
    ]
    by_rules, by_table = rows_named(GREY, *files)
    assert sorted(by_rules) == sorted(by_table) and len(set(by_rules)) == 2
