"""The outlines of every picture on the board, as SVG path data.

An icon is 48 wide and 32 high and stands on its bottom edge. It has layers and no colours, so that
one drawing serves a site both when it is grey and when it is revitalised.
"""

from typing import NamedTuple


class Icon(NamedTuple):
    """Filled layers from back to front, then `lines`; `smoke` shows only over a grey site."""

    walls: str = ""
    roofs: str = ""
    lights: str = ""
    lines: str = ""
    leaves: str = ""
    water: str = ""
    smoke: str = ""


def disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def _panes(x: int, y: int, count: int, step: int = 5, height: int = 4) -> str:
    return "".join(f"M{x + n * step} {y}h3v{height}h-3z" for n in range(count))


def _arch(x: int, width: int, top: int, bottom: int = 32) -> str:
    radius = width / 2
    return f"M{x} {bottom}V{top + radius:g}a{radius:g} {radius:g} 0 0 1 {width} 0V{bottom}z"


def _smoke(x: int, y: int) -> str:
    return disc(x, y, 2) + disc(x + 4, y - 1, 2.6) + disc(x + 9, y - 1, 3)


ICON_ART: dict[str, Icon] = {
    "headframe": Icon(
        walls="M27 32V22h16v10z",
        roofs="M25 22l4-4h12l4 4zM9 10h15v2H9z",
        lights=_panes(29, 25, 3, 4),
        lines=disc(16.5, 5.5, 4) + "M16.5 2v8M13 5.5h7M12 32V12M20 32V12l10 8M12 12l8 7-8 6 8 7M12 19h8M12 25h8",
    ),
    "chimney": Icon(
        walls="M7 32l1-24h4l1 24zM15 32l1-20h4l1 5h21v15z",
        roofs="M7.5 8h5v2.5h-5zM15.5 12h5v2h-5zM21 18l10-6 12 6z",
        lights=_arch(23, 4, 21, 29) + _arch(29, 4, 21, 29) + _arch(35, 4, 21, 29),
        smoke=_smoke(11, 4),
    ),
    "furnace": Icon(
        walls="M13 32V21l3-11h8l3 11v11z" + _arch(33, 8, 12),
        roofs="M15 8h10v3H15zM11 20h18v2H11zM33 19h8v2h-8z",
        lights=_arch(17, 6, 25),
        lines="M18 8V3h5l14 9M15 11L5 31M8 25v7",
        smoke=_smoke(30, 4),
    ),
    "factory": Icon(
        walls="M5 32V20l10-6v6l10-6v6l10-6V8h5l1 24z",
        roofs="M34.5 7h6v2.5h-6zM5 20l10-6v6l10-6v6l10-6v7H5z",
        lights=_panes(8, 24, 6),
        smoke=_smoke(35, 4),
    ),
    "tunnel": Icon(
        walls="M3 32C6 18 14 8 24 8s18 10 21 24z",
        roofs=_arch(15, 18, 14),
        lights="M18 22h12l-2 6h-8z" + disc(21, 30, 1.6) + disc(27, 30, 1.6) + disc(24, 18, 1.2),
    ),
    "houses": Icon(
        walls="M5 32V18h17v14zM24 32V14h19v18z",
        roofs="M3 18l10.5-9L24 18zM22 14l5-7h9V4h3v3h1l5 7z",
        lights=_panes(8, 21, 2, 8) + _panes(27, 17, 3) + _panes(27, 24, 2, 10) + _arch(11, 5, 26) + _arch(31, 5, 25),
        smoke=_smoke(12, 5),
    ),
    "baths": Icon(
        walls="M7 30V18h9v-5h16v5h9v12z",
        roofs="M15 13a9 8 0 0 1 18 0zM23 2h2v4h-2zM5 19l3-3h8v3zM32 16h8l3 3H32z",
        lights=_arch(21, 6, 16, 26) + _arch(11, 4, 21, 26) + _arch(33, 4, 21, 26),
        water="M4 32v-3q2.5-3 5 0t5 0 5 0 5 0 5 0 5 0 5 0 5 0v3z",
    ),
    "hospital": Icon(
        walls="M5 32V17h11V7h16v10h11v15z",
        roofs="M14 5h20v3H14zM4 15h12v3H4zM32 15h12v3H32z",
        lights="M20 10h2v3h4v-3h2v9h-2v-4h-4v4h-2z" + _panes(7, 22, 2) + _panes(33, 22, 2) + _arch(21, 6, 23),
    ),
    "station": Icon(
        walls="M4 32V20h14V9h12v11h14v12z",
        roofs="M16 9l8-7 8 7zM2 21l4-5h12v5zM30 16h12l4 5H30z",
        lights=disc(24, 15, 4) + _arch(8, 6, 24) + _arch(21, 6, 23) + _arch(34, 6, 24),
        lines="M24 13v2.2h2",
    ),
    "school": Icon(
        walls="M6 32V15h36v17z",
        roofs="M3 16l21-8 21 8zM23.5 1h7l-2 2 2 2h-6v5h-1zM4 30h40v2H4z",
        lights=_panes(10, 19, 6, 5, 9),
    ),
    "arena": Icon(
        walls="M2 15l44 4-14 9v4H15v-5z",
        roofs="M2 15l1-3 12 1q10-8 20 2l11 1v3z",
        lights="M11 19l26 2.5-3 2.2-20-2z" + _panes(18, 27, 3, 4),
    ),
    "hanok": Icon(
        walls="M10 32V17h28v15z",
        roofs="M2 14q9 1 12-7h20q3 8 12 7-3 5-9 5H11q-6 0-9-5zM7 30h34v2H7z",
        lights="M13 21h6v8h-6zM21 21h6v8h-6zM29 21h6v8h-6z",
    ),
    "tower": Icon(
        walls="M22 26l1-13h2l1 13zM19 9h10l-1 5h-8z",
        roofs="M23.4 0h1.2l1 7h3v2h-9V7h3z",
        lights="M21 10.5h6V12h-6z",
        leaves="M5 32q19-17 38 0z",
    ),
    "bridge": Icon(
        walls="M12 30V6h3v24zM33 30V6h3v24z",
        roofs="M2 21h44v3H2z",
        lines="M2 19q8-3 11.5-11Q24 26 34.5 8 38 16 46 19M20 16v5M28 16v5",
        water="M4 32v-3q2.5-3 5 0t5 0 5 0 5 0 5 0 5 0 5 0 5 0v3z",
    ),
    "mountain": Icon(
        roofs="M3 32L20 4l18 28z",
        lights="M20 4l5.5 9-3-1-2.5 3-2-3-3.5 1z",
        leaves="M18 32l15-18 13 18z",
    ),
    "beach": Icon(
        walls="M7 15a11 10 0 0 1 22-4z",
        lights=disc(39, 8, 4) + "M3 32q12-11 30 0z",
        lines="M18 13l3 14",
        water="M22 32q2-6 6-4t6-1 6 0 6-1v6z",
    ),
    "market": Icon(
        walls="M9 32v-8h30v8zM9 8h30l4 8a3.8 3 0 0 1-7.6 0 3.8 3 0 0 1-7.6 0"
        " 3.8 3 0 0 1-7.6 0 3.8 3 0 0 1-7.6 0A3.8 3 0 0 1 5 16z",
        lights="M15 8h6l-.8 8h-7.6zM27 8h6l2.4 8h-7.6z",
        lines="M10 19v5M38 19v5",
        leaves=disc(18, 23, 2) + disc(23, 23, 2) + disc(30, 23, 2),
    ),
    "palace": Icon(
        walls="M7 32l1-10h6V9h20v13h6l1 10z",
        roofs="M8 7q6 0 8-5h16q2 5 8 5-2 3-6 3H14q-4 0-6-3zM3 16q7 1 10-3h22q3 4 10 3-2 4-7 4H10q-5 0-7-4z",
        lights=_arch(21, 6, 23) + _arch(12, 4, 26) + _arch(32, 4, 26),
    ),
    "city": Icon(
        walls="M6 32V15h11v17zM31 32V11h11v21z",
        roofs="M18 32V6l12-4v30z",
        lights=_panes(20, 9, 2, 5, 3)
        + _panes(20, 15, 2, 5, 3)
        + _panes(20, 21, 2, 5, 3)
        + "M8 18h7v2H8zM8 23h7v2H8zM33 14h7v2h-7zM33 19h7v2h-7zM33 24h7v2h-7z",
    ),
    "island": Icon(
        lights=disc(38, 9, 4),
        leaves="M6 29l10-16h4l2 2 2-2h3l12 16z",
        water="M4 32v-3q2.5-3 5 0t5 0 5 0 5 0 5 0 5 0 5 0 5 0v3z",
    ),
    "park": Icon(
        walls="M29 22h14v2H29zM28 26h16v2h-2v4h-2v-4h-8v4h-2v-4h-2z",
        roofs="M15 18h3v14h-3z",
        lights=disc(38, 8, 4),
        leaves=disc(16.5, 10, 7) + disc(11, 16, 6) + disc(22, 16, 6),
    ),
    "train": Icon(
        walls="M4 12h22q12 0 18 11 1 4-4 4H4z",
        roofs="M2 30h44v2H2z" + disc(10, 28, 2) + disc(16, 28, 2) + disc(33, 28, 2),
        lights=_panes(7, 16, 4) + "M29 15q6 1 9 5h-9z",
    ),
    "power": Icon(
        lights="M37 4l-7 13h5l-2 11 10-15h-6l4-9z",
        lines="M9 32l7-28 7 28M7 10h18M5 16h22M13 16l8 9H11l8-9",
    ),
    "water": Icon(water="M24 2c5 8 10 13 10 20a10 9.5 0 0 1-20 0c0-7 5-12 10-20z"),
    "start": Icon(
        lights=disc(13, 20, 8),
        roofs="M25 17h10v-5l10 9-10 9v-5H25z",
        leaves="M12 22v-9C5 14 4 9 4 6c5 0 8 2 9 5 1-6 5-8 10-8 0 6-3 10-9 10v9z",
    ),
    "event": Icon(
        walls="M11 8l16-4 6 23-16 4z",
        roofs="M21 3l17 3-4 25-17-3z",
        lights="M30 8l-8 10 5 .5-2 8 8-10-5-.5z",
    ),
    "meeting": Icon(
        walls="M30 12h12q3 0 3 3v10q0 3-3 3v4l-5-4H27q-3 0-3-3z",
        roofs="M9 2h21q4 0 4 4v14q0 4-4 4H17l-7 6v-6H9q-4 0-4-4V6q0-4 4-4z",
        lights="M14.5 10a5 5 0 1 1 7.5 4.3q-1 .7-1 2.2h-3q0-3 2-4.3A2 2 0 1 0 17.5 10z" + disc(19.5, 20, 1.7),
    ),
    "jail": Icon(
        walls="M9 32V6h5v3h5V6h10v3h5V6h5v26z",
        lights=_arch(15, 18, 12),
        lines="M19.5 14v18M24 12v20M28.5 14v18M15 23h18",
    ),
    "go_to_jail": Icon(
        walls="M24 32V8h20v24z",
        roofs="M3 18h9v-5l10 8-10 8v-5H3z",
        lights=_arch(27, 14, 13),
        lines="M31.5 14v18M36.5 14v18M27 24h14",
    ),
    "chest": Icon(
        walls="M11 17h26v14H11z",
        roofs="M9 11h30v6H9zM24 11C14 11 14 1 20 4l4 5 4-5c6-3 6 7-4 7z",
        lights="M22 11h4v20h-4z",
    ),
    "tax": Icon(
        lights="M13 2h22v29l-3.7-3-3.6 3-3.7-3-3.7 3-3.6-3-3.7 3z",
        lines="M29 8L19 22" + disc(20, 10, 2) + disc(28, 20, 2),
    ),
}

# The picture of a square whose board file names none.
ICON_OF_KIND = {
    "site": "factory",
    "street": "houses",
    "station": "train",
    "utility": "power",
    "rest": "park",
    "free_parking": "park",
    "chance": "event",
    "income_tax": "tax",
    "luxury_tax": "tax",
}

# What is built on a property, each 12 by 12.
SYMBOLS = {
    "house": "M6 1l6 5h-1.5v5.5h-3v-4h-3v4h-3V6H0z",
    "eco_house": "M6 1l6 5h-1.5v5.5h-9V6H0zM4 9.5C8 10 8.5 7 8.5 5.5 5 5.5 4 7 4 9.5z",
    "windmill": "M5.4 6.1h1.2l.4 5.9H5zM6 0l1 4.3 4 3.4L6 6 1 7.7l4-3.4z",
    "tree": "M5 12V9.5H3.5a3 3 0 0 1-.8-5.9 3.3 3.3 0 0 1 6.6 0 3 3 0 0 1-.8 5.9H7V12z",
    "hotel": "M1 12V1h10v11H7.2V9H4.8v3zM3 3v1.5h2V3zM7 3v1.5h2V3zM3 6v1.5h2V6zM7 6v1.5h2V6z",
}

# Each seat has a shape as well as a colour, 12 by 12.
SEAT_SHAPES = (
    disc(6, 6, 4.6),
    "M1.8 1.8h8.4v8.4H1.8z",
    "M6 .6l5.6 9.8H.4z",
    "M6 0l5 6-5 6-5-6z",
    "M6 0l1.8 3.9 4.2.5-3.1 2.9.8 4.2L6 9.4l-3.7 2.1.8-4.2L0 4.4l4.2-.5z",
    "M4.2 1h3.6v3.2H11v3.6H7.8V11H4.2V7.8H1V4.2h3.2z",
    "M6 11.3L1.3 6.3A3 3 0 0 1 6 2.8a3 3 0 0 1 4.7 3.5z",
    "M7 .8A5.3 5.3 0 1 0 11.2 7.5 4.2 4.2 0 0 1 7 .8z",
)
