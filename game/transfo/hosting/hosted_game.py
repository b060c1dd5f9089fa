"""One table's game, with what the rules know nothing of: bots, the clock, the pause, and who may do what."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import SystemRandom
from time import monotonic, time
from typing import Annotated, NamedTuple

from transfo.bots import BOTS, Move, bot_move
from transfo.engine import history
from transfo.engine.auction import Auction, Purchase
from transfo.engine.financier import RefereedEngine
from transfo.hosting import permissions
from transfo.hosting.clock import TICK, Clock
from transfo.hosting.proxy_bids import proxy_move
from transfo.hosting.spent_turns import is_spent
from transfo.hosting.viewer import Command, Viewer
from transfo.language import Message, UserError
from transfo.session import Session
from transfo.session.names import read_names

EXTRA_MINUTES = 5
LONGEST_GAME = 24 * 3600
REMARKS_KEPT = 12
# Seconds for which people see what came before a move that is made for them.
PAUSE_BEFORE = {"auction": 0.8, "question": 9.0}
USUAL_PAUSE = 1.4
QUICKER = 4

_SETTINGS = ("pause", "last_round", "more_time", "quick_bots", "ask_to_end", "choose_financier")
_TOLD_BY_THEIR_PAYMENT = (history.OwnerChanged, history.LevelChanged, history.MortgageChanged)


class Deadline(NamedTuple):
    """The host applies `command` after this long, unless it hears of a change first."""

    seconds: float
    command: Command


@dataclass(frozen=True, kw_only=True)
class HostNotes:
    """What a save keeps of a hosted game, beside its session."""

    bots: list[str] = field(default_factory=list)
    seconds_left: Annotated[float, lambda seconds, _: 0 <= seconds <= LONGEST_GAME] | None = None
    running_at: float | None = None  # The time of day at which a running clock showed that.
    paused: bool = False
    quick_bots: bool = False
    ask_to_end: bool = False  # Whether people end every turn themselves, so that they can trade after a roll.
    limits: list[int | None] = field(default_factory=list)


class HostedGame:
    """Read it freely, but change it only through `apply` and the host's own methods."""

    def __init__(self, session: Session, notes: HostNotes) -> None:
        self.session = session
        seats = range(len(session.names))
        named = dict(enumerate(notes.bots))
        # By seat, and empty for a person. A bot that this release does not have plays as `careful`.
        self.bots = [bot if not (bot := named.get(seat, "")) or bot in BOTS else "careful" for seat in seats]
        self.paused, self.quick_bots, self.ask_to_end = notes.paused, notes.quick_bots, notes.ask_to_end
        self.held = False  # By the host, which is apart from the table's own pause, and is not saved.
        self.clock = _clock(session.engine.rules.minutes, notes)
        auction = session.engine.decision
        limits = notes.limits if isinstance(auction, Auction) and not auction.building else []
        # In this auction, the most that the table may bid for a seat.
        self.limits = {seat: limit for seat, limit in zip(seats, limits, strict=False) if limit is not None}
        # Names the position. It starts at random, so that no command meant for another game or an earlier run fits.
        self.version = SystemRandom().getrandbits(48)
        self.fresh_from = len(self.events)  # Where the last move's events begin.
        self.undos = self.undone_at = 0  # How many there were, and the history's length after the last.
        self.remarks: dict[int, Move] = {}  # The bots' last moves, by the event whose line gives the reason.
        self._subscribers: list[Callable[[], None]] = []
        self._told_at = monotonic()

    @property
    def engine(self) -> RefereedEngine:
        return self.session.engine

    @property
    def events(self) -> list[history.Event]:
        return self.engine.history.events

    @property
    def clock_runs(self) -> bool:
        return bool(self.clock) and not (self.paused or self.held or self.engine.time_called or self.engine.outcome)

    @property
    def moves_by_itself(self) -> bool:
        """Whether the pending decision is a bot's, or a sale or a bid that leaves its person nothing to choose."""
        decision = self.engine.decision
        if decision is None:
            return False
        if self.bots[decision.player]:
            return True
        if isinstance(decision, Purchase):
            return self.engine.actions() == ("decline",)
        return isinstance(decision, Auction) and (decision.player in self.limits or self.engine.actions() == ("pass",))

    @property
    def _turn_ends_by_itself(self) -> bool:
        return not (self.ask_to_end or self.bots[self.engine.turn.player]) and is_spent(self.engine)

    @property
    def awaited_seat(self) -> int | None:
        """The person who can make a move right now."""
        decision = self.engine.decision
        return None if decision is None or self.paused or self.moves_by_itself else decision.player

    def judge_of(self, player: int) -> int | None:
        """B4, or None for a Financier who does not play. A bot cannot hear, so the next person judges for it."""
        seat = self.engine.judge_of(player, self.session.financier)
        if seat is not None and self.bots[seat]:
            return next((other for other in self.engine.active_from(player)[1:] if not self.bots[other]), None)
        return seat

    def notes(self) -> HostNotes:
        return HostNotes(
            bots=self.bots,
            seconds_left=round(self.clock.left, 1) if self.clock else None,
            running_at=round(time(), 1) if self.clock_runs else None,
            paused=self.paused,
            quick_bots=self.quick_bots,
            ask_to_end=self.ask_to_end,
            limits=[self.limits.get(seat) for seat in range(len(self.bots))],
        )

    def subscribe(self, listener: Callable[[], None]) -> None:
        """It is called after each change, and at each tick of the clock."""
        self._subscribers.append(listener)

    def next_deadline(self, *, hold_bots: bool = False) -> Deadline | None:
        decision = self.engine.decision
        if decision and self.moves_by_itself and not (self.paused or hold_bots):
            return Deadline(self.at_pace(PAUSE_BEFORE.get(decision.kind, USUAL_PAUSE)), Command("automatic"))
        return Deadline(self.clock.until_next_tick(), Command("tick")) if self.clock and self.clock_runs else None

    def hold(self, on: bool) -> None:
        if on != self.held:
            self._keep_time()
            self.held = on
            self._tell()

    def hand_over(self, seat: int, bot: str) -> None:
        """To that bot, or with none back to a person."""
        if bot != self.bots[seat]:
            self.bots[seat] = bot
            self._tell()

    def rename(self, names: Iterable[str]) -> None:
        self.session.names = read_names(names)
        self._tell()

    def at_pace(self, seconds: float) -> float:
        return seconds / QUICKER if self.quick_bots else seconds

    def apply(self, viewer: Viewer, command: Command, version: int | None) -> None:
        """Who is this, may they, did they see this position, and only then the command. Raises a `UserError`.

        `version` is the game's when the viewer chose, so a late “accept” cannot land on another offer.
        """
        if refusal := permissions.why_not(self, viewer, command):
            raise UserError(refusal)
        self._keep_time()
        if command.name == "tick":
            return
        if command.name in _SETTINGS:
            self._set(command)
        elif version != self.version:
            raise UserError(Message("The game has moved on since you chose. Look again."))
        else:
            start, decision = len(self.events), self.engine.decision
            with self.session.speaking(viewer.lang):
                self._play(command)
                if command.name != "undo" and not self.paused and self._turn_ends_by_itself:
                    self.session.act("end_turn")
                self.session.draw_question()  # Now, so that its sums suit the language of the one who moved.
            if command.name != "show_key":
                self.version += 1
            self.fresh_from = self.undone_at - 1 if command.name == "undo" else start
            if self.engine.decision is not decision:
                self.limits = {}
        self._tell()

    def _keep_time(self) -> None:
        running = self.clock_runs
        if self.clock:
            self.clock.advance(running=running)
            if running and not self.clock.left:
                self.engine.call_time()
        # A browser's timer may ring a little early.
        if running and (self.engine.time_called or monotonic() - self._told_at > TICK - 1):
            self._tell()

    def _tell(self) -> None:
        self._told_at = monotonic()
        for listener in self._subscribers:
            listener()

    def _set(self, command: Command) -> None:
        """Each is set and not toggled, so two people who press at once agree."""
        on = command.arguments.get("on") is True
        match command.name:
            case "pause":
                self.paused = on
            case "quick_bots":
                self.quick_bots = on
            case "ask_to_end":
                self.ask_to_end = on
            case "last_round" if on or not self.clock or self.clock.left:
                self.engine.call_time(on)
            case "more_time" if self.clock:
                self.clock.left = min(self.clock.left + 60 * EXTRA_MINUTES, LONGEST_GAME)
                self.engine.call_time(False)
            case "choose_financier":
                seat = command.arguments.get("seat")
                self.session.financier = seat if type(seat) is int and 0 <= seat < len(self.bots) else None

    def _play(self, command: Command) -> None:
        session, given = self.session, dict(command.arguments)
        match command.name:
            case "automatic":
                self._move_by_itself()
            case "bid_up_to":
                self._bid_up_to(given.get("amount"))
            case "show_key":
                session.show_key()
            case "plain_move":
                session.make_plain_move()
            case "overrule":
                session.overrule(given.get("correct") is True)
            case "correct":
                session.correct(given.get("payer"), given.get("payee"), given.get("amount", 0), given.get("note", ""))
            case "undo":
                self._undo()
            case _:
                session.act(command.name, **given)

    def _move_by_itself(self) -> None:
        decision = self.engine.decision
        if decision is None or not self.moves_by_itself:
            raise UserError(permissions.NOT_YOUR_MOVE)
        bot = self.bots[decision.player]
        move = bot_move(self.engine, bot) if bot else proxy_move(self.engine, self.limits)
        start = len(self.events)
        self.session.act(move.action, **move.arguments)
        if move.why and len(self.events) > start and move.action not in ("roll", "end_turn"):
            if isinstance(self.events[start], _TOLD_BY_THEIR_PAYMENT) and move.action != "build":
                start += 1
            self.remarks = dict([*self.remarks.items(), (start, move)][-REMARKS_KEPT:])

    def _bid_up_to(self, limit: object) -> None:
        if refusal := self.session.why_not("bid", amount=limit):
            raise UserError(refusal)
        assert self.engine.decision and isinstance(limit, int)
        self.limits[self.engine.decision.player] = limit
        self._move_by_itself()

    def _undo(self) -> None:
        """Back to a person's real choice, since a bot or the table would at once make its move again."""
        self.session.undo()
        self.limits, self.remarks = {}, {}
        while self.engine.earlier and (self.moves_by_itself or self._turn_ends_by_itself) and not all(self.bots):
            self.session.undo()
        self.undos, self.undone_at = self.undos + 1, len(self.events)


def _clock(minutes: int | None, notes: HostNotes) -> Clock | None:
    if not minutes:
        return None
    if notes.seconds_left is None:
        return Clock(60 * minutes)
    # A save is made at every tick, so up to one tick's time passed unsaved. A reload must not give that back.
    unsaved = 0 if notes.running_at is None else min(max(0, time() - notes.running_at), TICK)
    return Clock(max(0.0, notes.seconds_left - unsaved))
