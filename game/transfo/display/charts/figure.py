"""What every chart has: its data, caption, legend and table, and a look for each series."""

import math
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar
from xml.etree.ElementTree import Element

from transfo.display.markup import h
from transfo.language import Translator

T = TypeVar("T")
Named = Mapping[str, T] | Iterable[tuple[str, T]]
"""A mapping, or pairs when two may share a name."""
Values = Sequence[float | None]
Format = Callable[[float], str]

# A series differs by more than its colour: lines by dash and marker, bars by hatching.
DASHES = ("none", "9 5", "2 5", "12 4 2 4", "5 5", "16 6", "2 4 2 9", "9 4 2 4 2 4")
HATCHES = (
    "",
    "M-2 2L2-2M0 8L8 0M6 10L10 6",
    "M4 3V5",
    "M4 0V8",
    "M-2 6L2 10M0 0L8 8M6-2L10 2",
    "M0 4H8",
    "M0 0L8 8M0 8L8 0",
    "M4 0V8M0 4H8",
)


def pairs(named: Named[T]) -> list[tuple[str, T]]:
    items = named.items() if isinstance(named, Mapping) else named
    return [(str(name), value) for name, value in items]


def drawable(value: float | None) -> float | None:
    """An endless payback, like a missing value, gets no mark."""
    return value if value is not None and math.isfinite(value) else None


def text_width(text: str) -> int:
    """About how many pixels a label takes."""
    return sum(13 if unicodedata.east_asian_width(letter) == "W" else 8 for letter in text)


def series_class(index: int) -> str:
    return f"tf-series-{index % len(DASHES)}"


def line_look(index: int) -> dict[str, str]:
    return {"stroke": "currentColor", "stroke_dasharray": DASHES[index % len(DASHES)]}


def marker(index: int, x: str, y: float) -> Element:
    """Drawn as a path, since a font may lack the shape."""
    shapes = (
        "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
        "M-4-4h8v8h-8z",
        "M0-5.5L5.5 4.5H-5.5z",
        "M0-6L6 0L0 6L-6 0z",
        "M0 5.5L5.5-4.5H-5.5z",
        "M-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3z",
        "M-5-5H5L-5 5H5z",
        "M-4.5-5.5L5.5 0L-4.5 5.5z",
    )
    path = h("path", d=shapes[index % len(shapes)], fill="currentColor")
    return h("svg", path, x=x, y=f"{y:.1f}", overflow="visible")


class Figure:
    """A chart's data, and the frame that goes round its drawing."""

    def __init__(
        self,
        t: Translator,
        title: str,
        categories: Iterable[str],
        series: Named[Values],
        format: Format | None,
    ) -> None:
        self.t = t
        self.title = title
        self.categories = [str(category) for category in categories]
        named = pairs(series)
        self.names = [name for name, _ in named]
        size = len(self.categories)
        if any(len(values) > size for _, values in named):
            raise ValueError(f"A series of {title!r} has more than its {size} values.")
        self.series = [[drawable(value) for value in values] + [None] * (size - len(values)) for _, values in named]
        self.values = [value for row in self.series for value in row if value is not None]
        self.format = format or plain_numbers(t, self.values)
        # Ids are shared by the whole page, and a pattern inside a hidden tab paints nothing.
        self.id = f"tf-hatch-{zlib.crc32(ascii((title, self.names, self.series)).encode()):x}"
        self.hatched: set[int] = set()

    def written(self, value: float | None) -> str:
        return "–" if value is None else self.format(value)

    def block(self, index: int, tip: str, **box: str) -> Element:
        """A bar in the colour and hatching of a series."""
        block = h("g", h("rect", fill="currentColor", **box), cls=series_class(index))
        if hatch := index % len(HATCHES):
            self.hatched.add(hatch)
            block.append(h("rect", fill=f"url(#{self.id}-{hatch})", **box))
        if tip:
            block.insert(0, h("title", tip))
        return block

    def tip(self, index: int, position: int) -> str:
        place = ", ".join(filter(None, (self.categories[position], self.names[index])))
        return f"{place}: {self.written(self.series[index][position])}"

    def block_keys(self) -> list[Element]:
        if len(self.names) < 2:
            return []
        return [self.block(n, "", width="30", height="14") for n in range(len(self.names))]

    def frame(
        self,
        marks: Iterable[Element],
        height: int,
        *,
        keys: Sequence[Element] = (),
        heading: str = "",
        inset: tuple[int, int] = (0, 0),
        table: bool = True,
    ) -> Element:
        """The whole figure. `inset` keeps pixels free for labels, left and right of the marks."""
        drawing = h(
            "svg",
            *marks,
            width="100%",
            height=str(height),
            overflow="visible",
            role="img",
            aria_label=self.description(),
        )
        drawing.insert(0, h("defs", *(self.pattern(hatch) for hatch in sorted(self.hatched))))
        figure = h("figure", h("figcaption", self.title), cls="tf-chart")
        if keys:
            figure.append(self.legend(keys))
        figure.append(h("div", drawing, style=f"padding:0 {inset[1]}px 0 {inset[0]}px"))
        if table:
            figure.append(self.table(heading))
        return figure

    def pattern(self, hatch: int) -> Element:
        return h(
            "pattern",
            h("path", d=HATCHES[hatch], cls="tf-chart-hatch", stroke="white", fill="none"),
            id=f"{self.id}-{hatch}",
            width="8",
            height="8",
            patternUnits="userSpaceOnUse",
        )

    def legend(self, keys: Sequence[Element]) -> Element:
        items = (
            h("li", h("svg", key, width="30", height="14", aria_hidden="true"), name)
            for key, name in zip(keys, self.names, strict=True)
        )
        return h("ul", *items, cls="tf-chart-legend")

    def description(self) -> str:
        """For a screen reader: all of a short series, and the two ends of a long one."""
        parts = [self.title]
        for name, values in zip(self.names, self.series, strict=True):
            said = [
                f"{category}: {self.format(value)}"
                for category, value in zip(self.categories, values, strict=True)
                if value is not None
            ]
            if len(said) > 12:
                said = [said[0], "…", said[-1]]
            parts.append(" – ".join(filter(None, (name, "; ".join(said)))))
        return ". ".join(parts)

    def table(self, heading: str) -> Element:
        t = self.t
        titles = [h("th", heading, scope="col") if heading else h("td")]
        titles += [h("th", name or self.title, scope="col", cls="tf-number") for name in self.names]
        rows = (
            h(
                "tr",
                h("th", category, scope="row"),
                *(h("td", self.written(values[position]), cls="tf-number") for values in self.series),
            )
            for position, category in enumerate(self.categories)
        )
        table = h("table", h("thead", h("tr", *titles)), h("tbody", *rows), cls="tf-data")
        return h(
            "details",
            h("summary", t("Show the numbers")),
            h("div", table, cls="tf-chart-table", tabindex="0", role="group", aria_label=self.title),
        )


def plain_numbers(t: Translator, values: Sequence[float]) -> Format:
    """Whole numbers as they are, and others to about three figures of the largest."""
    largest = max(map(abs, values), default=0) or 1
    digits = max(0, 2 - math.floor(math.log10(largest)))
    return lambda value: t.number(round(value, digits))


def stack(values: Iterable[float | None]) -> list[tuple[float, float]]:
    """Where each value starts and ends: gains pile up from zero, and losses down."""
    spans, top, bottom = [], 0.0, 0.0
    for value in values:
        if value is not None and value < 0:
            spans.append((bottom + value, bottom))
            bottom += value
        else:
            spans.append((top, top + (value or 0)))
            top += value or 0
    return spans
