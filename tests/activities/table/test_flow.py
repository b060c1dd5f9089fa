"""A turn takes only its roll and its real choices, and tells each rule once."""

import json

import pytest

from benchmarks.taps import count_taps
from tests.activities.table.driver import QUESTION, Driver, position
from transfo.editions import load_edition
from transfo.language import UserError

SITES = load_edition("transfo").squares
VISIT = (4, 6)  # From the start to the jail, where nothing happens.
BROWN = {1: {"owner": 0}, 3: {"owner": 0}}


def rolled(*dice, **spec):
    table = Driver.playing(dice=list(dice), **spec)
    table.press("roll")
    return table


def green(table):
    [(button, values)] = [control for control in table.controls() if "tf-primary" in control[0].get("class")]
    return button.get("data-action"), values.get("square")


def test_following_the_green_button_invests_and_wastes_almost_no_tap():
    games = [count_taps(seed) for seed in range(5)]
    assert all(taps["rolls"] >= 20 and taps["other"] <= 2 and taps["Investments made"] >= 4 for taps in games)


@pytest.mark.parametrize(
    ("edition", "cash", "deeds", "stays"),
    [
        ("transfo", 1500, {}, False),
        ("transfo", 5, BROWN, False),
        ("transfo", 1500, BROWN, True),
        ("classic", 1500, {1: {"owner": 0}}, False),
        ("classic", 1500, BROWN, True),
        ("classic", 5, BROWN | {5: {"owner": 0}}, True),
        ("classic", 1500, {5: {"owner": 0, "mortgaged": True}}, True),
    ],
)
def test_a_turn_ends_by_itself_unless_there_is_something_to_build_or_redeem(edition, cash, deeds, stays):
    table = rolled(VISIT, edition=edition, start=position({"cash": cash}, deeds=deeds))
    assert (table.engine.decision.player, bool(table.controls("end_turn"))) == (0 if stays else 1, stays)


def test_K14_a_table_can_keep_its_turns_open_to_trade_after_the_roll():
    table = Driver.playing(edition="classic", start=position(deeds={1: {"owner": 0}}), dice=[VISIT])
    table.press("open", sheet="menu")
    table.press("ask_to_end")
    table = table.reopened()
    table.press("roll")
    assert table.controls("end_turn")
    assert table.why_not("open", sheet="offer") is None


def test_an_investment_is_offered_with_its_cost_and_added_rent_and_ends_the_turn():
    table = rolled(VISIT, start=position(deeds={1: {"owner": 0, "level": 1}, 3: {"owner": 0}}))
    rent, cost = SITES[3].rent[0], SITES[3].build_cost
    assert f"Rent rises from {rent} T to {2 * rent} T. Revitalises it! Invest −{cost} T" in table.text("tf-step")
    assert green(table) == ("build", 3)
    table.press("open", sheet="player", number=0)
    table.press("build", square=1)
    assert "Ben Your turn" in table.text("tf-step")


@pytest.mark.parametrize(("cash", "level"), [(SITES[1].build_cost + 99, 0), (1500, 1)])
def test_the_green_button_neither_empties_a_purse_nor_pays_for_nothing(cash, level):
    table = rolled(VISIT, start=position({"cash": cash}, deeds={1: {"owner": 0, "level": level}}))
    assert (green(table), bool(table.controls("build"))) == (("end_turn", None), True)


def test_the_classic_game_offers_its_houses_one_by_one():
    table = rolled(VISIT, edition="classic", start=position(deeds=BROWN))
    for square in (3, 1):
        assert green(table) == ("build", square)
        table.press("build")


def test_undo_goes_back_over_a_turns_own_end_to_the_last_real_choice():
    table = rolled(VISIT, start=position(deeds=BROWN))
    table.press("build")
    table.rule("undo")
    assert (table.cash[0], green(table)[0], table.engine.decision.player) == (1500, "build", 0)


def test_an_answer_can_be_overruled_after_its_turn_has_ended_and_at_the_end_of_the_game():
    start = position({"position": 12}, {"position": 12})
    table = Driver.playing(players=["Ala", "Ben"], start=start, dice=[(1, 2)] * 2, rules={"rounds": 1})
    for seat in (0, 1):
        table.press("roll")
        table.press("answer", value=table.game.session.question.options.index("A debt"))
        table.press("overrule")
        assert table.cash[seat] == 1600
    table.press("end_turn")
    assert table.controls("rematch")


def test_an_explanation_stays_while_the_bots_play_and_stops_them_before_another_question():
    start = position({"position": 12}, {}, {"position": 12})
    questions = [QUESTION, {**QUESTION, "text": "And this one?"}]
    table = rolled((1, 2), VISIT, (1, 2), start=start, bots={"1": "careful", "2": "careful"}, questions=questions)
    first = table.game.session.question.text
    table.press("answer", value=0)
    table.wait()
    assert (table.engine.decision.player, green(table)[0]) == (2, "continue")
    assert first in table.text("tf-step")


def test_no_move_is_made_behind_a_notice_that_stands_alone():
    table = rolled((1, 3), start=position({"position": 39, "cash": 0}, deeds={}), rules={"salary": 0})
    table.press("answer", value=table.game.session.question.options.index("A flat"))
    table.wait()
    assert (table.engine.decision.kind, green(table)[0]) == ("auction", "continue")
    with pytest.raises(UserError):
        table.send("pass")


def test_each_rule_is_told_once_when_it_matters_and_neither_a_reload_nor_a_rematch_repeats_it():
    start = position({}, {}, {"position": 12})
    dice = [(1, 2), (2, 2), (1, 2), (1, 2), (1, 2), (2, 2)]
    table, told = Driver.playing(start=start, dice=dice, rules={"rounds": 2}), []
    first_round = ["roll", "buy", "build", "roll", "roll", "roll", "answer"]
    for action in [*first_round, "roll", "decline", "pass", "pass", "pass", "end_turn", "roll"]:
        table = table.reopened() if action != "roll" else table
        told += filter(None, [table.text("tf-tip")])
        table.press(action)
    begins = ["Take turns to roll", "Buy it", "Once a turn", "A second double", "On another", "Answer a", "Bid in turn"]
    assert [tip[: len(start)] for tip, start in zip(told, begins, strict=True)] == begins
    assert "Whoever revitalises" not in table.text()
    table.send("rematch")
    assert table.text("tf-tip") == ""


@pytest.mark.parametrize(
    ("edition", "rules", "words"),
    [
        ("transfo", {"rounds": 5}, "Whoever revitalises the most wins."),
        ("transfo", {"rounds": 5, "revitalised_at": 3}, "Investments needed on each: 3."),
        ("transfo", {"rounds": 5, "win": "wealth"}, "The greatest net worth wins."),
        ("classic", {"minutes": None}, "The last player who is not bankrupt wins."),
        ("classic", {"variant": "short"}, "At the first bankruptcy"),
    ],
)
def test_the_first_turn_says_how_this_game_is_won(edition, rules, words):
    assert words in Driver.playing(edition=edition, rules=rules).text("tf-step")


def test_a_move_cues_its_sounds_and_who_pays_whom():
    drawing = rolled((1, 2), start=position(deeds={3: {"owner": 2}})).table.draw()
    cue = json.loads(drawing.find(".//*[@data-cue]").get("data-cue"))
    assert (cue["sounds"], cue["payments"]) == (["dice", "coins"], [[0, 2]])
