"""The landscape in the middle of the board. In TRANSFO its smog clears as the sites are revitalised."""

from transfo.display.board.artwork import SYMBOLS, disc
from transfo.display.board.colours import DEEP_LEAF, GREY, LEAF, TOWN
from transfo.display.board.pieces import icon_layers
from transfo.display.markup import Element, h
from transfo.engine.engine import RULEBOOKS

# Each: an icon, how far from the left it stands, and its scale. They turn green in this order.
_SILESIA = (
    ("houses", 392, 1.3), ("headframe", 218, 2.0), ("arena", 470, 1.7), ("factory", 24, 1.5),
    ("station", 560, 1.3), ("furnace", 128, 1.7), ("chimney", 626, 1.8), ("chimney", 312, 1.6),
)  # fmt: skip
_KOREA = (
    ("hanok", 20, 1.3), ("mountain", 84, 2.0), ("palace", 190, 1.7), ("park", 278, 1.1),
    ("tower", 326, 2.5), ("city", 440, 1.9), ("bridge", 536, 1.8), ("market", 634, 1.1),
)  # fmt: skip
STAGES = len(_SILESIA)
WIDTH, HEIGHT = 710, 396
_GROUND = 380
_HILLS = "M0 326Q90 296 190 326T400 322 580 312 711 326V396H0z"
_TURBINE = "M-1.2 26h2.4L3 84h-6zM0 26l-2-5L2 0l1.5 20zM0 26l5 .5 17 14L3 31zM0 26l-3 4-21 6 18-11z" + disc(0, 26, 2.6)
_HAZES = (("#ffc65c", 0.4), ("#ff9447", 0.5), ("#f0643c", 0.6))
_WINDMILLS = ((520, 338), (104, 326), (580, 328), (300, 352))


def _blend(grey: str, green: str, stage: int) -> str:
    share = (stage / STAGES) ** 0.6  # The first Investments show most.
    pairs = zip(bytes.fromhex(grey[1:]), bytes.fromhex(green[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in pairs).hex()


_SKYLINES = {"transfo": _SILESIA, "classic": _KOREA}


def _standing(shapes: list[Element], x: float, scale: float, height: int, ground: int = _GROUND) -> Element:
    return h("g", shapes, transform=f"translate({x} {ground - height * scale:g}) scale({scale})")


def _sky(stage: int) -> list[Element]:
    return [
        h(
            "rect",
            x=-WIDTH,
            y=-400,
            width=3 * WIDTH,
            height=800,
            fill=_blend("#dfe2e1", "#d3eef5", stage),
            cls="tf-sky",
        ),
        h("path", d=disc(640, 290, 24), fill=_blend("#f1eee2", "#ffd65c", stage)),
    ]


def _land(rulebook: str, stage: int) -> list[Element]:
    icons = _SKYLINES[rulebook]
    windmills = [
        _standing([h("path", d=_TURBINE, fill="#fff")], x, 1, 84, ground)
        for x, ground in (_WINDMILLS[: stage // 2] if icons is _SILESIA else ())
    ]
    buildings = [
        _standing(icon_layers(name, TOWN if index < stage else GREY), x, scale, 32)
        for index, (name, x, scale) in enumerate(icons)
    ]
    trees = [
        _standing([h("path", d=SYMBOLS["tree"], fill=(DEEP_LEAF, LEAF)[index % 2])], x - 16, 2, 12, _GROUND + 5)
        for index, (_, x, _) in enumerate(icons[:stage])
    ]
    hills = h("path", d=_HILLS, fill=_blend("#c8cdcc", "#b4dfb2", stage), cls="tf-hills")
    ground = h("rect", y=_GROUND, width=WIDTH + 1, height=HEIGHT - _GROUND, fill=_blend("#7d878a", "#5db35f", stage))
    return [*windmills, hills, *buildings, ground, *trees]


def _heat(warming: int) -> list[Element]:
    """Transition: a haze over the sky, and a swollen sun."""
    if not warming:
        return []
    colour, opacity = _HAZES[warming - 1]
    haze = h("rect", x=-WIDTH, y=-400, width=3 * WIDTH, height=800, fill=colour, fill_opacity=opacity)
    return [haze, h("path", d=disc(640, 290, 24 + 8 * warming), fill="#ff9d3c")]


def _flood(warming: int) -> Element | None:
    """From the second threshold on, the water rises."""
    if warming < 2:
        return None
    top = HEIGHT - 22 * (warming - 1)
    waves = f"M{-WIDTH} {top}q15-7 30 0" + "t30 0" * (3 * WIDTH // 30) + f"V{HEIGHT}H{-WIDTH}z"
    return h("path", d=waves, fill="#3d7699", fill_opacity=0.8, cls="tf-flood")


def landscape(rulebook: str, stage: int, warming: int = 0) -> Element:
    """`WIDTH` by `HEIGHT`. In TRANSFO, `stage` runs from 0, all grey, to `STAGES`, all green."""
    stage = stage if RULEBOOKS[rulebook].revitalises else STAGES
    return h("g", _sky(stage), _heat(warming), _land(rulebook, stage), _flood(warming))


def banner(rulebook: str, stage: int, height: int = 160, warming: int = 0) -> Element:
    """The skyline as a decoration that fills any box. A greater `height` leaves more sky, for a heading."""
    stage = stage if RULEBOOKS[rulebook].revitalises else STAGES
    land = _land(rulebook, stage)
    return h(
        "svg",
        _sky(stage),
        _heat(warming),
        [h("g", land, transform=f"translate({shift})") for shift in (-WIDTH, WIDTH, 0)],
        _flood(warming),
        viewBox=f"{-WIDTH} {HEIGHT - height} {3 * WIDTH} {height}",
        preserveAspectRatio="xMidYMax slice",
        cls="tf-banner",
        aria_hidden=True,
    )
