import pytest

from transfo.bots import BOTS, Careful, Expert, View, bot_move, play_out
from transfo.bots.move import explain_move
from transfo.editions import load_edition, make_rules
from transfo.engine import Bundle, Engine
from transfo.language import LANGUAGES, translator
from transfo.session import Session, read_session, write_session

VARIANTS = [
    ("transfo", {"rounds": 30}),
    ("transfo", {"rounds": 30, "win": "wealth", "levy": 20, "smog": 10, "free_trade": True, "double_moves": True}),
    ("transfo", {"rounds": 30, "revitalised_at": 5, "start_cash": 5000, "auctions": False}),
    ("classic", {"rounds": 80, "estate": "creditor"}),
    ("classic", {"rounds": 60, "start_cash": 6000, "parking_pot": True}),
    ("classic", {"variant": "short", "rounds": 60}),
]


def table(edition, *players, deeds=None, dice=(), **rules):
    board = load_edition(edition)
    start = {"players": list(players), "deeds": deeds or {}}
    return Engine(board, max(2, len(players)), make_rules(board, rules), 1, start, dice)


def own(owner, *squares, **state):
    return {square: {"owner": owner, **state} for square in squares}


def plays(engine, strategy):
    move = bot_move(engine, strategy)
    engine.act(move.action, **move.arguments)
    return move.action, *move.arguments.values()


def test_bots_answer_every_kind_of_decision_legally_and_say_why_in_each_language():
    kinds, reasons = set(), {}
    for edition, rules in VARIANTS:
        board = load_edition(edition)
        for seed in range(4):
            engine = Engine(board, 4, make_rules(board, rules), seed)
            while decision := engine.decision:
                move = bot_move(engine, list(BOTS)[decision.player])
                engine.act(move.action, **move.arguments)
                kinds.add(decision.kind)
                reasons[move.why.text] = move
    assert kinds == {"turn", "buy", "auction", "tax", "question", "debt", "trade", "transfer", "revitalise"}
    for move in reasons.values():
        assert len({explain_move(translator(lang), move, "T") for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(("strategy", "action"), [("careful", "decline"), ("bold", "buy")])
def test_careful_keeps_a_larger_reserve_than_bold(strategy, action):
    engine = table("classic", {"cash": 400}, dice=[(2, 3)])
    engine.act("roll")
    assert plays(engine, strategy) == (action,)


def test_careful_bids_up_to_the_printed_price_and_bold_beyond_it():
    engine = table("classic", dice=[(2, 3)])
    for action, arguments in [("roll", {}), ("decline", {}), ("bid", {"amount": 200})]:
        engine.act(action, **arguments)
    assert bot_move(engine, "careful").action == "pass"
    assert plays(engine, "bold") == ("bid", 240)


def test_a_bot_names_the_sum_in_its_reason():
    engine = table("classic", dice=[(2, 3)])
    engine.act("roll")
    assert explain_move(translator("en"), bot_move(engine, "careful"), "$").endswith("I will still have $1,300.")


def test_careful_revitalises_a_grey_site_before_adding_to_a_green_one():
    engine = table("transfo", deeds={**own(0, 1), **own(0, 39, level=1)}, dice=[(4, 6)])
    engine.act("roll")
    assert [plays(engine, "careful") for _ in range(2)] == [("build", 1), ("end_turn",)]


def test_a_debtor_mortgages_a_loose_deed_before_selling_houses():
    deeds = {**own(0, 1, 3, level=1), **own(0, 12), **own(1, 5, 15, 25)}
    engine = table("classic", {"cash": 0}, deeds=deeds, dice=[(2, 3)])
    engine.act("roll")
    assert [plays(engine, "careful") for _ in range(2)] == [("mortgage", 12), ("sell", 1)]


def test_a_debtor_sells_the_investment_that_earns_nothing():
    deeds = {**own(0, 1), **own(0, 2, level=1), **own(0, 39, level=2), **own(1, 7)}
    engine = table("transfo", {"cash": 0}, deeds=deeds, dice=[(3, 4)])
    engine.act("roll")
    assert plays(engine, "careful") == ("sell", 39)


def test_two_bots_swap_the_streets_that_complete_their_groups():
    engine = table("classic", deeds={**own(0, 16, 18, 24), **own(1, 19, 21, 23)}, dice=[(4, 6)])
    engine.act("roll")
    assert plays(engine, Expert(patience=1))[0] == "offer"
    assert plays(engine, "careful") == ("accept",)
    assert [player.complete_groups for player in engine.players] == [("orange",), ("red",)]


@pytest.mark.parametrize("strategy", ["careful", "bold", "expert"])
@pytest.mark.parametrize(
    ("give", "take"),
    [
        (Bundle(cash=250), Bundle(squares=(19,))),  # the street that completes a group, for little over its price
        (Bundle(squares=(16,)), Bundle(squares=(21, 23))),
        (Bundle(jail_cards=1), Bundle(cash=300)),
    ],
)
def test_bots_reject_a_bad_bargain(strategy, give, take):
    engine = table("classic", {"jail_cards": 1}, deeds={**own(0, 16, 18), **own(1, 19, 21, 23)})
    engine.act("offer", to=1, give=give, take=take)
    assert plays(engine, strategy) == ("reject",)


@pytest.mark.parametrize(("win", "action"), [("revitalised", "decline"), ("wealth", "buy")])
def test_expert_plays_for_the_rule_that_decides(win, action):
    engine = table("transfo", {"cash": 600, "position": 32}, dice=[(3, 4)], rounds=8, win=win)
    engine.act("roll")
    assert plays(engine, "expert") == (action,)


@pytest.mark.parametrize(("levy", "move"), [(0, ("build", 23)), (30, ("build", 2))])
def test_a_levy_turns_the_experts_money_to_grey_sites(levy, move):
    engine = table("transfo", deeds=own(0, 2, 23), dice=[(4, 6)], rounds=5, win="wealth", levy=levy)
    engine.act("roll")
    assert plays(engine, "expert") == move


@pytest.mark.parametrize("accuracy", [0, 0.4, 1])
def test_a_bot_answers_with_its_set_accuracy(accuracy):
    board = load_edition("transfo")
    right = []
    for seed in range(300):
        engine = Engine(board, 2, make_rules(board), seed, {"players": [{"position": 12}]}, [(1, 2)])
        engine.act("roll")
        right.append(bot_move(engine, Careful(accuracy=accuracy)).arguments["correct"])
    assert sum(right) / 300 == pytest.approx(accuracy, abs=0.08 if 0 < accuracy < 1 else 0)


def test_a_bots_move_is_the_same_after_a_save_and_after_an_undo():
    session = Session("transfo", ["A", "B"], seed=4)
    for _ in range(40):
        move = bot_move(session.engine, "random")
        loaded, _ = read_session(write_session(session), "save")
        session.act(move.action, **move.arguments)
        session.undo()
        assert repr(bot_move(loaded.engine, "random")) == repr(bot_move(session.engine, "random")) == repr(move)
        session.act(move.action, **move.arguments)


def test_bots_finish_a_game_from_a_set_position():
    session = Session("transfo", ["A", "B"], seed=1, rules={"rounds": 5}, start={"players": [{"position": 36}] * 2})
    play_out(session, ["careful", "expert"])
    assert session.engine.winners and session.engine.round == 5


def test_a_view_follows_the_game_but_cannot_change_it():
    engine = table("classic", deeds=own(1, 5), dice=[(2, 3)])
    view = View(engine, 0, lambda: 0.5)
    engine.act("roll")
    assert (view.me.cash, view.me.position, view.deeds[5].owner) == (1475, 5, 1)
    for target, name in [(view.me, "cash"), (view.deeds[5], "owner"), (view, "round"), (view.board[5], "price")]:
        with pytest.raises(AttributeError):
            setattr(target, name, 0)
    with pytest.raises(TypeError):
        view.me.held["brown"] = 2
