"""What MkDocs calls. The i18n plugin runs the whole build once a language, and its own hooks at priority -100."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from transfo.display.assets import drawings_stylesheet, stylesheet
from transfo.language import Translator, translator
from transfo.publish.pages.frame import frame
from transfo.publish.pages.navigation import MenuEntry, menu, read_entry
from transfo.publish.pages.providers import provided_pages
from transfo.publish.pages.search import split_index
from transfo.publish.pages.templates import fill_in

__all__ = ["on_env", "on_files", "on_page_markdown", "on_post_build"]

_provided: dict[str, bytes] = {}
_entries: list[MenuEntry] = []


def _i18n(config: MkDocsConfig) -> Any:
    return config.plugins["i18n"]


def _translator(config: MkDocsConfig) -> Translator:
    return translator(_i18n(config).current_language)


def _announce_provided_pages(files: Files, config: MkDocsConfig) -> None:
    """The i18n plugin takes only files in `docs_dir` and drops their content, so that is filled in after it."""
    t = _translator(config)
    _provided.clear()
    _provided.update({f"{t.lang}/{page.path}": page.source() for page in provided_pages(t)})
    _provided["assets/transfo.css"] = stylesheet().encode()
    _provided["assets/drawings.css"] = drawings_stylesheet().encode()
    for path in _provided:
        files.append(File(path, config.docs_dir, config.site_dir, config.use_directory_urls))


@event_priority(-200)
def _fill_provided_pages_and_menu(files: Files, config: MkDocsConfig) -> None:
    for path, content in _provided.items():
        files.src_uris[path].content_bytes = content
    _entries[:] = [read_entry(_path(file), file.content_string) for file in files.documentation_pages()]
    config.nav = menu(_entries)


on_files = CombinedEvent(_announce_provided_pages, _fill_provided_pages_and_menu)


def _path(file: File) -> str:
    """The path without the language's folder."""
    return file.src_uri.partition("/")[2]


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if page.meta.get("wide"):
        page.meta["hide"] = ["navigation", "toc"]
    if not page.meta.get("jinja"):
        return markdown
    return fill_in(markdown, page.meta, _path(page.file), _entries, _translator(config), Path(config.docs_dir))


def on_env(env: Any, config: MkDocsConfig, files: Files) -> None:
    env.globals["frame"] = frame(_translator(config), Path(config.docs_dir))


@event_priority(-200)
def on_post_build(config: MkDocsConfig) -> None:
    i18n = _i18n(config)
    if not i18n.building:
        split_index(Path(config.site_dir), i18n.build_languages, i18n.default_language)
