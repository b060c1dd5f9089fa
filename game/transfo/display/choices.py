"""Buttons of which one is pressed, and a place to drop files."""

from collections.abc import Mapping
from typing import Any

from transfo.display.markup import Child, Element, button, form, h


def switch(label: str, action: str, options: Mapping[str, str], chosen: str) -> Element:
    """Sends `action` with the pressed option's key as `to`."""
    buttons = []
    for key, text in options.items():
        buttons.append(button(text, action, cls="tf-lesson-chip", to=key))
        buttons[-1].set("aria-pressed", str(key == chosen).lower())
    return h("div", buttons, cls="tf-row", role="group", aria_label=label)


def toggle(label: Child, action: str, *, is_on: bool, **values: Any) -> Element:
    """Sends `action` with `on`: what it is to become, so that two who press at once agree."""
    element = button(label, action, cls="tf-lesson-chip", on=not is_on, **values)
    element.set("aria-pressed", str(is_on).lower())
    return element


def drop_zone(label: str, action: str, *, several: bool = False) -> Element:
    """Sends `action` with `files`. The unseen field covers the zone, so the browser itself takes what is dropped."""
    field = h("input", type="file", name="files", multiple=several, title="")
    return form(action, h("label", label, field, cls="tf-drop"))
