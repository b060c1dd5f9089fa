"""Writing Excel workbooks: our layout, Kahoot's, and the teacher's template."""

from collections.abc import Sequence

from transfo.language import Message, translator
from transfo.questions.formats.flat import FlatQuestion, as_choice, flatten
from transfo.questions.formats.sheet_rows import rows_of
from transfo.questions.schema import question_from_data
from transfo.storage.workbooks import WorkbookRow, write_workbook

KAHOOT_MOST_QUESTIONS = 100
_KAHOOT_HEADER_ROW = 8
_KAHOOT_LONGEST_QUESTION = 95
_KAHOOT_LONGEST_OPTION = 60
_KAHOOT_OPTIONS = 4
_KAHOOT_SECONDS = 30
_TEMPLATE_ROWS = 200


def write(questions: Sequence[FlatQuestion], lang: str) -> bytes:
    return _workbook(rows_of(questions, lang), lang)


def unfit_for_kahoot(question: FlatQuestion) -> Message | None:
    if question.kind not in ("choice", "truefalse") or len(question.options) > _KAHOOT_OPTIONS:
        return Message("Kahoot's sheet holds only questions with two to four options.")
    if len(question.text) > _KAHOOT_LONGEST_QUESTION or any(len(o) > _KAHOOT_LONGEST_OPTION for o in question.options):
        return Message(
            "Kahoot allows {question} characters in a question and {option} in an option.",
            question=_KAHOOT_LONGEST_QUESTION,
            option=_KAHOOT_LONGEST_OPTION,
        )
    return None


def write_kahoot(questions: Sequence[FlatQuestion], lang: str) -> bytes:
    answers = [f"Answer {n} - max {_KAHOOT_LONGEST_OPTION} characters" for n in range(1, _KAHOOT_OPTIONS + 1)]
    header = ["", f"Question - max {_KAHOOT_LONGEST_QUESTION} characters", *answers]
    rows: list[WorkbookRow] = [[]] * (_KAHOOT_HEADER_ROW - 1) + [[*header, "Time limit (sec)", "Correct answer(s)"]]
    for number, question in enumerate(questions, 1):
        options, right = as_choice(question, lang)
        padding = [""] * (_KAHOOT_OPTIONS - len(options))
        rows.append([number, question.text, *options, *padding, _KAHOOT_SECONDS, ",".join(str(n + 1) for n in right)])
    return _workbook(rows, lang, header_row=_KAHOOT_HEADER_ROW)


def template(lang: str) -> bytes:
    """A workbook for a teacher to fill in, with an example of each kind."""
    t = translator(lang)
    examples: list[dict[str, object]] = [
        {
            "kind": "choice",
            "text": t("Which of these is an asset?"),
            "options": [t("A loan"), t("A flat that you let"), t("A phone bill"), t("A tax")],
            "correct": [1],
            "explanation": t("One right option: write its letter. The explanation is shown after the answer."),
        },
        {
            "kind": "choice",
            "text": t("Which sources of energy are renewable?"),
            "options": [t("Wind"), t("Hard coal"), t("Sunlight")],
            "correct": [0, 2],
            "explanation": t("Several right options: write their letters with commas."),
        },
        {
            "kind": "truefalse",
            "text": t("Inflation lowers what savings can buy."),
            "correct": True,
            "explanation": t("True or false: leave the options empty."),
        },
        {
            "kind": "number",
            "text": t("How much interest does 250 T earn in a year at 5%?"),
            "correct": 12.5,
            "tolerance": 0.5,
            "unit": "T",
            "explanation": t("A number: the tolerance and the unit may be left empty."),
        },
        {
            "kind": "text",
            "text": t("Which greenhouse gas does burning coal give off most?"),
            "accepted": [t("carbon dioxide"), "CO2"],
            "explanation": t("A short answer: put | between the answers that you accept."),
        },
        {
            "kind": "open",
            "text": t("What would you build in place of a closed mine, and why?"),
            "explanation": t("An open question: leave the right answer empty, and write a model answer here."),
        },
    ]
    rows = rows_of([flatten(question_from_data(example), lang) for example in examples], lang, labels=False)
    return _workbook(rows + [[""] * len(rows[0])] * _TEMPLATE_ROWS, lang)


def _workbook(rows: Sequence[WorkbookRow], lang: str, header_row: int = 1) -> bytes:
    return write_workbook({translator(lang)("Questions"): rows}, heading_row=header_row)
