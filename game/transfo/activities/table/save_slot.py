"""A table's present game and its place in the store, where nothing is lost and nothing is overwritten unasked."""

from dataclasses import dataclass, field
from itertools import count

from transfo.hosting import HostedGame, HostNotes
from transfo.language import Message, UserError
from transfo.session import Session, read_session, write_session
from transfo.storage import Store
from transfo.typed_json import plain, salvage


@dataclass(frozen=True, kw_only=True)
class DeviceNotes:
    """What a save keeps of a shared device's screen."""

    notices: list[int] = field(default_factory=list)
    presets: int | None = None  # A checksum of what the cell asked for.
    asked_lang: str = ""
    learnt: list[str] = field(default_factory=list)  # The rules that have been told.


def read_save(content: str | bytes, name: str | None = None) -> tuple[HostedGame, DeviceNotes]:
    """A note that is missing or unusable gets its default. A file from `Game.save` has none."""
    session, notes = read_session(content, name)
    return HostedGame(session, salvage(HostNotes, notes)), salvage(DeviceNotes, notes)


class SaveSlot:
    """All the viewers of one table share it."""

    def __init__(self, store: Store, key: str) -> None:
        self.store = store
        self.key = key
        self.game: HostedGame | None = None
        self.notes = DeviceNotes()
        self.damage: Message | None = None  # Why the stored game would not open.
        self.unreadable: str | None = None  # Its text.
        self.trouble: Message | None = None  # Why the game is not being saved.
        self.finished_key: str | None = None  # Where the first finished game goes when another takes its place.
        self.is_busy = False  # A viewer's action is under way, and saves once at its end.
        self._locked = self._changed = False
        self.load()

    def load(self) -> None:
        """What is stored and cannot be opened is left alone until `set_aside`."""
        self._locked = True
        try:
            self.unreadable = text = self.store.read(self.key)
            game, self.notes = (None, DeviceNotes()) if text is None else read_save(text)
        except UserError as error:
            self.damage = error.message
            return
        self.game = self.damage = self.unreadable = None
        if game:
            self.put(game)
        self._locked = self._changed = False

    def put(self, game: HostedGame) -> None:
        if game is not self.game:
            if (
                self.game
                and self.game.engine.outcome
                and self.finished_key
                and self.store.read(self.finished_key) is None
            ):
                self.store.write(self.finished_key, self.as_text())
            game.subscribe(self._heard_of_a_change)
        self.game, self._changed = game, True

    def mark_changed(self) -> None:
        self._changed = True

    def _heard_of_a_change(self) -> None:
        self._changed = True
        if not self.is_busy:
            self.save()

    def as_text(self) -> str:
        assert self.game is not None
        return write_session(self.game.session, plain(self.game.notes()) | plain(self.notes))

    def save(self, notes: DeviceNotes | None = None) -> None:
        """Writes if anything has changed. After a failure, the next call tries again."""
        if notes and notes != self.notes:
            self.notes, self._changed = notes, True
        if self._locked or not self._changed:
            return
        try:
            self.store.write(self.key, self.as_text())
        except UserError as error:
            self.trouble = error.message
        else:
            self.trouble, self._changed = None, False

    def set_aside(self) -> None:
        """Copies an unreadable save to a key of its own. Failing that, it stays, and the new game is not saved."""
        self.damage = None
        try:
            text = self.store.read(self.key)
            if text is not None:
                taken = set(self.store.keys())
                spare = next(key for n in count(1) if (key := f"unreadable-{n}-{self.key}") not in taken)
                self.store.write(spare, text)
            self.store.delete(self.key)
        except UserError as error:
            self.trouble = error.message
        else:
            self._locked = False

    def other_games(self) -> dict[str, Session]:
        """The unfinished games of the other tables in this store, such as one whose cell was deleted."""
        games = {}
        for key in self.store.keys():  # noqa: SIM118
            if key.startswith("table-") and key != self.key:
                try:
                    session, _ = read_session(self.store.read(key) or "")
                except UserError:
                    continue  # Its own table says what is wrong with it.
                if not session.engine.outcome:
                    games[key] = session
        return games
