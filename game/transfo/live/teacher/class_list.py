"""A class's list, pasted or dropped. The teacher sees how it was read before it is kept."""

from pathlib import PurePath

from transfo.activities.activity import Action
from transfo.display.markup import Child, button, form, h
from transfo.language import Message, Translator, UserError
from transfo.live.classes import SchoolClass, told_apart
from transfo.results.class_list import ClassList
from transfo.results.class_list_file import class_list_text

ACTIONS = ("read-list", "keep-list", "cancel-list")


class ListEditor:
    def __init__(self, t: Translator, group: SchoolClass) -> None:
        self.t, self.group = t, group
        self._read: list[str] | None = None

    def handle(self, action: Action) -> None:
        if action.name == "read-list":
            files = action.files("list")
            text = class_list_text(files[0].content, PurePath(files[0].name)) if files else action.text("names")
            names = ClassList(text).names
            if files and not names:
                raise UserError(Message("No names were found in {file}.", file=files[0].name))
            self._read = told_apart(names)
            return
        if action.name == "keep-list" and self._read is not None:
            self.group.set_list(self._read)
        self._read = None

    def draw(self) -> Child:
        t = self.t
        if self._read is not None:
            answer = [button(t("Keep this list"), "keep-list", primary=True), button(t("Cancel"), "cancel-list")]
            return [
                h(
                    "p",
                    t(
                        "The list was read as: {students}",
                        students=t.plural("{n} student", "{n} students", len(self._read)),
                    ),
                ),
                h("ul", (h("li", h("bdi", name)) for name in self._read), cls="tf-live-list"),
                h("div", answer, cls="tf-row"),
            ]
        names = h("textarea", "\n".join(student.name for student in self.group.listed), name="names", rows=6)
        asked = t("One student a line, or register numbers such as 1-30. You can paste from a spreadsheet.")
        file = h("label", t("Or choose a file"), h("input", type="file", name="list"), cls="tf-button tf-drop-button")
        read = h("div", button(t("Read the list"), "read-list", submit=True), file, cls="tf-row")
        return form("read-list", h("label", asked, names, cls="tf-field"), read, cls="tf-stack", of=self.group.id)
