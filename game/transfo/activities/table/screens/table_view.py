"""What every screen of a game needs to know, and the parts that they share."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from transfo.activities.table.play import Sheet
from transfo.activities.table.sitting import Sitting
from transfo.display.board import draw_badge, draw_deed
from transfo.display.log import Narrator
from transfo.display.markup import Child, Element, button, h
from transfo.language import Translator


class Panel(NamedTuple):
    """The card in the middle of the board. `seat` is whose it is."""

    title: str
    seat: int | None
    body: Child = None
    controls: Child = None


class TableView:
    def __init__(self, t: Translator, sitting: Sitting, sheet: Sheet | None = None, *, fixed: bool = False) -> None:
        self.t = t
        self.sitting = sitting
        self.sheet = sheet
        self.fixed = fixed
        self.session = sitting.session
        self.engine = sitting.engine
        self.edition = self.session.edition
        self.narrator = Narrator(t, self.edition, self.session.names)
        self.money, self.name, self.place = self.narrator.money, self.narrator.name, self.narrator.place
        self.is_transfo = self.edition.rulebook == "transfo"

    @property
    def acting(self) -> int | None:
        """The person who can make a move right now."""
        sitting, decision = self.sitting, self.engine.decision
        waiting = sitting.paused or sitting.notices or sitting.moves_by_itself()
        return None if decision is None or waiting else decision.player

    def in_rulebook(self, action: str) -> bool:
        """Whether the pending kind of decision has this action at all."""
        decision = self.engine.decision
        return decision is not None and action in self.engine.book.actions[decision.kind]

    def who(self, seat: int) -> Element:
        return h("span", draw_badge(seat), h("span", self.name(seat)), cls="tf-who")

    def why_not(self, action: str, **arguments: Any) -> str | None:
        refusal = self.engine.why_not(action, **arguments)
        return self.t.say(self.session.explain(refusal)) if refusal else None

    def move(self, label: Child, action: str, *, primary: bool = False, **arguments: Any) -> Element:
        """A button for a move. If the rules forbid it, it says why."""
        reason = self.why_not(action, **arguments)
        return button(label, action, primary=primary and not reason, why_not=reason, **arguments)

    def with_sum(self, label: str, amount: int) -> Child:
        return [label, " ", h("span", self.money(amount, signed=True), cls="tf-sum")]

    def deed(self, square: int) -> Element:
        deed = self.engine.deeds.get(square)
        level = deed.level if deed else 0
        place = self.edition.squares[square]
        return draw_deed(self.t, self.edition, place, level, last_house=self.engine.book.last_small_level)

    def beside_deed(self, square: int, *details: Child) -> Element:
        return h("div", self.deed(square), h("div", details, cls="tf-details"), cls="tf-split")


def opener(label: Child, sheet: str, number: int = 0, *, cls: str = "", why_not: str | None = None) -> Element:
    return button(label, "open", cls=cls, why_not=why_not, sheet=sheet, number=number)


def field(label: Child, control: Element) -> Element:
    return h("label", h("span", label), control, cls="tf-field")


def number_input(name: str, value: object = None, **attributes: object) -> Element:
    """Text rather than `type=number`, which would drop "1 500" without a word and change as the page scrolls."""
    return h(
        "input", type="text", inputmode="numeric", name=name, value=value, maxlength=12, cls="tf-digits", **attributes
    )


def select(name: str, options: Mapping[Any, str], chosen: object = "", **attributes: object) -> Element:
    choices = [h("option", label, value=value, selected=value == chosen) for value, label in options.items()]
    return h("select", choices, name=name, **attributes)
