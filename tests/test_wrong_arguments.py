"""A wrong argument from a notebook cell gets a sentence, in the caller's language and at once."""

import itertools
import math
from decimal import Decimal
from fractions import Fraction

import pytest

import transfo
from transfo.charts import bars, lines
from transfo.language import UserError, lists

NAMES = ["Ala", "Bartek"]


@pytest.fixture
def low_limit(monkeypatch):
    monkeypatch.setattr(lists, "MOST_FROM_AN_ITERATOR", 10)


def test_endless_dice_are_refused():
    with pytest.raises(UserError, match="„dice” nie ma końca"):
        transfo.Game("transfo", NAMES, dice=itertools.repeat((1, 2)), lang="pl")


@pytest.mark.parametrize("dice", [[(1, 2)] * 11, itertools.repeat((1, 2), 10)], ids=["list", "iterator"])
def test_dice_that_end_are_rolled_and_a_list_has_no_limit(dice, low_limit):
    game = transfo.Game("transfo", NAMES, start={}, dice=dice)
    game.act("roll")
    assert game.players[0].position == 3


@pytest.mark.parametrize(
    "call",
    [
        lambda endless: transfo.Game("transfo", endless),
        lambda endless: transfo.Game("transfo", NAMES, topics=endless),
        lambda endless: transfo.Game("transfo", NAMES, questions=endless),
        lambda endless: transfo.play(players=endless),
        lambda endless: transfo.quiz(topics=endless),
        lambda endless: bars(endless),
        lambda endless: lines({"A": endless}),
        lambda endless: lines({"A": [1]}, x=endless),
    ],
)
def test_any_other_endless_argument_is_refused(call, low_limit):
    with pytest.raises(UserError, match="seems to have no end"):
        call(itertools.count())


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: bars([1, 2, 3]), 'a dictionary of names and values, such as bars({"A": 120'),
        (lambda: bars(None), "a dictionary"),
        (lambda: bars("AB"), "a dictionary"),
        (lambda: bars(["AB", "CD"]), "a dictionary"),
        (lambda: bars({"Rent": "120"}), "“Rent” has a value that is not a number: '120'"),
        (lambda: bars({"Rent": [1, 2]}), "not a number: [1, 2]"),
        (lambda: bars({"Rent": 2**2000}), "too large"),
        (lambda: bars({"Rent": 1}, [1, 2]), "second argument is its title"),
        (lambda: lines([1, 2, 3]), 'such as lines({"A": [100'),
        (lambda: lines({"Cash": 5}), "“Cash” needs a list of numbers, not: 5"),
        (lambda: lines({"Cash": "123"}), "needs a list of numbers"),
        (lambda: lines({"Cash": [1, 2j]}), "not a number: 2j"),
        (lambda: lines({"Cash": [1.7e308]}), "too large"),
        (lambda: lines({"Cash": [1, 2]}, x=5), "“x” needs a list"),
        (lambda: lines({"Cash": [1, 2]}, x=["May", "June"]), "“x” has a value that is not a number"),
        (lambda: lines({"Cash": [1, 2]}, x=[1]), "Points in the longest line: 2."),
        (lambda: lines({"Cash": [1, 2]}, x=[1, None, 3]), "one number for each point"),
        (lambda: lines({"Cash": [1, 2]}, x=[1, math.inf]), "one number for each point"),
        (lambda: bars([1], lang="ko"), "딕셔너리"),
    ],
)
def test_a_chart_says_what_is_wrong(call, advice):
    with pytest.raises(UserError) as refused:
        call()
    assert advice in str(refused.value)


def test_a_chart_takes_pairs_gaps_and_any_kind_of_number():
    assert repr(bars([("A", 1), (2030, Fraction(1, 2)), ("C", Decimal("1.5"))])) == "{'A': 1, 2030: 0.5, 'C': 1.5}"
    assert repr(lines({"A": map(abs, [-1, 2]), "B": [None, math.inf]}, x=range(3))) == "{'A': [1, 2], 'B': [None, inf]}"
    assert "<figure" in bars({}, 2030)._repr_html_() and "<figure" in lines({})._repr_html_()


@pytest.mark.parametrize("change", [{"low": 11}, {"high": "10"}, {"step": 0}, {"start": math.nan}])
def test_a_slider_needs_numbers_that_go_upwards(change):
    with pytest.raises(UserError, match="Give the slider numbers"):
        transfo.slider("A", **{"low": 0, "high": 10} | change)


def test_a_slider_keeps_fractions_and_counts_in_whole_numbers():
    assert transfo.slider("A", 0, 1, step=0.1, start=0.3).value == 0.3
    assert range(transfo.slider("A", 2, 5).value) == range(2)
