"""The `transfo` command. Each command is a module with `add_command(commands, t)`."""

import io
import os
import sys
from collections.abc import Sequence

from transfo import __version__
from transfo.cli import box, handouts, notebooks, questions, report, simulate, site, start, teach
from transfo.cli.parser import Parser, language_among
from transfo.language import Translator, UserError, translator
from transfo.storage.files import cause

COMMANDS = (start, teach, site, questions, box, handouts, report, simulate, notebooks)
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        _leave_an_ascii_locale()
    _never_fail_on_a_letter()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    t = translator(language_among(arguments))
    parser = _parser(t)
    args = parser.parse_args(arguments)
    if not hasattr(args, "run"):
        parser.print_help()
        return 0
    try:
        return int(args.run(args, t) or 0)
    except UserError as error:
        print(t.say(error.message), file=sys.stderr)
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # Whoever read our output has stopped, as `head` does.
        return 0
    except OSError as error:
        print(t("Cannot use {file}: {cause}.", file=error.filename or "…", cause=cause(error)), file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1


def _parser(t: Translator) -> Parser:
    Parser.t = t
    parser = Parser(prog="transfo", description=t("A board game and course on finance and the green transformation."))
    parser.add_argument("--version", action="version", version=__version__, help=t("show the version"))
    parser.set_defaults(lang=None)
    commands = parser.add_subparsers(title=t("commands"), metavar=t("COMMAND"))
    for command in COMMANDS:
        command.add_command(commands, t)
    return parser


def _leave_an_ascii_locale() -> None:
    """Start again in UTF-8. In ASCII a path with “ż” in it is no valid text, and some libraries cannot even load."""
    if sys.getfilesystemencoding() == "ascii":
        os.execve(sys.executable, [sys.executable, "-m", "transfo", *sys.argv[1:]], os.environ | {"PYTHONUTF8": "1"})


def _never_fail_on_a_letter() -> None:
    """Redirected output is UTF-8 whatever the locale, and a terminal that lacks a letter shows a question mark."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
