"""The table as an activity: which screen is up, and saving after every change."""

import json
from collections.abc import Mapping
from time import monotonic
from typing import Any
from zlib import crc32

from transfo.activities.activity import Action, Activity, Effects, File, Timer
from transfo.activities.table.keeper import Keeper, read_save
from transfo.activities.table.play import Play
from transfo.activities.table.screens import layout, saves, setup
from transfo.activities.table.screens.live_board import still_board
from transfo.activities.table.screens.table_view import TableView
from transfo.activities.table.setup_form import SetupForm, question_template, start_for
from transfo.activities.table.sitting import Sitting
from transfo.display.board import draw_board
from transfo.display.markup import Element, h
from transfo.editions import EDITIONS, board_path
from transfo.editions.house_rules import rule_values
from transfo.language import LANGUAGES, Message, UserError, translator
from transfo.session import Session, write_session
from transfo.storage import Store

PRESETS = ("edition", "players", "bots", "rules", "seed", "start", "topics", "questions")
ONLY_LOOKS = ("open", "turn_page", "close", "tick")
SAVE_CLOCK_EVERY = 25  # seconds


class TableActivity(Activity):
    def __init__(self, spec: Mapping[str, Any], store: Store) -> None:
        self.spec = spec
        self.t = self._asked_t = translator(spec.get("lang"))
        self.keeper = Keeper(store, spec["key"])
        self.play: Play | None = None
        self.draft: SetupForm | None = None  # while the set-up screen is up
        self.damage: Message | None = None  # why the stored game would not open
        self.other_games: dict[str, Session] | None = None  # once they were asked for
        self._presets = crc32(json.dumps([spec.get(name) for name in PRESETS], default=repr, skipkeys=True).encode())
        self._saved_at = monotonic()
        self.refresh()

    def follows(self, key: str) -> bool:
        return key == self.keeper.key

    def refresh(self) -> None:
        """Brings back the stored game. If the cell now asks for another, the stored one is only offered."""
        try:
            found, self.damage = self.keeper.load(), None
        except UserError as error:
            self.damage = error.message
            return
        self.play, self.draft = None, None
        if found:
            session, notes = found
            if notes.get("asked_lang") == self.t.lang and not self.spec.get("fixed"):
                self.t = translator(session.lang)  # They changed the language at the table.
            self._sit_down(Sitting.resume(session, notes))
            if self.spec.get("fixed") or notes.get("presets", self._presets) == self._presets:
                return
        self.draft = SetupForm(self.spec, self.t)

    def has_unsaved_work(self) -> bool:
        """A game that could not be written, or names typed for the first game."""
        if self.play:
            return self.keeper.trouble is not None
        return self.draft is not None and self.draft.is_worth_keeping

    def draw(self) -> Element:
        t = self.t
        if self.damage:
            screen = saves.damaged(t, self.damage, can_download=self.keeper.unreadable is not None)
        elif self.draft:
            own = self.play.sitting.session if self.play else None
            unfinished = own is not None and not own.engine.outcome
            screen = setup.draw(t, self.draft, saves.offers(t, own, self.other_games), unfinished=unfinished)
        else:
            screen = layout.draw(self._scene())
        return h("div", saves.trouble(t, self.keeper.trouble), screen, cls="tf-table")

    def picture(self) -> Element:
        if self.draft:
            return draw_board(self.t, self.draft.edition)
        return still_board(self._scene()) if self.play else self.draw()

    def timer(self) -> Timer | None:
        return self.play.timer() if self.play and not (self.draft or self.damage) else None

    def handle(self, action: Action) -> Effects | None:
        if file := self._download(action):
            return Effects(download=file)
        if self.damage:
            if action.name == "set_aside":
                self.draft = SetupForm(self.spec, self.t)
                self.keeper.set_aside()
                self.damage = None
            return None
        if self.draft:
            return self._set_up(self.draft, action)
        return self._play_on(action)

    def _set_up(self, draft: SetupForm, action: Action) -> Effects | None:
        draft.read_form(action)
        self._choose_language(action)
        for file in action.files("board"):
            draft.take_board(file)
        draft.handle_questions(action, self.t)
        for file in action.files("save"):
            return self._start(Sitting.resume(*read_save(file.content, file.name)))
        match action.name:
            case "start":
                return self._start(draft.begin(self.t))
            case "resume" if self.play:
                return self._start(self.play.sitting)
            case "add_seat":
                draft.add_seat()
            case "remove_seat":
                draft.remove_seat(action.whole_number("seat"))
            case "find_games":
                self.other_games = self.keeper.other_games()
            case "copy_game":
                key = action.text("key")
                return self._start(Sitting.resume(*read_save(self.keeper.store.read(key) or "")))
        return None

    def _play_on(self, action: Action) -> Effects | None:
        assert self.play is not None
        sitting = self.play.sitting
        start = len(sitting.events)
        sitting.keep_time()
        match action.name:
            case "new_game":
                self.draft, self.play.sheet = SetupForm(self.spec, self.t), None
                self.draft.seat_again(sitting)
                return None
            case "rematch":
                return self._start(self._rematch(sitting))
            case "language":
                self._choose_language(action)
                sitting.session.lang = self.t.lang
            case _:
                self.play.handle(action)
        changed = action.name not in ONLY_LOOKS or len(sitting.events) != start
        if changed or monotonic() - self._saved_at > SAVE_CLOCK_EVERY:
            self._save()
        if action.name == "turn_page":
            return Effects(layout.sheet_words(self._scene()))
        if action.name == "financier_undo":
            start = sitting.fresh_from
        return Effects(layout.announcement(self._scene(), start)) if changed else None

    def _start(self, sitting: Sitting) -> Effects:
        self._sit_down(sitting)
        self.draft = self.other_games = None
        self._save()
        return Effects(layout.announcement(self._scene(), len(sitting.events)))

    def _sit_down(self, sitting: Sitting) -> None:
        sitting.session.lang = self.t.lang
        if sitting.clock:  # Time spent on the set-up screen does not count.
            sitting.clock.advance(running=False)
        self.play = Play(sitting)

    def _rematch(self, sitting: Sitting) -> Sitting:
        """The same table with new dice. The deck goes on where it was, so the questions are new too."""
        old = sitting.session
        same_board = old.edition.rulebook == self.spec.get("edition", EDITIONS[0])
        session = Session(
            old.edition,
            old.names,
            rules=rule_values(old.edition, old.engine.rules),
            start=start_for(self.spec, len(old.names)) if same_board else None,
            lang=self.t.lang,
            questions=old.meetings.deck,
            financier=old.financier,
        )
        again = Sitting(session, sitting.bots)
        again.quick_bots = sitting.quick_bots
        return again

    def _choose_language(self, action: Action) -> None:
        if action.text("lang") in LANGUAGES:
            self.t = translator(action.text("lang"))

    def _scene(self) -> TableView:
        assert self.play is not None
        return TableView(self.t, self.play.sitting, self.play.sheet, fixed=bool(self.spec.get("fixed")))

    def _as_text(self) -> str:
        assert self.play is not None
        notes = {**self.play.sitting.to_data(), "presets": self._presets, "asked_lang": self._asked_t.lang}
        return write_session(self.play.sitting.session, notes)

    def _save(self) -> None:
        self._saved_at = monotonic()
        try:
            self.keeper.save(self._as_text())
        except UserError as too_large:
            self.keeper.trouble = too_large.message

    def _download(self, action: Action) -> File | None:
        match action.name:
            case "download_save" if self.play:
                name = f"transfo-game-{self.play.sitting.engine.round}.json"
                return File(name, self._as_text().encode(), "application/json")
            case "download_damaged":
                return File("transfo-game-damaged.json", (self.keeper.unreadable or "").encode(errors="replace"))
            case "download_board" if self.draft:
                name = self.draft.edition.rulebook
                return File(f"{name}-board.toml", board_path(name).read_bytes(), "text/plain")
            case "download_template":
                return question_template(self.t)
        return None
