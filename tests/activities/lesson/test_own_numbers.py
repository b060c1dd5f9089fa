import pytest

from tests.activities.lesson.device import Device, changed_lesson, text_of
from transfo.activities.activity import Action
from transfo.activities.lesson.explorer import Explorer
from transfo.activities.relay import ActivityGroup
from transfo.bots import play_out
from transfo.course import lesson_ids, load_answers, load_lesson, load_work, played
from transfo.language import LANGUAGES, UserError
from transfo.storage import MemoryStore


def finished_game(device):
    game = device.new_game(rounds=3)
    play_out(game, ["careful"] * 2)
    device.save(game)
    return game.engine


@pytest.mark.parametrize("lesson_id", lesson_ids())
def test_every_step_opens_before_anyone_has_played_and_stores_nothing(lesson_id):
    store = MemoryStore()
    for lang in LANGUAGES:
        for step in load_lesson(lesson_id, lang).steps:
            if step.live:
                spec = {"activity": "lesson", "lesson": lesson_id, "step": step.id, "lang": lang}
                assert text_of(ActivityGroup(store).open(step.id, spec, print).activity)
    assert store.keys() == []


def test_the_debrief_shows_a_labelled_sample_until_there_is_a_real_game():
    device = Device()
    device.do("predict", "predict", option=0)
    device.do("debrief", "show-sample")
    assert "This is a sample game" in device.text("debrief")
    game = finished_game(device)
    shown = device.text("debrief")
    assert "sample" not in shown
    assert "Net worth {:,} T {:,} T".format(*(player.net_worth for player in game.players)) in shown


def test_buying_at_the_printed_price_is_no_change_in_the_debrief():
    device = Device()
    game = device.new_game()
    game.act("build", square=1)
    device.save(game)
    shown = device.text("debrief")
    assert "Net worth at the start 1,500 T 1,500 T Net worth now 1,500 T 1,500 T" in shown
    assert f"spent {game.edition.squares[1].build_cost} T" in shown


def test_a_prediction_can_change_until_the_game_begins_and_is_shown_back():
    device = Device()
    device.do("predict", "predict", option=0)
    device.do("predict", "predict", option=1)
    device.save(device.new_game())
    with pytest.raises(UserError, match="stays as it is"):
        device.do("predict", "predict", option=0)
    assert "No, a different order" in device.text("debrief")


def test_a_balance_sheet_is_checked_against_the_player_s_own_game():
    device = Device()
    device.save(device.new_game())
    assert "opens when your game is over" in device.text("books")
    player = finished_game(device).players[1]
    wrong = device.do("books", "check", player=1, **{"own-1-0": str(player.assets), "own-1-1": str(player.cash)})
    assert (wrong.announce, device.text("books").count("✓"), device.text("books").count("✗")) == (
        "Not this time.",
        1,
        1,
    )
    device.do("books", "check", player=1, **{"own-1-0": str(player.assets), "own-1-1": f"{player.net_worth:,} T"})
    assert device.text("books").count("✓") == 2


def test_the_python_part_gets_its_own_copy_of_the_game():
    device = Device()
    assert played("assets", device.store).winners
    device.save(device.new_game())
    played("assets", device.store).act("roll")
    assert "Net worth now 1,500 T 1,500 T" in device.text("debrief")
    assert [player.name for player in played("assets", device.store).players] == ["Ala", "Bartek"]


def test_an_explorer_keeps_its_settings_on_the_slider():
    device = Device()
    device.do("sheet", "set", savings="-5", things="149", debt="1e9")
    assert device.record.table.settings["sheet"] == {"savings": 0, "things": 150, "debt": 1000}
    assert "−€850" in device.text("sheet")
    with pytest.raises(UserError):
        device.do("sheet", "set", savings="nan", things="1", debt="1")
    device.do("sheet", "reset")
    assert "€550" in device.text("sheet")


def test_the_last_try_leaves_a_harmless_button_and_erasing_takes_a_second_step():
    lesson = changed_lesson(lambda _, steps: steps["sheet"].update(tries=1, button="Go"))
    explorer = Explorer(lesson, lesson.step("sheet"), MemoryStore())
    explorer.handle(Action("try", {"savings": 0, "things": 0, "debt": 0}))
    drawing = explorer.draw()
    spent, erase = drawing.iter("button")
    assert spent.get("aria-disabled") == "true"
    assert drawing.find(".//details//button[@data-action='reset']") is erase
    assert drawing.find(".//details").get("open") is None


def test_tries_are_limited_and_meet_new_chances_after_a_restart():
    lesson, store = changed_lesson(lambda _, steps: steps["sheet"].update(tries=2, button="Go")), MemoryStore()
    explorer = Explorer(lesson, lesson.step("sheet"), store)
    first_chance = load_work(lesson, store, load_answers(store, "assets").table).random(0).random()
    for debt in (50, 100):
        explorer.handle(Action("try", {"savings": 0, "things": 0, "debt": debt}))
    with pytest.raises(UserError):
        explorer.handle(Action("try", {"savings": 0, "things": 0, "debt": 0}))
    assert [
        settings["debt"] for settings in load_work(lesson, store, load_answers(store, "assets").table).tries("sheet")
    ] == [50, 100]
    assert load_work(lesson, store, load_answers(store, "assets").table).random(0).random() == first_chance
    explorer.handle(Action("reset"))
    assert load_work(lesson, store, load_answers(store, "assets").table).tries("sheet") == []
    assert load_work(lesson, store, load_answers(store, "assets").table).random(0).random() != first_chance
