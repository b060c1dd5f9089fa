"""Several people at one game, each on a device of their own."""

from contextlib import suppress
from random import Random

import pytest

from tests.activities.table.driver import NAMES, Driver, position
from tests.engine.random_play import Audit, random_action, random_position
from transfo.activities.relay import Relay
from transfo.activities.specs import TableSpec
from transfo.activities.table import SaveSlot, TableActivity
from transfo.activities.table.save_slot import read_save
from transfo.activities.table.screens.layout import SHEETS
from transfo.display.markup import to_html
from transfo.editions import load_edition
from transfo.engine import snapshot
from transfo.hosting import Command, HostedGame, HostNotes, Viewer, permissions
from transfo.language import UserError
from transfo.questions import load_bank, write_number
from transfo.session import Session
from transfo.storage import MemoryStore

LANGS = ("pl", "ko", "en")
SEED = 918273645
TEACHER = Viewer("teacher", "en")
TO_A_MEETING = {"start": position({"position": 12}), "dice": [(1, 2)]}
QUESTION = {
    "kind": "choice",
    "text": {"en": "Which is an asset?", "pl": "Co jest aktywem?", "ko": "자산은 무엇일까요?"},
    "options": {"en": ["A flat", "A debt"], "pl": ["Mieszkanie", "Dług"], "ko": ["집", "빚"]},
    "correct": [0],
    "explanation": "SECRET-EXPLANATION",
}


class Seated(Driver):
    def __init__(self, slot, viewer):
        self.table = TableActivity(viewer, slot, TableSpec())

    def html(self):
        return to_html(self.table.draw())


class Party:
    def __init__(self, edition="transfo", *, bots=(), financier=None, **options):
        options = {"seed": SEED, "start": position(), "questions": [QUESTION], "lang": "en"} | options
        self.game = HostedGame(Session(edition, NAMES, financier=financier, **options), HostNotes(bots=list(bots)))
        self.slot = SaveSlot(MemoryStore(), "table")
        self.slot.put(self.game)
        self.players = [
            Seated(self.slot, Viewer("financier" if seat == financier else "player", lang, frozenset({seat})))
            for seat, lang in enumerate(LANGS)
        ]
        self.teacher, self.onlooker = Seated(self.slot, TEACHER), Seated(self.slot, Viewer("onlooker", "ko"))

    def refused(self, who, action, /, **values):
        before = self.slot.as_text()
        with pytest.raises(UserError) as refusal:
            who.send(action, **values)
        assert self.slot.as_text() == before
        return refusal.value.message.text


def test_each_reads_in_their_own_language_and_can_change_it_alone():
    ala, ben, cho = Party().players
    assert ["Runda 1" in ala.text(), "1라운드" in ben.text(), "Round 1" in cho.text()] == [True] * 3
    ben.send("language", lang="pl")
    assert ["Runda 1" in each.text() for each in (ala, ben, cho)] == [True, True, False]


def test_each_can_make_only_their_own_moves():
    party = Party(dice=[(1, 2)])
    ala, ben, cho = party.players
    for other in (ben, cho, party.onlooker, party.teacher):
        assert not other.controls("roll")
        assert "not your move" in party.refused(other, "roll")
    ala.press("roll")
    ala.press("decline")
    ala.press("pass")
    assert "not your move" in party.refused(ala, "bid", amount=10)
    ben.send("bid", amount=10)
    cho.press("pass")
    assert party.game.engine.deeds[3].owner == 1


@pytest.mark.parametrize("action", sorted(permissions.NEEDS.keys() - {"tick", "bid_up_to"}))
def test_a_player_is_no_financier(action):
    party = Party(**TO_A_MEETING)
    party.players[0].press("roll")
    values = {"correct": True, "on": True, "payee": "0", "amount": "500", "note": "mine", "seat": "0"}
    for who in (*party.players, party.onlooker):
        assert not who.controls(action)
        assert party.refused(who, action, **values) == "Only the Financier can do that."


@pytest.mark.parametrize("action", ["download_save", "new_game", "rematch"])
def test_only_the_teacher_takes_the_game_away_or_replaces_it(action):
    party = Party(financier=1)
    for who in (*party.players, party.onlooker):
        who.press("open", sheet="menu")
        assert not who.controls(action)
        assert party.refused(who, action) == "Only the teacher can do that."
    party.teacher.send(action)
    assert party.players[0].game is party.slot.game
    assert (party.slot.game is party.game) == (action != "rematch")


def test_a_financier_who_plays_does_not_rule_in_their_own_case():
    party = Party(financier=0, **TO_A_MEETING)
    ala, ben, cho = party.players
    ala.press("roll")
    for action, values in {"show_key": {}, "judge": {"correct": True}}.items():
        assert "own case" in party.refused(ala, action, **values)
        assert "Financier" in party.refused(cho, action, **values)
    assert "own case" in party.refused(ala, "correct", payee="0", amount="500", note="mine")
    ben.press("show_key")  # B4
    assert ["SECRET" in each.html() for each in (ala, ben, cho, party.teacher)] == [False, True, False, False]
    ben.press("judge", correct=False)
    assert "own case" in party.refused(ala, "overrule", correct=True)
    party.teacher.press("overrule", correct=True)
    assert party.game.engine.players[0].cash == 1600


def test_no_screen_of_a_player_tells_the_key_the_decks_or_the_seed():
    """Two games that differ in nothing else look the same, whichever sheet is open."""

    def all_screens(seed, correct):
        party = Party(seed=seed, questions=[QUESTION | {"correct": [correct], "id": "q"}], **TO_A_MEETING)
        party.players[0].press("roll")
        options = party.game.session.question.options
        seen = []
        for who in (*party.players, party.onlooker):
            seen.append(who.html())
            for sheet in SHEETS:
                with suppress(UserError):
                    who.send("open", sheet=sheet, number=1)
                seen.append(who.html())
        return options, seen

    options, seen = all_screens(SEED, correct=0)
    twin = next(other for seed in range(20) for shown, other in [all_screens(seed, correct=1)] if shown == options)
    assert seen == twin
    assert not any("SECRET" in html or str(SEED) in html for html in seen)


def test_a_question_is_put_and_marked_in_the_movers_language():
    party = Party(**TO_A_MEETING)
    ala, ben, cho = party.players
    ala.press("roll")
    assert all(QUESTION["text"][lang] in each.text() for lang, each in zip(LANGS, party.players, strict=True))
    assert not ben.controls("answer")
    [(_, right)] = [control for control in ala.controls("answer") if "Mieszkanie" in "".join(control[0].itertext())]
    ala.press("answer", **right)
    [asked] = party.game.session.asked
    assert (asked.correct, asked.answer.lang) == (True, "pl")
    assert "A flat ✓ Right answer" in cho.text()


def test_one_viewers_sheet_and_notices_do_not_touch_anothers():
    party = Party(**TO_A_MEETING)
    ala, ben, cho = party.players
    ben.press("open", sheet="log")
    cho.press("open", sheet="deed", number=3)
    ala.press("roll")
    ala.press("answer", value=0)
    ala.press("continue")
    cho.press("close")
    assert ("게임 기록" in ben.text("tf-sheet"), ala.text("tf-sheet"), cho.text("tf-sheet")) == (True, "", "")
    assert ("SECRET" in ala.text(), "SECRET" in cho.text()) == (False, True)


def test_a_move_made_in_a_sheet_does_not_dismiss_an_answer_that_the_sheet_hid():
    party = Party(start=position({"position": 12}, deeds={1: {"owner": 1}}), dice=[(1, 2)])
    ala, ben, _ = party.players
    ben.press("open", sheet="player", number=1)
    ala.press("roll")
    ala.press("answer", value=0)
    ben.press("build")
    assert "SECRET" in ben.text("tf-step")


def test_a_slow_reader_is_shown_each_answer_with_its_own_question():
    questions = [QUESTION | {"text": text} for text in ("First?", "Second?")]
    party = Party(start=position({"position": 12}, {"position": 12}), dice=[(1, 2)] * 2, questions=questions)
    for mover in party.players[:2]:
        while mover.controls("continue"):
            mover.press("continue")
        for action, values in (("roll", {}), ("answer", {"value": 0}), ("continue", {})):
            mover.press(action, **values)
    cho = party.players[2]
    for asked in party.game.session.asked:
        assert asked.question.text in cho.text("tf-panel")
        cho.press("continue")
    assert cho.controls("roll")


def test_a_late_accept_does_not_land_on_the_next_offer():
    party = Party("classic", start=position(deeds={1: {"owner": 0}}))
    ala, ben, _ = party.players
    replies = []
    relay = Relay(ben.table, replies.append)
    party.game.subscribe(relay.redraw)
    ala.send("offer", to=1, give_squares=1, take_cash=10)
    cheap = replies[-1]["view"]
    # Ben's screen skips the moment in between, so its buttons never change.
    party.game._subscribers.remove(relay.redraw)
    party.teacher.send("plain_move")
    ala.send("offer", to=1, give_squares=1, take_cash=1400)
    relay.redraw()
    relay.receive({"view": cheap, "action": "accept"})
    assert replies[-1]["error"]
    assert ben.cash == [1500] * 3
    relay.receive({"view": replies[-1]["view"], "action": "accept"})
    assert ben.cash == [2900, 100, 1500]


def test_a_move_for_a_past_decision_is_refused_even_after_an_undo_brings_the_position_back():
    party = Party()
    game, ala = party.game, party.players[0].table.viewer
    seen = game.version
    game.apply(ala, Command("roll"), seen)
    game.apply(TEACHER, Command("undo"), game.version)
    with pytest.raises(UserError, match="moved on"):
        game.apply(ala, Command("roll"), seen)


def test_the_host_alone_drives_the_bots_and_everyone_hears_of_it():
    party = Party(bots=["careful"], rules={"minutes": 5})
    heard = []
    party.game.subscribe(lambda: heard.append(party.game.version))
    assert [each.table.timer() for each in (*party.players, party.teacher)] == [None] * 4
    party.players[1].press("open", sheet="log")
    while (due := party.game.next_deadline()).command.name == "automatic":
        party.game.apply(TEACHER, due.command, party.game.version)
    assert party.game.awaited_seat == 1
    assert heard[-1] == party.game.version and len(heard) == len(set(heard)) >= 2


def test_two_who_pause_at_once_leave_it_paused():
    party = Party(financier=2)
    for who in (party.teacher, party.players[2]):
        who.send("pause", on=True)
    assert party.game.paused and party.game.next_deadline() is None
    assert "not your move" in party.refused(party.players[0], "roll")


ODD = [None, True, -1, 0, 1, 2, 39, 200, 10**30, 1.5, "", "x", [], [0], {"cash": 5}]
NAMED = ["amount", "square", "to", "give", "take", "correct", "value", "on", "payer", "payee", "note", "seat", "self"]


def any_command(game, random):
    engine = game.engine
    if engine.decision and random.random() < 0.6:
        if game.moves_by_itself:
            return Command("automatic")
        if engine.decision.kind == "question" and random.random() < 0.7:
            return Command("answer", {"value": random.randrange(2)})
        return Command(*random_action(engine, random))
    sensible = {
        "correct": {"payer": random.choice([None, 0, 1]), "payee": random.choice([None, 2]), "amount": 90, "note": "n"},
        "overrule": {"correct": random.random() < 0.5},
        "bid_up_to": {"amount": random.randrange(300)},
        "last_round": {"on": random.random() < 0.1},
        "pause": {"on": random.random() < 0.2},
    }
    name = random.choice([*permissions.NEEDS, "roll", "bid", "offer", "build", "answer", "nothing"])
    odd = {field: random.choice(ODD) for field in random.sample(NAMED, random.randrange(3))}
    return Command(name, sensible.get(name, {}) | (odd if random.random() < 0.5 else {}))


@pytest.mark.parametrize("edition", ["transfo", "classic"])
@pytest.mark.parametrize("seed", range(4))
def test_random_commands_from_any_viewer_break_nothing(edition, seed):
    random = Random(seed)
    start = random_position(load_edition(edition), 3, random)
    party = Party(
        edition, seed=seed, start=start, financier=1, bots=["", "", "bold" * (seed % 2)], rules={"minutes": 9}
    )
    game, engine = party.game, party.game.engine
    everyone = [*party.players, party.teacher, party.onlooker]
    applied = set()
    for _ in range(700):
        who, command = random.choice(everyone), any_command(game, random)
        viewer, is_late = who.table.viewer, random.random() < 0.1
        before, decider = snapshot.take(engine), engine.decision and engine.decision.player
        try:
            game.apply(viewer, command, game.version - is_late)
        except UserError:
            assert snapshot.take(engine) == before
            continue
        applied.add(command.name)
        if snapshot.take(engine) | {"events": 0} != before | {"events": 0}:
            assert not is_late
            if command.name in ("automatic", "plain_move", "undo", "correct", "overrule"):
                assert viewer.role in ("financier", "teacher")
            elif command.name == "judge":
                assert decider not in viewer.seats and viewer.role != "onlooker"
            else:
                assert decider in viewer.seats
        Audit(engine).check_everything()
        assert len(game.session.asked) == engine.answers
        looker = random.choice(everyone)
        with suppress(UserError):
            action = random.choice(["open", "close", "continue", "continue"])
            looker.send(action, sheet=random.choice([*SHEETS, "x"]), number=random.choice([0, 1, 2, 7, 99]))
        assert looker.html()
    assert len(applied) >= 10
    assert snapshot.take(read_save(party.slot.as_text())[0].engine) == snapshot.take(engine)


def test_everyone_sees_a_calculation_with_the_movers_numbers():
    party = Party(questions=[question for question in load_bank() if question.calculation], **TO_A_MEETING)
    party.players[0].press("roll")
    party.teacher.press("show_key")
    drawn = party.game.session.meetings.drawn
    assert drawn.lang == "pl"
    assert write_number(drawn.answer, "en") in party.teacher.text("tf-answers").replace("€", "").replace("$", "")
    party.teacher.press("judge", correct=True)
    assert party.game.session.asked[0].answer.numbers == drawn.numbers


def test_a_financier_cannot_undo_their_own_answer_but_can_anothers():
    party = Party(financier=0, start=position({"position": 12}, {"position": 12}), dice=[(1, 2)] * 2)
    ala, game = party.players[0], party.game
    ala.press("roll")
    ala.press("answer", value=0)
    assert "own case" in party.refused(ala, "undo")
    while game.awaited_seat == 0:
        game.apply(TEACHER, Command("plain_move"), game.version)
    for _ in range(2):
        game.apply(TEACHER, Command("plain_move"), game.version)
    ala.send("undo")
    assert len(game.session.asked) == 1


def test_a_move_that_the_host_makes_is_saved_with_nobody_pressing_anything():
    party = Party(bots=["careful"])
    party.game.apply(TEACHER, party.game.next_deadline().command, party.game.version)
    assert read_save(party.slot.store.read("table"))[0].engine.dice == party.game.engine.dice is not None
