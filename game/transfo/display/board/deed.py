"""A square's title deed and story, and a drawn card. These are HTML, styled by `board.css`."""

from transfo.display.board.artwork import ICON_OF_KIND
from transfo.display.board.colours import paint_of
from transfo.display.board.pieces import draw_picture, draw_symbol, icon_layers, symbols_on
from transfo.display.board.tiles import group_letter
from transfo.display.markup import Child, Element, h
from transfo.editions import Edition, Place, StoryCard, describe_effect
from transfo.engine.board import TOP_LEVEL
from transfo.engine.transfo import RENT_MULTIPLIERS
from transfo.language import Translator

LabelledValues = list[tuple[Child, Child]]


def listed_rent(place: Place, level: int) -> int:
    """What the deed of a site or a street says."""
    return place.rent[0] * RENT_MULTIPLIERS[level] if place.kind == "site" else place.rent[level]


def draw_thumbnail(edition: Edition, place: Place, level: int = 0) -> Element:
    band = edition.groups[place.group].colour if place.kind == "street" else "transparent"
    style = f"background:{paint_of(place.kind, level).ground};border-color:{band}"
    return h("span", draw_picture(place, level), cls="tf-thumbnail", style=style)


def draw_symbols(place: Place, level: int) -> list[Element]:
    return [draw_symbol(name) for name in symbols_on(place, level)]


def draw_figures(rows: LabelledValues) -> Element:
    return h("dl", [h("div", h("dt", label), h("dd", value)) for label, value in rows], cls="tf-figures")


def group_name(t: Translator, edition: Edition, place: Place) -> str:
    name = t.pick(edition.groups[place.group].name) if place.group else ""
    return f"{name} ({group_letter(edition, place)})" if place.kind == "street" else name


def draw_deed(t: Translator, edition: Edition, place: Place, level: int = 0, *, last_house: int = 4) -> Element:
    """For a square that is no property, just its picture and name. `last_house` is 3 in the short game."""
    about = " · ".join(filter(None, [t.pick(place.town) if place.town else "", group_name(t, edition, place)]))
    return h(
        "div",
        draw_thumbnail(edition, place, level),
        h("p", h("strong", t.pick(place.name)), h("span", about), cls="tf-deed-name"),
        draw_figures(_terms(t, edition, place, last_house)) if place.price else None,
        cls="tf-deed",
    )


def _terms(t: Translator, edition: Edition, place: Place, last_house: int) -> LabelledValues:
    def money(amount: int) -> str:
        return t.money(amount, edition.currency)

    def with_buildings(level: int, words: str) -> tuple[Child, Child]:
        return [draw_symbols(place, level), h("span", words, cls="tf-unseen")], money(listed_rent(place, level))

    if place.kind in ("station", "utility"):
        rents = [money(rent) if place.kind == "station" else t("{times} × dice", times=rent) for rent in place.rent]
        return [(t("Rent, owning {count}", count=count), rent) for count, rent in enumerate(rents, 1)]
    if place.kind == "site":
        return [
            (t("Rent"), money(listed_rent(place, 0))),
            ([draw_symbols(place, 1), " ", t("with 1 to 4")], money(listed_rent(place, 1))),
            ([draw_symbols(place, TOP_LEVEL), " ", t("with a tree")], money(listed_rent(place, TOP_LEVEL))),
            (t("One Investment"), money(place.build_cost)),
        ]
    return [
        (t("Rent (whole colour: ×2)"), money(listed_rent(place, 0))),
        *(with_buildings(n, t.plural("{n} house", "{n} houses", n)) for n in range(1, last_house + 1)),
        with_buildings(TOP_LEVEL, t("a hotel")),
        (t("One building"), money(place.build_cost)),
    ]


def draw_story(t: Translator, place: Place) -> Element:
    lines = [(t("Once:"), place.was), (t("Today:"), place.now), ("", place.story)]
    paragraphs = [h("p", h("strong", label, " ") if label else None, t.pick(text)) for label, text in lines if text]
    return h("div", paragraphs, cls="tf-story")


def draw_card(t: Translator, edition: Edition, card: StoryCard) -> Element:
    paint = paint_of(card.deck)
    picture = h("svg", icon_layers(ICON_OF_KIND.get(card.deck, card.deck), paint), viewBox="6 0 36 32")
    return h(
        "div",
        h("span", picture, style=f"background:{paint.ground}", aria_hidden=True),
        h(
            "div",
            h("p", t.pick(card.title), cls="tf-drawn-title") if card.title else None,
            h("p", t.pick(card.text)) if card.text else None,
            h("p", describe_effect(card, edition, t), cls="tf-drawn-effect"),
        ),
        cls="tf-drawn-card",
    )
