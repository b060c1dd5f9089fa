import pytest

from transfo.hosting import HostedGame, HostNotes
from transfo.session import IllegalAction, Session, read_session, write_session

SUMS = [{"id": f"sum-{n}", "kind": "number", "text": f"{n} + {n}?", "correct": 2 * n} for n in range(1, 9)]


def at_a_meeting(questions=SUMS, **options):
    start = {"players": [{"position": 12}, {"position": 12}]}
    session = Session("transfo", ["Ala", "Bo"], seed=1, start=start, dice=[(1, 2)] * 2, questions=questions, **options)
    session.act("roll")
    return session


@pytest.mark.parametrize(("miss", "cash"), [(0, 1600), (1, 1400)])
def test_t7_the_answer_is_marked_and_kept(miss, cash):
    session = at_a_meeting()
    question = session.question
    assert session.actions() == ("answer", "judge")
    session.act("answer", value=question.answer + miss)
    [asked] = session.asked
    assert (asked.player, asked.question, asked.answer.given) == (0, question, question.answer + miss)
    assert asked.correct == (not miss) and session.engine.players[0].cash == cash and session.question is None


@pytest.mark.parametrize("arguments", [{"value": "many"}, {"value": None}, {}, {"value": 2, "correct": True}])
def test_an_unreadable_answer_costs_nothing(arguments):
    session = at_a_meeting()
    before = write_session(session)
    with pytest.raises(IllegalAction) as error:
        session.act("answer", **arguments)
    assert session.why_not("answer", **arguments) == error.value.message and write_session(session) == before


def test_an_open_question_is_judged():
    session = at_a_meeting([{"kind": "open", "text": "Why?", "explanation": "Because."}])
    assert session.actions() == ("judge",) and session.why_not("answer", value="Because.")
    session.act("judge", correct=True)
    assert session.asked[0].correct


def test_topics_narrow_the_bank_and_the_question_follows_the_language():
    question = at_a_meeting(None, topics=["energy"], lang="ko").question
    assert (question.topic, question.lang) == ("energy", "ko")


def test_b4_the_next_player_judges_the_financier():
    assert HostedGame(at_a_meeting(financier=0), HostNotes()).judge_of(0) == 1


def test_b5_an_unseen_question_comes_again_also_after_saving():
    session = at_a_meeting()
    question = session.question
    session.undo()
    session, _ = read_session(write_session(session))
    session.act("roll")
    assert session.question == question


def test_b5_a_question_whose_answer_was_shown_is_replaced():
    session = at_a_meeting()
    first = session.question
    session.act("answer", value=0)
    session.undo()
    second = session.question
    assert session.asked == () and second.id != first.id
    session.show_key()
    session.undo()
    session.act("roll")
    assert session.question.id not in (first.id, second.id)


def test_t2_overruling_and_undoing_it_change_the_record():
    session = at_a_meeting()
    session.act("answer", value=0)
    session.overrule(True)
    assert (session.asked[0].correct, session.asked[0].answer.correct) == (True, False)
    session.undo()
    assert session.asked[0].correct is False
