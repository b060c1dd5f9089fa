"""`transfo teach`: the live class."""

import argparse
import gc
import sys
from pathlib import Path

from transfo.cli.parser import Commands, port_number
from transfo.cli.serve import show_way_in, stay_open, until_stopped
from transfo.language import Translator


def add_command(commands: Commands, t: Translator) -> None:
    parser = commands.add_parser("teach", help=t("run a live class, with students on their own phones"))
    parser.add_argument("--data", type=Path, metavar=t("FOLDER"), help=t("where classes and students' work are kept"))
    parser.add_argument("--port", type=port_number, metavar="N", help=t("the port to listen on"))
    parser.add_argument("--host", metavar="H", help=t("the address to listen on, if not all of this computer's"))
    parser.add_argument(
        "--public-url", default="", metavar="URL", help=t("the address at which a school's proxy passes students on")
    )
    parser.add_argument("--no-browser", action="store_true", help=t("only show the address"))
    parser.set_defaults(run=teach)


def teach(args: argparse.Namespace, t: Translator) -> None:
    from transfo.classroom.share.live_server import running_class
    from transfo.classroom.share.server import EVERY_NETWORK

    running = running_class(t, args.data, host=args.host or EVERY_NETWORK, port=args.port, public_url=args.public_url)
    with until_stopped(), running as server:
        gc.freeze()  # Or each full collection would look through all the modules again, while the class waits.
        gc.set_threshold(20_000)  # Drawing makes thousands of elements, and no cycles.
        sys.setswitchinterval(0.0002)  # The register's thread waits this long for its turn, at every statement.
        show_way_in(t, server.student_addresses())
        print(t("Your dashboard, which only this computer can open:"), server.dashboard_url, sep="\n  ")
        print(t("Students' work is kept in {folder}.", folder=server.folder))
        stay_open(t, None if args.no_browser else server.dashboard_url)
