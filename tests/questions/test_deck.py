import json

import pytest

from transfo.language import UserError
from transfo.questions import Deck, bank, find_question, load_bank, load_topic, question_from_data
from transfo.typed_json import InvalidData, plain, read, to_json


def own(count):
    return [
        question_from_data({"id": f"q{n}", "kind": "truefalse", "text": "?", "correct": True}) for n in range(count)
    ]


def ids(deck, count, **wishes):
    return [deck.draw("en", **wishes).id for _ in range(count)]


def test_no_question_repeats_until_the_deck_runs_out():
    everything = sorted(question.id for question in load_topic("risk"))
    deck = Deck(1, topics=["risk"])
    assert sorted(ids(deck, len(everything))) == sorted(ids(deck, len(everything))) == everything


def test_a_new_pass_never_opens_with_the_question_just_asked():
    drawn = ids(Deck(1, own=own(2)), 40)
    assert drawn == drawn[:2] * 20
    assert ids(Deck(1, own=own(1)), 3) == ["q0"] * 3


def test_a_missed_question_comes_back_after_four_others():
    deck = Deck(1, own=own(20))
    missed = deck.draw("en").id
    deck.record(missed, correct=False)
    assert [place for place, drawn in enumerate(ids(deck, 15)) if drawn == missed] == [4]


def test_someone_who_misses_everything_still_meets_new_questions():
    deck, met = Deck(1, own=own(50)), set()
    for _ in range(40):
        met.add(drawn := deck.draw("en").id)
        deck.record(drawn, correct=False)
    assert len(met) >= 20


def test_topics_and_difficulties_narrow_the_bank():
    deck = Deck(1, topics=["energy", "carbon"], difficulties=[1])
    assert {(q.topic, q.difficulty) for q in (deck.draw("ko") for _ in range(30))} == {("energy", 1), ("carbon", 1)}


def test_a_wish_is_met_while_such_questions_remain_and_never_causes_a_repeat():
    wanted = {question.id for question in load_topic("risk") if question.difficulty == 3}
    drawn = ids(Deck(1), 40, topic="risk", difficulty=3)
    assert set(drawn[: len(wanted)]) == wanted
    assert len(set(drawn)) == 40


def test_a_teachers_few_questions_are_not_drowned_by_the_bank():
    assert {"q0", "q1", "q2"} < set(ids(Deck(1, own=own(3), mix=True), 15))


def test_a_teachers_version_of_our_question_replaces_ours():
    theirs = question_from_data({"id": load_bank()[0].id, "kind": "open", "text": "Better?"})
    assert [q for q in Deck(1, own=[theirs], mix=True).questions() if q.id == theirs.id] == [theirs]


def test_a_saved_or_copied_deck_goes_on_as_it_would_have():
    deck = Deck(7, own=own(3), mix=True)
    deck.record(ids(deck, 3)[0], correct=False)
    twins = [read(Deck, json.loads(to_json(deck))), deck.copy(), deck]
    loaded, copied, original = ([twin.draw("pl") for _ in range(12)] for twin in twins)
    assert loaded == copied == original


def test_a_saved_deck_survives_the_loss_of_questions_and_topics():
    data = plain(Deck(1, topics=["risk"])) | {"topics": ["risk", "gone"], "used": ["old"], "returns": {"old": 0}}
    assert read(Deck, data).draw("en").topic == "risk"


@pytest.mark.parametrize("damage", [{"own": [7]}, {"draws": "x"}, {"returns": []}, {"difficulties": [9]}])
def test_a_damaged_deck_is_refused(damage):
    with pytest.raises((InvalidData, UserError), match=next(iter(damage))[:9]):
        read(Deck, plain(Deck(1)) | damage)


def test_a_very_long_file_gives_each_game_its_own_thousand_questions():
    many = own(1500)
    one, other = ({question.id for question in Deck(seed, own=many).own} for seed in (1, 2))
    assert len(one) == len(other) == 1000
    assert one != other


def test_an_unknown_topic_is_refused_with_the_known_ones():
    with pytest.raises(UserError, match=r"no topic “cooking”.*assets, budget"):
        Deck(1, topics=["cooking"])


def test_only_the_topic_in_use_is_read():
    wanted = load_topic("carbon")[0]
    bank.load_topic.cache_clear()
    Deck(1, topics=["carbon"]).draw("en")
    assert find_question(wanted.id) == wanted
    assert bank.load_topic.cache_info().currsize == 1
