"""Transition, G1 to G6. Odd squares are social and even ones post-industrial; an Investment costs 80."""

import json

import pytest

import transfo
from tests.engine.positions import BROKE, TWO_PLAYERS, asked, cash, levels, own, play, refusal, silesia
from transfo.engine.climate import TONNES

IN_ARREST = {"jailed": True}
NO_DOUBLES = [(1, 2)] * 60
ONE_EACH = own(0, 2) | own(1, 1)


def transition(players=TWO_PLAYERS, deeds=ONE_EACH, **rules):
    """Everyone sits in Arrest, so that nothing but the round's end moves money."""
    seated = [player | IN_ARREST for player in players]
    return silesia(players=seated, deeds=deeds, dice=NO_DOUBLES, transition=True, **rules)


def finish_round(game):
    number = game.round
    while game.round == number and game.decision and game.decision.kind == "turn":
        play(game, "roll", "end_turn")
    return game


def to_the_vote(players=TWO_PLAYERS, **more):
    return finish_round(finish_round(transition(players, **more)))


def vote(game, *choices):
    for choice in choices:
        game.act("vote", choice=choice)
    return game


def test_the_original_rules_are_the_default():
    game = transfo.Game("transfo", ["Ala", "Ben"])
    assert game.climate is None and all(deed.owner is None for deed in game.deeds.values())


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize("start", [None, {}])
def test_g1_everyone_is_dealt_two_grey_sites_of_each_group(seats, start):
    game = transfo.Game("transfo", [*"ABCDE"][:seats], rules={"transition": True}, start=start)
    hands = [[game.board[at].group for at, deed in game.deeds.items() if deed.owner == seat] for seat in range(seats)]
    assert [sorted(hand) for hand in hands] == [["industrial", "industrial", "social", "social"]] * seats
    assert (game.climate.emitted, game.climate.rate) == (0, 40 * seats)


def test_g1_g4_sites_earn_and_emit_and_their_owners_pay_into_the_pot():
    game = finish_round(transition())
    assert cash(game) == [1500 + 30 - 12 * 2, 1500 + 30 - 8 * 2]
    assert (game.climate.emitted_by, game.climate.pot, game.climate.price) == ((12, 8), 40, 3)


@pytest.mark.parametrize("group", TONNES)
def test_g1_every_one_of_the_five_investments_cuts_emissions(group):
    square = 2 if group == "industrial" else 1
    emitted = [finish_round(transition(deeds=own(0, square, level=level))).climate.emitted for level in range(6)]
    assert emitted == sorted(set(emitted), reverse=True) and emitted[-1] == 0


def test_g2_an_overshot_budget_ends_the_game_with_the_round_and_nobody_wins():
    game = transition(deeds=own(0, 2, 4, 6, 8, 12, 14, 16, 18, 22, 24), rounds=3, carbon_price=False)
    assert (game.climate.budget, game.climate.forecast) == (250, 360)
    assert finish_round(finish_round(game)).decision
    assert (finish_round(game).decision, game.winners, game.outcome.reason) == (None, (), "overshot")


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
@pytest.mark.parametrize("rounds", [5, 6, 8, 20])
def test_g2_the_dealt_sites_alone_overshoot_if_nobody_invests(seats, rounds):
    climate = transfo.Game("transfo", [*"ABCDE"][:seats], rules={"transition": True, "rounds": rounds}).climate
    assert climate.forecast > climate.budget


def test_g2_the_last_tonne_of_the_budget_may_be_used():
    deeds = own(0, 2, 4, 6, 8, 12, 14, 16, 18, 22) | own(1, 24, level=3)
    game = finish_round(transition(deeds=deeds, rounds=1))
    assert game.climate.emitted == game.climate.budget and game.winners


def test_g2_calling_time_shrinks_the_budget_so_it_saves_nobody():
    game = transition(deeds=own(0, 2, 4, 6, 8, 12, 14, 16, 18, 22, 24))
    assert (game.rules.rounds, game.climate.budget) == (8, 600)
    game.call_time()
    assert (finish_round(game).climate.budget, game.outcome.reason) == (110, "overshot")


def test_g3_each_threshold_brings_damage_to_everyone_and_an_eco_house_halves_it():
    deeds = own(0, 2, 4, 6, 8, 12, 14, 16) | own(1, 1, level=1) | own(1, 18, level=1)  # 94 t a round, of 320
    game = transition(deeds=deeds, rounds=4, carbon_price=False)
    for _ in range(3):
        finish_round(game)
    damage = [(entry.round, entry.payer, entry.amount) for entry in game.ledger if entry.reason == "damage"]
    assert damage == [(2, 0, 70), (2, 1, 15), (3, 0, 140), (3, 1, 30)]


def test_g4_with_the_price_off_there_is_no_bill_and_no_vote():
    game = to_the_vote(carbon_price=False)
    assert (cash(game), game.round, asked(game), game.climate.price) == ([1560, 1560], 3, (0, "turn"), 0)


def test_g4_a_bill_that_cannot_be_paid_is_a_debt_and_the_round_is_counted_once():
    game = finish_round(transition([BROKE, {}], deeds=own(0, 2), rounds=20))
    vote(finish_round(game), "grants", "grants")
    finish_round(game)
    assert asked(game) == (0, "debt")
    game.act("sell", square=2)
    assert (game.round, game.climate.emitted) == (4, 36)


def test_g5_everyone_votes_in_turn_after_every_second_round():
    game = to_the_vote()
    assert (asked(game), game.actions(), game.climate.pot) == ((0, "vote"), ("vote",), 100)
    assert refusal(game, "vote", choice="me") == refusal(game, "vote", choice=["town"]) == "no_such_choice"
    assert refusal(game, "vote") == "missing_argument"
    assert asked(vote(game, "dividend")) == (1, "vote")
    assert (cash(vote(game, "dividend")), game.climate.pot, game.round) == ([1550, 1570], 0, 3)


def test_g5_a_tie_pays_the_dividend_and_a_majority_has_its_way():
    assert cash(vote(to_the_vote(), "town", "grants")) == [1550, 1570]
    assert vote(to_the_vote([{}] * 3), "town", "grants", "grants").climate.grants == (33, 33, 33)


def test_g5_help_lifts_the_poorest_to_one_level_after_the_towns_quarter():
    game = vote(to_the_vote([{}, {"cash": 1495}, {"cash": 3000}]), "town", "town", "dividend")
    assert (cash(game), game.climate.pot) == ([1545, 1545, 3000], 0)


def test_g5_a_grant_pays_for_investments_besides_the_turns_own():
    game = vote(to_the_vote(deeds=own(0, 2, 4, 6) | own(1, 1)), "grants", "grants")
    before = cash(game)[0]
    assert game.climate.grants == (110, 110)
    game.act("build", square=2)
    assert cash(game)[0] == before
    game.act("build", square=4)
    assert (cash(game)[0], levels(game, 2, 4), game.climate.grants) == (before - 50, [1, 1], (0, 110))
    assert refusal(game, "build", square=6) == "already_invested"


def test_g5_the_last_pot_is_a_dividend_even_if_time_is_called_during_the_vote():
    assert cash(to_the_vote(rounds=2)) == [1550, 1570]
    game = vote(to_the_vote(), "grants")
    game.call_time()
    assert (cash(vote(game, "grants")), game.winners) == ([1550, 1570], (1,))


def test_g5_undo_takes_back_a_vote_and_what_it_paid():
    game = vote(to_the_vote(), "grants", "grants")
    game.undo()
    assert (asked(game), game.climate.grants, game.climate.pot) == ((1, "vote"), (0, 0), 100)


def test_g6_an_investment_is_money_spent_and_the_richest_wins():
    game = transition(rounds=1, free_trade=True)
    game.act("build", square=2)
    assert game.players[0].net_worth == 1700 - 80
    game.act("sell", square=2)
    assert (cash(game)[0], game.deeds[2].owner, game.stock["windmill"]) == (1620, None, 50)
    assert (finish_round(game).winners, game.outcome.reason) == ((1,), "wealth")


def test_g6_a_question_is_for_twice_the_stake():
    game = play(silesia(players=[{"position": 12}, {}], deeds=ONE_EACH, dice=[(1, 2)], transition=True), "roll")
    game.act("judge", correct=True)
    assert cash(game)[0] == 1700
    game.overrule(False)
    assert cash(game)[0] == 1300


def test_a_save_in_the_middle_of_a_vote_goes_on_and_one_with_other_emissions_is_refused(tmp_path):
    start = {"players": [IN_ARREST] * 2}
    game = transfo.Game("transfo", ["Ala", "Ben"], rules={"transition": True}, start=start, dice=NO_DOUBLES)
    play(game, *["roll", "end_turn"] * 4).act("vote", choice="grants")
    game.save(path := tmp_path / "game.json")
    again = transfo.load(path)
    assert (again.decision, again.climate) == (game.decision, game.climate)
    assert vote(again, "grants").climate.grants == (200, 200)
    saved = json.loads(path.read_text(encoding="utf-8"))
    saved["position"]["carbon"]["emitted"][0] = 0
    path.write_text(json.dumps(saved), encoding="utf-8")
    with pytest.raises(ValueError, match="carbon"):
        transfo.load(path)
