"""`lab`: opens a lab in a notebook, and teaches its kernel the `%%task` and `%%show` cells."""

from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from transfo.display.markup import to_html
from transfo.frames import require_pandas
from transfo.game import Game, game_of
from transfo.labs import Lab, load_lab
from transfo.labs.feedback import draw_feedback
from transfo.labs.own_game import bots_game, newest_game
from transfo.labs.topics import example
from transfo.labs.workbench import Feedback, Workbench
from transfo.language import LANGUAGES, Message, UserError, translator
from transfo.notebook import ActivityWidget, for_beginners, group_in, one_at_a_time, widget_at
from transfo.notebook_stores import SAVES_FOLDER
from transfo.storage import FileStore

_show: Any = display


class OpenLab:
    """What a lab's notebook knows as `lab`."""

    def __init__(self, source: Lab, shell: Any) -> None:
        self._source, self._t, self._folder = source, translator(source.lang), Path.cwd()
        self._bench = Workbench(source, FileStore(self._folder / SAVES_FOLDER), shell.user_ns, _show_value)
        shell.register_magic_function(self._task, "cell", "task")
        shell.register_magic_function(self._shown, "cell", "show")

    def game(self) -> Game:
        """The game that was played last in these lessons or saved beside this notebook, or else a sample."""
        t = self._t
        homes = [self._folder, self._folder.parent]
        if self._folder.parent.name in LANGUAGES:
            homes += [self._folder.parent.with_name(lang) for lang in LANGUAGES]
        session = newest_game([self._folder, *dict.fromkeys(home / SAVES_FOLDER for home in homes)])
        if session is None:
            print(t("This is a sample game, played by bots. Play a game of your own, then run this cell again."))
            return game_of(bots_game(t))
        print(t("This is your last game. Its players: {names}.", names=", ".join(session.names)))
        session.lang = t.lang
        return game_of(session)

    def example(self, number: int) -> Any:
        """What a check tried, to look at for yourself."""
        return example(self._source, number)

    def hand_in(self) -> ActivityWidget:
        """The progress so far, and a file of it for the teacher."""
        spec = {"activity": "lab", "lab": self._source.id, "lang": self._t.lang}
        return widget_at(f"lab {self._source.id}", spec)

    def _task(self, line: str, cell: str) -> None:
        self._tell(self._bench.run_task(line.strip(), cell))
        with one_at_a_time:
            group_in(self._folder).catch_up()  # The hand-in shows the new tick.

    def _shown(self, line: str, cell: str) -> None:
        if feedback := self._bench.run_shown(line.strip(), cell):
            self._tell(feedback)

    def _tell(self, feedback: Feedback) -> None:
        drawing = draw_feedback(self._t, feedback)
        _show({"text/html": to_html(drawing), "text/plain": self._t.say(feedback.headline)}, raw=True)

    def __repr__(self) -> str:
        return self._t.say(self._source.full_title)


def _show_value(value: object) -> None:
    """Without the line of code that matplotlib's objects would print above each plot."""
    if value is not None and not type(value).__module__.startswith("matplotlib"):
        _show(value)


@for_beginners
def lab(id: str, *, lang: str | None = None) -> OpenLab:
    """Opens a lab. Its notebook begins with this call, after which each `%%task` cell checks itself."""
    source = load_lab(id, lang)
    if source.needs_pandas:
        require_pandas(source.lang)
    shell = get_ipython()
    if shell is None:
        raise UserError(Message("A lab runs in a notebook. Open it in JupyterLab."))
    return OpenLab(source, shell)
