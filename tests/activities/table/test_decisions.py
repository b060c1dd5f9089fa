"""Each kind of decision, made through what the table draws."""

import pytest

from tests.activities.table.driver import QUESTION, Driver, position
from transfo.editions import load_edition
from transfo.engine.history import RoundEnded

SITES = load_edition("transfo").squares


def at_a_sale(**spec):
    table = Driver.playing(dice=[(1, 2)], **spec)
    table.press("roll")
    return table


def at_an_auction(**spec):
    table = at_a_sale(**spec)
    table.press("decline")
    return table


def at_a_meeting(**spec):
    return at_a_sale(start=position({"position": 12}), **spec)


def option(table, text):
    return table.game.session.question.options.index(text)


def test_a_purchase_shows_price_rent_and_cash_left():
    table, site = at_a_sale(start=position({"cash": 900})), SITES[3]
    expected = f"Price {site.price} T Rent it would earn {site.rent[0]} T Cash left after buying {900 - site.price} T"
    assert expected in table.text("tf-details")
    outcome = table.press("buy")
    assert table.engine.deeds[3].owner == 0
    assert "Ala buys a property" in outcome.announce
    assert outcome.announce.endswith("Ala: Will you invest?")


def test_a_purchase_shows_the_doubled_rent_when_it_completes_a_colour():
    table = at_a_sale(edition="classic", start=position(deeds={1: {"owner": 0}}))
    assert "Rent it would earn $8" in table.text()


def test_what_cannot_be_done_says_why():
    table = Driver.playing()
    assert table.why_not("open", sheet="player", number=0) == "To invest, first buy a property."
    table = at_a_sale(edition="classic", start=position({"cash": 5}, deeds={5: {"owner": 0}}))
    assert table.why_not("buy").startswith("Not enough cash")


def test_a_payment_is_shown_with_its_reason_on_both_sides():
    table = at_a_sale(edition="classic", start=position(deeds={3: {"owner": 1}}))
    assert table.text("tf-seat-payment") == "Rent −$4 Rent +$4"
    assert "Ala pays Ben $4 in rent" in table.text("tf-feed")


@pytest.mark.parametrize(
    ("level", "words"),
    [(0, "Rent rises from {0} T to {1} T. Revitalises it!"), (2, "Adds no rent ({1} T)"), (4, "from {1} T to {2} T")],
)
def test_an_investment_shows_what_it_adds_even_when_that_is_nothing(level, words):
    table, base = Driver.playing(start=position(deeds={1: {"owner": 0, "level": level}})), SITES[1].rent[0]
    table.press("open", sheet="player", number=0)
    assert words.format(base, 2 * base, 4 * base) in table.text("tf-holdings")
    table.press("build", square=1)
    assert table.engine.deeds[1].level == level + 1
    assert table.why_not("open", sheet="player", number=0) == "You can make only one Investment a turn."


def test_another_players_properties_have_no_buttons():
    table = Driver.playing(start=position(deeds={1: {"owner": 1}}))
    table.press("open", sheet="player", number=1)
    assert not table.controls("build")


def test_an_auction_takes_one_click_each():
    table = at_an_auction()
    bid = table.controls("bid")[1][1]["amount"]
    table.press("bid", amount=bid)
    table.press("pass")
    table.press("pass")
    assert (table.engine.deeds[3].owner, table.cash[0]) == (0, 1500 - bid)


@pytest.mark.parametrize("limits", [(100, 300, 180), (300, 180, 100), (180, 100, 300)])
def test_with_limits_the_highest_wins_at_about_the_second(limits):
    table = at_an_auction()
    for limit in limits:
        table.press("bid_up_to", {"amount": str(limit)})
    table = table.reopened()
    table.wait()
    winner = limits.index(300)
    assert table.engine.deeds[3].owner == winner
    assert 1500 - table.cash[winner] in (180, 181)


def test_a_limit_holds_for_one_auction_only():
    table = at_an_auction()
    table.press("bid_up_to", {"amount": "100"})
    table.press("pass")
    table.press("pass")
    assert table.game.limits == {}


@pytest.mark.parametrize(
    ("typed", "why"), [("", "whole number"), ("0", "lowest"), ("9999", "Not enough"), ("-5", "using digits only")]
)
@pytest.mark.parametrize("action", ["bid", "bid_up_to"])
def test_a_wrong_bid_is_refused(action, typed, why):
    assert why in at_an_auction().refusal(action, {"amount": typed})


def test_a_player_who_cannot_bid_is_not_asked():
    table = at_a_sale(start=position({"cash": 0}))
    assert "Not enough cash to buy it." in table.text("tf-step")
    table.wait()
    assert table.engine.decision.bidders == [1, 2]


def test_a_scarce_house_is_bid_for_with_a_street():
    built = {square: {"owner": 2, "level": 4} for square in (11, 13, 14, 16, 18, 19, 21)} | {
        23: {"owner": 2, "level": 3}
    }
    groups = {1: {"owner": 0}, 3: {"owner": 0}, 37: {"owner": 1}, 39: {"owner": 1}}
    table = Driver.playing(edition="classic", start=position(deeds=built | groups))
    table.press("open", sheet="deed", number=1)
    table.press("build")
    assert "Auction of a scarce house" in table.text()
    assert table.controls("bid", amount="200")  # The least that will do is filled in.
    table.press("bid", {"amount": "210", "square": "39"})
    table.press("pass")
    assert (table.engine.deeds[39].level, table.cash[1]) == (1, 1290)


def test_a_phone_is_told_where_the_mover_stands_and_can_open_that_deed():
    table = Driver.playing(start=position({"position": 4}))
    assert table.text("tf-whereabouts") == "Michał Mine ›"
    table.press("open", sheet="deed", number=4)
    assert "Michał Mine" in table.text("tf-deed")


def test_a_bots_reason_stands_only_beside_a_move_of_its_own():
    table = Driver.playing(edition="classic", bots={str(seat): "careful" for seat in range(3)}, rules={"rounds": 12})
    while not table.engine.outcome:
        table.send(table.table.timer().action)
        assert not any(isinstance(table.game.events[at], RoundEnded) for at in table.game.remarks)


def test_a_meeting_hides_the_key_until_the_answer_and_then_explains():
    table = at_a_meeting()
    assert "call out your answer" in table.text()
    assert "You own it" not in table.text()
    outcome = table.press("answer", value=option(table, "A flat"))
    assert "You own it" in outcome.announce
    assert "That is right!" in table.text()
    assert "You own it. Source: A textbook, 2024" in table.text()
    assert table.cash[0] == 1600
    assert table.controls("roll")


@pytest.mark.parametrize("question", [QUESTION, {"kind": "open", "text": "Why save?", "explanation": "You own it."}])
def test_B4_a_spoken_answer_is_judged_but_not_by_its_own_speaker(question):
    table = at_a_meeting(questions=[question])
    table.send("choose_financier", seat="0")
    table.press("show_key")
    assert "You own it" in table.text()
    assert "The judge: Ben" in table.text()
    table.press("judge", correct=False)
    assert table.cash[0] == 1400


def test_a_card_stays_beside_the_next_step_until_that_is_taken():
    card = next(card for card in load_edition("transfo").cards if card.effect == "go_to_jail")
    table = Driver.playing(start=position(cards={"event": [card.id]}), dice=[(2, 3), (4, 6)])
    assert card.text["en"] in table.press("roll").announce
    assert card.title["en"] in table.text("tf-step")
    assert "Ben Your turn" in table.text("tf-step")
    assert table.table.timer().action == "tick"
    table.press("roll")
    assert card.title["en"] not in table.text("tf-step")


def test_T9_the_drawer_chooses_the_free_investment():
    card = next(card.id for card in load_edition("transfo").cards if card.effect == "revitalise")
    table = Driver.playing(
        start=position(deeds={1: {"owner": 0}, 3: {"owner": 0}}, cards={"event": [card]}), dice=[(2, 3)]
    )
    table.press("roll")
    table.press("continue")
    table.press("build", square=3)
    assert (table.engine.deeds[3].level, table.cash[0]) == (1, 1500)


def test_raising_cash_pays_the_debt_once_it_is_covered():
    deeds = {3: {"owner": 1}, 5: {"owner": 0}}
    table = at_a_sale(edition="classic", start=position({"cash": 1}, deeds=deeds))
    assert "Raise $3 more" in table.text()
    assert table.why_not("give_up").startswith("You can still pay")
    table.press("mortgage", square=5)
    assert table.cash[:2] == [97, 1504]


def test_a_debtor_sells_a_site_to_another_investor():
    table = at_a_sale(start=position({"cash": 0}, deeds={3: {"owner": 1}, 1: {"owner": 0}}))
    table.press("open", sheet="offer")
    table.press("open", sheet="offer", number=2)
    table.press("offer", {"give_squares": "1", "take_cash": "400"})
    table.press("accept")
    assert (table.engine.deeds[1].owner, table.cash[0]) == (2, 400 - SITES[3].rent[0])


def test_a_trade_of_a_mortgaged_deed_asks_its_receiver():
    deeds = {5: {"owner": 0, "mortgaged": True}, 6: {"owner": 1}, 8: {"owner": 1}}
    table = Driver.playing(edition="classic", start=position(deeds=deeds))
    table.press("open", sheet="offer")
    assert "must include a deed" in table.refusal("offer", {"give_cash": "50"})
    table.press("offer", {"give_squares": "5", "give_cash": "50", "take_squares": ["6", "8"]})
    table.press("accept")
    table.press("keep")
    assert [table.engine.deeds[square].owner for square in (5, 6, 8)] == [1, 0, 0]
    assert table.cash[:2] == [1450, 1540]


def test_the_tax_shows_both_sums():
    table = at_a_sale(edition="classic", start=position({"position": 1}))
    assert "Fixed sum −$200 10% of it all −$150" in table.text()
    table.press("pay_percent")
    assert table.cash[0] == 1350


def test_a_bot_moves_by_itself_and_says_why():
    table = Driver.playing(bots={"0": "careful"}, dice=[(1, 2)])
    assert not table.controls("roll")
    table.wait()
    assert table.engine.decision.player == 1
    assert any(quote.text for quote in table.table.draw().iter("q"))


def test_a_bots_answer_waits_to_be_read():
    table = Driver.playing(bots={"0": "careful"}, start=position({"position": 12}), dice=[(1, 2)])
    table.press("skip")
    assert "You own it" in table.text()
    assert table.table.timer().action == "tick"


def test_the_end_names_the_winner_and_why_with_everyones_books_and_a_rematch():
    table = at_a_meeting(players=["Ala", "Ben"], rules={"rounds": 1, "win": "wealth", "auctions": False})
    table.press("answer", value=option(table, "A flat"))
    while not table.engine.outcome:
        table.rule("plain_move")
    assert "Ala wins! The greatest net worth: 1,600 T." in table.text()
    assert "Cash in +100 T Answers at meetings 100 T" in table.text("tf-books")
    assert "Which is an asset?" in table.text("tf-asked")
    assert "Net worth by round" in table.text()
    table.press("rematch")
    assert (table.engine.outcome, table.engine.rules.win, table.cash) == (None, "wealth", [1500, 1500])


@pytest.mark.parametrize(
    ("levels", "heads"),
    [
        ((1, 0), "Revitalised Net worth"),
        ((5, 1), "Revitalised Trees Net worth"),
        ((3, 1), "Revitalised Investments Net worth"),
    ],
)
def test_the_standings_show_what_decided_and_what_net_worth_is_made_of(levels, heads):
    deeds = {1: {"owner": 0, "level": levels[0]}, 2: {"owner": 1, "level": levels[1]}}
    table = Driver.playing(players=["Ala", "Ben"], start=position(deeds=deeds), dice=[(4, 6)] * 2, rules={"rounds": 1})
    while not table.engine.outcome:
        table.press("end_turn" if table.controls("end_turn") else "roll")
    assert f"Player {heads} Right answers" in table.text("tf-data")
    site = table.engine.board.squares[1]
    parts = f"Cash 1,500 T Properties {site.price} T Investments {levels[0] * site.build_cost} T"
    assert f"Net worth {1500 + site.price + levels[0] * site.build_cost:,} T {parts}" in table.text("tf-books")


def test_the_classic_jail_counts_the_tries_and_tells_a_visitor_from_a_prisoner():
    start = position({"jailed": True}, {"position": 10})
    table = Driver.playing(edition="classic", start=start, dice=[(1, 2), (4, 6), (4, 6)])
    assert "Tries used: 0 of 3" in table.text("tf-panel")
    table.press("roll")
    assert "(just visiting)" in table.text("tf-panel")
    table.press("roll")
    table.press("roll")
    assert "Tries used: 1 of 3" in table.text("tf-panel")
    assert "just visiting" not in table.text()


def test_a_street_keeps_its_place_in_the_list_when_it_is_built_on():
    table = Driver.playing(edition="classic", start=position(deeds={at: {"owner": 0} for at in (5, 6, 8, 9)}))
    table.press("open", sheet="player", number=0)

    def rows():
        return list(dict.fromkeys(sent["square"] for _, sent in table.controls() if "square" in sent))

    assert rows() == [6, 8, 9, 5]
    table.press("build", square=6)
    assert rows() == [6, 8, 9, 5]
