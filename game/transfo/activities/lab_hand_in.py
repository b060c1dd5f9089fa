"""The end of a lab: the tasks' ticks, a conclusion, and a file for the teacher."""

import re
from contextlib import suppress

from transfo.activities.activity import Action, Activity, Effects, File
from transfo.activities.specs import LabSpec
from transfo.course.answers import LONGEST_NAME, LONGEST_WRITING
from transfo.course.assignment import LONGEST_GROUP
from transfo.display.markup import Element, button, form, h
from transfo.labs import load_lab
from transfo.labs.progress import FORMAT, load_progress, progress_key, put_aside
from transfo.language import Message, UserError, translator
from transfo.storage import Store


class LabHandIn(Activity):
    def __init__(self, spec: LabSpec, store: Store) -> None:
        self.t = translator(spec.lang)
        self._lab = load_lab(spec.lab, spec.lang)
        self._store = store
        self._handed_in: int | None = None  # The revision.
        self.refresh()

    def follows(self, key: str) -> bool:
        return key == progress_key(self._lab.id)

    def refresh(self) -> None:
        self._progress = load_progress(self._store, self._lab.id)

    def handle(self, action: Action) -> Effects | None:
        if action.name == "afresh":
            put_aside(self._store, self._lab.id)
            self._handed_in = None
            self.refresh()
            return None
        if action.name != "hand-in":
            raise UserError(Message("That is not possible at this step."))
        progress = self._progress
        progress.name, progress.group, progress.conclusion = map(action.text, ("name", "group", "conclusion"))
        progress.tidy()
        with suppress(UserError):  # A full disk is a reason to get the work out, not to hold it back.
            progress.save(self._store)
        if not progress.name:
            raise UserError(Message("Type your nickname or register number first."))
        self._handed_in = progress.revision
        whose = re.sub(r"[\W_]+", "-", progress.name).strip("-") or progress.id[:6]
        file = File(f"transfo-lab-{self._lab.stem}-{whose}.json", FORMAT.write(progress).encode(), "application/json")
        return Effects(self.t("The file is among your downloads. Give it to your teacher."), file)

    def draw(self) -> Element:
        t, progress = self.t, self._progress
        name = h("input", type="text", name="name", value=progress.name, maxlength=LONGEST_NAME)
        group = h("input", type="text", name="group", value=progress.group, maxlength=LONGEST_GROUP, size=8)
        conclusion = h("textarea", progress.conclusion, name="conclusion", rows=4, maxlength=LONGEST_WRITING)
        asked = t("Was your prediction right? Answer the lab's question, with a number from your own results.")
        who = [_field(t("Nickname or register number"), name), _field(t("School class"), group)]
        contents = t("The file holds these three fields, your prediction, and how each task went. It holds no code.")
        return h(
            "div",
            self._ticks(),
            form(
                "hand-in",
                _field(asked, conclusion),
                h("div", who, cls="tf-row"),
                h("div", button(t("Hand in your work"), "hand-in", primary=True, submit=True)),
                cls="tf-stack",
            ),
            h("div", self._status(), role="status"),
            h("p", contents, cls="tf-muted"),
            self._afresh() if progress.revision else None,
            cls="tf-stack tf-padded",
        )

    def picture(self) -> Element:
        """A saved notebook may be passed on, so it shows nobody's name."""
        return h("div", self._ticks(), cls="tf-padded")

    def _ticks(self) -> Element:
        t, lab, progress = self.t, self._lab, self._progress
        solved = {task_id for task_id in lab.tasks if task_id in progress.tasks and progress.tasks[task_id].solved}
        ticks = [
            h("span", f"{'✓' if step.id in solved else '○'} {step.title}", cls="tf-good" if step.id in solved else None)
            for step in lab.steps
            if step.task
        ]
        predicted = lab.option(progress.prediction)
        return h(
            "div",
            h("strong", t("Tasks solved: {solved} of {all}", solved=len(solved), all=len(lab.tasks))),
            h("div", ticks, cls="tf-row", style="gap:4px 18px"),
            h("p", t("Your prediction: {option}", option=predicted)) if predicted else None,
            cls="tf-stack",
        )

    def _afresh(self) -> Element:
        t = self.t
        what = t("The ticks and the name are put aside. To clear the code too, open a fresh copy of the notebook.")
        choice = h("div", h("p", what), h("div", button(t("Begin as a new student"), "afresh")), cls="tf-stack")
        return h("details", h("summary", t("Is this somebody else's work?")), choice)

    def _status(self) -> Element | None:
        t = self.t
        if self._handed_in is None:
            return None
        if self._handed_in != self._progress.revision:
            return h("p", t("You have done more since. Hand in again: only the last one counts."), cls="tf-notice")
        return h("p", "✓ ", t("The file is among your downloads. Give it to your teacher."), cls="tf-lesson-finding")


def _field(label: str, control: Element) -> Element:
    return h("label", label, control, cls="tf-field")


def open_activity(spec: LabSpec, store: Store) -> LabHandIn:
    return LabHandIn(spec, store)
