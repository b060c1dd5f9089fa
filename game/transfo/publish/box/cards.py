"""Title deeds, story cards and question cards, all the size of a playing card."""

import re
from collections.abc import Sequence
from random import Random

from transfo.display.board import draw_card, draw_deed, draw_story
from transfo.display.board.deed import draw_figures
from transfo.display.markup import Child, Element, h
from transfo.editions import Edition, Place
from transfo.engine.engine import RULEBOOKS
from transfo.engine.state import half
from transfo.language import Translator
from transfo.publish.box.cutting import cut_out
from transfo.questions import AuthoredQuestion, DrawnQuestion, draw, topics
from transfo.questions.wording import key_text

ACROSS = 3
# Bytes of text above which a card takes smaller type. A Hangul syllable is three bytes and about twice as wide.
CROWDED = 440


def deeds(t: Translator, edition: Edition) -> list[Element]:
    return cut_out((_deed(t, edition, place) for place in edition.squares if place.price), ACROSS, "card")


def _deed(t: Translator, edition: Edition, place: Place) -> Child:
    sums = [(t("Price"), place.price)]
    if RULEBOOKS[edition.rulebook].has_mortgages():
        sums.append((t("Mortgage loan"), half(place.price)))
    figures = draw_figures([(label, t.money(amount, edition.currency)) for label, amount in sums])
    return [draw_deed(t, edition, place), figures, draw_story(t, place)]


def stories(t: Translator, edition: Edition) -> list[Element]:
    """Each card bears the name of the squares at which its deck is drawn."""
    deck_names = {place.kind: t.pick(place.name) for place in reversed(edition.squares)}
    faces = (
        [h("p", deck_names.get(deck), cls="box-label"), draw_card(t, edition, edition.cards[card])]
        for deck, cards in edition.decks.items()
        for card in cards
    )
    return cut_out(faces, ACROSS, "card")


def questions(t: Translator, chosen: Sequence[AuthoredQuestion]) -> list[Element]:
    """Options are shuffled the same way at every printing, so a lost card can be replaced."""
    titles = {topic.id: t.pick(topic.title) for topic in topics()}
    drawn = (draw(question, t.lang, Random(question.id).random) for question in chosen)
    faces = (_question(t, one, number, titles.get(one.topic, one.topic)) for number, one in enumerate(drawn, 1))
    return cut_out(faces, ACROSS, "card")


def _question(t: Translator, drawn: DrawnQuestion, number: int, topic: str) -> Element:
    key = key_text(t, drawn)
    if drawn.kind == "choice":
        key = ", ".join(chr(ord("A") + place) for place in sorted(drawn.correct))
    elif drawn.kind == "text":
        key = " / ".join(_distinct_answers(drawn.correct))
    how = t("Name every right answer.") if drawn.several else t("True or false?") if drawn.kind == "truefalse" else None
    length = len("".join([drawn.text, *drawn.options, key, drawn.explanation, drawn.source]).encode())
    return h(
        "div",
        h("p", " · ".join(filter(None, [str(number), topic])), cls="box-label"),
        h("p", h("strong", drawn.text), " ", how),
        h("ol", (h("li", option) for option in drawn.options), type="A") if drawn.options else None,
        h(
            "div",
            h("p", h("strong", t("Answer: {answer}", answer=key))) if key else None,
            h("p", drawn.explanation),
            h("p", drawn.source, cls="box-source") if drawn.source else None,
            cls="box-answer",
        ),
        cls="box-question box-crowded" if length > CROWDED else "box-question",
    )


def _distinct_answers(accepted: Sequence[str]) -> list[str]:
    """A person who judges “cartel” needs no telling that “a cartel” is right too."""
    words = [set(re.findall(r"[^\s-]+", answer.casefold())) for answer in accepted]
    return [answer for at, answer in enumerate(accepted) if not any(earlier <= words[at] for earlier in words[:at])]
