"""A meeting's question: answered on the screen, or aloud and then judged."""

from string import ascii_uppercase

from transfo.activities.table.screens.table_view import Panel, TableView
from transfo.display.markup import Element, button, h
from transfo.display.question import ask, reveal
from transfo.engine.meeting import Meeting
from transfo.questions import DrawnQuestion


def meeting_name(view: TableView, kind: str) -> str:
    return view.t("General Meeting") if kind == "general" else view.t("Board Meeting")


def meeting(view: TableView, step: Meeting) -> Panel:
    t, question = view.t, view.session.question
    assert question is not None
    title = f"{meeting_name(view, step.meeting)} · ±{view.money(view.engine.rules.stake)}"
    if view.acting is None:
        return Panel(title, step.player, [h("p", t("What would you answer?"), cls="tf-invitation"), _wording(question)])
    if view.session.meetings.key_shown:
        verdicts = [
            h("span", t("The judge:"), " ", _judge(view, step.player)),
            button(["✓ ", t("It was right")], "judge", primary=True, correct=True),
            button(["✗ ", t("It was wrong")], "judge", correct=False),
        ]
        return Panel(title, step.player, reveal(t, question), verdicts)
    invitation = h(
        "p", t("Everyone, call out your answer! {name} decides.", name=view.name(step.player)), cls="tf-invitation"
    )
    spoken = question.kind == "open"
    aloud = button(
        t("Answered aloud? Show the answer and judge"), "show_key", primary=spoken, cls="" if spoken else "tf-quiet"
    )
    return Panel(title, step.player, [invitation, _wording(question) if spoken else ask(t, question)], aloud)


def _judge(view: TableView, player: int) -> Element:
    """B4. A bot cannot hear, so it hands the job to the next person, if there is one."""
    seat = view.session.judge(player)
    if seat is not None and view.sitting.bots[seat]:
        seat = next((other for other in view.engine.active_from(player)[1:] if not view.sitting.bots[other]), None)
    return h("strong", view.t("Financier")) if seat is None else view.who(seat)


def _wording(question: DrawnQuestion) -> Element:
    options = [
        h(
            "li",
            h("span", letter, cls="tf-option-letter"),
            " ",
            h("span", option, cls="tf-option-text"),
            cls="tf-option",
        )
        for letter, option in zip(ascii_uppercase, question.options, strict=False)
    ]
    listed = h("ul", options, cls="tf-options") if options else None
    return h("div", h("p", question.text, cls="tf-question-text"), listed, cls="tf-question")
