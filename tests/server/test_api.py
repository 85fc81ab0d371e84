from concurrent.futures import ThreadPoolExecutor

import pytest

from kayfabe.web.live.watchers import BACKLOG, Watcher

ANA = {"id": "1", "offer": "add_player", "args": {"name": "Ana"}}


def test_the_api_describes_itself(server):
    document = server.http.get("/openapi.json").json()
    assert {"/api/rooms", "/api/rooms/{code}/view", "/api/rooms/{code}/commands"} <= document["paths"].keys()


def test_an_update_comes_before_its_ack_and_a_repeat_changes_nothing(server):
    room = server.seed()
    socket, other = room.creative.watch(), room.spectator.watch()
    assert socket.next().keys() == {"view", "offers", "log"}
    other.drain()
    socket.send(**ANA)
    assert ["view" in socket.next(), socket.next()] == [True, {"ack": "1"}]
    socket.send(**ANA)
    assert socket.next() == {"ack": "1"}
    assert len(other.drain()) == 1
    other.send(**ANA)
    assert other.next()["refused"] == "1"


def test_racing_duplicates_count_once(server):
    room = server.seed()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: room.creative.ok("POST", "/commands", **ANA), range(4)))
    assert sorted(answer["repeat"] for answer in answers) == [False, True, True, True]
    assert len(room.table().state.players) == 1


def test_prep_sends_players_nothing(server):
    room = server.seed()
    ana = room.join("Ana")
    sockets = [ana.watch("play"), ana.watch(), room.spectator.watch()]
    creative = room.creative.watch()
    for socket in (creative, *sockets):
        socket.drain()
    room.creative.do("add_npw", name="Mystery Partner", hidden=True)
    assert room.table().entries[-1].kind == "prep"
    assert "Mystery Partner" in str(creative.drain())
    assert [socket.drain() for socket in sockets] == [[], [], []]


BAD = [b"", b"{", b"[]", b"\xff", b'{"offer": 1}', b'{"offer": "nope"}', b'{"offer": "\\ud800"}', b'{"offer": "\xff"}']
BAD += [b'{"offer": "add_player", "args": {"name": []}}', b'{"offer": "x", "args": {"a": ' + b"[" * 50_000]


def test_bad_input_is_refused_with_a_reason(server):
    room = server.seed()
    socket = room.creative.watch()
    socket.drain()
    for body in [*BAD, b" " * 300_000]:
        response = server.http.post(f"/api/rooms/{room.code}/commands", content=body, headers=room.creative.headers)
        assert response.is_client_error and response.json()["reason"], body[:50]
    for body in BAD:
        socket.connection.send(body)
        assert socket.next()["reason"], body[:50]
    assert room.table().seq == 1


@pytest.mark.parametrize("path", ["/api/rooms/%00", "/static/..%2fapp.py", "/r/BBBBB/play", "/nope", "/r?code=%ff"])
def test_a_wrong_address_is_not_found(server, path):
    assert server.http.get(path, headers={"accept": "text/html"}).status_code == 404


def test_static_files_are_zipped_and_cached(server):
    first = server.http.get("/static/bundle/site.css")
    assert (first.headers["content-encoding"], first.headers["cache-control"]) == ("gzip", "no-cache")
    assert server.http.get(first.url, headers={"if-none-match": first.headers["etag"]}).status_code == 304
    assert (
        "immutable"
        in server.http.get(f"/static/bundle/site.css?v={first.headers['etag'][3:-1]}").headers["cache-control"]
    )


def test_a_stalled_socket_is_dropped_at_a_bounded_backlog():
    watcher = Watcher(None)
    for _ in range(BACKLOG // 100):
        watcher.send({"notice": "x" * 1000})
    assert watcher.dropped
    assert sum(map(len, watcher._queue)) < BACKLOG + 2000


def test_a_request_with_no_body_takes_the_defaults_or_is_told_what_is_missing(server):
    assert server.http.post("/api/hosted").json()["role"] == "host"
    refused = server.http.post("/api/rooms")
    assert refused.status_code == 400 and "missing required field `name`" in refused.json()["reason"]
    room = server.seed()
    assert room.creative.call("POST", "/packs").status_code == 400
