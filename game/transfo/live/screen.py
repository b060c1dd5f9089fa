"""An activity that others change, and that the server redraws unasked."""

from abc import abstractmethod
from typing import Any

from transfo.activities.activity import Activity
from transfo.display.markup import Element, button, h
from transfo.hosting.clock import minutes_and_seconds
from transfo.language import Translator
from transfo.live.lesson import LiveLesson


class Screen(Activity):
    # With a pace, it is redrawn that often, and never more often. Without, at once whenever it is outdated.
    pace = 0.0
    waits_for_the_disk = True

    def is_outdated(self, since: int) -> bool:
        """Whether something in it has changed after that count of changes."""
        return False

    def on_open(self) -> None:
        """Its window has connected."""

    def on_close(self) -> None:
        pass

    @abstractmethod
    def scene(self) -> object: ...


def icon_button(outline: str, label: str, action: str, *, cls: str, **values: Any) -> Element:
    """`outline` is a path on a grid of 24. Not every device has the emoji."""
    icon = h("svg", h("path", d=outline), viewBox="0 0 24 24", aria_hidden=True, cls="tf-live-icon")
    element = button(icon, action, cls=cls, **values)
    element.attrib |= {"aria-label": label, "title": label}
    return element


def step_clock(t: Translator, lesson: LiveLesson) -> Element | None:
    """For a screen that is redrawn every second."""
    step = lesson.step(lesson.progress.step, t.lang)
    if not (step and step.minutes) or lesson.quiz.round:
        return None
    left = lesson.seconds_left
    look = "tf-live-clock" if left else "tf-live-clock tf-bad"
    return h("span", minutes_and_seconds(left), role="timer", aria_label=t("Time left"), cls=look)
