from transfo.activities.lesson.game_step import GameStep
from transfo.course import load_lesson
from transfo.course.assignment import Assignment
from transfo.storage import MemoryStore


def test_a_catch_up_seats_one_student_with_bots():
    store, lesson = MemoryStore(), load_lesson("assets", "en")
    Assignment("assets", "en", "2B", purpose="catch-up").save(store)
    seats = GameStep(lesson, lesson.step("play"), store)._table.form.seats
    assert [seat.bot for seat in seats] == ["", "careful", "careful"]
