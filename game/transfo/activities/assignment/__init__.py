"""Setting a lesson. The student's side is `lesson.assignment_intake`."""

from typing import Any

from transfo.activities.activity import Activity
from transfo.activities.assignment.editor import AssignmentEditor
from transfo.language import translator
from transfo.storage import Store


def open_activity(spec: dict[str, Any], store: Store) -> Activity:
    """`site` is the address that links begin with, where it is known."""
    return AssignmentEditor(translator(spec.get("lang")), site=str(spec.get("site", "")))
