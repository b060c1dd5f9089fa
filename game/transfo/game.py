"""`Game`, the public face of a game."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from transfo.editions import Place
from transfo.engine import Entry
from transfo.engine.auction import Auction
from transfo.engine.board import SQUARES
from transfo.engine.climate import Climate
from transfo.language import Message, UserError, translator
from transfo.session import IllegalAction, Session, read_session, write_session
from transfo.session.meetings import QuestionSource
from transfo.session.views import Deed, Player
from transfo.storage import DOCUMENT_LIMIT, read_limited, write_atomically

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["Decision", "Game", "IllegalAction", "Question", "load"]


class Decision(NamedTuple):
    """Who must decide what. `actions` are the names that `Game.act` allows now."""

    player: int
    kind: str
    actions: tuple[str, ...]
    square: int | None  # the property that is for sale or received, or where a debt arose
    amount: int | None  # the debt, or one more than the high bid


class Question(NamedTuple):
    """What a player is asked, without its key. `answer` takes a place in `options`, or a list of them if `several`."""

    kind: str  # "choice", "truefalse", "number", "text" or "open"
    text: str
    options: tuple[str, ...]
    several: bool
    unit: str


class Game:
    """One game, played a decision at a time. Players are numbered from 0, and so are squares.

    `edition` is "transfo", "classic" or the path of a board file. `rules` are house rules.
    `start` sets a position, and `dice` are rolled before the seed takes over. `questions` is a
    question file of your own, and `topics` chooses from the built-in bank. Anything impossible
    raises a `ValueError` that says why, in `lang`.
    """

    def __init__(
        self,
        edition: str | os.PathLike[str],
        names: Iterable[str],
        *,
        seed: int | None = None,
        rules: Mapping[str, object] | None = None,
        start: Mapping[str, Any] | None = None,
        dice: Iterable[tuple[int, int]] | None = None,
        lang: str | None = None,
        questions: QuestionSource = None,
        topics: Iterable[str] | None = None,
    ) -> None:
        self._session = Session(
            edition,
            names,
            seed=seed,
            rules=rules,
            start=start,
            dice=dice,
            lang=lang,
            questions=questions,
            topics=topics,
        )

    @property
    def decision(self) -> Decision | None:
        """None when the game is over."""
        engine = self._session.engine
        step = engine.decision
        if step is None:
            return None
        amount = step.minimum_bid(engine) if isinstance(step, Auction) else getattr(step, "amount", None)
        return Decision(step.player, step.kind, self._session.actions(), getattr(step, "square", None), amount)

    def act(self, action: str, /, **arguments: Any) -> None:
        """Takes the pending decision, or raises `IllegalAction` and changes nothing."""
        self._session.act(action, **arguments)

    @property
    def question(self) -> Question | None:
        """At a `question` decision, what is asked."""
        asked = self._session.question
        if asked is None:
            return None
        return Question(asked.kind, asked.text, tuple(asked.options), asked.several, asked.unit)

    @property
    def players(self) -> Sequence[Player]:
        return tuple(Player(self._session, seat) for seat in range(len(self._session.names)))

    @property
    def deeds(self) -> Mapping[int, Deed]:
        return MappingProxyType({square: Deed(self._session, square) for square in self._session.edition.properties})

    @property
    def board(self) -> Sequence[Place]:
        return self._session.edition.squares

    def rent(self, square: int) -> int:
        """What a visitor would owe now. A utility goes by the last roll, or by 7 before any."""
        if isinstance(square, bool) or square not in range(SQUARES):
            raise UserError(Message("Squares are numbered from 0 to 39."), self._session.lang)
        return self._session.engine.rent(int(square))

    @property
    def ledger(self) -> Sequence[Entry]:
        """Every payment so far. A payer or payee of None is the bank."""
        return tuple(self._session.engine.ledger)

    def to_pandas(self) -> "DataFrame":
        """The ledger as a table: a row a payment, with names in place of numbers."""
        from transfo.frames import ledger_frame

        return ledger_frame(self._session)

    @property
    def climate(self) -> Climate | None:
        """The carbon budget, the price and the pot as they are now. None unless the house rule `transition` is on."""
        return self._session.engine.climate

    @property
    def round(self) -> int:
        return self._session.engine.round

    def call_time(self) -> None:
        """Makes this round the last. The game itself has no clock."""
        self._session.engine.call_time()

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over, and after an overshot carbon budget."""
        return list(self._session.engine.winners)

    def save(self, path: str | os.PathLike[str]) -> None:
        """If writing fails, the file that was there is left as it was."""
        write_atomically(path, write_session(self._session))

    def __repr__(self) -> str:
        return f"<Game {self._session.edition.rulebook}, round {self.round}: {', '.join(self._session.names)}>"

    def _repr_html_(self) -> str:
        from transfo.display.board import draw_board
        from transfo.display.board.whole import scenery_of
        from transfo.display.markup import to_html

        session = self._session
        t, scenery = translator(session.lang), scenery_of(session.engine)
        return to_html(draw_board(t, session.edition, self.players, self.deeds, scenery=scenery))


def load(path: str | os.PathLike[str]) -> Game:
    """A game that `Game.save` or the table has saved. A bad file raises a `ValueError` that says why."""
    session, _ = read_session(read_limited(path, DOCUMENT_LIMIT), Path(path).name)
    return game_of(session)


def game_of(session: Session) -> Game:
    """Internal: the public face of a game that an activity holds."""
    game = Game.__new__(Game)
    game._session = session
    return game
