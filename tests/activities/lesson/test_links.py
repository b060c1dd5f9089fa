from transfo.activities.lesson.assignment_intake import AssignmentIntake
from transfo.activities.lesson.game_step import GameStep
from transfo.course import load_lesson
from transfo.course.assignment import CLASS_CODE_KEY, Assignment
from transfo.storage import MemoryStore


def test_a_catch_up_seats_one_student_with_bots():
    store, lesson = MemoryStore(), load_lesson("assets", "en")
    Assignment("assets", "en", "2B", purpose="catch-up").save(store)
    seats = GameStep(lesson, lesson.step("play"), store)._table.form.seats
    assert [seat.bot for seat in seats] == ["", "careful", "careful"]


def test_a_link_that_stays_in_the_address_does_not_bring_an_old_class_code_back():
    store, link = MemoryStore(), Assignment("assets", "en").link("http://192.0.2.1:8000", "OLD123")
    AssignmentIntake(load_lesson("assets", "en"), store, link)
    store.write(CLASS_CODE_KEY, "NEW456")
    AssignmentIntake(load_lesson("assets", "pl"), store, link)
    assert store.read(CLASS_CODE_KEY) == "NEW456"
    AssignmentIntake(load_lesson("assets", "pl"), store, link.replace("OLD123", "NEXT78"))
    assert store.read(CLASS_CODE_KEY) == "NEXT78"
