"""Who did best: players at the games, which are no marks, and only whole tables at a quiz."""

from statistics import fmean

from transfo.display.markup import Child, Element, h
from transfo.display.podium import STEPS, Placed, draw_podium
from transfo.language import Translator
from transfo.live.lesson import LiveLesson
from transfo.live.roll import Participant

MOST_SHOWN = 7  # With ties.


def best_players(t: Translator, lesson: LiveLesson) -> list[tuple[Participant, Placed]]:
    """Of all the tables that have a winner, by whatever decides their game."""
    ranked = []
    for table in lesson.seating.tables:
        game = table.game
        for row in game.engine.standings() if game and game.engine.outcome and game.engine.winners else ():
            if game and (person := table.at_seat(row.player)) and not row.bankrupt:
                criteria = game.engine.book.criteria
                money = t.money(row.wealth, game.session.edition.currency)
                score = t("revitalised: {count}", count=row.revitalised) if criteria[0] == "revitalised" else money
                known = person.student and (person.student.is_listed or person.name in lesson.progress.passed)
                name = person.name if known else t("Table {number}", number=table.number)
                ranked.append(([getattr(row, each) for each in criteria], person, Placed(0, row.player, name, score)))
    ranked.sort(key=lambda each: each[0], reverse=True)
    keys = [key for key, _, _ in ranked]
    best = [(person, placed._replace(place=keys.index(key) + 1)) for key, person, placed in ranked]
    return [each for each in best if each[1].place <= STEPS][:MOST_SHOWN]


def games_podium(t: Translator, lesson: LiveLesson) -> Child:
    return _podium([placed for _, placed in best_players(t, lesson)]) or h("p", t("No game has a winner yet."))


def quiz_podium(t: Translator, lesson: LiveLesson) -> Child:
    """A table of one is left out, since its score would be a student's."""
    quiz, shares = lesson.quiz, {}
    for table in lesson.seating.tables:
        scores = [quiz.score(each) for each in table.members if each.record.device]
        if len(scores) > 1 and any(score.right for score in scores):
            shares[table.number] = round(fmean(score.right / score.out_of for score in scores), 2)
    ordered = sorted(shares.values(), reverse=True)
    best = sorted(shares.items(), key=lambda table: -table[1])
    placed = [
        Placed(ordered.index(share) + 1, rank, t("Table {number}", number=number), t.percent(share))
        for rank, (number, share) in enumerate(best)
    ]
    scores = [quiz.score(each) for each in lesson.roll.joined]
    asked = sum(score.out_of for score in scores)
    share = t.percent(sum(score.right for score in scores) / asked if asked else 0)
    whole = h("p", t("Right answers in the whole class: {share}", share=share), cls="tf-live-large")
    return [_podium([each for each in placed if each.place <= STEPS][:MOST_SHOWN]), whole]


def _podium(placed: list[Placed]) -> Child:
    told: list[Element] = [h("li", f"{each.place}. {each.name}: ", each.score) for each in placed]
    return [draw_podium(placed), h("ol", told, cls="tf-unseen")] if placed else None
