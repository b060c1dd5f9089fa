import gzip
import json
import os
import socket
from base64 import b64encode
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from openpyxl import Workbook

from tests.results.classmates import student, table
from transfo.classroom.share import addresses as share_addresses
from transfo.classroom.share import inbox as share_inbox
from transfo.classroom.share import server as share
from transfo.classroom.share import student_routes
from transfo.classroom.share.server import running_site
from transfo.classroom.share.student_routes import BURST, RateLimit
from transfo.cli import main
from transfo.cli import serve as serve_command
from transfo.course.assignment import Assignment, assignment_in
from transfo.language import UserError
from transfo.questions import draw, mark, question_from_data
from transfo.results import collecting, report
from transfo.results.document import SIZE_LIMIT, MeetingAnswer, PlayedGame, SeatSummary, read_results
from transfo.results.handing_in import Receipt

SCRIPT = b"export const answer = 42;\n" * 100


def fetch(url, path="", body=None, **headers):
    """`path` goes out exactly as it is written."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=30)
    connection.request(
        "POST" if body else "GET", parts.path + path, body, {k.replace("_", "-"): v for k, v in headers.items()}
    )
    response = connection.getresponse()
    response.content = response.read()
    connection.close()
    return response


def send(server, content, receipt, code=None):
    code = server.inbox.code if code is None else code
    return fetch(server.url, f"class/hand-in?code={code}&proof={receipt.proof}", content).status


def work(name, **steps):
    receipt = Receipt()
    return table(student(name, **steps or {"before": "+"}), receipt=receipt), receipt


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    files = {"index.html": b"home", "404.html": b"lost", "assets/index.html": b"assets", ".hidden": b"secret"}
    for name, content in (files | {"a.mjs": SCRIPT, "a.wasm": SCRIPT, "runtime/1/wasm.bin": SCRIPT}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    (tmp_path / "site-private.txt").write_text("secret")
    return folder


@pytest.fixture
def server(site, tmp_path):
    with running_site(site, results=tmp_path / "results") as running:
        yield running


def arrived(server):
    return [path.read_bytes() for path in sorted(server.inbox.folder.glob("*.json"))]


@pytest.mark.parametrize(
    ("name", "kind"), [("a.mjs", "text/javascript; charset=utf-8"), ("a.wasm", "application/wasm")]
)
def test_files_go_out_compressed_with_their_own_type(server, name, kind):
    response = fetch(server.url, name, Accept_Encoding="gzip, br")
    assert (response.headers["Content-Type"], response.headers["Content-Encoding"]) == (kind, "gzip")
    assert gzip.decompress(response.content) == SCRIPT == fetch(server.url, name).content
    assert fetch(server.url, name, Accept_Encoding="gzip", Range="bytes=0-5").content == b"export"


def test_a_browser_keeps_what_it_loaded_ahead_until_the_content_changes(server, site):
    packed = fetch(server.url, "runtime/1/wasm.bin", Accept_Encoding="gzip")
    assert (packed.content, "immutable" in packed.headers["Cache-Control"]) == (SCRIPT, True)
    tag = fetch(server.url).headers["ETag"]
    os.utime(site / "index.html", (1, 1))
    assert fetch(server.url, If_None_Match=tag).status == 304
    (site / "index.html").write_text("rebuilt")
    assert fetch(server.url, If_None_Match=tag).content == b"rebuilt"


def test_only_the_built_folder_is_served(server, site, tmp_path):
    assert send(server, *work("Ala")) == 200
    [handed_in] = server.inbox.folder.glob("*.json")
    if os.name != "nt":
        (site / "link.txt").symlink_to(tmp_path / "site-private.txt")
    outside = ["../site-private.txt", "%2e%2e/site-private.txt", "..%5csite-private.txt", "link.txt", ".hidden"]
    outside += [f"../results/{handed_in.name}", handed_in.name, str(handed_in), "runtime/", "a%00", "x" * 5000]
    assert {fetch(server.url, path.replace(" ", "%20")).content for path in outside} == {b"lost"}
    assert fetch(server.url, "assets").headers["Location"] == "/assets/"


def test_results_inside_the_served_folder_are_refused(site):
    with pytest.raises(UserError, match="outside the website's"), running_site(site, results=site / "results"):
        pass


def test_a_port_in_use_is_refused_by_name(server, site):
    with pytest.raises(UserError, match=f"port {server.port}: another program"), running_site(site, port=server.port):
        pass


def test_the_short_address_leads_to_the_lesson_that_is_set_and_survives_a_restart(server, site):
    assignment = Assignment("assets", "ko", "2반", seed=3)
    server.inbox.set_lesson(assignment)
    with running_site(site, results=server.inbox.folder) as restarted:
        page = fetch(restarted.url, server.inbox.code.lower()).content.decode()
        assert fetch(restarted.url, "AAAAAA").status == 403
    assert assignment_in(page) == assignment
    assert f"class={server.inbox.code}" in page


def test_a_desk_saved_by_version_1_opens_and_keeps_what_the_teacher_adds(site, tmp_path):
    saved = tmp_path / "results" / ".transfo" / "desk.json"
    saved.parent.mkdir(parents=True)
    saved.write_bytes((Path(__file__).parents[1] / "samples" / "desk-v1.json").read_bytes())
    with running_site(site, results=tmp_path / "results") as server:
        assert (server.inbox.code, server.inbox.assignment.group) == ("K7M2PX", "2B")
        send(server, *work("2"))
        view = desk(server, view=desk(server)["view"], action="tab", values={"to": "report"})
        view = desk(server, view=view["view"], action="class-lesson", values={"to": "assets/"})
        desk(server, view=view["view"], action="class-list", values={"names": "1-3"})
    assert json.loads(saved.read_bytes())["class_lists"] == {"2B": "1-30", "": "1-3"}


def test_sending_needs_the_class_code_and_a_results_file(server):
    content, receipt = work("Ala")
    old_code = server.inbox.code
    server.inbox.change_code()
    assert [send(server, content, receipt, code) for code in ("", old_code, "%C5%BC")] == [403] * 3
    assert send(server, b"{}", receipt) == 400
    address = urlsplit(server.url)
    head = f"POST {address.path}class/hand-in HTTP/1.1\r\nHost: {address.netloc}\r\nContent-Length: {SIZE_LIMIT + 1}"
    with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
        # In one piece: a body that arrives after the server has hung up resets the connection, and its answer is lost.
        connection.sendall(head.encode() + b"\r\n\r\n{")
        assert connection.recv(100).startswith(b"HTTP/1.1 400")
    assert arrived(server) == []


def test_nothing_is_overwritten_and_nobody_can_send_in_anothers_name(server):
    first, receipt = work("Ala", before="+")
    second = table(student("Ala", before="+", after="+"), receipt=receipt)
    namesake, other_receipt = work("Ala", before="-")
    assert [send(server, content, receipt) for content in (first, first, second)] == [200] * 3
    assert send(server, second.replace(b'"revision":2', b'"revision":3'), other_receipt) == 409
    assert send(server, namesake, other_receipt) == 200
    assert arrived(server) == [first, second, namesake]


def test_past_the_rate_even_the_right_code_waits(site, tmp_path, monkeypatch):
    monkeypatch.setattr(student_routes, "BURST", 3)
    monkeypatch.setattr(student_routes, "PER_SECOND", 0)
    content, receipt = work("Ala")
    with running_site(site, results=tmp_path / "results") as server:
        assert [send(server, content, receipt, code) for code in ("A", "B", "C", None)] == [403, 403, 403, 429]
        assert fetch(server.url).status == 200


def test_each_address_has_its_own_allowance_which_grows_back():
    now = [0]
    allowance = RateLimit(lambda: now[0])
    assert sum(allowance.take("flooding") for _ in range(1000)) == BURST >= 30 * 6
    assert allowance.take("next desk")
    now[0] = 5
    assert sum(allowance.take("flooding") for _ in range(1000)) == 5


def desk(server, **message):
    return json.loads(fetch(server.dashboard_url, "relay", json.dumps(message)).content)[-1]


def test_only_the_desk_shows_results_and_it_fills_as_tables_arrive(server):
    view = desk(server, view=desk(server)["view"], action="tab", values={"to": "report"})
    assert "Nothing has been handed in yet." in view["html"]
    send(server, *work("Zenobia"))
    view = desk(server, view=view["view"], action=view["timer"]["action"], timed=True)
    assert "1 student, 1 table" in view["html"] and "Zenobia" not in view["html"]
    assert "Zenobia" in desk(server, view=view["view"], action="view", values={"to": "teacher"})["html"]
    private = urlsplit(server.dashboard_url)
    assert private.hostname == "127.0.0.1" and private.port != server.port
    assert fetch(server.url, private.path[1:]).status == 404
    assert fetch(f"http://{private.netloc}/", "guess/relay", b"{}").status == 404


@pytest.mark.parametrize(
    "stranger", [{"Host": "school.example"}, {"Origin": "http://school.example"}, {"Origin": "null"}]
)
def test_a_page_from_elsewhere_gets_nothing_from_the_desk_even_with_its_address(server, stranger):
    code = server.inbox.code
    change = json.dumps({"view": desk(server)["view"], "action": "change-code"})
    assert fetch(server.dashboard_url, **stranger).status == 403
    assert fetch(server.dashboard_url, "relay", change, **stranger).status == 403
    assert server.inbox.code == code
    assert (
        fetch(server.dashboard_url, "relay", change, Origin=f"http://{urlsplit(server.dashboard_url).netloc}").status
        == 200
    )
    assert server.inbox.code != code


def test_a_file_that_was_locked_for_a_moment_is_served_afterwards(server, monkeypatch):
    def locked(_path):
        raise PermissionError

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(Path, "read_bytes", locked)
        assert fetch(server.url, "a.mjs").status == 503
    assert fetch(server.url, "a.mjs").content == SCRIPT


def test_a_full_folder_refuses_more_and_the_desk_says_so(server, monkeypatch):
    monkeypatch.setattr(share_inbox, "MOST_FILES", 1)
    assert [send(server, *work(name)) for name in ("Ala", "Ola")] == [200, 507]
    assert "The results folder is full." in desk(server)["html"]


def test_the_likeliest_address_comes_first_and_no_socket_is_opened_to_find_it(monkeypatch):
    cards = {"lo": "127.0.0.1", "vEthernet (WSL)": "172.20.0.1", "eth1": "169.254.3.4", "Wi-Fi": "192.168.1.5"}
    cards["unplugged"] = "10.0.0.2"
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in cards.items()}
    monkeypatch.setattr(share_addresses.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(share_addresses.psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    monkeypatch.delattr(socket, "socket")
    assert share_addresses.network_addresses() == ["192.168.1.5", "172.20.0.1", "169.254.3.4"]


@pytest.mark.parametrize(("lang", "home"), [("en", "/"), ("pl", "/pl/"), ("ko", "/ko/")])
def test_the_command_opens_the_site_in_the_teachers_language(site, monkeypatch, capsys, lang, home):
    opened = []

    def open_and_stop(address):
        opened.append(address)
        raise KeyboardInterrupt

    monkeypatch.setattr(serve_command.webbrowser, "open", open_and_stop)
    monkeypatch.setattr(serve_command.signal, "signal", lambda *_: None)
    monkeypatch.setattr("transfo.publish.site.is_current", lambda _folder: True)
    assert main(["site", "serve", "--out", str(site), "--port", "0", "--lang", lang]) == 0
    assert [urlsplit(address).path for address in opened] == [home]
    assert opened[0] in capsys.readouterr().out.split()


@pytest.mark.parametrize(("options", "hosts"), [([], ["127.0.0.1"]), (["--share"], ["0.0.0.0", "127.0.0.1"])])
def test_the_command_listens_beyond_this_computer_only_with_share(site, tmp_path, monkeypatch, capsys, options, hosts):
    asked, listen = [], share.listen

    def on_loopback(host, _port):
        asked.append(host)
        return listen("127.0.0.1", [0])

    def ctrl_c(_address):
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(share, "listen", on_loopback)
    monkeypatch.setattr(share, "network_addresses", lambda: ["192.0.2.1"])
    monkeypatch.setattr(serve_command.webbrowser, "open", ctrl_c)
    monkeypatch.setattr(serve_command.signal, "signal", lambda *_: None)
    monkeypatch.setattr("transfo.publish.site.is_current", lambda _folder: True)
    assert main(["site", "serve", "--out", str(site), *options]) == 0
    said = capsys.readouterr().out
    assert asked == hosts
    assert ["http://192.0.2.1:" in said, "█" in said, (tmp_path / "transfo-results").exists()] == [bool(options)] * 3


def report_tab(server, **chosen):
    view = desk(server, view=desk(server)["view"], action="tab", values={"to": "report"})
    return desk(server, view=view["view"], action="class-lesson", values=chosen) if chosen else view


def upload(name, content):
    return [{"name": name, "base64": b64encode(content).decode()}]


def test_a_file_dropped_on_the_desk_is_there_after_a_restart_and_so_is_the_desks_address(site, tmp_path):
    with running_site(site, results=tmp_path / "results") as server:
        files = upload("ala.json", work("Ala")[0]) + upload("notes.txt", b"private")
        desk(server, view=report_tab(server)["view"], action="add", values={"files": files})
    with running_site(site, results=tmp_path / "results") as restarted:
        assert "1 student, 1 table" in report_tab(restarted)["html"]
        assert (restarted.dashboard_url, len(arrived(restarted))) == (server.dashboard_url, 1)


def test_the_count_beside_the_code_is_of_the_class_that_is_set(server):
    receipt = Receipt()
    send(server, table(student("Ala", before="+"), receipt=receipt, group="2B"), receipt)
    server.inbox.set_lesson(Assignment("assets", "en", "2C"))
    view = report_tab(server, to="assets/2B")
    assert "1 student, 1 table" in view["html"]
    joining = desk(server, view=view["view"], action="tab", values={"to": "joining"})["html"]
    assert "2C" in joining and "Nothing has been handed in yet." in joining


def test_an_arrival_is_the_only_file_that_is_read_and_marked(server, monkeypatch):
    for name in ("Ala", "Ola", "Ela"):
        send(server, *work(name))
    view, done = report_tab(server), []
    for module, name in ((collecting, "read_results"), (report, "mark_student")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, real=real: done.append(real.__name__) or real(*given))
    send(server, *work("Ula"))
    assert "4 students" in desk(server, view=view["view"], action="look", timed=True)["html"]
    assert done == ["read_results", "mark_student"]


@pytest.mark.parametrize(("action", "field"), [("add", "files"), ("class-list", "list")])
def test_a_workbook_serves_as_the_class_list_on_the_desk_and_in_the_command(server, tmp_path, capsys, action, field):
    book = Workbook()
    for row in (["Name", "Born"], ["Ala", "2010-01-02"], ["Żaneta", "2010-03-04"]):
        book.active.append(row)
    book.save(tmp_path / "2b.xlsx")
    send(server, *work("Ala"))
    values = {field: upload("2b.xlsx", (tmp_path / "2b.xlsx").read_bytes())}
    assert "Żaneta" in desk(server, view=report_tab(server)["view"], action=action, values=values)["html"]
    assert server.inbox.class_lists == {"": "Ala\nŻaneta"}
    assert main(["report", str(server.inbox.folder), "--out", str(tmp_path / "out"), "--lang", "en"]) == 0
    assert "Not handed in: Żaneta" in capsys.readouterr().out


def test_damaged_settings_are_put_aside_and_newer_ones_are_left_alone(site, tmp_path):
    saved = tmp_path / "results" / ".transfo" / "desk.json"
    saved.parent.mkdir(parents=True)
    saved.write_text('{"format": "transfo-desk", "version": 99}')
    with pytest.raises(UserError, match="newer"), running_site(site, results=tmp_path / "results"):
        pass
    saved.write_text('{"format": "transfo-de')
    with running_site(site, results=tmp_path / "results") as server:
        assert "have been put aside" in desk(server)["html"]
    assert [path.read_text() for path in saved.parent.glob("desk-damaged-*")] == ['{"format": "transfo-de']


def test_a_hand_in_that_is_far_too_large_hears_its_refusal(server):
    assert [send(server, b" " * size * SIZE_LIMIT, Receipt()) for size in (2, 20)] == [400, 400]


def test_typed_words_reach_the_debrief_only_once_the_teacher_has_passed_them(server):
    question = question_from_data({"id": "own", "kind": "text", "text": "Who pays?", "accepted": ["tenant"]})
    for name in ("Ala", "Ola"):
        content, receipt = work(name)
        seat = SeatSummary(name, 0, 0, 0, 0, False)
        meetings = (MeetingAnswer(0, mark(draw(question, "en"), "Zenobia")),)
        game = PlayedGame("transfo", "1", 1, True, [seat], [])
        results = replace(read_results(content), game=game, meetings=meetings, questions=(question,))
        assert send(server, results.to_json().encode(), receipt) == 200
    view = report_tab(server)
    assert "Who pays?" in view["html"] and "Zenobia" not in view["html"]
    view = desk(server, view=view["view"], action="view", values={"to": "teacher"})
    assert "Zenobia" in view["html"]
    view = desk(server, view=view["view"], action="pass", values={"words": "Zenobia", "on": True})
    assert "Zenobia" in desk(server, view=view["view"], action="view", values={"to": "debrief"})["html"]
