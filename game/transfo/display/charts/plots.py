"""Charts with two axes: lines and columns."""

import math
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from transfo.display.charts.figure import (
    Figure,
    Format,
    Named,
    Values,
    line_look,
    marker,
    pairs,
    series_class,
    stack,
    text_width,
)
from transfo.display.charts.scale import Scale, all_whole, percent
from transfo.display.markup import h
from transfo.language import Translator

TOP = 10
NARROWEST = 260
MOST_MARKERS = 12


def line_chart(
    t: Translator,
    title: str,
    series: Named[Values],
    *,
    x: Sequence[float] | None = None,
    x_label: str = "",
    format: Format | None = None,
    x_format: Format | None = None,
    height: int = 200,
) -> Element:
    """One line a series, over `x` (0, 1, 2, ... if not given). None leaves a gap."""
    named = pairs(series)
    xs = range(max((len(values) for _, values in named), default=0)) if x is None else x
    whole = all_whole(xs)
    # Rounds and years are not grouped in thousands.
    write_x = x_format or (lambda value: str(int(value)) if whole else t.number(round(value, 3)))
    figure = Figure(t, title, map(write_x, xs), named, format)
    axes, across = Axes(figure, figure.values, height), Scale.over(xs)
    for tick in across.ticks(whole=whole) if xs else ():
        axes.label_x(write_x(tick), across.share(tick))
    keys = []
    for index, values in enumerate(figure.series):
        points = [
            None if value is None else (across.share(at), axes.y(value)) for at, value in zip(xs, values, strict=True)
        ]
        axes.marks.append(_line(index, points))
        stroke = h("path", d="M0 7H30", cls="tf-chart-line", **line_look(index))
        keys.append(h("g", stroke, marker(index, "15", 7), cls=series_class(index)))
    return axes.frame(x_label, keys if any(figure.names) else [])


def _line(index: int, points: Sequence[tuple[float, float] | None]) -> Element:
    path = "".join(
        f"{'L' if before else 'M'}{point[0] * 1000:.1f} {point[1]:.1f}"
        for before, point in zip([None, *points], points, strict=False)
        if point
    )
    stroke = h("path", d=path, fill="none", cls="tf-chart-line", **line_look(index))
    # A path cannot be given in per cent, so it lies in a box that stretches sideways only.
    stretched = h(
        "svg",
        stroke,
        viewBox="0 0 1000 1",
        height="1",
        preserveAspectRatio="none",
        overflow="visible",
    )
    drawn = [point for point in points if point]
    marked = drawn[:: -max(1, math.ceil(len(drawn) / MOST_MARKERS))]
    markers = (marker(index, percent(x), y) for x, y in marked)
    return h("g", stretched, *markers, cls=series_class(index))


def column_chart(
    t: Translator,
    title: str,
    categories: Iterable[str],
    series: Named[Values],
    *,
    stacked: bool = False,
    x_label: str = "",
    format: Format | None = None,
    height: int = 200,
) -> Element:
    """Upright bars over many short categories in order, such as dice totals or years."""
    figure = Figure(t, title, categories, series, format)
    columns = [[row[n] for row in figure.series] for n in range(len(figure.categories))]
    spans = [stack(values) if stacked else [stack([v])[0] for v in values] for values in columns]
    axes = Axes(figure, [end for column in spans for span in column for end in span], height)
    slot = 1 / max(1, len(columns))
    width = 0.8 * slot / (1 if stacked else max(1, len(figure.series)))
    widest = max(map(text_width, figure.categories), default=0) + 8
    label_every = math.ceil(widest / (NARROWEST * slot))
    for position, column in enumerate(spans):
        if position % label_every == 0:
            axes.label_x(figure.categories[position], (position + 0.5) * slot)
        for index, (low, high) in enumerate(column):
            box = {
                "x": percent((position + 0.1) * slot + (0 if stacked else index * width)),
                "y": f"{axes.y(high):.1f}",
                "width": percent(width),
                "height": f"{axes.y(low) - axes.y(high):.1f}",
            }
            axes.marks.append(figure.block(index, figure.tip(index, position), **box))
    return axes.frame(x_label, figure.block_keys())


class Axes:
    """A grid that always includes zero, so that no difference looks larger than it is."""

    def __init__(self, figure: Figure, extent: Sequence[float], height: int) -> None:
        self.figure = figure
        self.height = height
        ticks = Scale.over([0, *extent]).ticks(whole=all_whole(extent), outward=True)
        self.scale = Scale.over(ticks)
        self.left = max(text_width(figure.format(tick)) for tick in ticks) + 12
        self.marks: list[Element] = []
        for tick in ticks:
            y, cls = f"{self.y(tick):.1f}", "tf-chart-grid" if tick else "tf-chart-axis"
            self.marks.append(h("line", x1="0", x2="100%", y1=y, y2=y, cls=cls))
            self.marks.append(h("text", figure.format(tick), x="-8", y=y, dy="4", text_anchor="end"))

    def y(self, value: float) -> float:
        return TOP + self.height * (1 - self.scale.share(value))

    def label_x(self, text: str, share: float, line: int = 1) -> None:
        y = str(TOP + self.height + 19 * line)
        self.marks.append(h("text", text, x=percent(share), y=y, text_anchor="middle"))

    def frame(self, x_label: str, keys: Sequence[Element]) -> Element:
        if x_label:
            self.label_x(x_label, 0.5, line=2)
        height = TOP + self.height + (44 if x_label else 25)
        return self.figure.frame(self.marks, height, keys=keys, heading=x_label, inset=(self.left, 18))
