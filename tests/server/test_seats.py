import pytest
from websockets.exceptions import InvalidStatus

from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from tests.support.server import Client, Room


def test_founding_gives_creatives_seat_and_the_front_page_lists_only_mine(server):
    server.seed(Table.new("Somebody Else's"))
    response = server.http.post("/api/rooms", json={"name": "<b>獣神</b>"})
    cookie, *flags = response.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax"} <= set(flags) and "secure" not in flags
    answer = response.json()
    assert "office" in Client(Room(server, answer["code"]), answer["token"]).view()["view"]
    front = server.http.get("/", headers={"cookie": f"kayfabe_{answer['code']}={answer['token']}"}).text
    assert "&lt;b&gt;獣神" in front and "Somebody" not in front
    assert answer["code"] not in server.http.get("/", headers={"cookie": cookie}).text
    stored = b"".join(path.read_bytes() for path in server.data.rglob(f"{answer['code']}.sqlite3*"))
    assert answer["token"].encode() not in stored and answer["token"] not in server.output


def test_a_claim_opens_nothing_until_it_is_approved(server):
    room = server.seed()
    ana = room.join("Ana")
    phone = Client(room, room.spectator.ok("POST", "/claims", player=ana.player)["token"])
    door = phone.watch("waiting")
    assert phone.get("play").status_code == 403
    assert ana.ok("GET")["claims"] == []
    (claim,) = room.creative.ok("GET")["claims"]
    assert [each.call("POST", f"/claims/{claim['id']}").status_code for each in (ana, phone)] == [403, 403]
    room.creative.ok("POST", f"/claims/{claim['id']}")
    assert door.until("go") == {"go": f"/r/{room.code}"}
    assert phone.get("play").status_code == ana.get("play").status_code == 200


def test_removing_revokes_and_locking_keeps_them_out(server):
    room = server.seed()
    ana = room.join("Ana")
    screen = ana.watch("play")
    screen.drain()
    assert room.creative.ok("GET")["players"][0]["connected"]
    room.creative.ok("PUT", "/lock")
    room.creative.ok("DELETE", f"/players/{ana.player}")
    assert screen.until("go")
    assert "locked" in room.spectator.call("POST", "/players", name="Ana").json()["reason"]
    room.creative.ok("DELETE", "/lock")
    room.join("Ana")
    assert ana.call("GET", "/view").status_code == 401


def test_a_seat_is_for_one_room_and_one_role(server):
    room, other = server.seed(), server.seed()
    ana = room.join("Ana")
    assert Client(room, other.creative.token).call("PUT", "/lock").status_code == 401
    assert [each.get("creative").status_code for each in (room.spectator, ana, room.creative)] == [401, 403, 200]
    assert ana.watch("creative").next() == {"go": f"/r/{room.code}/play"}
    assert "office" not in ana.view()["view"]


def test_a_host_runs_the_room_and_sees_no_secrets(server):
    table = Table.new("Solo")
    table.do(CREATIVE, "add_player", name="Ana")
    (ana,) = table.state.players
    host = server.seed(table, founder=Seat("player", player=ana, host=True)).creative
    host.ok("PUT", "/lock")
    assert "office" not in host.view()["view"]
    assert host.get("creative").status_code == 403
    assert host.call("DELETE", f"/players/{ana}").status_code == 409


def test_replacing_links_revokes_the_old_ones(server):
    room = server.seed()
    tablet = Client(room, room.creative.ok("POST", "/links")["token"])
    for _ in range(2):
        assert room.spectator.ok("POST", "/session", token=tablet.token)["role"] == "creative"
    fresh = Client(room, room.creative.ok("DELETE", "/links")["token"])
    assert [each.call("GET").status_code for each in (tablet, room.creative, fresh)] == [401, 401, 200]


def test_another_site_cannot_write_or_listen(server):
    room = server.seed()
    headers = {**room.creative.headers, "origin": "http://other.kayfabe.test"}
    assert server.http.put(f"/api/rooms/{room.code}/lock", headers=headers).status_code == 403
    with pytest.raises(InvalidStatus):
        room.creative.watch(origin="http://other.kayfabe.test")
    assert "script-src 'self';" in server.http.get("/no/such/page").headers["content-security-policy"]


def test_the_invitation_never_says_localhost(server):
    room = server.seed()
    assert room.creative.ok("GET")["invitation"] is None
    for bad in ("localhost:8000", "http://127.0.0.1", "javascript:alert(1)", "http://show.test/path"):
        assert room.creative.call("PUT", "/address", address=bad).status_code == 400
    room.creative.ok("PUT", "/address", address="HTTPS://Show.test/")
    assert room.creative.ok("GET")["invitation"] == f"https://show.test/r/{room.code}"


def test_a_public_server_has_a_host_key_and_limits(start_server):
    limits = ("promotions=1", "guesses_per_minute=3", "commands_per_minute=2")
    server = start_server("--host-key=sésame", "--trust-proxy=127.0.0.1", *(f"--limit={each}" for each in limits))

    def found(key):
        return server.http.post(
            "/api/rooms", json={"name": "A", "host_key": key}, headers={"x-forwarded-proto": "https"}
        )

    assert "host key" in found("guess").json()["reason"]
    founded = found("sésame")
    assert "Secure" in founded.headers["set-cookie"]
    assert "full" in found("sésame").json()["reason"]
    room = Room(server, founded.json()["code"])
    assert [server.http.get("/r/BBBBB").status_code for _ in range(3)] == [404, 404, 429]
    assert [each.call("GET").status_code for each in (room.spectator, room.creative)] == [429, 200]
    assert server.http.get(f"/r/{room.code}", headers={"x-forwarded-for": "192.0.2.7"}).status_code == 200
    sent = [room.creative.call("POST", "/commands", offer="add_player", args={"name": name}) for name in "ABC"]
    assert [response.status_code for response in sent] == [200, 200, 429]


def test_a_name_is_taken_however_a_phone_spells_it(server):
    room = server.seed()
    room.join("O'Neil")
    for name in ("o’neil", " O'Neil\u202e"):
        assert room.spectator.call("POST", "/players", name=name).status_code == 409
