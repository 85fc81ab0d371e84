"""Restarts, backups, second servers and idle tables."""

import gc
import os
import subprocess
import sys
import weakref

import pytest
from litestar.testing import TestClient
from websockets.exceptions import ConnectionClosed

from kayfabe.journal import Folder
from kayfabe.web.http.config import Config, Limits
from kayfabe.web.server.app import create_app
from tests.support.faults import eventually, kayfabe
from tests.support.server import Client
from tests.support.show import BRICK, LUNA, Night


def on_the_air(server):
    room = server.seed()
    ana = room.join("Ana")
    ana.do("make_wrestler", name="Niño Dorado")
    room.creative.do("start_episode")
    return room, ana


def test_after_kill_9_the_table_is_at_the_same_choice(server):
    room, ana = on_the_air(server)
    room.creative.do("add_npw", name="Vic")
    room.creative.do("start_now", "segment", who=[ana.view()["view"]["me"]])
    promo = {"id": "promo", "offer": ana.offer("move", "cut_a_promo")["id"]}
    ana.ok("POST", "/commands", **promo)
    before = ana.view()
    assert before["view"]["show"]["roll"] and ana.offer("accept")

    server.restart()
    assert ana.ok("POST", "/commands", **promo)["repeat"]
    assert ana.view() == before
    ana.do("accept")


def test_an_episodes_end_is_backed_up_and_can_be_restored(start_server):
    room, ana = on_the_air(server := start_server())
    room.creative.do("end_episode")
    eventually(lambda: server.folder.backups(room.code))
    ended = ana.view()
    assert "already serving" in kayfabe("restore", "--data", server.data).output

    server.kill()
    server.folder.open(room.code).path.write_bytes(b"scribble" * 999)
    assert "Restored" in kayfabe("restore", "--data", server.data).output
    server.start()
    assert ana.view() == ended


def test_a_second_server_is_refused_and_a_busy_port_gets_advice(server, tmp_path):
    serve = ("serve", "--no-open", "--host", "127.0.0.1", "--port", server.port, "--data")
    second = subprocess.run(
        [sys.executable, "-m", "kayfabe", *map(str, serve), str(server.data)],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert second.returncode == 1 and "already serving" in second.stderr and str(server.port) in second.stderr
    assert f"Port {server.port} is busy" in kayfabe(*serve, tmp_path).output


def test_link_works_while_the_server_runs(server):
    room = server.seed()
    screen = room.creative.watch("creative")
    screen.drain()
    token = kayfabe("link", room.code, "--revoke", "--data", server.data).output.split("#")[-1].strip()
    assert Client(room, token).ok("GET")["role"] == "creative"
    assert screen.until("go")


def test_an_idle_table_is_put_away_and_comes_back(start_server):
    room = (server := start_server("--limit=idle_seconds=1")).seed()
    ana = room.join("Ana")
    eventually(lambda: not list(server.data.rglob("*-wal")))
    assert ana.ok("GET")["role"] == "player"


def test_an_idle_table_leaves_memory_whatever_was_looked_at(tmp_path):
    night, folder = Night().match(LUNA, BRICK, winner=LUNA), Folder(tmp_path)
    code = folder.create(night.entries)
    with folder.open(code) as journal:
        creative, luna = (journal.issue(seat) for seat in (journal.founder(), night.seat(LUNA)))
    app = create_app(Config(tmp_path, limits=Limits(idle_seconds=2)))._app
    with TestClient(app) as client:
        with client.websocket_connect(f"/r/{code}/tv/live") as tv:
            assert tv.receive_json("binary")
            room = app.state.rooms.open[code]
            kept = [weakref.ref(each) for each in (room, room.table, room.journal)]
            del room
            for token, pages in ((creative, "creative desk seats season content rules"), (luna, "play data/log")):
                for page in pages.split():
                    client.get(f"/r/{code}/{page}", headers={"authorization": f"Bearer {token}"}).raise_for_status()
            for token, name in ((creative, "creative"), (creative, "desk"), (luna, "play")):
                headers = {"authorization": f"Bearer {token}"}
                with client.websocket_connect(f"/r/{code}/{name}/live", headers=headers) as screen:
                    assert screen.receive_json("binary")
        eventually(lambda: not app.state.rooms.open)
        eventually(lambda: gc.collect() >= 0 and not any(each() for each in kept))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no gentle signal to send.")
def test_stopping_the_server_sends_no_phone_away_and_leaves_one_whole_file(start_server):
    room, ana = on_the_air(server := start_server())
    screen = ana.watch("play")
    screen.drain()
    server.process.terminate()
    with pytest.raises(ConnectionClosed):
        screen.until("go")
    server.process.wait(60)
    assert [file.name for file in (server.data / "promotions").iterdir()] == [f"{room.code}.sqlite3"]


def test_what_a_kill_left_half_made_is_cleared_away(tmp_path):
    left = ["backups/BCDFG/1-episode-1.partial", "new-old/draft.sqlite3"]
    others = ["backups/BCDFG/1-episode-1.sqlite3", "new-importing/draft.sqlite3", "new-ideas/notes.txt"]
    for name in left + others:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    for name in ("new-old", "new-ideas"):
        os.utime(tmp_path / name, (10**9, 10**9))
    with Folder(tmp_path).serving():
        assert [name for name in left + others if (tmp_path / name).exists()] == others
