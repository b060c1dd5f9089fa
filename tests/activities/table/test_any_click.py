"""Whatever is pressed, the table draws, offers a way on, and keeps users' text as text."""

from contextlib import suppress
from random import Random

import pytest

from tests.activities.table.driver import Driver, position
from transfo.activities.table.screens.layout import SHEETS
from transfo.display.markup import to_html
from transfo.editions import load_edition
from transfo.language import LANGUAGES, UserError

HOSTILE = ["<script>x</script>", '"><img src=x>', "{name} &amp; 민준"]
LEAVES_THE_GAME = ("new_game", "download_save", "last_round")
WHAT_HAPPENS = {
    "start": "Pass or land here to receive",
    "meeting": "Right earns 100 T",
    "jail": "only a visit",
    "go_to_jail": "Whoever lands here is locked up.",
    "income_tax": "Pay a fixed sum, or 10%",
    "luxury_tax": "You pay $75.",
    **dict.fromkeys(("rest", "free_parking"), "Rest here for free."),
    **dict.fromkeys(("event", "chance", "chest"), "Draw a card"),
}


def crowded_position(edition, random):
    """Everything owned and little cash, so that debts and bankruptcies come soon."""
    board = load_edition(edition)
    owners = {group: random.randrange(3) for group in board.members}
    deeds = {}
    for square in board.properties[3:]:
        place = board.squares[square]
        owner = random.randrange(3) if place.kind == "site" else owners[place.group]
        deeds[square] = {"owner": owner, "level": int(bool(place.build_cost))}
    return position(*[{"cash": 150}] * 3, deeds=deeds)


def click_about(edition, lang, seed, clicks):
    random = Random(seed)
    start = crowded_position(edition, random)
    table = Driver.playing(
        edition=edition, lang=lang, seed=seed, players=HOSTILE, bots={"2": "random"}, start=start, questions=None
    )
    pressed = set()
    for _ in range(clicks):
        html = to_html(table.table.draw())
        assert "<script" not in html
        assert "<img" not in html
        controls = [c for c in table.controls() if c[0].get("data-action") not in LEAVES_THE_GAME]
        usable = [(e, sent) for e, sent in controls if not e.get("aria-disabled")]
        onward = [
            c for c in usable if "tf-primary" in c[0].get("class") or c[0].get("data-action") in ("close", "show_key")
        ]
        assert onward, table.text("tf-panel")
        buttons = [c for c in usable if c[0].tag == "button"]
        element, sent = random.choice(random.choices([onward, buttons, usable], [6, 3, 1])[0])
        typed = {name: random.choice(["", "1", "60", "x"]) for name, value in sent.items() if value == ""}
        with suppress(UserError):
            table.send(element.get("data-action"), **sent | typed)
            pressed.add(element.get("data-action"))
    return pressed


@pytest.mark.parametrize("edition", ["transfo", "classic"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_random_clicks(edition, lang):
    assert {"roll", "end_turn", "open", "skip"} <= click_about(edition, lang, LANGUAGES.index(lang), 100)


@pytest.mark.parametrize("edition", ["transfo", "classic"])
def test_every_square_opens_its_deed_or_says_what_happens_there(edition):
    table = Driver.playing(edition=edition)
    table.press("open", sheet="deed", number=39)
    for place in load_edition(edition).squares:
        assert place.name["en"] in table.press("turn_page", step=1).announce
        assert place.name["en"] in table.text("tf-sheet")
        if place.price:
            assert place.story or place.now
            assert (place.story or place.now)["en"] in table.text("tf-details")
        else:
            assert WHAT_HAPPENS[place.kind] in table.text("tf-details")


def test_a_view_does_not_grow_with_the_game():
    table = Driver.playing(bots=dict.fromkeys("012", "careful"), rules={"rounds": 200, "salary": 5000})
    sizes = []
    for round_ in (40, 120):  # By the first, everything is bought and built.
        while table.engine.round < round_:
            table.send("skip")
        sizes.append([len(to_html(table.table.draw()))])
        for sheet in SHEETS:
            table.send("open", sheet=sheet, number=0)
            sizes[-1].append(len(to_html(table.table.draw())))
        table.press("close")
    assert max(late / early for early, late in zip(*sizes, strict=True)) < 1.15
