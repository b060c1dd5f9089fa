"""Whatever a bot does to what it is handed, the other bots and the stand-in play on as if it had not."""

import copy
import pickle
from collections.abc import Mapping
from contextlib import suppress

import pytest

import transfo
from transfo import Careful, Move
from transfo.bots import View
from transfo.bots.play import Match
from transfo.editions import load_edition, make_rules
from transfo.engine import Engine


def play(bot, edition="classic", rounds=15):
    return transfo.simulate(edition, [bot, "careful", "bold"], games=3, rules={"rounds": rounds})


def wreck(thing):
    """Empties, overwrites and deletes all that lets it, from the inside out."""
    if thing is None or isinstance(thing, str | int | float) or callable(thing):
        return
    if isinstance(thing, Mapping | list | tuple):
        for part in list(thing.values() if isinstance(thing, Mapping) else thing):
            wreck(part)
        with suppress(AttributeError, TypeError):
            thing.clear()
        with suppress(TypeError):
            thing["wrecked"] = True
        return
    for name in [name for name in dir(thing) if not name.startswith("_")]:
        wreck(getattr(thing, name, None))
        with suppress(AttributeError):
            setattr(thing, name, None)
        with suppress(AttributeError):
            delattr(thing, name)


@pytest.mark.parametrize("edition", ["transfo", "classic"])
def test_a_bot_that_wrecks_its_view_hurts_nobody(edition):
    class Vandal(Careful):
        def decide(self, view):
            wreck([[view.options(action) for action in view.actions], view])

    expected, squares = play(Careful, edition, rounds=4).games, repr(load_edition(edition).squares)
    results = play(Vandal, edition, rounds=4)
    assert results.games == expected and list(results.faults) == [0]
    assert repr(load_edition(edition).squares) == squares


@pytest.mark.parametrize(
    "slip",
    [
        lambda view: [view.deeds.pop(square) for square in list(view.deeds)],
        lambda view: setattr(view, "me", None),
        lambda view: delattr(view, "board"),
        lambda view: [setattr(player, "held", None) for player in view.players],
    ],
)
def test_after_a_slip_careful_moves_with_a_whole_view(slip):
    class Clumsy(Careful):
        def decide(self, view):
            slip(view)
            raise RuntimeError

    results = play(Clumsy)
    assert results.games == play(Careful).games and list(results.faults) == [0]


def test_a_bot_that_is_replaced_leaves_no_damage_behind():
    class Ditherer(Careful):
        def decide(self, view):
            view.board = None
            return Move("redeem" if view.deeds[1].mortgaged else "mortgage", square=1)

    board = load_edition("classic")
    rules = make_rules(board, {"rounds": 5, "start_cash": 100_000})
    match = Match(Engine(board, 2, rules, 1, {"deeds": {1: {"owner": 0}}}), [Ditherer(), Careful()], 1)
    match.play()
    assert match.engine.winners and match.faults[0].times == 1


def test_a_bot_that_rewrites_carefuls_moves_does_not_change_careful():
    class Editor(Careful):
        def __init__(self):
            pass

        def decide(self, view):
            move = super().decide(view)
            wreck(move.arguments)
            move.why = "Mine."
            move.action = "cheat"
            return move

    expected = play(Careful).games
    assert play(Editor).games == expected


def test_a_bot_may_still_copy_what_it_sees_and_change_the_copy():
    board = load_edition("transfo")
    view = View(Engine(board, 2, make_rules(board, {}), 1), 0, lambda: 0.5)
    assert copy.deepcopy(view.board) == pickle.loads(pickle.dumps(view.board)) == view.board
    assert view.deeds.copy().pop(3) is view.deeds[3]
    assert view.board[3].name.copy().pop("en") == view.board[3].name["en"]
