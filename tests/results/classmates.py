"""Tables of students who have done lesson 1, and the files that they hand in."""

import io
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from transfo.bots.play import bot_move
from transfo.course import StudentAnswers, TableAnswers, Work, load_lesson
from transfo.course.position import start_for
from transfo.language import LANGUAGES
from transfo.questions import mark
from transfo.results.class_list import ClassList
from transfo.results.collecting import Collection
from transfo.results.handing_in import Receipt, results_of
from transfo.results.report import make_report
from transfo.session import Session


def value_for(drawn, right):
    if drawn.kind == "choice":
        return drawn.correct if right else [min(set(range(len(drawn.options))) - set(drawn.correct))]
    if drawn.kind == "truefalse":
        return drawn.correct == right
    if drawn.kind == "number":
        return drawn.answer if right else drawn.correct[1] + 7
    return drawn.correct[0] if right else "no idea"


def student(name, lang="en", written="", lesson="assets", **steps):
    """`after="+-"` answers that step's first question rightly and its second wrongly. A dot leaves one out."""
    made = StudentAnswers(name, written={"write": written} if written else {})
    for step, signs in steps.items():
        for item, sign in zip(load_lesson(lesson, lang).step(step).items, signs, strict=False):
            if sign != ".":
                typical = sign == "-" and item.wrong is not None
                made.add_attempt(mark(item.drawn, item.wrong if typical else value_for(item.drawn, sign == "+")))
    return made


def game(names, lang="en", *, seed=1, knows=lambda seat: True, **options):
    """Five rounds of the lesson's game, in which the players really answer their questions."""
    setup = load_lesson("assets", lang).setup
    options = {"topics": setup.topics, "start": start_for(setup, len(names))} | options
    session = Session(setup.edition, names, seed=seed, rules={**setup.rules, "rounds": 5}, lang=lang, **options)
    while decision := session.engine.decision:
        if session.question is None:
            move = bot_move(session.engine, "careful")
            session.act(move.action, **move.arguments)
        elif session.question.kind == "open":
            session.act("judge", correct=knows(decision.player))
        else:
            session.act("answer", value=value_for(session.question, knows(decision.player)))
    return session


def table(*students, lang="en", lesson="assets", group="", played=None, receipt=None, **record):
    """The file of one hand-in. Give the same `receipt` for a later one from the same device."""
    work = Work(load_lesson(lesson, lang), TableAnswers(**record), played)
    return (receipt or Receipt()).stamp(results_of(work, students, group)).to_json().encode()


def whole_class(size, at_a_table=1):
    """Files from students of mixed ability in all the languages. Each device has played a game of its own."""
    random, files = Random(size), []

    def signs(count, chance):
        return "".join("+" if random.random() < chance else "-" for _ in range(count))

    for first in range(0, size, at_a_table):
        lang = LANGUAGES[first // at_a_table % len(LANGUAGES)]
        names = [str(number + 1) for number in range(first, min(first + at_a_table, size))]
        steps = {"before": (3, 0.4), "practice": (2, 0.6), "after": (3, 0.75), "homework": (3, 0.7)}
        students = [
            student(
                name, lang, f"My net worth is {random.randrange(2000)} T.", **{s: signs(*n) for s, n in steps.items()}
            )
            for name in names
        ]
        seats = [*names, "A", "B", "C"][:4]
        played = game(seats, lang, seed=first, knows=lambda _: random.random() < 0.6)
        files.append(table(*students, lang=lang, played=played, predictions={"predict": random.randrange(2)}))
    return files


def collected(*files):
    collection = Collection()
    for number, content in enumerate(files, 1):
        collection.add_file(f"{number}.json", content)
    return collection


def report_of(*files, class_list=""):
    return make_report(collected(*files), {"": ClassList(class_list)})


def zipped(files, method=ZIP_DEFLATED):
    packed = io.BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def words(element):
    return " ".join(" ".join(element.itertext()).split())
