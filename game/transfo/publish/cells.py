"""Notebooks as the same text every time, so that they can be kept in Git."""

import json
import re
from typing import Any

from transfo.publish.lessons.student import paragraphs

Cell = dict[str, Any]

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_CODE_OR_BOLD = re.compile(r"`[^`\n]*`|\*\*(.+?)\*\*")


def for_jupyter(markdown: str) -> str:
    """Jupyter takes `$` for mathematics and `~` for a strike, and ends no bold text between `%` and a Korean letter."""
    protected = markdown.replace("$", "<span>&#36;</span>").replace("~", "&#126;")

    def bold(found: re.Match[str]) -> str:
        touches_letter = protected[found.end() : found.end() + 1].isalnum()
        return f"<strong>{found[1]}</strong>" if found[1] and touches_letter else found[0]

    return _CODE_OR_BOLD.sub(bold, protected)


def markdown_cell(cell_id: str, *parts: str | None) -> Cell:
    source = for_jupyter(paragraphs(*parts)).splitlines(keepends=True)
    return {"cell_type": "markdown", "id": cell_id, "metadata": {}, "source": source}


def code_cell(cell_id: str, code: str) -> Cell:
    source = code.splitlines(keepends=True)
    return {
        "cell_type": "code",
        "execution_count": None,
        "id": cell_id,
        "metadata": {},
        "outputs": [],
        "source": source,
    }


def notebook_text(cells: list[Cell]) -> str:
    document = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"
