"""The live class's server: what it keeps, and whom it keeps out."""

import gzip
import json
import re
import socket
import sqlite3
from html import unescape
from http.client import HTTPConnection
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

import gamescore as gs
from gamescore import lesson
from gamescore.activities.results.box import ClassResults
from gamescore.activities.table.seating import Seating
from gamescore.classroom import door, messages
from gamescore.classroom.tables import SharedTable
from gamescore.cli import main
from gamescore.engine import GameError
from gamescore.hosts.inert import inert
from gamescore.work import file
from tests.live.school import Line, back, pupil, teacher
from tests.work.test_file import spoilt


def verdict(text, count=1, id="a1", lesson="cards"):
    version = {"kind": "verdict", "fields": {"text": text}, "rank": count, "seen": {id: count}}
    return {
        "gamescore": "work",
        "format": 1,
        "lesson": lesson,
        "ids": [id],
        "entries": {"verdict": [version]},
    }


def text_in(work):
    return work["entries"]["verdict"][0]["fields"]["text"]


def fetched(server, path, **headers):
    asking = HTTPConnection("127.0.0.1", server.port, timeout=60)
    asking.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    answer = asking.getresponse()
    return SimpleNamespace(status=answer.status, headers=answer.headers, body=answer.read())


@pytest.mark.parametrize(
    ("wanted", "language"),
    [("de-DE,fi-FI;q=0.8,en;q=0.5", "fi"), ("fil, EN", "en"), ("ro", "en"), ("", "en")],
)
def test_the_door_speaks_the_first_of_the_browsers_languages_that_the_class_has(wanted, language):
    assert door.language_for(wanted, ["en", "fi"]) == language


def moves_in(frame):
    return [unescape(move) for move in re.findall('data-move="([^"]*)"', frame["html"])]


def test_all_that_was_acknowledged_outlasts_a_kill_and_the_class_reopens_as_it_was(servers):
    server = servers[0]
    ana, desk = pupil(server, "cards", "Ana"), teacher(server, "cards")
    desk.say("lift", on=True).say("groups", whole=False)
    before = ana.until("frame", lambda m: moves_in(m["frame"]))["frame"]
    ana.say("table", event={"do": "move", "value": moves_in(before)[0], "stamp": before["stamp"]})
    after = ana.until("frame", lambda m: moves_in(m["frame"]))["frame"]
    for n in range(1, 200):
        ana.say("work", n=n, work=verdict(f"word {n}", n))
    acknowledged = ana.until("ack", lambda m: m["n"] >= 50)["n"]
    server.kill()
    servers.append(server := server.again())
    assert (server.code, server.key) == (servers[0].code, servers[0].key)
    ana = back(server, "cards", ana.token)
    assert int(text_in(ana.until("ready")["work"]).split()[1]) >= acknowledged
    assert ana.until("frame")["frame"]["html"] == after["html"]
    assert ana.until("news")["lifted"]
    assert teacher(server, "cards").until("hand_in")["name"] == "Ana"


def test_a_pupil_gets_a_partner_schools_results_apart_from_their_own_schools(server):
    schools = {"Ana": "", "Ben": "", "Cem": "İzmir", "Dan": "izmir"}
    lines = [pupil(server, "cards", name, school=school) for name, school in schools.items()]
    for wins, line in enumerate(lines, 1):
        box = ClassResults("", {1: 1}, [1], "game", "won", {"Won": 1, "Lost": 0}, (0, 1), {}, False)
        box.counters.add("Won", wins)
        work = verdict("", id=f"w{wins}")
        version = work["entries"]["verdict"][0] | {"kind": "results", "fields": box.save()}
        line.say("work", n=1, work=work | {"entries": {"results": [version]}}).until("ack")
    teacher(server, "cards").say("lift", on=True)
    pools = [line.until("news", lambda m: m["lifted"])["pool"]["results"] for line in lines]
    ana, _, cem, _ = ({each.get("school"): each["times"] for each in pool} for pool in pools)
    assert ana == {None: 2, "İzmir": 7} and cem == {None: 4, "The teacher's class": 3}


def test_a_pupil_reaches_no_one_elses_work_and_none_of_the_teachers_powers(server):
    ana, ben = pupil(server, "cards", "Ana"), pupil(server, "cards", "ana")
    ana.say("work", n=1, work=verdict("Ana's own")).until("ack")
    ben.say("work", n=1, device=1, work=verdict("Overwritten", 9)).until("ack")
    for action, shape in messages.ALLOWED["teacher"].items():
        if action not in messages.ALLOWED["pupil"]:
            ben.say(action, **{name: kind(1) for name, kind in shape.items()}).until("refused")
    assert "Ana's own" not in json.dumps(ben.heard)
    desk = teacher(server, "cards")
    works = [desk.until("hand_in") for _ in range(2)]
    assert [(each["name"], text_in(each["work"])) for each in works] == [
        ("Ana", "Ana's own"),
        ("ana 2", "Overwritten"),
    ]
    for hello in (
        {"do": "teach", "key": ana.token},
        {"do": "teach", "key": ""},
        {"do": "resume", "token": server.key},
    ):
        stranger = Line(server).say(**hello, lesson="cards")
        assert stranger.until("refused")["final"] and "Ana" not in json.dumps(stranger.heard)
    assert Line(server).say("work", n=1, work=verdict("x")).until("refused")["final"]


def test_nobody_moves_for_another_seat_and_the_computer_takes_over(server):
    lines = [pupil(server, "cards", name) for name in "ABCD"]
    lines[0].say("sit", table=0)
    number = lines[0].until("news", lambda m: m["table"])["table"]
    for line in lines[1:]:
        line.say("sit", table=number)
    frames = [line.until("frame")["frame"] for line in lines]
    (turn,) = [n for n, frame in enumerate(frames) if moves_in(frame)]
    other, stamp = lines[turn - 1], frames[turn - 1]["stamp"]
    for action in ("undo", "hint", "new", "move"):
        other.say("table", event={"do": action, "value": moves_in(frames[turn])[0], "stamp": stamp})
    other.say("replace", seat=0).say("replace", seat=1)  # they are connected, so this does nothing
    frame = other.until("frame", lambda m: "Wait for your turn" in m["frame"]["html"])["frame"]
    assert 'data-played="0"' in frame["html"]
    other.say("work", n=1, work=verdict("")).until("ack")
    lines[turn].socket.close()
    ((seat, name),) = other.until("news", lambda m: m["absent"])["absent"]
    assert name == "ABCD"[turn]
    other.say("replace", seat=seat).until(
        "frame", lambda m: 'data-played="1"' in m["frame"]["html"]
    )


def test_the_teacher_pauses_renames_removes_closes_the_door_and_deletes(server):
    ana, ben, desk = (
        pupil(server, "cards", ""),
        pupil(server, "cards", "Ben"),
        teacher(server, "cards"),
    )
    assert len(ana.heard[0]["name"].split()) == 2
    ben.say("work", n=1, work=verdict("Ben's words")).until("ack")
    ana.say("work", n=1, work=verdict("Ana's words", id="b2")).until("ack")
    desk.say("pause", device=1, on=True).say("rename", device=1, name="Ana").say("door", on=False)
    assert ana.until("news", lambda m: m["paused"] and m["name"] == "Ana")
    ana.say("sit", table=0).say("work", n=2, work=verdict("Ana's words.", 2, "b2")).until("ack")
    late = Line(server).say("join", code=server.code, name="", school="", lesson="cards")
    assert "closed the door" in late.until("refused")["cause"]
    desk.say("remove", device=2)
    assert ben.until("gone") and back(server, "cards", ben.token).until("gone")
    assert desk.until("news", lambda m: len(m["devices"]) == 1)["tables"] == []
    desk.say("delete")
    assert ana.until("gone") and server.process.wait(60) == 0
    assert not [p for p in server.folder.glob("class.*") if b"s words" in p.read_bytes()]
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", server.port), 5)


def test_a_work_that_has_joined_twice_counts_once_in_the_pool(server):
    box = lesson.class_results(
        "?", outcomes={"Won": 1, "Lost": 0}, model=[0], example=[0], id="results"
    )
    box._receive({"do": "more", "value": "Won"})
    work = file.as_data(box._activity.workbook.work._replace(lesson="cards"))
    ana, again, ben = (pupil(server, "cards", name) for name in ("Ana", "Ana", "Ben"))
    for line in (ana, again):
        line.say("work", n=1, work=work).until("ack")
    assert ben.until("news")["pool"] == {}
    teacher(server, "cards").say("lift", on=True)
    pools = [line.until("news", lambda m: m["lifted"])["pool"]["results"] for line in (again, ben)]
    assert [[(each["value"], each["times"]) for each in pool] for pool in pools] == [[], [(1, 1)]]


def test_it_serves_its_own_files_alone_packed_and_once(server):
    (server.folder / "pages/pupil/marks.txt").write_text("private")
    first = fetched(server, "/assets/python.js", Accept_Encoding="gzip")
    assert gzip.decompress(first.body) == fetched(server, "/assets/python.js").body
    assert fetched(server, "/assets/python.js", If_None_Match=first.headers["ETag"]).status == 304
    outside = (
        "marks.txt",
        "../teacher/cards.html",
        "%2e%2e/%2e%2e/class.sqlite",
        ".gamescore-site.json",
    )
    assert {fetched(server, f"/{path}").status for path in outside} == {404}

    address = urlsplit(server.teacher)
    for path in ("", "cards.html", "?key=wrong", "cards.html?key=%ff"):
        assert fetched(server, address.path + path).status in (400, 403)
    sent = fetched(server, f"{address.path}?{address.query}")
    cookie = sent.headers["Set-Cookie"]
    assert server.key not in sent.headers["Location"] and "HttpOnly" in cookie
    page = fetched(server, address.path + "cards.html", Cookie=cookie.split(";")[0])
    assert b"Teacher" in page.body and server.key.encode() not in page.body


def test_another_sites_page_cannot_open_a_line(server):
    with pytest.raises(InvalidStatus, match="403"):
        Line(server, origin="http://elsewhere.test")
    Line(server, origin=f"http://127.0.0.1:{server.port}").socket.close()


def test_wrong_codes_are_slowed_and_the_class_still_gets_in(server):
    ana = pupil(server, "cards", "Ana")
    for _ in range(10):
        wrong = Line(server).say("join", code="WRONG1", name="", school="", lesson="")
        assert "No class has that code" in wrong.until("refused")["cause"]
        with pytest.raises(ConnectionClosed):  # one guess to a line
            wrong.until("welcome")
    late = Line(server).say(
        "join", code=f" {server.code.lower()}", name="Ben", school="", lesson=""
    )
    with pytest.raises(TimeoutError):
        late.socket.recv(0.5)
    assert back(server, "cards", ana.token).until("ready") and late.until("welcome")


def test_size_rate_and_number_have_limits(server):
    with pytest.raises(ConnectionClosed, match="too big"):
        pupil(server, "cards", "A").say(
            "work", n=1, work=verdict("x" * messages.LARGEST_MESSAGE)
        ).until("ack")
    full = pupil(server, "cards", "B")
    for n in range(3):
        full.say("work", n=n, work=verdict("x" * 900_000, id=f"w{n}"))
    assert "too large" in full.until("refused")["cause"]
    fast = pupil(server, "cards", "C")
    with pytest.raises(ConnectionClosed):
        for _ in range(100 * messages.BURST):
            fast.say("begin")
        fast.until("ack")
    assert "too fast" in fast.until("refused")["cause"]
    tabs = [back(server, "cards", fast.token) for _ in range(messages.MOST_LINES + 1)]
    assert "too many tabs" in tabs[0].until("refused")["cause"]
    for _ in range(messages.MOST_DEVICES - 3):
        Line(server).say("join", code=server.code, name="", school="", lesson="").until("welcome")
    over = Line(server).say("join", code=server.code, name="", school="", lesson="")
    assert "full" in over.until("refused")["cause"]


def test_a_second_server_and_a_newer_database_are_refused_by_name(server, capsys):
    command = ["class", "--host", "127.0.0.1", "--port", "0", "--folder", str(server.folder)]
    assert main(command) == 1 and "open already" in capsys.readouterr().err
    server.process.kill()
    server.process.wait(60)
    sql = sqlite3.connect(server.folder / "class.sqlite")
    sql.execute("PRAGMA user_version = 2")
    sql.close()
    assert main(command) == 1 and "newer gamescore" in capsys.readouterr().err


@settings(max_examples=400)
@given(st.data())
def test_the_parser_gives_exactly_the_fields_or_raises_game_error(data):
    role = data.draw(st.sampled_from(list(messages.ALLOWED)))
    action, shape = data.draw(
        st.sampled_from([m for r in messages.ALLOWED.values() for m in r.items()])
    )
    message = {"do": action} | {name: kind() for name, kind in shape.items()}
    text = data.draw(st.binary(max_size=9) | st.just(json.dumps(spoilt(data.draw, message))))
    try:
        action, fields = messages.parsed(text, role)
    except GameError:
        return
    assert {name: type(value) for name, value in fields.items()} == messages.ALLOWED[role][action]


SHARED = [kind() for kind in gs.GAMES.values() if kind().players > 1]


@pytest.mark.parametrize("game", SHARED, ids=lambda game: game.name)
def test_every_game_is_shared_and_jupyterlabs_filter_spoils_no_screen(game):
    table, rng = SharedTable(1, Seating(game, 1, 0, "random", ())), Random(0)
    table.devices = [1, 2]
    table.begin(["<Ana>", "Ben"])
    for _ in range(30):
        table.room.tick()
        for seat in (0, 1, None):
            html = table.frame(seat)["html"]
            assert "went wrong" not in html and str(table.room.match.seed) not in html
            assert inert(html).lower() == html.lower()
            offered = re.findall('data-(move)="([^"]*)"', html) or re.findall(
                'data-(pick)="([^"]*)"', html
            )
            if seat is not None and offered:
                action, value = rng.choice(offered)
                table.screen(seat).handle({"do": action, "value": unescape(value)})
    assert {state.turn for state in table.room.match.states} >= {0, 1}
    again = SharedTable.opened(1, table.usual, json.loads(json.dumps(table.save())))
    assert again.room.match.moves == table.room.match.moves


def test_jupyterlab_takes_no_script_from_a_class():
    sent = """<p onclick="a()">x</p><script>b()</script><a href="javascript:c()">y</a>
    <svg/onload=d()><img src="http://elsewhere.test/e" onerror="f()">
    <button data-commandlinker-command="g">"""
    assert not re.search("<script|<a |on[a-z]+=|src|commandlinker", inert(sent))


def test_addresses_come_from_the_interfaces_with_the_schools_first(monkeypatch):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.9", "eth0": "10.0.0.2"}
    found = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in own.items()}
    monkeypatch.setattr(door.psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(
        door.psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "eth0") for n in own}
    )
    assert door.addresses(door.EVERYWHERE) == ["192.168.1.9", "172.17.0.1"]
    assert door.addresses("127.0.0.1") == ["127.0.0.1"]
