"""Properties that hold whatever is played."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.random_play import GAMES, Audit, random_action, random_position, random_rules
from transfo.editions import load_edition
from transfo.engine import Refused, snapshot
from transfo.engine.engine import RULEBOOKS
from transfo.engine.financier import RefereedEngine
from transfo.engine.transition import Transition

quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)
games = given(seed=st.integers(0, 2**32), seats=st.integers(2, 8), midgame=st.booleans())
ACTIONS = sorted(
    {name for book in (*RULEBOOKS.values(), Transition) for actions in book.actions.values() for name in actions}
)


def new_game(name, seed, seats, midgame):
    name, rules = GAMES[name]
    edition, random = load_edition(name), Random(seed)
    seats = min(seats, RULEBOOKS[name].max_players)
    start = random_position(edition, seats, random) if midgame else None
    return RefereedEngine(edition, seats, random_rules(edition, random, 15, **rules), seed, start), random


def steps(game, random, most):
    for _ in range(most):
        if game.decision is None:
            return
        yield
        if game.decision:
            name, arguments = random_action(game, random)
            assert name in game.actions()
            game.act(name, **arguments)


@pytest.mark.parametrize("edition", GAMES)
@quick
@games
def test_money_buildings_and_cards_are_conserved_and_there_is_always_a_legal_action(edition, seed, seats, midgame):
    game, random = new_game(edition, seed, seats, midgame)
    audit = Audit(game)
    for _ in steps(game, random, 150):
        audit.check_everything()
    audit.check_everything()


@pytest.mark.parametrize("edition", GAMES)
@quick
@games
def test_a_refused_action_changes_nothing_and_an_allowed_one_is_listed(edition, seed, seats, midgame):
    game, random = new_game(edition, seed, seats, midgame)
    for _ in steps(game, random, 60):
        name, square = random.choice(ACTIONS), random.randrange(-1, 41)
        arguments = random.choice(
            [
                {},
                {},
                {"square": square},
                {"square": square},
                {"amount": square * 20},
                {"choice": random.choice(["town", "x"])},
            ]
        )
        before = snapshot.take(game)
        if game.why_not(name, **arguments):
            with pytest.raises(Refused):
                game.act(name, **arguments)
        else:
            assert name in game.actions()
        assert snapshot.take(game) == before


@pytest.mark.parametrize("edition", GAMES)
@quick
@games
def test_the_financier_cannot_break_a_game_and_undo_is_exact(edition, seed, seats, midgame):
    game, random = new_game(edition, seed, seats, midgame)
    for _ in steps(game, random, 40):
        before, ledger = snapshot.take(game), list(game.ledger)
        name, arguments = game.plain_move()
        game.act(name, **arguments)
        game.undo()
        assert snapshot.take(game) | {"events": 0} == before | {"events": 0} and game.ledger == ledger
        with suppress(Refused):
            payer, payee = random.sample([None, *range(len(game.players))], 2)
            game.correct(payer, payee, 100 if payer is None else game.players[payer].cash, "why not")
        with suppress(Refused):
            game.overrule(random.random() < 0.5)
        Audit(game).check_everything()
        snapshot.restore(game, snapshot.take(game), "saved")  # It could be saved and opened again.
