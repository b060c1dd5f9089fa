"""T2 and B3 to B5: what the Financier can do."""

import pytest

from tests.engine.positions import asked, cash, classic, own, play, refusal, silesia
from transfo.engine import Refused, snapshot
from transfo.engine.financier import UNDO_DEPTH
from transfo.engine.history import TimeCalled, Undone


def refused(call, *arguments):
    with pytest.raises(Refused) as error:
        call(*arguments)
    return error.value.refusal.code


def answered(correct, money=1500, **position):
    game = play(silesia(players=[{"position": 12, "cash": money}, {}], dice=[(1, 2)], **position), "roll")
    game.act("judge", correct=correct)
    return game


def test_b3_the_plain_move_is_the_least_that_the_rules_demand():
    game = classic(players=[{"cash": 10}, {}], deeds=own(0, 39), dice=[(1, 3), (1, 2)])
    moves = []
    while game.round == 1:
        name, arguments = game.plain_move()
        moves.append(name)
        game.act(name, **arguments)
    assert moves == ["roll", "pay_percent", "mortgage", "end_turn", "roll", "decline", "pass", "pass", "end_turn"]


def test_b3_time_can_be_called_and_taken_back():
    game = classic(dice=[(4, 6)] * 2)
    game.call_time()
    game.call_time(False)
    assert play(game, "roll", "end_turn", "roll", "end_turn").round == 2


@pytest.mark.parametrize(("player", "financier", "judge"), [(0, None, None), (0, 2, 2), (1, 1, 2), (2, 2, 0)])
def test_b4_a_financier_does_not_judge_their_own_answer(player, financier, judge):
    assert silesia(players=[{}] * 3).judge_of(player, financier) == judge


def test_b5_the_same_dice_and_cards_come_again():
    game = classic(dice=[(3, 4)])

    def twenty_moves():
        start = len(game.history.rows)
        for _ in range(20):
            name, arguments = game.plain_move()
            game.act(name, **arguments)
        return game.history.rows[start:]

    first = twenty_moves()
    for _ in range(20):
        game.undo()
    assert cash(game) == [1500, 1500] and len(game.ledger) == 2
    assert twenty_moves() == first and any(row[0] == "card" for row in first)


def test_b5_every_undo_is_logged_and_the_clock_is_not_turned_back():
    game = play(classic(dice=[(1, 2)]), "roll", "buy")
    game.call_time()
    game.undo()
    game.undo()
    assert game.history.events[-3:] == [TimeCalled(1, True), Undone(1), Undone(1)] and game.last_round
    assert refused(game.undo) == "nothing_to_undo"


def test_b5_the_end_of_a_game_can_be_undone():
    game = play(answered(False, money=0), "give_up")
    game.undo()
    assert asked(game) == (0, "debt") and game.winners == () and len(game.history.rounds) == 1


def test_undo_keeps_a_bounded_number_of_positions():
    game = classic()
    for _ in range(UNDO_DEPTH + 5):
        game.correct(None, 0, 1, "bonus")
    while game.earlier:
        game.undo()
    assert cash(game)[0] == 1505


def test_a_seats_dice_do_not_depend_on_what_others_roll():
    quiet, busy = classic(), classic()
    busy.roll(1)
    assert [quiet.roll(0) for _ in range(9)] == [busy.roll(0) for _ in range(9)]


@pytest.mark.parametrize(
    ("correction", "why"),
    [
        ((0, None, 1501, "fine"), "short_of_cash"),
        ((0, 0, 5, "why"), "same_payer_and_payee"),
        ((None, None, 5, "why"), "same_payer_and_payee"),
        ((0, 2, 5, "why"), "no_such_player"),
        ((0, 1, 0, "why"), "correction_range"),
        ((None, 1, 10**7, "why"), "correction_range"),
        ((0, 1, -5, "why"), "not_whole"),
        ((0, 1, 5, " \0"), "note_needed"),
        ((0, 1, 5, "x" * 201), "note_needed"),
    ],
)
def test_t2_corrections_that_are_refused(correction, why):
    game = silesia()
    before = snapshot.take(game)
    assert refused(game.correct, *correction) == why and snapshot.take(game) == before


def test_t2_a_correction_that_covers_a_debt_pays_it():
    game = answered(False, money=0)
    game.correct(1, 0, 120, "a gift")
    assert cash(game) == [20, 1380] and asked(game) == (0, "turn")


def test_t2_a_correction_cannot_take_the_cash_behind_the_high_bid():
    game = play(silesia(dice=[(1, 2)]), "roll", "decline")
    game.act("bid", amount=1400)
    assert refused(game.correct, 0, None, 101, "fine") == "short_of_cash"


def test_t2_an_offer_that_a_correction_has_spoilt_cannot_be_accepted():
    game = classic(deeds=own(1, 5))
    game.act("offer", to=1, give={"cash": 1500}, take={"squares": [5]})
    game.correct(0, None, 1, "fine")
    assert refusal(game, "accept") == "short_of_cash" and game.actions() == ("reject",)


@pytest.mark.parametrize(("first", "money", "after"), [(False, 1500, 1600), (True, 1500, 1400), (False, 30, 130)])
def test_t2_overruling_leaves_the_money_as_if_the_answer_had_been_marked_so(first, money, after):
    game = answered(first, money)
    game.overrule(not first)
    assert cash(game)[0] == after and asked(game) == (0, "turn")
    assert refused(game.overrule, not first) == "already_marked_so"


def test_t2_what_cannot_be_overruled():
    assert refused(silesia().overrule, True) == "no_answer_yet"
    game = answered(False, money=0, deeds=own(0, 1))
    game.act("offer", to=1, give={"squares": [1]}, take={"cash": 150})
    assert refused(game.overrule, True) == "reply_first"


def test_b7_one_who_cannot_pay_an_overruled_answer_back_raises_the_cash():
    game = answered(True, money=60, deeds=own(0, 1))
    game.overrule(False)
    assert (cash(game)[0], asked(game), game.decision.amount) == (160, (0, "debt"), 200)
    game.act("sell", square=1)
    assert (cash(game)[0], asked(game)) == (60 - 100 + game.board.squares[1].price, (0, "turn"))


def test_b7_with_nothing_to_sell_they_are_bankrupt():
    game = answered(True, money=60)
    game.overrule(False)
    game.act("give_up")
    assert game.players[0].bankrupt


def test_b7_overruling_it_back_cancels_the_debt():
    game = answered(True, money=60, deeds=own(0, 1))
    game.overrule(False)
    game.overrule(True)
    assert (cash(game)[0], asked(game)) == (160, (0, "turn"))


def test_b7_bidding_that_has_begun_is_settled_first():
    game = silesia(players=[{"cash": 0, "position": 39}, {}], dice=[(1, 3)])
    game.act("roll")
    game.act("judge", correct=True)
    game.act("decline")
    game.act("bid", amount=250)
    game.overrule(False)
    assert (cash(game)[0], asked(game)) == (300, (1, "auction"))
    while game.decision.kind == "auction":
        game.act("pass")
    assert (game.deeds[3].owner, cash(game)[0], asked(game)) == (0, 50, (0, "debt"))
