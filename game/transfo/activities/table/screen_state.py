"""What one viewer has open, has still to read, and has been shown. It knows of no other viewer."""

from collections.abc import Iterable
from typing import NamedTuple

from transfo.engine import Engine, history
from transfo.hosting import HostedGame, Viewer
from transfo.questions import DrawnQuestion

MOST_NOTICES = 10  # For one who has looked away while the others played on.
MOST_BESIDE = 2  # cards. An answer is longer, and is never squeezed by a second notice.
LEAVE_ROOM = ("turn", "buy", "tax", "revitalise", "debt")  # The decisions beside which a notice can be read.


class Sheet(NamedTuple):
    """Something opened over the next step: a deed, a player's properties, the log, the console."""

    name: str
    number: int = 0


def _needs_reading(event: history.Event) -> bool:
    """What would flash past unseen if play went straight on."""
    if isinstance(event, history.Jailed):
        return event.cause != "card"
    if isinstance(event, history.PotShared):
        return event.by_vote
    return isinstance(event, history.CardDrawn | history.Answered | history.WentBankrupt | history.ThresholdCrossed)


class ScreenState:
    def __init__(self, game: HostedGame, unread: list[int] | None = None, learnt: Iterable[str] = ()) -> None:
        self.game = game
        self.learnt = set(learnt)  # The topics of the tips that need no more telling.
        self.sheet: Sheet | None = None
        self.listed: list[int] = []  # The `building_order` when the sheet opened, so that its rows hold still.
        self.skipped: tuple[int, int] | None = None  # Where the last skip began, and the version that it led to.
        self._key_of: DrawnQuestion | None = None
        self._read_to = min([len(game.events), *(at for at in unread or () if at >= 0)])
        self._undos = game.undos

    @property
    def notices(self) -> list[int]:
        """The events that wait to be read, by their place in the history."""
        game, events = self.game, self.game.events
        if self._undos != game.undos:
            self._undos, self._read_to = game.undos, game.undone_at
        if self._read_to == len(events):  # Nearly always, and a drawing asks often.
            return []
        unread = [at for at in range(self._read_to, len(events)) if _needs_reading(events[at])][-MOST_NOTICES:]
        self._read_to = unread[0] if unread else len(events)
        return unread

    @property
    def notice(self) -> history.Event | None:
        return self.game.events[unread[0]] if (unread := self.notices) else None

    @property
    def is_stopped(self) -> bool:
        """Whether the first notice stands alone, since the unread ones do not fit beside the next step."""
        if not (unread := self.notices):
            return False
        has_answer = any(isinstance(self.game.events[at], history.Answered) for at in unread)
        too_many = len(unread) > (1 if has_answer else MOST_BESIDE)
        return too_many or getattr(self.game.engine.decision, "kind", "") not in LEAVE_ROOM

    def move_on(self, at: int, topic: str | None) -> None:
        """The viewer has made a move, and so is done with the notices and the tip that stood beside its button."""
        if not self.sheet:  # Which may have hidden them since they came.
            self._read_to = at
        if topic:
            self.learnt.add(topic)

    def people(self, viewer: Viewer) -> list[int]:
        return [seat for seat, bot in enumerate(self.game.bots) if not bot and seat in viewer.seats]

    def dismiss_notice(self) -> None:
        if unread := self.notices:
            self._read_to = unread[0] + 1

    def notice_waits_for(self, viewer: Viewer) -> bool:
        """People read their own cards at their own pace, and every answer and threshold, since those teach."""
        people, notice = self.people(viewer), self.notice
        is_for_all = isinstance(notice, history.Answered | history.ThresholdCrossed)
        return bool(people) if is_for_all else getattr(notice, "player", None) in people

    @property
    def fresh_from(self) -> int:
        """Where the events begin that are new to this viewer: those of the last move, or of a whole skip."""
        return self.skipped[0] if self.skipped and self.skipped[1] == self.game.version else self.game.fresh_from

    @property
    def key_shown(self) -> bool:
        return self._key_of is not None and self._key_of is self.game.session.meetings.drawn

    def show_key(self) -> None:
        self._key_of = self.game.session.meetings.drawn

    def open(self, sheet: Sheet) -> None:
        self.sheet, self.listed = sheet, building_order(self.game.engine)


def building_order(engine: Engine) -> list[int]:
    """The deciding player's properties: what can be built on comes first, and among it, what adds most."""
    if engine.decision is None or "build" not in engine.book.actions[engine.decision.kind]:
        return []
    own = engine.players[engine.decision.player].squares
    return sorted(own, key=lambda at: (bool(engine.why_not("build", square=at)), engine.deeds[at].level))
