"""One window on a student's device. Who it is comes from its connection, and never from a message."""

from transfo.activities.activity import Action, Effects, Timer
from transfo.activities.lesson.step import unknown_action
from transfo.display.markup import Child, Element, button, frozen, h
from transfo.language import LANGUAGES, Message, Translator, UserError, translator
from transfo.live.lesson import LiveLesson
from transfo.live.phone.joining import languages, name_picker, student_in
from transfo.live.phone.quiz import draw_quiz, quiz_heading
from transfo.live.phone.seated import SeatedDevice, screen
from transfo.live.roll import MOST_AT_DEVICE, Participant
from transfo.live.school import Room
from transfo.live.screen import Screen, icon_button

_HAND = (
    "M8 13V5.5a1.5 1.5 0 0 1 3 0V11V3.5a1.5 1.5 0 0 1 3 0V11V5a1.5 1.5 0 0 1 3 0v6.5V8a1.5 1.5 0 0 1 3 0v7"
    "a7 7 0 0 1-12.6 4.2L3.5 14a1.6 1.6 0 0 1 2.5-2l2 2.3z"
)
_PAUSED = Message("The teacher has paused the lesson.")


class Phone(Screen):
    def __init__(self, t: Translator, room: Room, device: str) -> None:
        self.t = self._teachers = t
        self._room, self._device = room, device
        self._lang = ""  # As chosen before joining.
        self._opened = ""  # The menu, or the list from which a companion chooses.
        self._lesson: LiveLesson | None = None
        self._here: list[Participant] = []
        self._seated: SeatedDevice | None = None
        self._drawn_bar: tuple[object, Element] | None = None
        self._step = self._question = ""
        self._catch_up()

    def _catch_up(self) -> None:
        self._lesson = lesson = self._room.lesson
        self._here = here = lesson.roll.at(self._device) if lesson else []
        lang = here[0].lang if here else self._lang or (lesson.plan.lang if lesson else self._teachers.lang)
        self.t, self._lang = translator(lang), "" if here else self._lang
        table, seated = lesson.seating.table_of(here[0]) if lesson and here else None, self._seated
        if not (seated and (seated.t, seated.table, seated.here) == (self.t, table, here)):
            self._seated = SeatedDevice(self.t, table, here) if table else None
        step, question = (here[0].record.step, here[0].lesson.quiz.place) if here else ("", "")
        if (step, question) != (self._step, self._question) or not here:
            self._step, self._question, self._opened = step, question, ""

    @property
    def _showing(self) -> str:
        lesson = self._lesson
        if lesson is None:
            return "closed"
        if self._device in lesson.progress.removed:
            return "removed"
        if self._seated is None or not all(each.student for each in self._here):
            return "joining"
        return "paused" if lesson.is_paused else self._opened or ("quiz" if lesson.quiz.round else "step")

    def scene(self) -> object:
        step = self._seated and self._seated.step
        return self._lesson, self._showing, self._seated, step and step.id

    def is_outdated(self, since: int) -> bool:
        lesson, seated = self._lesson, self._seated
        if self._room.revision > since or (lesson and lesson.group.deep_revision > since):
            return True
        if lesson is None or lesson.deep_revision <= since:
            return False
        if seated is None or self._showing in ("joining", "companion"):
            return True
        return max(lesson.revision, seated.table.revision, *(each.revision for each in seated.here)) > since

    def on_open(self) -> None:
        self._count_window(1)

    def on_close(self) -> None:
        self._count_window(-1)

    def _count_window(self, change: int) -> None:
        self._room.count_window(self._device, change)
        self._catch_up()
        if self._seated:
            self._seated.table.looks_different()

    def when_cut_off(self) -> str:
        return self.t("No connection to the teacher's computer. Your work so far is saved. Trying again…")

    def timer(self) -> Timer | None:
        activity = self._seated.activity if self._seated and self._showing == "step" else None
        return activity.timer() if activity else None

    def version(self) -> int | None:
        return self._seated.table.game.version if self._seated and self._seated.table.game else None

    def handle(self, action: Action) -> Effects | None:
        self._catch_up()
        lesson, showing = self._lesson, self._showing
        for participant in self._here if action.by_person else ():
            participant.lesson.note_activity(participant)
        if action.name == "language":
            self._speak(action.text("to"))
        elif lesson is None or showing == "removed":
            raise unknown_action()
        elif action.name == "join" and showing in ("joining", "companion"):
            lesson.roll.claim(self._device, student_in(action, lesson), self.t.lang)
            self._opened = ""
        elif self._seated is None or showing == "joining":
            raise unknown_action()
        else:
            return self._handle_seated(action, lesson, self._seated)
        return None

    def _handle_seated(self, action: Action, lesson: LiveLesson, seated: SeatedDevice) -> Effects | None:
        student = next((each for each in self._here if each.id == action.text("student")), None)
        if action.name == "help":
            for participant in self._here:
                participant.record.wants_help = action.values.get("on") is True
                participant.changed()
            return Effects(self.t("The teacher can see that you want help.") if self._here[0].record.wants_help else "")
        if lesson.is_paused:
            raise UserError(_PAUSED)
        if action.name == "show" and action.text("what") in ("menu", "companion", ""):
            self._opened = action.text("what")
        elif action.name == "leave" and student:
            lesson.roll.release(student)
        elif action.name == "quiz-answer" and student:
            lesson.quiz.answer(student, action.text("place"), action.values.get("value"))
        elif lesson.quiz.round:
            raise unknown_action()
        else:
            self._opened = ""
            return seated.handle(action)
        return None

    def _speak(self, lang: str) -> None:
        if lang in LANGUAGES:
            self._lang, self._opened = lang, ""
            for participant in self._here:
                participant.record.lang = lang
                participant.changed()

    def draw(self) -> Element:
        self._catch_up()
        t, lesson, seated, showing = self.t, self._lesson, self._seated, self._showing
        if lesson is None:
            return self._alone(t("No lesson is open yet"), h("p", t("Keep this page open. It will start by itself.")))
        if showing == "removed":
            return self._alone(lesson.title(t), h("p", t("The teacher has removed this device from the lesson.")))
        if seated is None or showing == "joining":
            return self._alone(t("Who are you?"), h("p", lesson.title(t), cls="tf-muted"), name_picker(t, lesson))
        is_game = showing == "step" and seated.is_in_game and seated.table.is_playing
        look = "tf-player tf-live tf-player-game" if is_game else "tf-player tf-live"
        return h("div", self._bar(seated), self._under_the_bar(lesson, seated), cls=look)

    def _alone(self, title: str, *body: Child) -> Element:
        return h("div", self._screen(title, languages(self.t), body), cls="tf-player tf-live")

    def _screen(self, title: str, *body: Child) -> Element:
        return screen(f"own-{self._showing}", title, h("div", body, cls="tf-lesson tf-stack"))

    def _under_the_bar(self, lesson: LiveLesson, seated: SeatedDevice) -> Element:
        t = self.t
        match self._showing:
            case "paused":
                return self._screen(t("Look up!"), h("p", t.say(_PAUSED)))
            case "menu":
                return self._screen(lesson.title(t), self._menu(lesson))
            case "companion":
                return self._screen(t("Who else is at this device?"), name_picker(t, lesson))
            case "quiz":
                return self._screen(quiz_heading(t, lesson.quiz), draw_quiz(t, lesson.quiz, self._here))
        return seated.draw()

    def _bar(self, seated: SeatedDevice) -> Element:
        shown = seated, self._showing, seated.lesson.revision, *((each.revision, each.name) for each in self._here)
        if self._drawn_bar is None or self._drawn_bar[0] != shown:
            self._drawn_bar = shown, frozen(self._new_bar(seated))
        return self._drawn_bar[1]

    def _new_bar(self, seated: SeatedDevice) -> Element:
        t, here, ids = self.t, self._here, seated.lesson.step_ids
        turners = []
        for sign, label, by in (("‹", t("Previous step"), -1), ("›", t("Next step"), 1)):
            other = seated.beside(by) if self._showing == "step" else None
            turner = button(sign, "go", cls="tf-player-turner", step=other)
            turner.attrib |= {"aria-label": label, "id": f"turner{by}"} | ({} if other else {"disabled": ""})
            turners.append(turner)
        names = h("bdi", ", ".join(each.name for each in here))
        who = [
            names,
            h("span", " · ", t("Table {number}", number=seated.table.number), h("span", " ▾", aria_hidden=True)),
        ]
        menu = button(who, "show", cls="tf-player-place", what="" if self._opened else "menu")
        menu.set("aria-expanded", str(bool(self._opened)).lower())
        wants_help = here[0].record.wants_help
        hand = icon_button(_HAND, t("Ask for help"), "help", cls="tf-live-hand", on=not wants_help)
        hand.set("aria-pressed", str(wants_help).lower())
        done = ids.index(self._step) + 1 if self._step in ids else 0
        progress = h("progress", value=done, max=len(ids) or 1, aria_hidden=True)
        return h("nav", turners[0], menu, hand, turners[1], progress, cls="tf-player-bar", aria_label=t("Steps"))

    def _menu(self, lesson: LiveLesson) -> Child:
        t = self.t
        steps = [step for step in lesson.steps(t.lang) if lesson.may_see(step.id) and not lesson.quiz.round]
        rows = [button(f"{number}. {step.heading(t)}", "go", step=step.id) for number, step in enumerate(steps, 1)]
        for row, step in zip(rows, steps, strict=True):
            if step.id == self._step:
                row.set("aria-current", "step")
        companion = button(t("Share this device with somebody"), "show", what="companion")
        leaving = [
            button(t("Leave this device: {name}", name=each.name), "leave", student=each.id) for each in self._here
        ]
        return [
            languages(t),
            h("ol", (h("li", row) for row in rows), cls="tf-player-steps") if len(rows) > 1 else None,
            h("div", companion if len(self._here) < MOST_AT_DEVICE else None, leaving, cls="tf-row"),
            h("div", button(t("Close"), "show", primary=True, what=""), cls="tf-row"),
        ]


class TurnedAway(Screen):
    """For a device that is not let in."""

    waits_for_the_disk = False

    def __init__(self, why: Message) -> None:
        self.t, self._why = translator(LANGUAGES[0]), why

    def scene(self) -> object:
        return self._why

    def handle(self, action: Action) -> None:
        raise unknown_action()

    def draw(self) -> Element:
        """In every language, since it is not known which class this was meant for."""
        words = [h("p", translator(lang).say(self._why), lang=lang) for lang in LANGUAGES]
        return h("div", words, cls="tf-live tf-lesson tf-stack", role="alert")
