"""A class's list, pasted or dropped. The teacher sees how it was read before it is kept."""

from pathlib import PurePath

from transfo.activities.activity import Action
from transfo.display.markup import Child, button, form, h
from transfo.language import Message, Translator, UserError
from transfo.live.classes import SchoolClass, told_apart
from transfo.results.class_list import ClassList, group_key
from transfo.results.class_list_file import class_list_in

ACTIONS = ("read-list", "keep-list", "cancel-list")


class ListEditor:
    def __init__(self, t: Translator, group: SchoolClass) -> None:
        self.t, self.group = t, group
        self._read: list[str] | None = None
        self._found = ClassList()
        self.times_kept = 0  # In the id of its fold, which then closes.

    def handle(self, action: Action) -> None:
        if action.name == "read-list":
            files = action.files("list")
            found = (
                class_list_in(files[0].content, PurePath(files[0].name)) if files else ClassList(action.text("names"))
            )
            if not found.names and action.text("names"):
                raise UserError(Message("No names were found in this list."))
            self._read, self._found = told_apart(found.names), found
            return
        if action.name == "keep-list" and self._read is not None:
            self.group.set_list(self._read)
            self.times_kept += 1
        self._read = None

    def _doubts(self, names: list[str]) -> Child:
        t, found = self.t, self._found
        staying = set(self.group.match_list(names))
        leaving = ", ".join(student.name for student in self.group.listed if student not in staying)
        is_anothers = found.group and self.group.name and group_key(found.group) != group_key(self.group.name)
        notes = [
            t("This list says that it is of class {name}.", name=found.group) if is_anothers else "",
            t("Taken for no student: {lines}", lines="; ".join(found.left_out)) if found.left_out else "",
            t("No longer on the list, though their work is kept: {names}", names=leaving) if leaving else "",
        ]
        return [h("p", note, cls="tf-notice") for note in notes if note]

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
                self._doubts(self._read),
                h("div", answer, cls="tf-row"),
            ]
        names = h("textarea", "\n".join(student.name for student in self.group.listed), name="names", rows=6)
        asked = t("One student a line, or register numbers such as 1-30. You can paste from a spreadsheet.")
        file = h("label", t("Or choose a file"), h("input", type="file", name="list"), cls="tf-button tf-drop-button")
        read = h("div", button(t("Read the list"), "read-list", submit=True), file, cls="tf-row")
        return form("read-list", h("label", asked, names, cls="tf-field"), read, cls="tf-stack", of=self.group.id)
