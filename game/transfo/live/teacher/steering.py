"""What the teacher does to the whole class, and the guide's notes on the open step."""

from transfo.activities.activity import Action
from transfo.activities.lesson.step import unknown_action
from transfo.activities.report.class_report import words_to_pass
from transfo.course import Step
from transfo.display.choices import switch, toggle
from transfo.display.markup import Child, Element, button, h
from transfo.language import Translator
from transfo.live.content import as_html, words_of
from transfo.live.lesson import LiveLesson
from transfo.live.podium import best_players
from transfo.live.projector import projectable
from transfo.live.results import collection_of
from transfo.live.screen import step_clock
from transfo.live.seating import TABLE_SIZES
from transfo.live.tallies import how_many_done, step_charts, typed_at
from transfo.live.teacher.quiz_panel import quiz_buttons, quiz_notes
from transfo.results.report import make_report
from transfo.results.views.debrief import typed_words


def steer(lesson: LiveLesson, action: Action) -> None:
    """Each names what it sets, so that two windows, or one press that comes twice, agree."""
    on, progress = action.values.get("on") is True, lesson.progress
    match action.name:
        case "open-step":
            lesson.open_step(action.text("step"))
        case "pause-all":
            lesson.pause(on=on)
        case "own-pace":
            lesson.set_pace(own=on)
        case "add-time":
            lesson.add_time()
        case "last-round":
            for table in lesson.seating.tables:
                table.command("last_round", on=True)
        case "end-games":
            for table in lesson.seating.tables:
                table.finish_game()
        case "deal" if action.whole_number("size") in TABLE_SIZES:
            lesson.seating.deal(action.whole_number("size"))
        case "let-removed-in":
            lesson.roll.let_removed_in()
        case "show-keys":
            progress.keys_shown = on
            lesson.changed()
        case "project":
            progress.projected = action.text("to")
            lesson.changed()
        case "pass":
            lesson.pass_words(str(action.values.get("words")), on=on)
        case "reveal":
            lesson.quiz.reveal(action.text("place"))
        case "go-on":
            lesson.quiz.go_on(action.text("place"))
        case "close-quiz":
            lesson.quiz.close()
        case _:
            raise unknown_action()


def controls(t: Translator, lesson: LiveLesson) -> Element:
    progress = lesson.progress
    pause = toggle(t("Pause all"), "pause-all", is_on=lesson.is_paused)
    if lesson.quiz.round:
        return h("div", quiz_buttons(t, lesson), pause, cls="tf-row")
    steps = lesson.steps(t.lang)
    following = lesson.step_ids.index(progress.step) + 1 if progress.step in lesson.step_ids else 0
    buttons: list[Child] = []
    for step in steps[following : following + 1]:
        label = t("Next: {step}", step=step.title) if following else t("Start all")
        buttons.append(button(label, "open-step", primary=True, step=step.id))
    if progress.step:
        more = t.plural("Add {n} minute", "Add {n} minutes", lesson.extra_minutes)
        buttons += [pause, step_clock(t, lesson), button(more, "add-time")]
    if playing := [table.game for table in lesson.seating.playing if table.game]:
        is_called = all(game.engine.time_called for game in playing)
        buttons.append(button(t("Call the last round"), "last-round", why_not=t("Last round!") if is_called else None))
        if is_called or progress.step != lesson.game_step:
            buttons.append(button(t("End the games now"), "end-games"))
    if len(steps) > 1:
        buttons.append(toggle(t("Own pace"), "own-pace", is_on=progress.own_pace))
    return h("div", buttons, button(t("Quiz round…"), "quiz-form", primary=not steps), cls="tf-row")


def dealing(t: Translator, lesson: LiveLesson) -> Element | None:
    if not lesson.seating.can_be_dealt:
        return None
    sizes = [button(size, "deal", cls="tf-lesson-chip", size=size) for size in TABLE_SIZES]
    for size, chip in zip(TABLE_SIZES, sizes, strict=True):
        chip.set("aria-pressed", str(size == lesson.progress.table_size).lower())
    label = t("Deal new tables of")
    return h("div", h("span", label), sizes, cls="tf-row", role="group", aria_label=label)


class SidePanel:
    """The side of the dashboard: the script, the answers as they come, and what the projector shows."""

    def __init__(self, t: Translator, lesson: LiveLesson) -> None:
        self.t, self._lesson = t, lesson
        self._in_debrief: tuple[int, list[str]] = -1, []

    def draw(self) -> Child:
        t, lesson = self.t, self._lesson
        step = lesson.step(lesson.progress.step, t.lang)
        shown = switch(t("The projector shows"), "project", projectable(t, lesson), lesson.progress.projected)
        return [
            h("div", h("h3", t("The projector shows")), shown, cls="tf-stack") if step or lesson.quiz.round else None,
            quiz_notes(t, lesson) if lesson.quiz.round else self._notes(step) if step else None,
            words_to_pass(t, self._typed(step), lesson.progress.passed),
            self._steps(),
        ]

    def _notes(self, step: Step) -> Child:
        t, lesson = self.t, self._lesson
        minutes = t.plural("{n} minute", "{n} minutes", step.minutes) if step.minutes else None
        is_last_check = (
            step.kind == "check" and step.id == [s.id for s in lesson.steps(t.lang) if s.kind == "check"][-1]
        )
        showing = t("Close the test and show the answers") if lesson.plan.test else t("Show students the right answers")
        keys = toggle(showing, "show-keys", is_on=lesson.keys_are_out)
        playing = len(lesson.seating.playing) if step.kind != "play" else 0
        read = h(
            "details", h("summary", t("What students read")), words_of(lesson.plan, step, t.lang), id=f"read-{step.id}"
        )
        return [
            h("h2", f"{lesson.step_ids.index(step.id) + 1}. {step.heading(t)}"),
            h("p", " · ".join(filter(None, [minutes, how_many_done(t, lesson, step)])), cls="tf-muted"),
            h("p", t("Games that are not over: {count}", count=playing), cls="tf-notice") if playing else None,
            h("div", as_html(step.teacher), cls="tf-live-script") if step.teacher else None,
            read if step.text else None,
            h("div", keys) if is_last_check else None,
            None if step.kind == "written" else step_charts(t, lesson, step, with_key=True),
        ]

    def _typed(self, step: Step | None) -> list[str]:
        t, lesson = self.t, self._lesson
        typed = typed_at(lesson, step)
        if step and (step.kind == "play" or lesson.progress.projected == "podium"):
            typed += [who.name for who, _ in best_players(t, lesson) if who.student and not who.student.is_listed]
        if step and (step.kind == "debrief" or lesson.progress.projected == "debrief"):
            if self._in_debrief[0] != lesson.deep_revision:
                work = make_report(collection_of(lesson)).class_lessons
                self._in_debrief = lesson.deep_revision, [words for each in work for words in typed_words(t, each)]
            typed += self._in_debrief[1]
        return list(dict.fromkeys(typed))

    def _steps(self) -> Child:
        t, lesson, rows = self.t, self._lesson, []
        for number, step in enumerate(lesson.steps(t.lang), 1):
            minutes = h("span", f"{step.minutes}′", cls="tf-muted") if step.minutes else None
            row = button([h("span", f"{number}. {step.heading(t)}"), minutes], "open-step", step=step.id)
            if step.id == lesson.progress.step:
                row.set("aria-current", "step")
            rows.append(h("li", row))
        return [h("h3", t("Open a step")), h("ol", rows, cls="tf-live-steps")] if len(rows) > 1 else None
