"""What a student reads under a cell. It is plain HTML, so it is still there when the notebook is opened again."""

from transfo.display.markup import Child, Element, h
from transfo.labs.checking import Shortfall
from transfo.labs.workbench import Feedback
from transfo.language import Message, Translator

# The text keeps the notebook's own colour, so that light and dark themes both work.
_LOOKS = {"right": ("✓", "46,160,110"), "waiting": ("✎", "90,140,220"), "wrong": ("✗", "225,140,40")}
_BOX = "padding:8px 12px;border-left:4px solid rgb({0});background:rgba({0},.12);line-height:1.5;word-break:keep-all"
_CODE = "margin:4px 0;white-space:pre-wrap;background:none"


def draw_feedback(t: Translator, feedback: Feedback) -> Element:
    sign, colour = _LOOKS[feedback.mood]
    later = t("Still stuck? After another try, a solution will be offered here.") if feedback.mood == "wrong" else None
    solution = (
        _fold(t("A solution"), h("pre", feedback.solution, style=_CODE)) if feedback.solution else h("div", later)
    )
    unsaved = feedback.unsaved and t("Your progress is not being saved. {cause}", cause=feedback.unsaved)
    return h(
        "div",
        h("strong", f"{sign} {t.say(feedback.headline)}"),
        _miss(t, feedback.miss) if feedback.miss else None,
        _fold(t("A hint"), h("div", _with_code(feedback.hint)), solution) if feedback.hint else None,
        h("div", unsaved) if unsaved else None,
        cls=f"tf-lab-{feedback.mood}",
        style=_BOX.format(colour),
        lang=t.lang,
        role="status",
    )


def _miss(t: Translator, miss: Shortfall) -> Child:
    line, words = (miss.slip.line, miss.slip.pythons_words) if miss.slip else ("", "")
    facts = {
        t("The line"): line,
        t("We tried"): miss.call,
        t("Yours gave"): _said(t, miss.gave),
        t("Expected"): _said(t, miss.wanted),
        t("Python said"): words,
    }
    listed = [h("div", f"{label}: ", h("code", fact)) for label, fact in facts.items() if fact]
    return [h("div", _with_code(_said(t, miss.advice))), listed]


def _said(t: Translator, words: Message | str) -> str:
    return t.say(words) if isinstance(words, Message) else words


def _with_code(text: str) -> Child:
    return [h("code", part) if place % 2 else part for place, part in enumerate(text.split("`"))]


def _fold(label: str, *content: Child) -> Element:
    return h("details", h("summary", label, style="cursor:pointer;display:list-item"), *content, style="margin-top:4px")
