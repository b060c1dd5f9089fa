"""`simulate`, the public face of the simulator: a progress bar while it runs, and results that show themselves."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from transfo.analysis.odds import EditionSource
from transfo.bots import Strategy
from transfo.bots.play import CAP
from transfo.display.assets import stylesheet
from transfo.display.markup import h, to_html
from transfo.display.tournament import draw_results, write_results
from transfo.language import Translator, UserError, translator
from transfo.simulation.results import SimulationResults
from transfo.simulation.running import MOST_GAMES, MOST_WORKERS, make_plan, run, whole

if TYPE_CHECKING:
    from pandas import DataFrame


class Tournament:
    """The public face of `SimulationResults`. It prints as a table, and draws charts at the end of a cell."""

    def __init__(self, results: SimulationResults, lang: str) -> None:
        self._results, self._lang = results, lang
        self.names = results.names
        self.games = results.games
        self.turns = results.turns
        self.unfinished = results.unfinished
        self.overshot = results.overshot
        self.climates = results.climates
        self.shares = results.shares
        self.shares_by_order = results.shares_by_order
        self.wealth_by_round = results.wealth_by_round
        self.gini_by_round = results.gini_by_round
        self.faults = {player: made.times for player, made in results.faults.items()}

    def save_csv(self, path: str | os.PathLike[str]) -> None:
        """One row a game."""
        self._results.save_csv(path)

    def to_pandas(self) -> "DataFrame":
        """A row for each player in each game."""
        from transfo.frames import simulation_frame

        return simulation_frame(self._results, self._lang)

    def __repr__(self) -> str:
        return write_results(translator(self._lang), self._results)

    def _repr_html_(self) -> str:
        drawing = draw_results(translator(self._lang), self._results)
        return to_html(h("div", h("style", stylesheet()), drawing, cls="tf-root", lang=self._lang))


def simulate(
    edition: EditionSource,
    strategies: Sequence[Strategy],
    *,
    games: int = 1000,
    seed: int = 0,
    rules: Mapping[str, object] | None = None,
    start: Mapping[str, Any] | None = None,
    cap: int = CAP,
    workers: int = 1,
    executor: Executor | None = None,
    lang: str | None = None,
) -> Tournament:
    """Lets bots play many games, changing seats each time.

    A strategy is "random", "careful", "bold", "expert", or a class or instance based on `Careful`. A game with no
    limit of rounds is stopped, unfinished, after `cap` rounds. The games are shared among `workers` processes, or
    given to any `executor`. The results depend on `seed`, and not on where the games are played.
    """
    t = translator(lang)
    try:
        games, workers = whole("games", games, 1, MOST_GAMES), whole("workers", workers, 1, MOST_WORKERS)
        plan = make_plan(edition, strategies, rules, seed, cap, start)
        with _progress(t, games) as advance:
            return Tournament(SimulationResults(plan, run(plan, games, workers, executor, advance)), t.lang)
    except UserError as error:
        error.lang = t.lang
        raise


@contextmanager
def _progress(t: Translator, games: int) -> Iterator[Callable[[int], object]]:
    """A bar in a notebook or a terminal, and nothing in a file or a pipe."""
    if find_spec("tqdm") is None:  # as on the site's pages
        yield lambda _: None
        return
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # Its watchdog is a thread, which a browser cannot start.

    layout = "{desc} {bar} {n}/{total} [{remaining}]"
    with Bar(total=games, desc=t("Games played"), bar_format=layout, delay=0.5, leave=False, disable=None) as bar:
        yield bar.update
