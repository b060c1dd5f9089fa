"""The labs on the site: a list, and each one solved, with its tables and plots and its notebooks to download."""

import re
from base64 import b64decode
from collections.abc import Iterator, Sequence

from transfo.course import load_lesson
from transfo.display.markup import h, trusted, with_own_ids
from transfo.labs import Lab, LabStep
from transfo.language import Translator
from transfo.publish.labs.notebook import lab_notebook, notebook_path
from transfo.publish.labs.solving import Outputs, solved_outputs
from transfo.publish.labs.wording import MINUTES, all_labs, opening, prediction, small_print, step_title, where_it_runs
from transfo.publish.lessons.student import bold, bullets, link, paragraphs
from transfo.publish.pages.page import Page, block, unsearched
from transfo.publish.web.mount import notebook_button

LABS_ORDER = 22
_STYLE = re.compile(r"<style.*?</style>", re.DOTALL)


def lab_pages(t: Translator) -> Iterator[Page]:
    about = t("Write a little Python, and get answers from your own games and from real data.")
    listing = {"order": LABS_ORDER, "description": about, "nav_title": t("Labs")}
    yield Page("labs/index.md", _index(t, all_labs(t), about), listing)
    for lab in all_labs(t):
        files: dict[str, str | bytes] = {
            f"files/{lab.stem}.ipynb": lab_notebook(lab),
            f"files/{lab.stem}-solved.ipynb": lab_notebook(lab, solved=True),
        }
        meta = {"order": lab.number, "description": lab.question, "title": f"{lab.number}. {lab.title}"}
        yield Page(f"labs/{lab.id}.md", _page(t, lab, solved_outputs(lab), files), meta)
        yield from (Page(f"labs/{name}", content) for name, content in files.items())


def _index(t: Translator, labs: Sequence[Lab], about: str) -> str:
    def entry(lab: Lab) -> str:
        lessons = (load_lesson(lesson_id, t.lang) for lesson_id in lab.lessons)
        after = ", ".join(link(str(lesson.number), f"../lessons/{lesson.id}.md") for lesson in lessons)
        runs = t("Needs an installed JupyterLab.") if lab.needs_pandas else t("Also runs on this website.")
        title = bold(link(f"{lab.number}. {lab.title}", f"{lab.id}.md"))
        return f"{title}<br>{lab.question}<br><small>" + t("Lessons") + f": {after}. {runs}</small>"

    facts = t(
        "Each lab is a notebook for {minutes} minutes. Every task checks itself at once, names the likely mistake, "
        "and offers a hint and then a solution.",
        minutes=MINUTES,
    )
    for_teachers = t(
        "At the end a student gets a small file of their progress. Drop it on the class report with the lessons' "
        "files, and the teacher's view and the gradebook show each task by student. The file holds no code, so none "
        "runs on your computer. The solutions are public on these pages, so a tick is no proof against copying."
    )
    return paragraphs(
        "# " + t("Python labs") + " {#top}",
        f"{about} {facts}",
        bullets(map(entry, labs)),
        "## " + t("For the teacher") + " {#teacher}",
        for_teachers,
        link(t("How to install JupyterLab with the labs"), "../teachers/class.md#jupyter"),
        "*" + t("The labs are model-written, and have not been tried in a classroom.") + "*",
    )


def _page(t: Translator, lab: Lab, outputs: Outputs, files: dict[str, str | bytes]) -> str:
    blank, solved = files
    downloads = link(t("Download the notebook"), blank) + "{ download } · "
    downloads += link(t("Download it solved"), solved) + "{ download }"
    install = " " + link(t("How to install JupyterLab with the labs"), "../teachers/class.md#jupyter")
    parts = [f"# {t.say(lab.full_title)} {{#top}}", opening(lab)]
    parts += [where_it_runs(t, lab) + install * lab.needs_pandas]
    parts += [] if lab.needs_pandas else [notebook_button(t.lang, notebook_path(lab))]
    parts += [downloads, bold(t("Below is the lab solved. To do it yourself, stop reading after the prediction."))]
    parts += ["## " + t("First, predict") + " {#prediction}", prediction(lab)]
    for step in lab.steps:
        parts += [f"## {step_title(t, lab, step)} {{#{step.id}}}", step.text]
        parts += [_code(step.task.solution) if step.task else "", step.then, _code(step.show)]
        parts += _shown(t, lab, step, outputs, files)
    parts += ["## " + t("Look back") + " {#closing}", lab.closing, "---", small_print(t, lab)]
    return paragraphs(*parts)


def _code(code: str) -> str:
    return f"```python\n{code.strip()}\n```"


def _shown(t: Translator, lab: Lab, step: LabStep, outputs: Outputs, files: dict[str, str | bytes]) -> Iterator[str]:
    for place, output in enumerate(outputs.get(f"{step.id}-show", [])):
        data = output.get("data", {})
        if "image/png" in data:
            name = f"plots/{lab.stem}-{step.id}-{place}.png"
            files[name] = b64decode(data["image/png"])
            yield "!" + link(t("The plot that the code above draws: {title}", title=step.title), name)
        elif "text/html" in data:
            # The site has the styles, and its theme draws only tables that have no class.
            html = _STYLE.sub("", data["text/html"]).replace('<table border="1" class="dataframe">', "<table>")
            yield block(unsearched(h("div", trusted(with_own_ids(html, f"{step.id}-")), cls="lab-output")))
        elif output.get("name") != "stderr" and not any("widget" in kind for kind in data):  # Not a progress bar.
            yield block(unsearched(h("pre", h("code", output.get("text") or data["text/plain"]))))
