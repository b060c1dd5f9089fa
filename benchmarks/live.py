"""The live class, on loopback: how soon it starts, a phone's first screen, and from a tap to all four seats.

Every class has its dashboard and its projector open. The same taps and views are then replayed through a bare Tornado
server, which compresses and sends them and does nothing else.
"""

import asyncio
import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.request import Request, urlopen

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import WebSocketHandler

from benchmarks._wire import Client, Teach, controls_in, plain_move

CLASS, TABLE = 32, 4
MOVE_EVERY = 2.0
SECONDS = 30


def prepare(folder, classes):
    from transfo.live.records import Plan
    from transfo.live.register import Register
    from transfo.live.school import School

    with closing(Register(folder)) as register:
        school = School(register)
        rooms = [school.first_room, *(school.add_room() for _ in range(classes - 1))]
        for room in rooms:
            school.open(room, school.class_named(f"Class {room.number}"), Plan("pl", "assets"))
        register.write(school.changes.take_rows())
        return [room.code for room in rooms]


async def first_screen(address):
    with urlopen(Request(address, headers={"Accept-Encoding": "gzip"})) as page:
        size = len(page.read()) + len(page.headers.as_bytes())
    phone = await Client(address).connect()
    size += phone.socket.protocol._wire_bytes_in + len(str(phone.socket.headers))
    phone.close()
    return size


async def timed_tap(seats, mover, request):
    """Until the mover has its answer and each seat a new view. Returns that time, and the views."""
    views, everyone = {}, asyncio.Event()
    for seat, client in enumerate(seats):
        client.heard = lambda reply, seat=seat: (views.update({seat: reply}), len(views) == TABLE and everyone.set())
    started = perf_counter()
    await seats[mover].ask(request)
    await asyncio.wait_for(everyone.wait(), 30)
    return perf_counter() - started, [views[seat]["sent"] for seat in range(TABLE)]


async def next_tap(seats):
    """Reads the cards and gives all but the last answer at a meeting, which change no other seat's view."""
    for client in seats:
        while 'data-action="continue"' in client.html:
            await client.press("continue")
    asked = [seat for seat, client in enumerate(seats) if "own-answer" in client.html]
    for seat in asked:
        values = {"value": "1"} | next(
            each for each in controls_in(seats[seat].html) if each.action == "own-answer"
        ).values
        if seat == asked[-1]:
            return seat, "own-answer", values
        await seats[seat].press("own-answer", **values)
    moves = ((seat, plain_move(controls_in(client.html))) for seat, client in enumerate(seats))
    return next(((seat, move.action, move.values) for seat, move in moves if move), None)


async def play_table(seats, start, taps):
    for beat in range(int(SECONDS / MOVE_EVERY)):
        await asyncio.sleep(start + MOVE_EVERY * (beat - 0.3) - perf_counter())
        tap = await next_tap(seats)
        await asyncio.sleep(start + MOVE_EVERY * beat - perf_counter())
        if tap:
            mover, action, values = tap
            took, views = await timed_tap(
                seats, mover, {"view": seats[mover].shown["view"], "action": action, "values": values}
            )
            taps.append({"took": took, "beat": beat, "mover": mover, "views": views})


def phases(tables):
    chance = Random(1)
    return [perf_counter() + 2 + MOVE_EVERY * chance.random() for _ in range(tables)]


async def real_classes(teach, codes):
    origin, tables, windows = teach.address.rpartition("/")[0], [], []
    for number, code in enumerate(codes, 1):
        teacher = await Client(teach.dashboard).connect()
        await teacher.do("room", to=number)
        windows += [teacher, await Client(re.search('href="(http[^"]*)', teacher.html)[1]).connect()]
        phones = [await Client(f"{origin}/{code}").connect() for _ in range(CLASS)]
        for place, phone in enumerate(phones):
            await phone.do("join", name=f"Uczeń {number}{chr(97 + place % 26)}{place}")
        await teacher.do("open-step", step="play")
        tables += [phones[first : first + TABLE] for first in range(0, CLASS, TABLE)]
    taps, server = [[] for _ in tables], psutil.Process(teach.process.pid)
    server.cpu_percent()
    await asyncio.gather(*map(play_table, tables, phases(len(tables)), taps))
    load = server.memory_info().rss, server.cpu_percent()
    for client in [*windows, *(seat for seats in tables for seat in seats)]:
        client.close()
    return taps, load


def without_ticket(sent):
    return re.sub(r',"ticket":[\d.]+', "", sent).encode()


async def bare_server(recording):
    from transfo.classroom.share.window_routes import COMPRESSION

    taps = json.loads(Path(recording).read_text(encoding="utf-8"))
    views = [[list(map(without_ticket, tap["views"])) for tap in table] for table in taps]
    seated = [[] for _ in views]

    class Broadcast(WebSocketHandler):
        def get_compression_options(self):
            return COMPRESSION

        def open(self, table):
            self.set_nodelay(True)
            seated[int(table)].append(self)

        def on_message(self, message):
            request, table = json.loads(message), int(self.path_args[0])
            if "tap" in request:
                for seat, view in zip(seated[table], views[table][request["tap"]], strict=True):
                    seat.write_message(b'{"ticket": %d, ' % request["ticket"] + view[1:] if seat is self else view)
            elif "ticket" in request:
                self.write_message({"ticket": request["ticket"]})

    [listener] = bind_sockets(0, "127.0.0.1")
    HTTPServer(Application([(r"/(\d+)/socket", Broadcast)])).add_socket(listener)
    print(listener.getsockname()[1], flush=True)
    await asyncio.Event().wait()


async def bare_classes(port, taps):
    tables = [
        [await Client(f"http://127.0.0.1:{port}/{n}", spare_pieces=400).connect() for _ in range(TABLE)]
        for n in range(len(taps))
    ]
    times = []

    async def replay(seats, start, own):
        for number, tap in enumerate(own):
            await asyncio.sleep(start + MOVE_EVERY * tap["beat"] - perf_counter())
            times.append((await timed_tap(seats, tap["mover"], {"tap": number}))[0])
        for client in seats:
            client.close()

    await asyncio.gather(*map(replay, tables, phases(len(tables)), taps))
    return times


def measure(folder, classes):
    codes, started = prepare(folder / "data", classes), perf_counter()
    with Teach(folder / "data") as teach:
        if classes == 1:
            print(f"Up in {perf_counter() - started:.1f} s (target: 3).")
            print(f"A phone's first screen: {asyncio.run(first_screen(teach.address)) / 1000:.0f} KB (target: 150).")
        taps, (memory, busy) = asyncio.run(real_classes(teach, codes))
    (folder / "taps.json").write_text(json.dumps(taps), encoding="utf-8")
    command = [sys.executable, "-m", "benchmarks.live", str(folder / "taps.json")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bare:
        try:
            floor = asyncio.run(bare_classes(int(bare.stdout.readline()), taps))
        finally:
            bare.terminate()
    times = [tap["took"] for table in taps for tap in table]
    (middle, slow), (bare_middle, bare_slow) = (
        (1000 * median(each), 1000 * quantiles(each, n=20)[-1]) for each in (times, floor)
    )
    print(
        f"{classes * CLASS} students, {len(times)} taps: median {middle:.1f} ms, 95th percentile {slow:.1f} ms "
        f"(target: {50 if classes == 1 else 150}), {memory / 2**20:.0f} MB (target: 300), {busy:.0f}% of a core.\n"
        f"  Bare Tornado: {bare_middle:.1f} and {bare_slow:.1f} ms. "
        f"Ratio: {middle / bare_middle:.1f} and {slow / bare_slow:.1f} (toward 3).",
        flush=True,
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        asyncio.run(bare_server(sys.argv[1]))
    for count in (1, 10):
        with TemporaryDirectory() as scratch:
            measure(Path(scratch), count)
