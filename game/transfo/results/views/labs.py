"""The labs' grids for the teacher, on the screen and as a sheet of the gradebook."""

from collections.abc import Iterable, Sequence

from transfo.display.markup import Element, h
from transfo.labs import Lab, load_lab
from transfo.language import Message, Translator
from transfo.results.lab_grid import LabGrid, LabRow, TaskState
from transfo.storage.workbooks import WorkbookRow

_LOOKS: dict[TaskState, tuple[str, str, Message]] = {
    "solved": ("✓", "tf-good", Message("solved")),
    "helped": ("(✓)", "tf-good", Message("solved after the solution was offered")),
    "tried": ("✗", "tf-bad", Message("tried, and not solved yet")),
    "untouched": ("–", "tf-muted", Message("not tried")),
}


def grid_title(t: Translator, grid: LabGrid) -> str:
    return " · ".join(filter(None, [t.say(load_lab(grid.lab, t.lang).full_title), grid.group]))


def draw_lab_grid(t: Translator, grid: LabGrid) -> Element:
    lab, title = load_lab(grid.lab, t.lang), grid_title(t, grid)
    steps = [step for step in lab.steps if step.task]
    numbers = [h("th", number, scope="col", title=step.title) for number, step in enumerate(steps, 1)]
    head = h("tr", h("th", t("Student"), scope="col"), numbers, h("th", t("Tasks solved"), scope="col"))
    rows = [
        h(
            "tr",
            h("th", h("bdi", row.name), scope="row"),
            (h("td", _sign(t, state)) for state in row.states.values()),
            h("td", f"{row.solved}/{len(steps)}"),
        )
        for row in grid.rows
    ]
    table = h("table", h("thead", head), h("tbody", rows), cls="tf-data tf-report-students")
    tasks = _legend(f"{number}. {step.title}" for number, step in enumerate(steps, 1))
    key = _legend(f"{sign} {t.say(meaning)}" for sign, _, meaning in _LOOKS.values())
    written = [_written(t, lab, row) for row in grid.rows]
    return h(
        "section",
        h("h2", title),
        h("div", table, cls="tf-scroll", tabindex="0", role="group", aria_label=title),
        tasks,
        key,
        h("p", t("Not handed in: {names}", names=", ".join(grid.missing))) if grid.missing else None,
        h("details", h("summary", t("Predictions and conclusions")), h("dl", written, cls="tf-report-written")),
        h("p", t("Each student's own notebook checked these tasks. Your computer ran no code."), cls="tf-muted"),
        cls="tf-report-teacher tf-stack",
    )


def lab_rows(t: Translator, grids: Sequence[LabGrid]) -> list[WorkbookRow]:
    """A task is 1 if solved, 0 if only tried, and empty if untouched."""
    most = max(len(load_lab(grid.lab, t.lang).tasks) for grid in grids)
    tasks = [t("Task {number}", number=number) for number in range(1, most + 1)]
    counts = [t("Tasks solved"), t("Of those, after the solution was offered")]
    headings = [t("Student"), t("School class"), t("Python lab"), *counts, *tasks]
    rows: list[WorkbookRow] = [[*headings, t("The student's prediction"), t("Written answer")]]
    points = {"solved": 1, "helped": 1, "tried": 0, "untouched": None}
    for grid in grids:
        lab = load_lab(grid.lab, t.lang)
        title = f"{lab.number}. {lab.title}"
        for row in grid.rows:
            states = [*row.states.values(), *["untouched"] * (most - len(lab.tasks))]
            marks = [row.solved, states.count("helped"), *(points[state] for state in states)]
            words = [lab.option(row.progress.prediction), row.progress.conclusion]
            rows.append([row.name, grid.group, title, *marks, *words])
        rows += [[name, grid.group, title] for name in grid.missing]
    return rows


def _legend(entries: Iterable[str]) -> Element:
    return h("div", (h("span", entry) for entry in entries), cls="tf-row tf-muted", style="gap:2px 18px")


def _sign(t: Translator, state: TaskState) -> Element:
    sign, look, meaning = _LOOKS[state]
    return h("strong", sign, cls=look, role="img", aria_label=t.say(meaning), title=t.say(meaning))


def _written(t: Translator, lab: Lab, row: LabRow) -> Element:
    predicted = lab.option(row.progress.prediction)
    guess = h("div", t("Predicted: {option}", option=predicted), cls="tf-muted") if predicted else None
    return h("div", h("dt", h("bdi", row.name)), h("dd", guess, row.progress.conclusion or t("No written answer.")))
