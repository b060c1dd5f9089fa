"""The whole board: forty squares round a landscape, with the pawns on them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple, Protocol

from transfo.display.board.colours import FRAME, INK
from transfo.display.board.geometry import COLUMN_WIDTH, ROW_HEIGHT, box_of
from transfo.display.board.pieces import draw_pawn
from transfo.display.board.skyline import HEIGHT, STAGES, WIDTH, landscape
from transfo.display.board.tiles import Heat, Holding, draw_tile, shorten
from transfo.display.markup import Element, frozen, h
from transfo.editions.edition import Edition
from transfo.engine import Engine, climate
from transfo.language import Translator

WIDE = (950, 550)
FONTS = "Pretendard, 'Segoe UI', Roboto, Helvetica, Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif"
# The share of the sites at which the landscape is wholly green: a lesson's game never gets much further.
_ALL_GREEN_AT = 0.5
_ALL_CLEAN_AT = 0.75  # The same for the share of emissions that is cut.

# In per cent of the board. The margin is half a pawn on a phone, where pawns are largest.
_PAWN_STEP, _PAWN_MARGIN = 2.6, 4.0


class Seated(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def position(self) -> int: ...
    @property
    def jailed(self) -> bool: ...
    @property
    def bankrupt(self) -> bool: ...


class Held(Protocol):
    @property
    def owner(self) -> int | None: ...
    @property
    def level(self) -> int: ...
    @property
    def mortgaged(self) -> bool: ...


def holding_of(deed: Held | None, players: Sequence[Seated]) -> Holding:
    if deed is None or deed.owner is None:
        return Holding()
    return Holding(deed.owner, players[deed.owner].name, deed.level, deed.mortgaged)


def green_stage(deeds: Mapping[int, Held]) -> int:
    revitalised = sum(deed.level > 0 for deed in deeds.values())
    return min(STAGES, ceil(STAGES * revitalised / (_ALL_GREEN_AT * len(deeds)))) if deeds else 0


class Scenery(NamedTuple):
    stage: int  # of the land, from grey to green
    warming: int = 0  # of the sky, in Transition


def scenery_of(engine: Engine) -> Scenery:
    """In Transition the land shows how much of its sites' carbon the table has cut, and the sky what is emitted."""
    now = engine.climate
    if now is None:
        return Scenery(green_stage(engine.deeds))
    return Scenery(stage_of_cut(now.rate, climate.grey_rate(engine)), climate.warming(now.emitted, now.budget))


def stage_of_cut(rate: int, grey_rate: int) -> int:
    return min(STAGES, ceil(STAGES * (1 - rate / grey_rate) / _ALL_CLEAN_AT)) if grey_rate else 0


def draw_middle(rulebook: str, scenery: Scenery) -> Element:
    return h(
        "svg",
        landscape(rulebook, *scenery),
        x=f"{COLUMN_WIDTH}%",
        y=f"{ROW_HEIGHT}%",
        width=f"{100 - 2 * COLUMN_WIDTH:g}%",
        height=f"{100 - 2 * ROW_HEIGHT:g}%",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        preserveAspectRatio="xMidYMax meet",
    )


def draw_pawns(players: Sequence[Seated], mover: int | None = None) -> list[Element]:
    """Each pawn moves across in one group and down in another, so that a style sheet can walk it round a corner."""
    pawns = []
    for seat, player in enumerate(players):
        together = [n for n, other in enumerate(players) if other.position == player.position and not other.bankrupt]
        if player.bankrupt:
            pawns.append(h("g"))  # Keeps the others in their places when the drawing is morphed.
            continue
        box = box_of(player.position)
        lying = box.side in ("left", "right")
        x = box.x + box.width * (0.19 if lying else 0.5)
        y = max(box.y + box.height * (0.5 if lying else 0.25), 1.25 * _PAWN_MARGIN)
        spread = min(_PAWN_STEP * (len(together) - 1), 3.5 if lying else 7.4 if box.side == "corner" else 5.6)
        leftmost = min(max(x - spread / 2, _PAWN_MARGIN), 100 - _PAWN_MARGIN - spread)
        x = leftmost + spread * together.index(seat) / max(1, len(together) - 1)
        cls = "tf-pawn tf-mover" if seat == mover else "tf-pawn"
        pawn = draw_pawn(seat, jailed=player.jailed, x="-1.1em", y="-1.4em", width="2.2em", height="2.8em", cls=cls)
        down = h("g", pawn, style=f"transform:translateY({y:.2f}%)")
        pawns.append(h("g", down, style=f"transform:translateX({x:.2f}%)", cls=f"tf-walk tf-to-{box.side}"))
    return pawns


def board_frame(*layers: Element | list[Element], **attributes: object) -> Element:
    ground = h("rect", width="100%", height="100%", rx=6, fill=FRAME)
    return h("svg", ground, layers, fill=INK, font_family=FONTS, font_weight=600, text_anchor="middle", **attributes)


def draw_board(
    t: Translator,
    edition: Edition,
    players: Sequence[Seated] = (),
    deeds: Mapping[int, Held] | None = None,
    *,
    heat: Sequence[float] | None = None,
    size: tuple[int, int] = WIDE,
    title: str | None = None,
    scenery: Scenery | None = None,
) -> Element:
    """A picture that needs no style sheet. `heat` is a share for each of the 40 squares.

    `size` sets the shape: the names fit at any width of 950 or more, so (950, 950) is a square board to print.
    """
    deeds, title = deeds or {}, title or t.pick(edition.name)
    heats = _heats(heat) if heat else [None] * len(edition.squares)
    tiles = [
        _kept_tile(t, edition, number, holding_of(deeds.get(number), players), heats[number])
        for number in range(len(edition.squares))
    ]
    scenery = scenery or Scenery(green_stage(deeds) if players else STAGES // 2)
    heading = shorten(title, 70)
    return board_frame(
        kept_middle(edition.rulebook, scenery),
        h(
            "text",
            heading,
            x="50%",
            y="42%",
            font_size=min(64, 1000 // len(heading.encode())),
            font_weight=800,
            fill=FRAME,
        ),
        tiles,
        draw_pawns(players),
        viewBox=f"0 0 {size[0]} {size[1]}",
        font_size=12,
        role="img",
        aria_label=title,
        cls="tf-board-picture",
    )


@lru_cache(maxsize=1024)
def _kept_tile(t: Translator, edition: Edition, square: int, holding: Holding, heat: Heat | None) -> Element:
    """A projector draws a whole class's boards again and again."""
    return frozen(draw_tile(t, edition, square, holding, heat))


@lru_cache(maxsize=32)
def kept_middle(rulebook: str, scenery: Scenery) -> Element:
    return frozen(draw_middle(rulebook, scenery))


def _heats(shares: Sequence[float]) -> list[Heat | None]:
    """Scaled from the second quietest to the second busiest, or the jail would wash out every other difference."""
    _, low, *_, high, _ = sorted(shares)
    return [Heat(share, min(1, max(0, (share - low) / (high - low or 1)))) for share in shares]
