"""What is said about a lab, the same in its notebook, on its page and in the lessons that lead to it."""

from transfo.labs import Lab, LabStep, lab_ids, load_lab
from transfo.language import Translator
from transfo.publish.lessons.student import bold, bullets, link, paragraphs

MINUTES = 45


def all_labs(t: Translator) -> list[Lab]:
    return [load_lab(lab_id, t.lang) for lab_id in lab_ids()]


def labs_after(t: Translator, lesson_id: str) -> list[Lab]:
    return [lab for lab in all_labs(t) if lesson_id in lab.lessons]


def invitation(t: Translator, lab: Lab, target: str) -> str:
    return t("To go further with a little Python: {lab}", lab=link(t.say(lab.full_title), target))


def where_it_runs(t: Translator, lab: Lab) -> str:
    if lab.needs_pandas:
        return t(
            "This lab uses pandas, so it cannot run on the website. Run it in JupyterLab on a computer that has "
            "TRANSFO Classroom installed, or on your school's JupyterHub."
        )
    return t("This lab runs in JupyterLab, and also on the website with nothing to install.")


def opening(lab: Lab) -> str:
    return paragraphs(f"> {bold(lab.question)}", lab.intro)


def prediction(lab: Lab) -> str:
    return paragraphs(lab.prediction, "\n".join(f"{number}. {text}" for number, text in enumerate(lab.options, 1)))


def step_title(t: Translator, lab: Lab, step: LabStep) -> str:
    return t("Task {number}. {title}", number=lab.task_number(step.id), title=step.title) if step.task else step.title


def small_print(t: Translator, lab: Lab) -> str:
    return paragraphs(
        bold(t("Sources of the facts in this lab")) if lab.sources else None,
        bullets(source.replace("_", r"\_") for source in lab.sources),
        "*" + t("Figures without a source are examples or the game's own. Nothing here is investment advice.") + "*",
    )
