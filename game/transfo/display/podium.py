"""A podium, with a pawn on each step. It is only a picture: say the same in words for a screen reader."""

from collections.abc import Iterable
from typing import NamedTuple

from transfo.display.board import SEAT_COLOURS, draw_pawn
from transfo.display.markup import Child, Element, h

STEPS = 3


class Placed(NamedTuple):
    place: int
    seat: int
    name: str
    score: Child


def draw_podium(best_first: Iterable[Placed]) -> Element:
    steps = []
    for rank, (place, seat, name, score) in enumerate(best_first):
        block = h("p", h("b", place), h("span", name), h("span", score))
        order = -rank if rank % 2 else rank  # The winner stands in the middle.
        style = f"--tf-place:{min(place, STEPS)};--tf-seat:{SEAT_COLOURS[seat]};order:{order}"
        steps.append(h("div", draw_pawn(seat), block, style=style))
    return h("div", steps, cls="tf-podium", aria_hidden=True, data_confetti=True)
