"""All of a class's games as one tidy table: a row a payment, with nobody's name. Its columns are in docs/data.md."""

import csv
import io

from transfo.analysis.statements import reason_label
from transfo.language import Translator
from transfo.results.gradebook import kept_as_text
from transfo.results.report import Report

COLUMNS = (
    *("game", "lesson", "class", "edition", "players", "finished"),
    *("round", "payer", "payee", "amount", "reason", "label", "square"),
)


def games_csv(t: Translator, report: Report) -> bytes:
    """With commas in every language, since it is for programs. A Financier's note may hold names, and is left out."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    played = [(each, game) for each in report.class_lessons for table in each.tables if (game := table.results.game)]
    for number, (class_lesson, game) in enumerate(played):
        about = [number, class_lesson.lesson, kept_as_text(class_lesson.group), game.edition]
        about += [len(game.players), game.finished]
        for entry in game.ledger:
            payment = [entry.round, _party(entry.payer), _party(entry.payee), entry.amount, entry.reason]
            writer.writerow([*about, *payment, reason_label(t, entry.reason, game.edition), entry.square])
    return file.getvalue().encode("utf-8-sig")


def _party(seat: int | None) -> str:
    return "bank" if seat is None else f"player {seat + 1}"
