"""A search worker and an index for each language. `site/assets/search.js` fetches the index at the first query.

Material would have every page download a single index of all languages, several times the size of the page.
"""

import json
import tomllib
from collections.abc import Sequence
from pathlib import Path

from transfo.storage import write_atomically


def split_index(site: Path, languages: Sequence[str], default: str) -> None:
    whole = site / "search" / "search_index.json"
    index = json.loads(whole.read_text(encoding="utf-8"))
    parts: dict[str, dict[str, object]] = {lang: {} for lang in languages}
    everyday, questions = (
        tomllib.loads(Path(__file__).with_name(f"everyday_{name}.toml").read_text(encoding="utf-8"))
        for name in ("words", "questions")
    )
    for entry in index["docs"]:
        folder, _, within = entry["location"].partition("/")
        lang, place = (folder, within) if folder in parts else (default, entry["location"])
        if words := everyday.get(place, {}).get(lang):
            entry["tags"] = words
        if asked := questions.get(place, {}).get(lang):
            entry["asked"] = asked
        parts[lang][entry["location"]] = entry
    (material,) = site.glob("assets/javascripts/workers/search.*.js")
    for lang, entries in parts.items():
        addresses = {"index": f"{lang}.json", "material": f"../{material.relative_to(site).as_posix()}"}
        worker = f'const ADDRESSES = {json.dumps(addresses)};\nimportScripts("../assets/search.js");\n'
        write_atomically(whole.with_name(f"{lang}.js"), worker)
        write_atomically(whole.with_name(f"{lang}.json"), json.dumps(list(entries.values()), ensure_ascii=False))
    write_atomically(whole, json.dumps(index | {"docs": []}))
