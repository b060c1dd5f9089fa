"""A seeded sample of `benchmarks/balance.py`, held to the same targets.

Its shares are within about two points of the true ones. If a change of price misses narrowly, run the benchmark.
"""

import copy

from benchmarks import transition
from benchmarks.balance import by_place, measure
from transfo.editions import load_edition
from transfo.editions.schema import edition_from

GAMES = 2000


def missed(figures):
    return {figure.name: figure.value for figure in figures if figure.missed}


def test_the_board_meets_its_balance_targets():
    assert missed(measure(games=GAMES, long_games=200, workers=2)) == {}


def test_transition_teaches_what_it_claims_to():
    assert missed(transition.measure(games=600, workers=2)) == {}


def test_a_board_at_half_price_favours_the_first_player_by_a_few_points_too_many():
    document = copy.deepcopy(load_edition("transfo").document)
    for square in document["squares"]:
        if square["kind"] == "site":
            square.update(price=square["price"] // 2, build_cost=square["build_cost"] // 2)
    [(name, share)] = missed(by_place(edition_from(document, "cheap"), GAMES, workers=2)).items()
    assert name == "20-round games won from place 1" and share < 0.37
