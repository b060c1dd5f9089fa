"""A class's term as a workbook."""

from datetime import datetime

from transfo.course import lesson_ids, load_lesson
from transfo.language import Translator
from transfo.live.markbook.grades import StudentTerm, part_labels, total
from transfo.live.markbook.term import Column, Term
from transfo.results.marking import Score
from transfo.storage.workbooks import WorkbookRow, write_workbook


def day(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d}"


def cell_notes(t: Translator, term: Term, standing: StudentTerm, column: Column) -> list[str]:
    cell = term.cell(standing, column)
    return [t("absent")] * cell.is_absent + [t("owed")] * cell.is_owed


def term_workbook(t: Translator, term: Term) -> bytes:
    """What was not done is empty, and so unlike a zero."""
    sheets = {
        t("Grades"): _grades(t, term),
        t("Points"): _points(t, term),
        t("Objectives"): _objectives(t, term),
        t("Written answers"): _written(t, term),
        t("Overruled marks"): _overruled(t, term),
        t("Weights and thresholds"): _scale(t, term),
    }
    return write_workbook(sheets, frozen_columns=1)


def _pair(score: Score | None) -> tuple[int | None, int | None]:
    return score if score and score.out_of else (None, None)


def _two_headings(t: Translator, labels: list[str]) -> list[str]:
    return [text for label in labels for text in (t("{part} (points)", part=label), t("{part} (out of)", part=label))]


def _grades(t: Translator, term: Term) -> list[WorkbookRow]:
    labels = {part: label for part, label in part_labels(t).items() if term.scale.weights.get(part)}
    rows: list[WorkbookRow] = [[t("Student"), t("Grade"), "%", *_two_headings(t, list(labels.values()))]]
    for each in term.standings:
        grade = int(each.grade) if each.grade.isdecimal() else each.grade or None
        rows.append(
            [each.student.name, grade, each.shown_percent, *(n for p in labels for n in _pair(each.by_part.get(p)))]
        )
    return rows


def _points(t: Translator, term: Term) -> list[WorkbookRow]:
    labels = part_labels(t)
    rows: list[WorkbookRow] = [[t("Student"), t("Work"), t("Part"), t("Points"), t("Out of"), t("Remarks")]]
    for each in term.standings:
        for column in term.columns:
            start, points = [each.student.name, term.title(t, column)], each.points.get(column, [])
            for part in dict.fromkeys(point.part for point in points):
                rows.append([*start, labels[part], *total([point for point in points if point.part == part]), None])
            if column[0] == "lab" and (score := term.cell(each, column).score):
                rows.append([*start, None, *score, None])
            if notes := cell_notes(t, term, each, column):
                rows.append([*start, None, None, None, ", ".join(notes)])
    return rows


def objective_titles(t: Translator) -> dict[tuple[str, str], str]:
    lessons = [load_lesson(lesson_id, t.lang) for lesson_id in lesson_ids()]
    return {(each.id, aim): f"{each.number}. {words}" for each in lessons for aim, words in each.objectives.items()}


def _objectives(t: Translator, term: Term) -> list[WorkbookRow]:
    rows: list[WorkbookRow] = [[t("Student"), t("Objective"), t("Points"), t("Out of")]]
    for each in term.standings:
        scores = each.by_objective
        rows += [
            [each.student.name, title, *scores[key]] for key, title in objective_titles(t).items() if key in scores
        ]
    return rows


def _written(t: Translator, term: Term) -> list[WorkbookRow]:
    rows: list[WorkbookRow] = [[t("Student"), t("Work"), t("Written answer"), t("Points"), t("Comment")]]
    for each in term.standings:
        for column in filter(each.entries.__contains__, term.columns):
            for step, text in each.entries[column].written.items():
                level = each.entries[column].level(step)
                given = (level.points, level.comment) if level else ()
                rows.append([each.student.name, term.title(t, column), text, *given])
    return rows


def _overruled(t: Translator, term: Term) -> list[WorkbookRow]:
    rows: list[WorkbookRow] = [[t("Student"), t("Work"), t("Question"), t("Points"), t("Date")]]
    for each in term.standings:
        for column in filter(each.entries.__contains__, term.columns):
            for question in each.entries[column].overruled:
                if mark := each.entries[column].teachers(question):
                    rows.append([each.student.name, term.title(t, column), question, mark.points, day(mark.at)])
    return rows


def _scale(t: Translator, term: Term) -> list[WorkbookRow]:
    weights: list[WorkbookRow] = [[label, term.scale.weights.get(part, 0)] for part, label in part_labels(t).items()]
    thresholds = [[grade, least] for grade, least in term.scale.thresholds.items()]
    return [[t("Part"), t("Weight")], *weights, [], [t("Grade"), t("From (%)")], *thresholds]  # type: ignore[list-item]
