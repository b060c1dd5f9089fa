"""Two games that differ only in what is hidden look the same through everything that a view offers."""

import copy
import inspect
from collections import Counter, deque
from collections.abc import Mapping
from itertools import product

import pytest

from transfo.bots import View, bot_move
from transfo.bots.view import PlayerView
from transfo.editions import load_edition, make_rules
from transfo.engine import Engine
from transfo.engine.chance import Dice
from transfo.engine.engine import RULEBOOKS

ACTIONS = sorted({name for book in RULEBOOKS.values() for names in book.actions.values() for name in names})
# What a method is tried with, by its parameters' names. A new name must be added here.
ARGUMENTS = {"square": range(40), "action": ACTIONS}
DEEPEST = 8


def seen(value, path="view"):
    """Each plain value that public names, items and calls lead to, with the way there."""
    assert path.count(".") < DEEPEST, f"{path} leads into something that no view should hold"
    if value is None or isinstance(value, str | bytes | int | float):
        yield path, value
    elif isinstance(value, Mapping):
        yield f"list({path})", list(value)
        for key, item in value.items():
            yield from seen(item, f"{path}[{key!r}]")
    elif callable(value):
        parameters = inspect.signature(value).parameters.values()
        needed = [ARGUMENTS[each.name] for each in parameters if each.kind is not each.VAR_KEYWORD]
        for arguments in product(*needed):
            yield from attempt(f"{path}{arguments}", value, *arguments)
    elif hasattr(value, "__iter__"):
        for index, item in enumerate(value):
            yield from seen(item, f"{path}[{index}]")
    else:
        for name in dir(value):
            if not name.startswith("_"):
                yield from attempt(f"{path}.{name}", getattr, value, name)


def attempt(path, function, *arguments):
    try:
        value = function(*arguments)
    except Exception as error:  # An error can give a secret away too.
        yield path, repr(error)
    else:
        yield from seen(value, path)


def with_other_secrets(engine):
    other = copy.deepcopy(engine, {id(engine.board): engine.board})
    other.seed += 1
    other.seat_dice = [Dice(other.seed, seat) for seat in range(len(other.players))]
    for dice, original in zip(other.seat_dice, engine.seat_dice, strict=True):
        dice.wind_to(original.rolled)
    other.set_dice = deque([(6, 6)])
    for deck in other.decks.values():
        deck.rotate(len(deck) // 2)
    return other


def given_away(engine, make_view=View):
    """The ways in which the player who must decide can tell the two games apart."""
    one, other = (
        dict(seen(make_view(game, engine.decision.player, lambda: 0.5)))
        for game in (engine, with_other_secrets(engine))
    )
    return sorted(path for path in one.keys() | other.keys() if one.get(path) != other.get(path))


def positions(edition):
    """The first one or two of each kind of decision, from games of bots."""
    board, met = load_edition(edition), Counter()
    for seed in range(30):
        engine = Engine(board, 4, make_rules(board, {"rounds": 60}), seed)
        if met.keys() == engine.book.actions.keys():
            return
        while engine.decision:
            met[engine.decision.kind] += 1
            if met[engine.decision.kind] <= 2:
                yield engine
            move = bot_move(engine, "random")
            engine.act(move.action, **move.arguments)


@pytest.mark.parametrize("edition", RULEBOOKS)
def test_no_decision_shows_a_bot_the_decks_the_seed_or_the_dice_to_come(edition):
    kinds = set()
    for engine in positions(edition):
        assert given_away(engine) == []
        kinds.add(engine.decision.kind)
    assert kinds == set(engine.book.actions)


LEAKS = {
    "the next card": property(lambda view: view.board[0].number + view._engine.decks["event"][0]),
    "the seed": property(lambda view: {"notes": [view._engine.seed]}),
    "the set dice": property(lambda view: bool(view._engine.set_dice)),
    "the next rolls": lambda view: [copy.deepcopy(dice).roll() for dice in view._engine.seat_dice],
    "one answer of a method": lambda view, square: square == 39 and view._engine.seed,
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_is_found_whatever_it_is_called(leak):
    found = given_away(next(positions("transfo")), type("Leaky", (View,), {"weather": LEAKS[leak]}))
    assert found and all("view.weather" in path for path in found)


def test_a_leak_is_found_inside_a_part_of_the_view():
    class Telling(PlayerView):
        pass

    def leaky(engine, seat, random):
        view = View(engine, seat, random)
        view.players = (*view.players[:-1], Telling(engine.players[-1]))
        view.players[-1].mood = engine.seed
        return view

    assert "view.players[3].mood" in given_away(next(positions("transfo")), leaky)
