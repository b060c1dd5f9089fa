"""The rules sheet, cut from the site's rules page so that the two cannot differ."""

from pathlib import Path
from xml.etree.ElementTree import fromstring

import markdown
from mkdocs.utils.meta import get_data

from transfo.display.markup import Element, h
from transfo.editions import Edition
from transfo.language import LANGUAGES, Translator
from transfo.publish.pages.templates import words_only
from transfo.storage import data_path

SCREEN_ONLY = ("top", "find", "house-rules", "questions", "start")


def rules_sheet(t: Translator, edition: Edition, page: str = "") -> Element:
    """Of the edition's own rulebook, unless another `page` is named."""
    site = data_path("site")
    pages = (site / lang / "rules" / f"{page or edition.rulebook}.md" for lang in (t.lang, LANGUAGES[0]))
    source, _ = get_data(next(filter(Path.exists, pages)).read_text(encoding="utf-8"))
    html = markdown.markdown(words_only(source, t, edition, site), extensions=["attr_list", "md_in_html", "tables"])
    kept, wanted = [], True
    for element in fromstring(f"<div>{html}</div>"):
        if element.tag in ("h1", "h2", "hr"):  # The credit follows the last rule, under a line.
            wanted = element.get("id") not in SCREEN_ONLY
        if wanted:
            kept.append(element)
    sheet = h("div", kept, cls="box-columns")
    for link in sheet.iter("a"):
        link.tag, link.attrib = "span", {}
    return sheet
