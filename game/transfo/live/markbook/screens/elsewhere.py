"""Setting homework, a catch-up or a revision quiz: a link to the published site, and a file for Jupyter."""

from random import SystemRandom

from transfo.activities.activity import Action, Effects
from transfo.activities.assignment.editor import site_address
from transfo.activities.lesson.step import unknown_action
from transfo.activities.table.screens.table_view import field, select
from transfo.course import load_lesson
from transfo.course.assignment import LARGEST_SEED, Assignment
from transfo.display.markup import Child, Element, button, form, h
from transfo.language import CONVENTIONS, Message, UserError, translator
from transfo.live.markbook.records import SetWork
from transfo.live.markbook.screens.page import BookPage, lesson_ticks, ticked_lessons


class ElsewherePage(BookPage):
    def _purposes(self) -> dict[str, str]:
        t = self.t
        return {"homework": t("Homework"), "catch-up": t("Catch-up for the absent"), "revision": t("Revision quiz")}

    def _assignment(self, work: SetWork) -> Assignment:
        topics = work.lessons if work.purpose == "revision" else ()
        lang = self.group.record.lang or self.t.lang
        return Assignment(work.lessons[0], lang, self.group.name, topics=topics, seed=work.seed, purpose=work.purpose)

    def handle(self, action: Action) -> Effects | None:
        record = self.group.record
        work = next((each for each in record.set_work if str(each.seed) == action.text("seed")), None)
        if action.name == "work-file" and work:
            content = self._assignment(work).to_json().encode()
            return self.download(f"{work.purpose}-{work.lessons[0]}", "json", content, "application/json")
        if action.name == "unset" and work:
            record.set_work.remove(work)
        elif action.name == "set-work":
            self._set(action)
        else:
            raise unknown_action()
        self.group.changed()
        return None

    def _set(self, action: Action) -> None:
        record, lessons, purpose = self.group.record, ticked_lessons(action), action.text("purpose")
        site = site_address(action.text("site"))
        if not self.group.name:
            raise UserError(Message("Name this class first, so that its work can find it again."))
        if not (lessons or site != record.site) or purpose not in self._purposes():
            raise UserError(Message("Tick at least one lesson."))
        record.site, record.lang = site, translator(action.text("lang")).lang
        for own in [tuple(lessons)] * bool(lessons) if purpose == "revision" else [(each,) for each in lessons]:
            if purpose == "revision" or not any(
                (each.purpose, each.lessons) == (purpose, own) for each in record.set_work
            ):
                record.set_work.append(SetWork(purpose, own, SystemRandom().randint(1, LARGEST_SEED)))  # type: ignore[arg-type]

    def draw(self) -> Child:
        t, record = self.t, self.group.record
        site = record.site or next((each.record.site for each in self.school.classes.values() if each.record.site), "")
        address = h("input", type="text", inputmode="url", name="site", value=site, spellcheck="false", size=40)
        languages = {lang: known.name for lang, known in CONVENTIONS.items()}
        fields = [
            field(t("What to set"), select("purpose", self._purposes())),
            field(t("The students' language"), select("lang", languages, record.lang or t.lang)),
            field(t("The website's address (leave it empty for a file only)"), address),
        ]
        send = h("div", button(t("Make the link and the file"), "set-work", primary=True, submit=True))
        about = t(
            "Students do it on the website or in Jupyter, and get a file. "
            "Drop those files here, and they join their students."
        )
        return [
            h("p", about, cls="tf-muted"),
            form(
                "set-work",
                h("div", fields, cls="tf-assignment-fields"),
                lesson_ticks(t, ()),
                send,
                cls="tf-card tf-stack",
            ),
            [self._card(work) for work in reversed(record.set_work)],
        ]

    def _card(self, work: SetWork) -> Element:
        t, site = self.t, self.group.record.site
        lessons = "; ".join(t.say(load_lesson(each, t.lang).full_title) for each in work.lessons)
        link = h("textarea", self._assignment(work).link(site), readonly=True, rows=2, cls="tf-assignment-link")
        buttons = [
            button(t("Download the assignment file"), "work-file", seed=work.seed),
            button(t("It is no longer owed"), "unset", cls="tf-lesson-quiet", seed=work.seed),
        ]
        return h(
            "section",
            h("h3", self._purposes()[work.purpose], ": ", lessons),
            field(t("The link for students"), link) if site else None,
            h("div", buttons, cls="tf-row"),
            cls="tf-card tf-stack",
            id=f"set-{work.seed}",
        )
