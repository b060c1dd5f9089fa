from types import SimpleNamespace
from xml.etree.ElementTree import fromstring

import pytest

from transfo.display.board import SEAT_COLOURS, draw_board, draw_card, draw_deed, draw_die, symbols_on
from transfo.display.board.artwork import ICON_ART, SEAT_SHAPES
from transfo.display.board.colours import GREY
from transfo.display.board.geometry import box_of
from transfo.display.board.tiles import LABEL_WIDTH, Holding, draw_tile, label_lines, text_width
from transfo.display.markup import to_html
from transfo.editions import EDITIONS, load_edition
from transfo.language import LANGUAGES, translator

t = translator("en")
TRANSFO, CLASSIC = load_edition("transfo"), load_edition("classic")


def text_of(element):
    return " ".join(" ".join(element.itertext()).split())


def test_the_squares_make_a_ring_in_which_each_touches_the_next():
    for square in range(40):
        a, b = box_of(square), box_of((square + 1) % 40)
        across = min(abs(a.x + a.width - b.x), abs(b.x + b.width - a.x)) + abs(a.y - b.y)
        down = min(abs(a.y + a.height - b.y), abs(b.y + b.height - a.y)) + abs(a.x - b.x)
        assert min(across, down) < 0.02


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_built_in_label_is_cut_short_and_every_icon_is_drawn(edition, lang):
    for place in load_edition(edition).squares:
        assert "…" not in "".join(label_lines(translator(lang), place))
        assert not place.icon or place.icon in ICON_ART


@pytest.mark.parametrize(
    "name", ["The very long name of our own school yard", "우리학교의아주아주긴운동장이름입니다", "X" * 80]
)
def test_a_teachers_long_name_is_fitted_into_two_lines(name):
    lines = label_lines(t, SimpleNamespace(short={}, name={"en": name}))
    assert len(lines) == 2
    assert all(text_width(line) <= LABEL_WIDTH + 1 for line in lines)


def test_a_site_is_grey_until_it_is_revitalised():
    grounds = [draw_tile(t, TRANSFO, 1, Holding(0, "Ala", level)).find("rect").get("fill") for level in range(6)]
    assert grounds[0] == GREY.ground
    assert len(set(grounds)) == 6


def test_T11_the_symbols_follow_the_group_and_the_level():
    social, industrial = (TRANSFO.squares[TRANSFO.members[group][0]] for group in ("social", "industrial"))
    assert symbols_on(social, 2) == ["eco_house"] * 2
    assert symbols_on(industrial, 4) == ["windmill"] * 4
    assert (symbols_on(social, 5), symbols_on(CLASSIC.squares[1], 5)) == (["tree"], ["hotel"])


def test_an_owner_is_told_by_shape_as_well_as_colour():
    assert len(set(SEAT_SHAPES)) == len(set(SEAT_COLOURS)) == 8
    assert SEAT_SHAPES[6] in to_html(draw_tile(t, CLASSIC, 1, Holding(6, "Ala")))


def test_a_board_is_a_file_of_its_own_in_which_names_stay_text():
    players = [SimpleNamespace(name="<b>&", position=3, jailed=False, bankrupt=False)]
    deeds = {1: SimpleNamespace(owner=0, level=0, mortgaged=False)}
    assert "<b>&" in text_of(fromstring(to_html(draw_board(t, TRANSFO, players, deeds))))


def test_a_heat_map_writes_each_share():
    shares = [0.025] * 38 + [0.011, 0.039]
    assert text_of(draw_board(t, CLASSIC, heat=shares)).count("2.5%") == 38


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_has_its_pips(value):
    assert draw_die(value).find("path").get("d").count("M") == value


def test_a_deed_lists_the_rents():
    assert "$2 1 house $10 2 houses $30 3 houses $90 4 houses $160 a hotel $250" in text_of(
        draw_deed(t, CLASSIC, CLASSIC.squares[1])
    )
    assert "4 houses" not in text_of(draw_deed(t, CLASSIC, CLASSIC.squares[1], last_house=3))


@pytest.mark.parametrize("edition", [TRANSFO, CLASSIC], ids=EDITIONS)
def test_every_card_is_drawn_with_its_story(edition):
    for card in edition.cards:
        assert card.title["en"] in text_of(draw_card(t, edition, card))
