"""What `transfo site serve` does once the site is built, and what it shares with `transfo teach`."""

import argparse
import signal
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from transfo.cli.parser import port_number
from transfo.language import Translator
from transfo.language.conventions import site_folder

DEFAULT_RESULTS = "transfo-results"


def add_serve_options(parser: argparse.ArgumentParser, t: Translator) -> None:
    parser.add_argument("--share", action="store_true", help=t("let other devices on this network open it"))
    parser.add_argument("--port", type=port_number, metavar="N", help=t("the port to listen on"))
    parser.add_argument(
        "--results",
        type=Path,
        default=DEFAULT_RESULTS,
        metavar=t("FOLDER"),
        help=t("with --share, where the work that students send is kept"),
    )
    parser.add_argument("--no-browser", action="store_true", help=t("only show the address"))


def serve(folder: Path, args: argparse.Namespace, t: Translator) -> None:
    from transfo.classroom.share.server import EVERY_NETWORK, THIS_COMPUTER, running_site

    host, results = (EVERY_NETWORK, args.results) if args.share else (THIS_COMPUTER, None)
    with until_stopped(), running_site(folder, results=results, host=host, port=args.port, t=t) as server:
        home = server.url + site_folder(t.lang)
        if server.inbox:
            show_way_in(t, [f"{origin}/{server.inbox.code}" for origin in server.origins()])
            desk = t("Your desk, with the QR code for the projector and the live report:")
            print(desk, server.dashboard_url, sep="\n  ")
            print(t("Students' work is kept in {folder}.", folder=server.inbox.folder))
        else:
            print(t("The website is open on this computer only:"), home, sep="\n  ")
        stay_open(t, None if args.no_browser else server.dashboard_url or home)


def until_stopped() -> suppress:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return suppress(KeyboardInterrupt)


def stay_open(t: Translator, to_open: str | None) -> None:
    print(t("Keep this window open while you work. To finish, press Ctrl+C here."), flush=True)
    if to_open:
        webbrowser.open(to_open)
    while True:
        time.sleep(60)  # Unlike waiting for a thread, this lets Ctrl+C through on Windows too.


def show_way_in(t: Translator, addresses: list[str]) -> None:
    import segno

    from transfo.live.way_in import no_network

    if addresses:
        print(t("The address for students:"), *addresses, sep="\n  ")
        segno.make_qr(addresses[0], error="L").terminal(sys.stdout, compact=True, border=2)
    else:
        print(no_network(t))
