"""Lesson 5's loans and offers, against sums done by hand."""

from collections import Counter

import pytest

from transfo.course import TableAnswers, Work, load_lesson
from transfo.course.position import new_game, simulated_game
from transfo.course.topics.interest import STRATEGIES, Loan, balances, loans
from transfo.display.markup import to_html

LESSON = load_lesson("interest", "en")


def drawn(step, **settings):
    return to_html(Work(LESSON, TableAnswers(settings={step: settings})).draw(step))


def test_loans_are_those_of_the_position_and_then_of_the_ledger():
    game = new_game(LESSON.setup, ["Ala", "Bo"], seed=1)
    game.act("mortgage", square=31)
    game.act("redeem", square=12)
    work = Work(LESSON, TableAnswers(), game)
    assert loans(work) == [Loan(0, 12, 75, 0, repaid=1), Loan(1, 25, 100, 0), Loan(0, 31, 150, 1)]
    assert [value for _, value in work.figures()] == ["$225", "$100"]
    assert "$325 would become a debt of $1,020" in work.outcome()  # 1.1 ** 12 = 3.138


def test_the_debrief_tells_the_first_loan_from_those_taken_in_play():
    game = new_game(LESSON.setup, ["Ala", "Bo"], seed=1)
    game.act("mortgage", square=31)
    rows = Work(LESSON, TableAnswers(), game).draw("debrief").find(".//tbody")
    assert ["".join(row[3].itertext()) for row in rows] == ["at the start", "1", "at the start"]


def test_no_seat_is_a_clear_favourite_or_without_hope():
    games = [simulated_game(LESSON.setup, STRATEGIES, seed) for seed in range(1000, 1200)]
    wins = Counter(max(range(4), key=lambda seat: game.players[seat].net_worth) for game in games)
    assert all(30 <= wins[seat] <= 70 for seat in range(4)), wins


def test_the_rate_in_the_text_is_the_one_that_the_game_charges():
    game = new_game(LESSON.setup, ["Ala", "Bo"], seed=1)
    game.act("mortgage", square=31)
    game.act("mortgage", square=5)
    game.act("redeem", square=5)
    assert [entry.amount for entry in game.engine.ledger if entry.reason == "interest"] == [100 * LESSON.numbers["fee"]]


def test_a_deposit_grows_while_it_buys_less():
    html = drawn("offers", years=2, inflation=0.1)
    assert "€1,071" in html  # 1000 * 1.035 * 1.035
    assert "€885" in html  # and that over 1.21
    assert "0 of 4" in html


def test_a_rate_equal_to_inflation_does_not_beat_it():
    assert "1 of 4" in drawn("offers", inflation=0.035)


def test_card_interest_passes_the_sum_borrowed_at_nine_years_as_the_guide_says():
    assert "€893" in drawn("offers", years=8)  # 96 * 19.723 - 1000
    assert "€1,026" in drawn("offers", years=9)  # 108 * 18.757 - 1000


def test_a_debt_is_paid_down_after_each_months_interest():
    assert balances(100, 0.1, 60, 12) == pytest.approx([100, 50, 0])


def test_paying_only_the_interest_never_ends():
    assert "paid €1,800 and still owe €1,000" in drawn("card", payment=15)
    assert "Months to repay: 11. Interest in all: €92." in drawn("card", payment=100)
