"""The Python side of a page of the site: its activities, and the store that the browser keeps for them."""

import json
import logging
import sys
from collections.abc import Callable, Iterable, Mapping
from importlib import invalidate_caches
from pathlib import Path
from typing import Any, Protocol

from transfo.activities.messages import Reply
from transfo.activities.relay import ActivityGroup, Relay
from transfo.language import Message, UserError, translator
from transfo.storage import DOCUMENT_LIMIT
from transfo.storage.files import too_large


class IndexedDbStore(Protocol):
    """`scripts/indexed-db-store.js`, which saves what was written as soon as Python returns."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> None: ...

    def keys(self) -> Iterable[str]: ...


class BrowserStore:
    def __init__(self, database: IndexedDbStore) -> None:
        self._database = database

    def read(self, key: str) -> str | None:
        return self._database.read(key)

    def write(self, key: str, text: str) -> None:
        if len(text) > DOCUMENT_LIMIT:
            raise too_large(Message("This file"), DOCUMENT_LIMIT)
        self._database.write(key, text)

    def delete(self, key: str) -> None:
        self._database.write(key, None)

    def keys(self) -> list[str]:
        return sorted(self._database.keys())


def id_prefix(place: int) -> str:
    """The same as in the page's own copy of a first screen, so that its fields are kept when Python takes over."""
    return f"tf{place}-"


class PageActivities:
    """One page's activities, by their places on it."""

    def __init__(self, database: IndexedDbStore, specs: str) -> None:
        self._group = ActivityGroup(BrowserStore(database))
        self._specs: list[dict[str, Any]] = json.loads(specs)
        self._relays: dict[int, Relay] = {}
        self._outbox: list[tuple[int, Reply]] = []

    def receive(self, place: int | None, message: str | None) -> str:
        """Answers a client's message with JSON: a list of `[place, message]`. With no place, it only catches up."""
        if place is None:
            self._group.catch_up()
        elif relay := self._relays.get(place) or self._open(place):
            relay.receive(json.loads(message or "{}"))
        outbox, self._outbox = self._outbox, []
        return json.dumps(outbox)

    def _open(self, place: int) -> Relay | None:
        spec = self._specs[place]
        try:
            relay = self._group.open(
                str(place), spec, lambda message: self._outbox.append((place, message)), id_prefix(place)
            )
        except Exception as error:
            self._outbox.append((place, {"failed": _explain(error, spec["lang"])}))
            return None
        self._relays[place] = relay
        return relay


def _explain(error: Exception, lang: str) -> str:
    t = translator(lang)
    if isinstance(error, UserError):
        return t.say(error.message)
    logging.getLogger(__name__).error("An activity did not open", exc_info=error)
    return t("That did not work, because of a fault in the program ({fault}).", fault=type(error).__name__)


class WheelFetcher:
    """An import hook that puts a wheel on the path when its module is first imported."""

    def __init__(self, wheels: Mapping[str, str], fetch: Callable[[str, str], bool], folder: Path) -> None:
        self._wheels = dict(wheels)
        self._fetch = fetch
        self._folder = folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Finds nothing itself: the usual finders come next."""
        if name in self._wheels:
            wheel = str(self._folder / self._wheels[name])
            if not self._fetch(self._wheels[name], wheel):
                raise UserError(Message("A part of the program did not download. Check the connection and try again."))
            del self._wheels[name]
            sys.path.append(wheel)
            invalidate_caches()


def start(database: IndexedDbStore, specs: str, wheels: str, fetch: Callable[[str, str], bool]) -> PageActivities:
    """What `scripts/worker.js` calls. `fetch(name, path)` downloads a wheel to that path, and says if it could."""
    logging.basicConfig(level=logging.ERROR)  # A fault's traceback goes to the browser's console.
    sys.meta_path.insert(0, WheelFetcher(json.loads(wheels), fetch, Path.home()))
    return PageActivities(database, specs)
