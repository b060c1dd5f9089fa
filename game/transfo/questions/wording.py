"""A key or an answer in words, for a screen, a card or a terminal."""

from typing import Any

from transfo.language import Translator
from transfo.questions.drawn import DrawnQuestion
from transfo.questions.model import Kind
from transfo.questions.numbers import write_number


def truth_text(t: Translator, truth: bool) -> str:
    return t("True") if truth else t("False")


def kind_text(t: Translator, kind: Kind) -> str:
    return {
        "choice": t("multiple choice"),
        "truefalse": t("true or false"),
        "number": t("numerical"),
        "text": t("short answer"),
        "open": t("open question"),
    }[kind]


def key_text(t: Translator, drawn: DrawnQuestion) -> str:
    """The right answer. An open question has none: its explanation is the model answer."""
    if drawn.kind == "choice":
        return "; ".join(drawn.options[place] for place in drawn.correct)
    if drawn.kind == "truefalse":
        return truth_text(t, drawn.correct)
    if drawn.kind == "text":
        return " / ".join(drawn.correct)
    if drawn.answer is None:
        return ""
    answer = _amount(t, drawn.answer, drawn.unit)
    margin = float(f"{min(drawn.answer - drawn.correct[0], drawn.correct[1] - drawn.answer):.6g}")
    return f"{answer} (±{write_number(margin, t.lang)})" if margin else answer


def shown_key(t: Translator, drawn: DrawnQuestion) -> str:
    """For a student, who needs the answer and not each spelling of it that would have passed."""
    return str(drawn.correct[0]) if drawn.kind == "text" else key_text(t, drawn)


def given_text(t: Translator, drawn: DrawnQuestion, given: Any) -> str:
    """What `Answer.given` says."""
    if given is None:
        return ""
    if drawn.kind == "choice":
        return "; ".join(option for option, number in zip(drawn.options, drawn.order, strict=True) if number in given)
    if drawn.kind == "truefalse":
        return truth_text(t, given)
    return _amount(t, given, drawn.unit) if drawn.kind == "number" else str(given)


def around_blank(t: Translator, unit: str) -> tuple[str, str]:
    """What stands before and after the place for an answer."""
    return (unit, "") if t.writes_first(unit) else ("", unit)


def _amount(t: Translator, number: float, unit: str) -> str:
    if t.writes_first(unit):
        return ("−" if number < 0 else "") + unit + write_number(abs(number), t.lang)
    # Per cent and Korean counters (3년, 500원) stand straight after the number.
    joined = not unit or unit[0] == "%" or "가" <= unit[0] <= "힣"
    return write_number(number, t.lang) + ("" if joined else "\u00a0") + unit
