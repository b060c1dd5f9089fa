"""Bots at the table: one move, or a whole game in which a faulty bot spoils nothing."""

from collections.abc import Callable, Sequence
from itertools import repeat
from pathlib import Path
from random import Random
from reprlib import repr as short_repr
from traceback import walk_tb
from typing import NamedTuple, Protocol

from transfo.bots.careful import Careful
from transfo.bots.move import Move
from transfo.bots.roster import Strategy, make_bot
from transfo.bots.typo_hints import own_methods
from transfo.bots.view import View
from transfo.engine import Engine
from transfo.language import Message, UserError
from transfo.language.refusals import WORDS

CAP = 1000
"""A game with no limit is stopped after this many rounds."""
PATIENCE = 5000
"""Moves in a single turn, after which a bot is taken to be going round in circles."""

RIGHT = Move("judge", Message("I knew this one."), correct=True)
WRONG = Move("judge", Message("I did not know this one."), correct=False)
OUR_CODE = str(Path(__file__).parents[1])


class Playable(Protocol):
    """A `Session`, which lies in a higher layer."""

    @property
    def engine(self) -> Engine: ...

    @property
    def act(self) -> Callable[..., object]: ...


class Faults(NamedTuple):
    """One bot's mistakes. They are mended one at a time, so only the first is kept."""

    first: Message
    times: int


def note_faults(faults: dict[int, Faults], player: int, more: Faults) -> None:
    earlier = faults.get(player)
    faults[player] = Faults(earlier.first, earlier.times + more.times) if earlier else more


def bot_move(engine: Engine, strategy: Strategy) -> Move:
    """What a bot does about the pending decision. The same position gives the same move, after a save or an undo."""
    decision, bot = engine.decision, make_bot(strategy)
    assert decision is not None
    player = engine.players[decision.player]
    position = (decision, engine.seat_dice[player.seat].rolled, player.cash, player.assets)
    random = Random(f"{engine.seed}/bot/{position}").random
    if decision.kind == "question":
        return RIGHT if random() < bot.accuracy else WRONG
    return bot.decide(View(engine, player.seat, random))


def play_out(game: Playable, strategies: Sequence[Strategy], seed: int | None = None) -> None:
    """Lets bots, one a seat, finish a game. With no limit of rounds, it is left unfinished at the cap."""
    engine = game.engine
    if len(strategies) != len(engine.players):
        raise UserError(Message("Give one bot for each seat: {seats}.", seats=len(engine.players)))
    match = Match(engine, [make_bot(strategy) for strategy in strategies], engine.seed if seed is None else seed)
    match.play(game.act)
    if match.faults:
        raise UserError(next(iter(match.faults.values())).first)


class Stream:
    """Random numbers that are seeded on first use, since seeding is slow and most are never used."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._random: Random | None = None

    def draw(self) -> float:
        self._random = self._random or Random(self._seed)
        return self._random.random()


class Match:
    """One game between bots. When a bot fails, the fault is noted and `careful` makes that move for it."""

    def __init__(self, engine: Engine, bots: Sequence[Careful], seed: int) -> None:
        self.engine = engine
        self.bots = bots
        seats = range(len(bots))
        self.streams = [Stream(f"{seed}/bot/{seat}") for seat in seats]
        self.views: list[View] = []
        for seat in seats:
            self.views.append(View(engine, seat, self.streams[seat].draw, *self.views[:1]))
        self.luck = [Stream(f"{seed}/answers/{seat}") for seat in seats]
        self.accuracies = [bot.accuracy for bot in bots]
        self.deciders = [self._decider(seat, bot) for seat, bot in enumerate(bots)]
        self.benched: set[int] = set()
        self.faults: dict[int, Faults] = {}

    def play(self, act: Callable[..., object] | None = None, cap: int = CAP) -> None:
        """To the end or the cap. `act` is for a game that must hear of each move, as a `Session` must."""
        engine, deciders, views = self.engine, self.deciders, self.views
        carry_out = engine.carry_out if act is None else lambda name, arguments: act(name, **arguments)
        last = engine.rules.rounds or cap
        while True:
            turns = engine.turns
            for _ in repeat(None, PATIENCE):
                decision = engine.decision
                if decision is None or engine.round > last:
                    return
                seat = decision.player
                move = None
                try:
                    move = deciders[seat](views[seat])
                    carry_out(move.action, move.arguments)
                except (Exception, SystemExit) as error:
                    note_faults(self.faults, seat, Faults(self._describe(error, move, seat, decision.kind), 1))
                    move = Careful().decide(self._renew_view(seat))
                    carry_out(move.action, move.arguments)
            if engine.turns == turns:
                self._bench(engine.turn.player, seat)

    def _renew_view(self, seat: int) -> View:
        """For `careful` to take over with, since the bot may have damaged the view that it had."""
        self.views[seat] = View(self.engine, seat, self.streams[seat].draw)
        return self.views[seat]

    def _decider(self, seat: int, bot: Careful) -> Callable[[View], Move]:
        if "question" not in self.engine.book.actions:
            return bot.decide
        luck, accuracy = self.luck[seat].draw, self.accuracies[seat]

        def answer_or_decide(view: View) -> Move:
            """Knowledge is luck at a set rate, and not the bot's to decide."""
            if view.kind == "question":
                return RIGHT if luck() < accuracy else WRONG
            return bot.decide(view)

        return answer_or_decide

    def _bench(self, *suspects: int) -> None:
        """Hands the first suspect that still plays for itself to `careful`, for the rest of the game."""
        for seat in suspects:
            if seat not in self.benched:
                self.benched.add(seat)
                note_faults(
                    self.faults, seat, Faults(Message("It kept a turn going for {count} moves.", count=PATIENCE), 1)
                )
                self.deciders[seat] = self._decider(seat, Careful())
                self._renew_view(seat)
                return

    def _describe(self, error: BaseException, move: object, seat: int, kind: str) -> Message:
        frames = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
        theirs = [(code, line) for code, line in frames if not code.co_filename.startswith(OUR_CODE)]
        if isinstance(move, Move) and (refusal := self.engine.why_not(move.action, **move.arguments)):
            reason = Message(WORDS[refusal.code].text, **refusal.details)
            return Message("{move} is not allowed: {reason}", move=repr(move), reason=reason)
        if len(frames) == 1 and not isinstance(move, Move):
            return Message(
                'It answered the decision “{kind}” with {value}. Return a Move, such as transfo.Move("roll").',
                kind=kind,
                value=short_repr(move),
            )
        said = f"{type(error).__name__}: {str(error)[:200]}"
        if not theirs:
            return Message(
                "A method has no “return”, returns a wrong value or takes the wrong arguments. Check: {methods}. "
                "Python says: {error}",
                methods=", ".join(f"{name}()" for name in own_methods(self.bots[seat])) or "__init__()",
                error=said,
            )
        # The last line of the student's own, and not of a library that they called.
        code, line = [frame for frame in theirs if frame[0].co_filename == theirs[0][0].co_filename][-1]
        return Message("In {method}(), line {line}, Python says: {error}", method=code.co_name, line=line, error=said)
