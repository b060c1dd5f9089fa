"""Finding the game that a student played last, for a lab about its ledger."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from transfo.bots import play_out
from transfo.language import Translator, UserError
from transfo.session import Session, read_session
from transfo.storage import DOCUMENT_LIMIT, read_limited

SAMPLE_ROUNDS = 20
FEWEST_ROUNDS = 3  # A game that has hardly begun has nothing to plot.


def newest_game(folders: Iterable[Path]) -> Session | None:
    """Among these folders' files, whatever else they hold."""
    paths = [path for folder in folders for path in folder.glob("*.json") if path.is_file()]
    for path in sorted(paths, key=lambda path: path.stat().st_mtime, reverse=True):
        with suppress(UserError):
            session, _ = read_session(read_limited(path, DOCUMENT_LIMIT))
            if session.engine.round >= FEWEST_ROUNDS:
                return session
    return None


def bots_game(t: Translator) -> Session:
    names = [t("Mia"), t("Leo"), t("Zoe"), t("Sam")]
    session = Session("transfo", names, seed=1, rules={"rounds": SAMPLE_ROUNDS}, lang=t.lang)
    play_out(session, ["bold", "careful", "careful", "bold"])
    return session
