"""The notebooks in `lessons/`, made from the lessons' sources."""

import json
import re
from collections.abc import Iterator
from copy import copy
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree.ElementTree import tostring

from transfo.course import Lesson, lesson_ids, load_lesson
from transfo.display.board import draw_board
from transfo.display.markup import h, to_html
from transfo.editions import load_edition
from transfo.language import CONVENTIONS, LANGUAGES, Translator, translator
from transfo.publish.lessons.student import bold, full_title, link, paragraphs, small_print, step_text
from transfo.storage import write_atomically

Cell = dict[str, Any]

PICTURE_WIDTH = 620
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_BOLD = re.compile(r"\*\*(.+?)\*\*")


def made_files() -> dict[PurePosixPath, str]:
    """Every file that is made, by its path inside `lessons/`."""
    files = {"welcome.ipynb": _notebook(list(_welcome()))}
    for lang in LANGUAGES:
        t = translator(lang)
        lessons = [load_lesson(lesson_id, lang) for lesson_id in lesson_ids()]
        files[f"{lang}/play.ipynb"] = _notebook(list(_free_play(t)))
        files[f"{lang}/teacher.ipynb"] = _notebook(list(_for_the_teacher(t)))
        files |= {f"{lang}/{lesson.stem}.ipynb": _notebook(list(_lesson(t, lesson))) for lesson in lessons}
        for edition in sorted(set(map(_edition_of, lessons))):
            files[_picture_path(t, edition)] = _board_file(t, edition)
    return {PurePosixPath(path): text for path, text in files.items()}


def stale_files(folder: Path) -> dict[Path, str]:
    """Those that are missing from `folder` or differ, with what they should hold."""
    wanted = {folder / path: text for path, text in made_files().items()}
    return {path: text for path, text in wanted.items() if not path.exists() or path.read_text("utf-8") != text}


def write_notebooks(folder: Path) -> list[Path]:
    stale = stale_files(folder)
    for path, text in stale.items():
        write_atomically(path, text)
    return list(stale)


def for_jupyter(markdown: str) -> str:
    """Jupyter takes `$` for mathematics and `~` for a strike, and ends no bold text between `%` and a Korean letter."""
    protected = markdown.replace("$", "<span>&#36;</span>").replace("~", "&#126;")

    def bold(found: re.Match[str]) -> str:
        touches_letter = protected[found.end() : found.end() + 1].isalnum()
        return f"<strong>{found[1]}</strong>" if touches_letter else found[0]

    return _BOLD.sub(bold, protected)


def _lesson(t: Translator, lesson: Lesson) -> Iterator[Cell]:
    picture = _picture(t, _edition_of(lesson), "../")
    yield _markdown("title", _how_to_run(t), f"# {full_title(t, lesson)}", picture, '<span id="begin"></span>')
    yield _step_call(t, lesson, "assignment")
    for step in lesson.steps:
        yield _markdown(f"{step.id}-text", f"## {step.heading(t)}", step_text(t, lesson, step))
        if step.live:
            yield _step_call(t, lesson, step.id)
        elif step.code:
            yield _code(step.id, step.code)
    # Running all cells leaves JupyterLab at the foot. It follows only links to ASCII ids, so not to our headings.
    top = link("↑ " + t("Go to the top to begin the lesson"), "#begin")
    yield _markdown("small-print", "---", small_print(t, lesson), link(t("All lessons"), "../welcome.ipynb"), bold(top))


def _step_call(t: Translator, lesson: Lesson, step_id: str) -> Cell:
    return _call(t, step_id, "lesson", lesson.id, step_id)


def _call(t: Translator, cell_id: str, function: str, *arguments: str) -> Cell:
    """Each cell imports for itself, so that cells can be run in any order."""
    written = "".join(f'"{argument}", ' for argument in arguments)
    return _code(cell_id, f'import transfo\ntransfo.{function}({written}lang="{t.lang}")')


def _for_the_teacher(t: Translator) -> Iterator[Cell]:
    handouts = t(
        "For the guides, slides, worksheets and keys, run `python3 run.py handouts --lang {lang}`.", lang=t.lang
    )
    yield _markdown("title", _how_to_run(t), "# " + t("For the teacher"), handouts, "## " + t("Set a lesson"))
    yield _call(t, "assign", "assign")
    yield _markdown("report-text", "## " + t("The class report"))
    yield _call(t, "report", "report")


def _free_play(t: Translator) -> Iterator[Cell]:
    about = t("Choose the game, the players and the rules. The game saves itself, so you can finish it another day.")
    yield _markdown("title", _how_to_run(t), "# " + t("Free play"), about)
    yield _call(t, "play", "play")
    yield _markdown("quiz-text", "## " + t("Practise the questions"))
    yield _call(t, "quiz", "quiz")
    yield _markdown("picture", _picture(t, "transfo", "../"))  # Last, so that the real table is in sight at once.


def _welcome() -> Iterator[Cell]:
    translators = [translator(lang) for lang in LANGUAGES]
    rows = [[CONVENTIONS[t.lang].name for t in translators], [":--"] * len(translators)]
    rows.append([t("Choose a lesson. No programming is needed.") for t in translators])
    for lesson_id in lesson_ids():
        lessons = [load_lesson(lesson_id, lang) for lang in LANGUAGES]
        rows.append([f"[{one.number}. {one.title}]({one.lang}/{one.stem}.ipynb)" for one in lessons])
    rows.append([link(t("Free play"), f"{t.lang}/play.ipynb") for t in translators])
    rows.append([link(t("For the teacher"), f"{t.lang}/teacher.ipynb") for t in translators])
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    yield _markdown("welcome", "# TRANSFO Classroom", table, _picture(translators[0], "transfo", ""))


def _how_to_run(t: Translator) -> str:
    return "> " + t("**To start, open the Run menu above and choose Run All Cells.** Then work down from the top.")


def _edition_of(lesson: Lesson) -> str:
    return lesson.setup.edition if lesson.setup else "transfo"


def _board_file(t: Translator, edition: str) -> str:
    board = copy(draw_board(t, load_edition(edition)))
    board.attrib = board.attrib | {"xmlns": "http://www.w3.org/2000/svg"}
    return tostring(board, encoding="unicode") + "\n"


def _picture_path(t: Translator, edition: str) -> str:
    return f"pictures/{edition}-{t.lang}.svg"


def _picture(t: Translator, edition: str, up: str) -> str:
    return to_html(h("img", src=up + _picture_path(t, edition), alt=t("The game's board"), width=PICTURE_WIDTH))


def _markdown(cell_id: str, *parts: str) -> Cell:
    source = for_jupyter(paragraphs(*parts)).splitlines(keepends=True)
    return {"cell_type": "markdown", "id": cell_id, "metadata": {}, "source": source}


def _code(cell_id: str, code: str) -> Cell:
    source = code.splitlines(keepends=True)
    return {
        "cell_type": "code",
        "execution_count": None,
        "id": cell_id,
        "metadata": {},
        "outputs": [],
        "source": source,
    }


def _notebook(cells: list[Cell]) -> str:
    document = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"
