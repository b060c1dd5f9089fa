"""The top of a lesson: takes in the teacher's link or file, and says what was set."""

from transfo.activities.activity import Action, Activity, Effects
from transfo.activities.lesson.afresh import afresh_controls, start_afresh
from transfo.activities.lesson.step import unknown_action
from transfo.course import Lesson, load_answers, load_lesson
from transfo.course.answers import answers_key, game_key
from transfo.course.assignment import (
    CLASS_CODE_KEY,
    Assignment,
    assignment_in,
    assignment_key,
    class_code_in,
    load_assignment,
    read_assignment,
)
from transfo.display.choices import drop_zone
from transfo.display.markup import Child, Element, button, form, h
from transfo.editions import house_rules, load_edition
from transfo.language import Message, UserError, translator
from transfo.questions.bank import find_topic
from transfo.storage import Store


class AssignmentIntake(Activity):
    def __init__(self, lesson: Lesson, store: Store, address: str = "") -> None:
        self.t = translator(lesson.lang)
        self._lesson = lesson
        self._store = store
        self._assignment: Assignment | None = None
        self._notice: Message | None = None
        self._met_earlier_work = False
        self.refresh()
        try:
            if linked := assignment_in(address):
                self._take(linked)
            if code := class_code_in(address):
                store.write(CLASS_CODE_KEY, code)
        except UserError as error:
            self._notice = error.message

    def follows(self, key: str) -> bool:
        return key in (assignment_key(self._lesson.id), answers_key(self._lesson.id))

    def refresh(self) -> None:
        try:
            self._assignment = load_assignment(self._store, self._lesson.id)
        except UserError as error:
            self._assignment, self._notice = None, error.message

    def handle(self, action: Action) -> Effects | None:
        if action.name == "open-file" and (files := action.files("files")):
            self._take(read_assignment(files[0].content, files[0].name))
        elif action.name == "open-link":
            linked = assignment_in("".join(action.text("link").split()))  # A mail program may have broken the line.
            if linked is None:
                raise UserError(Message("This link has no settings in it. Copy the whole of the teacher's link."))
            self._take(linked)
        elif action.name == "forget":
            self._store.delete(assignment_key(self._lesson.id))
            self._assignment = self._notice = None
        elif action.name == "keep-work":
            self._met_earlier_work = False
        elif action.name == "start-afresh":
            self._met_earlier_work = False
            return start_afresh(self.t, self._store, self._lesson, action)
        else:
            raise unknown_action()
        return None

    def draw(self) -> Element:
        t = self.t
        return h(
            "div",
            h("p", t.say(self._notice), cls="tf-notice", role="alert") if self._notice else None,
            h("p", "✓ ", self._summary(self._assignment), cls="tf-assignment-set") if self._assignment else None,
            self._earlier_work() if self._met_earlier_work and self._has_work() else None,
            h("div", self._ways_in(), afresh_controls(t) if self._has_work() else None, cls="tf-assignment-folds"),
            cls="tf-lesson tf-lesson-assignment tf-stack",
            data_step="assignment",
        )

    def _take(self, assignment: Assignment) -> None:
        assignment.save(self._store)
        if assignment.lesson != self._lesson.id:
            other = load_lesson(assignment.lesson, self.t.lang)
            title = Message("Lesson {number}. {title}", number=other.number, title=other.title)
            self._notice = Message("These settings are for another lesson. Open it: {lesson}", lesson=title)
            return
        if self._assignment is None or self._assignment.to_json() != assignment.to_json():
            self._met_earlier_work = self._has_work()
        self._assignment, self._notice = assignment, None

    def _has_work(self) -> bool:
        saved = set(self._store.keys())
        return answers_key(self._lesson.id) in saved or game_key(self._lesson.id) in saved

    def _earlier_work(self) -> Element:
        t = self.t
        try:
            names = ", ".join(s.name for s in load_answers(self._store, self._lesson.id).students if s.name)
        except UserError:
            names = ""
        warning = t("This device holds earlier work in this lesson. A game that has begun keeps its old settings.")
        choices = [button(t("It is not ours: erase it"), "start-afresh"), button(t("It is ours: keep it"), "keep-work")]
        return h(
            "div", h("p", warning, " ", h("bdi", names)), h("div", choices, cls="tf-row"), cls="tf-notice tf-stack"
        )

    def _ways_in(self) -> Element:
        t = self.t
        link = h("label", t("Or paste the teacher's link"), h("input", type="text", name="link"), cls="tf-field")
        use = h("button", t("Use this link"), type="submit", cls="tf-button")
        is_set = self._store.read(assignment_key(self._lesson.id)) is not None
        ways = [
            drop_zone(t("Drop the teacher's file here, or press to choose it"), "open-file"),
            form("open-link", link, use, cls="tf-row tf-assignment-paste"),
            h("div", button(t("Go back to the lesson's own settings"), "forget")) if is_set else None,
        ]
        return h("details", h("summary", t("I have a file or a link from my teacher")), h("div", ways, cls="tf-stack"))

    def _summary(self, assignment: Assignment) -> Child:
        t = self.t
        parts = [assignment.group, *self._rules(assignment)]
        parts.append(", ".join(t.pick(find_topic(topic).title) for topic in assignment.topics))
        if assignment.questions:
            parts.append(t("The teacher's own questions: {count}", count=len(assignment.questions)))
        if assignment.seed is not None:
            parts.append(t("The same dice at every table"))
        return [h("strong", t("Your teacher has set this lesson.")), " ", " · ".join(filter(None, parts))]

    def _rules(self, assignment: Assignment) -> list[str]:
        if not self._lesson.setup:
            return []
        t, edition = self.t, load_edition(self._lesson.setup.edition)
        offered = house_rules(edition)
        return [
            f"{t.say(offered[name].label)}: {offered[name].wording(t, value, edition.currency)}"
            for name, value in assignment.rules.items()
            if name in offered
        ]
