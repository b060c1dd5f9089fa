"""T2: the Financier's console, and the clock."""

import pytest

from tests.activities.table.driver import QUESTION, Driver, position
from transfo.hosting import clock, hosted_game
from transfo.language import UserError


@pytest.fixture
def wait(monkeypatch):
    """Lets seconds pass, and then the timer ring."""
    now = [0.0]
    for module, name in ((clock, "monotonic"), (hosted_game, "monotonic"), (hosted_game, "time")):
        monkeypatch.setattr(module, name, lambda: now[0])

    def pass_time(table, *spans, rings=True):
        for seconds in spans:
            now[0] += seconds
            if rings:
                table.send("tick")

    return pass_time


def test_when_the_minutes_are_up_the_round_is_the_last(wait):
    table = Driver.playing(rules={"minutes": 1})
    wait(table, *[10] * 5)
    assert "0:10" in table.text("tf-status")
    wait(table, 10)
    assert "Last round!" in table.text("tf-status")
    assert table.table.timer() is None
    assert table.reopened().engine.time_called


def test_the_clock_stands_while_the_lid_is_closed(wait):
    table = Driver.playing()
    wait(table, 10, 3600, 10)
    assert "19:40" in table.text("tf-status")


def test_the_time_left_survives_a_restart(wait):
    table = Driver.playing()
    wait(table, 10)
    table.press("roll")
    assert "19:50" in table.reopened().text("tf-status")


def test_a_pause_stops_the_clock_and_the_bots(wait):
    table = Driver.playing(bots={"0": "careful"})
    table.rule("pause")
    wait(table, 10)
    assert table.reopened().table.timer() is None
    table.press("pause")
    assert "20:00" in table.text("tf-status")
    assert table.table.timer().action == "automatic"


def test_more_time_takes_back_the_last_round(wait):
    table = Driver.playing()
    table.rule("last_round")
    assert table.engine.last_round
    table.rule("more_time")
    assert "25:00" in table.text("tf-status")


def test_B5_undo_is_logged_and_rolls_the_same_again():
    table = Driver.playing()
    table.press("roll")
    dice = table.engine.dice
    assert "takes back a move" in table.rule("undo").announce
    assert "The Financier takes back a move." in table.text("tf-feed")
    table.press("roll")
    assert table.engine.dice == dice


def test_undo_goes_back_past_the_bots_to_a_persons_decision():
    table = Driver.playing(players=["Ala", "Bot"], bots={"1": "careful"}, dice=[(4, 6), (1, 2)])
    table.press("roll")
    table.wait()
    table.rule("undo")
    assert (bool(table.controls("roll")), table.engine.players[0].position) == (True, 0)
    assert table.engine.deeds[3].owner is None


def test_B5_a_question_whose_key_was_shown_is_replaced_after_undo():
    questions = [QUESTION, {**QUESTION, "text": "And this one?"}]
    table = Driver.playing(start=position({"position": 12}), dice=[(1, 2)], questions=questions)
    table.press("roll")
    first = table.game.session.question.text
    table.press("answer", value=0)
    table.rule("undo")
    assert table.controls("answer")
    assert first not in table.text()


def test_a_correction_needs_a_reason_and_shows_in_the_log():
    table = Driver.playing()
    table.press("open", sheet="console")
    table.press("open", sheet="correction")
    assert "Give a reason" in table.refusal("correct", {"amount": "70"})
    table.press("correct", {"amount": "70", "payer": "1", "payee": "", "note": "a bet"})
    assert table.cash == [1500, 1430, 1500]
    assert "The Financier's correction: Ben → Green Fund, 70 T. Reason: a bet" in table.text("tf-feed")


def test_overruling_an_answer_moves_the_money_and_changes_the_verdict():
    table = Driver.playing(start=position({"position": 12}), dice=[(1, 2)])
    table.press("roll")
    table.press("answer", value=table.game.session.question.options.index("A debt"))
    table.press("overrule", correct=True)
    assert table.cash[0] == 1600
    assert "That is right!" in table.text()


def test_B3_the_plain_move_is_made_for_a_stalling_player():
    table = Driver.playing(dice=[(1, 2)])
    table.rule("plain_move")
    table.rule("plain_move")
    assert table.engine.decision.kind == "auction"


@pytest.mark.parametrize(("unsaved", "shown"), [(0, "19:40"), (7, "19:33"), (3600, "19:30")])
def test_a_reload_gives_no_time_back(wait, unsaved, shown):
    table = Driver.playing()
    wait(table, 10, 10)
    wait(table, unsaved, rings=False)
    assert shown in table.reopened().text("tf-status")


@pytest.mark.parametrize("rules", [{"minutes": 20}, {"rounds": 9}])
def test_the_last_round_can_be_taken_back_with_the_clock_as_it_was(wait, rules):
    table = Driver.playing(rules=rules)
    before = table.text("tf-status")
    table.rule("last_round")
    table.press("open", sheet="console")
    table.press("last_round", on=False)
    assert table.text("tf-status") == before


def test_moving_for_a_player_who_is_reading_an_answer_only_closes_it():
    table = Driver.playing(start=position({"position": 39}), dice=[(1, 3)])
    table.press("roll")
    table.press("answer", value=0)
    table.rule("plain_move")
    assert table.controls("buy")


def test_nobody_is_moved_for_in_a_pause():
    table = Driver.playing()
    table.rule("pause")
    table.press("open", sheet="console")
    assert "paused" in table.why_not("plain_move")
    with pytest.raises(UserError, match="paused"):
        table.send("plain_move")


@pytest.mark.parametrize(("option", "verdict"), [("A flat", "✗ Not this time."), ("A debt", "✓ That is right!")])
def test_an_overruled_answer_shows_one_verdict(option, verdict):
    table = Driver.playing(start=position({"position": 12, "cash": 160}), dice=[(1, 2)])
    table.press("roll")
    table.press("answer", value=table.game.session.question.options.index(option))
    table.press("overrule")
    assert table.text("tf-verdict") == verdict
    assert "has overruled" in table.text("tf-panel")
    assert "Your answer" not in table.text("tf-panel")


def test_B7_an_overruled_player_who_is_short_raises_the_cash():
    table = Driver.playing(start=position({"position": 12, "cash": 60}, deeds={1: {"owner": 0}}), dice=[(1, 2)])
    table.press("roll")
    table.press("answer", value=table.game.session.question.options.index("A flat"))
    table.press("overrule", correct=False)
    table.press("continue")
    assert "Raise 40 T more" in table.reopened().text("tf-panel")


def test_a_reload_does_not_let_one_who_saw_the_key_answer():
    table = Driver.playing(start=position({"position": 12}), dice=[(1, 2)])
    table.press("roll")
    table.press("show_key")
    assert not table.reopened().controls("answer")
