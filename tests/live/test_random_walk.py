"""A class in which everybody presses anything that is on their screen, and the server is killed now and then."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from benchmarks._wire import controls_in, plain_move
from transfo.live.school import School
from transfo.typed_json import to_json

NAMES = ["Ala", "Bob", "Cez", "김민준", "Bot 2", "7", "Ż" * 40, "Ola", "Ula", "Jan"]
PLANS = [
    {"lesson": "assets"},
    {"lesson": "carbon", "names": NAMES[:5]},
    {"lesson": "auctions"},
    {"lesson": "energy", "lang": "pl"},
    {"lesson": "", "edition": "transfo", "rules": {"transition": True, "rounds": 6}, "lang": "ko"},
    {"lesson": "transition"},
]
TURNS = 150
LEAVING_THE_CLASS = ("tab", "room", "end-lesson", "fullscreen", "read-list")


def kept(lesson):
    people = {each.id: (each.name, to_json(each.record)) for each in lesson.roll.by_id.values()}
    return people, {table.number: (to_json(table.record), table.saved) for table in lesson.seating.tables}


def answers(lesson):
    return {
        (each.id, to_json(answer))
        for each in lesson.roll.by_id.values()
        for answer in chain(
            *each.record.answers.attempts.values(),
            each.record.quiz.values(),
            ((met.table, met.number, met.value) for met in each.record.meetings),
        )
    }


def check(room):
    lesson = room.lesson
    assert room.switchboard.trouble is None
    seated = Counter(each for table in lesson.seating.tables for each in table.members)
    assert set(seated.values()) <= {1} and set(lesson.roll.joined) <= set(seated)
    named = [each.student for each in lesson.roll.by_id.values() if each.student]
    assert len(set(named)) == len(named) and not any(student.is_deleted for student in named)
    for each in lesson.roll.joined:
        assert len(set(map(lesson.seating.table_of, lesson.roll.with_companions(each)))) == 1
    for table in lesson.seating.tables:
        for seat, bot in enumerate(table.game.bots if table.is_playing else ()):
            assert bot or (table.at_seat(seat) and table.at_seat(seat).record.device)


def press_anything(page, dice, *, plainly):
    controls = [each for each in controls_in(page.html) if each.action not in LEAVING_THE_CLASS]
    if not controls:
        return
    answering = next((each for each in controls if each.action in ("own-answer", "join", "try")), None)
    control = (plainly and (answering or plain_move(controls))) or dice.choice(controls)
    typed = {"value": "1", "name": dice.choice(NAMES), "bid": dice.randrange(900), "length": "2", "amount": "30"}
    page.refusal(control.action, **(typed | control.values))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(PLANS)))
def test_whatever_is_pressed_the_class_goes_on_and_a_restart_finds_it_as_it_was(room, caplog, monkeypatch, seed):
    dice, plan = Random(seed), PLANS[seed % len(PLANS)]
    room.open(**plan)
    phones = [room.phone(name) for name in NAMES[:5]] + [room.phone(), room.phone(device="device-0")]
    teacher = room.teacher()
    projector, given = room.projector(), set()
    for turn in range(TURNS):
        luck, phone = dice.random(), dice.choice(phones)
        if turn % 60 == 20:
            room.go_to(room.lesson.game_step or dice.choice(room.lesson.step_ids))
        elif luck < 0.6:
            if phone.window:
                press_anything(phone, dice, plainly=luck < 0.45)
        elif luck < 0.85:
            press_anything(teacher, dice, plainly=False)
        elif luck < 0.95:
            room.wait(dice.choice([2, 2, 2, 20, 65]))
        elif luck < 0.985:
            phone.close() if phone.window and dice.random() < 0.5 else phone.open()
        elif luck < 0.99:
            lesson = room.lesson
            room.school.close(room.school.first_room)
            room.waited += 3600
            if lesson.is_deleted:
                room.open(**plan)
            else:
                room.school.open_again(room.school.first_room, lesson)
            room.settle()
            teacher.open()
        else:
            room.wait(1)
            before = kept(room.lesson)
            with monkeypatch.context() as patch:
                patch.setattr(School, "tick", lambda _: None)  # Which would save the clocks anew.
                room.restart()
            assert kept(room.lesson) == before
        check(room)
        earlier, given = given, answers(room.lesson)
        assert earlier <= given
        assert not any(name in projector.html for name in NAMES[:4]) or "tf-podium" in projector.html
    teacher.open()
    teacher.do("end-games")
    teacher.do("tab", to="report")
    assert not any(table.is_playing for table in room.lesson.seating.tables) and not caplog.records
