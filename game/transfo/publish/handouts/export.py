"""A handout is a notebook of Markdown and drawings, which nbconvert exports with a template that needs no network."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from transfo.display.assets import stylesheet
from transfo.display.markup import Element, to_html
from transfo.language import Translator
from transfo.publish.cells import for_jupyter

_HERE = Path(__file__).parent


class Section(NamedTuple):
    """A slide, or a part of a sheet. A text is Markdown."""

    parts: Sequence[str | Element | None]
    look: str = ""


def export(t: Translator, title: str, sections: Iterable[Section], *, layout: Literal["slides", "paper"]) -> str:
    import nbformat

    cells = []
    for section in sections:
        for place, part in enumerate(part for part in section.parts if part is not None):
            drawn = isinstance(part, Element)
            source = to_html(part) if isinstance(part, Element) else for_jupyter(part)
            metadata = {"slideshow": {"slide_type": "-" if place else "slide"}, "look": section.look}
            cells.append({"cell_type": "raw" if drawn else "markdown", "source": source, "metadata": metadata})
    notebook = nbformat.from_dict({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})  # type: ignore[no-untyped-call]
    own = {
        "title": title,
        "lang": t.lang,
        "layout": layout,
        "css": stylesheet() + _read("handout.css") + _read(f"{layout}.css"),
        "script": _read("slides.js") if layout == "slides" else "",
    }
    return str(_exporter().from_notebook_node(notebook, resources={"handout": own})[0])


def _read(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


@cache
def _exporter() -> Any:
    from nbconvert import TemplateExporter

    return TemplateExporter(raw_template=_read("handout.html.j2"))  # type: ignore[no-untyped-call]
