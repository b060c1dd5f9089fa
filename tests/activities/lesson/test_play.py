import pytest

from tests.activities.lesson.device import Device, changed_lesson, text_of
from transfo.activities.activity import Action
from transfo.activities.lesson.game_step import GameStep
from transfo.activities.relay import ActivityGroup
from transfo.course import TableAnswers, clear_lesson, load_lesson, load_work
from transfo.course.assignment import Assignment
from transfo.language import UserError
from transfo.storage import MemoryStore


def session_in(store):
    return load_work(load_lesson("assets"), store, TableAnswers()).real_game


def test_the_game_starts_at_the_lesson_s_position_with_the_students_names():
    device = Device()
    for place, name in enumerate(["Ala", "민서"]):
        if place:
            device.do("before", "add-student")
        device.do("before", "name-student", student=place, name=name)
    device.do("play", "start")
    session = session_in(device.store)
    assert list(session.names) == ["Ala", "민서"]
    assert (session.engine.rules.win, session.engine.rules.minutes) == ("wealth", 12)
    assert [player.squares for player in session.engine.players] == [[1], [2, 7]]
    assert {question.topic for question in session.meetings.deck.questions()} == {"assets"}


def test_a_teacher_s_assignment_overrides_the_lesson_even_if_it_comes_after_the_step_was_opened():
    device = Device()
    play = device.open("play")
    Assignment("assets", "en", rules={"minutes": 5}, topics=("risk",), seed=42).save(device.store)
    play.refresh()
    play.handle(Action("start"))
    session = session_in(device.store)
    assert (session.engine.rules.win, session.engine.rules.minutes, session.engine.seed) == ("wealth", 5, 42)
    assert {question.topic for question in session.meetings.deck.questions()} == {"risk"}


def test_starting_afresh_brings_back_the_set_up_screen():
    device = Device()
    play = device.open("play")
    set_up = text_of(play)
    play.handle(Action("start"))
    assert text_of(play) != set_up
    clear_lesson(device.store, "assets")
    play.refresh()
    assert text_of(play) == set_up


def test_a_table_chooses_its_rules_before_each_game_and_never_during_one():
    variants = {"plain": {"title": "Smog"}, "levy": {"title": "Smog and levy", "rules": {"levy": "ex_rent"}}}
    lesson, store = changed_lesson(lambda source, _: source["game"].update(variants=variants)), MemoryStore()
    play = GameStep(lesson, lesson.step("play"), store)
    play.handle(Action("variant", {"variant": "levy"}))
    play.handle(Action("start"))
    assert session_in(store).engine.rules.levy == 40
    with pytest.raises(UserError):
        play.handle(Action("variant", {"variant": "plain"}))
    for action in (Action("new_game"), Action("variant", {"variant": "plain"}), Action("start")):
        play.handle(action)
    assert session_in(store).engine.rules.levy == 0


def test_the_debrief_follows_the_game_without_being_run_again():
    group, views = ActivityGroup(MemoryStore()), []
    spec = {"activity": "lesson", "lesson": "assets", "lang": "en"}
    group.open("debrief", spec | {"step": "debrief"}, views.append)
    play = group.open("play", spec | {"step": "play"}, lambda _: None)
    play.receive({"view": play.current()["view"], "action": "start"})
    assert "This is your game so far." in views[-1]["html"]
