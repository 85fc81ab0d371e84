"""Duplicate, late and racing commands, and phones that stop listening, over real sockets."""

import json
import socket

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from kayfabe.web.live.watchers import BACKLOG
from tests.support.show import BRICK, IVY, LUNA, Night


def three_way(server):
    night = Night().match(LUNA, BRICK, IVY, winner=LUNA)
    room = server.seed(night.entries)
    watching = [who for who in (LUNA, BRICK, IVY) if who != night.state.match.control]
    return room, {who: room.seat(night.seat(who)) for who in watching}


def momentum(room):
    return {who: each.momentum for who, each in room.table().state.wrestlers.items()}


def test_two_interrupts_at_once_charge_one_player(server):
    room, players = three_way(server)
    before = momentum(room)
    phones = {who: (each.watch("play"), each.offer("move", "interrupt")["id"]) for who, each in players.items()}
    for phone, _ in phones.values():
        phone.drain()
    for phone, offer in phones.values():
        phone.send(id="same", offer=offer)
    answers = {who: phone.until("ack", "refused") for who, (phone, _) in phones.items()}
    (winner,) = (who for who in answers if "ack" in answers[who])
    (loser,) = answers.keys() - {winner}
    assert "not charged" in answers[loser]["reason"]
    assert momentum(room) == before | {winner: before[winner] - 1}


def test_one_command_from_many_devices_counts_once(server):
    room, players = three_way(server)
    player = next(iter(players.values()))
    devices, before = [player.watch("play") for _ in range(4)], room.table().seq
    say = {"id": "once", "offer": player.offer("say")["id"], "args": {"line": "You can't see straight!"}}
    for device in devices * 3:
        device.send(**say)
    player.ok("POST", "/commands", **say)
    assert [device.until("ack", "refused") for device in devices * 3] == [{"ack": "once"}] * 12
    assert room.table().seq == before + 1


def test_a_late_command_lands_on_nothing_else(server):
    room, players = three_way(server)
    (_, early), (_, late) = players.items()
    phone, stale = late.watch("play"), late.offer("move", "interrupt")["id"]
    first = {"id": "first", "offer": early.offer("move", "interrupt")["id"]}
    early.ok("POST", "/commands", **first)
    undo = room.creative.offer("undo")["id"]
    room.creative.ok("POST", "/commands", offer=undo)
    before = room.table().seq
    # What was undone stays undone when a phone that never heard its answer sends it again.
    assert early.ok("POST", "/commands", **first)["repeat"]
    assert room.creative.call("POST", "/commands", offer=undo).status_code == 409
    room.creative.do("declare", winner=LUNA, method="pinfall")
    phone.send(id="late", offer=stale)
    assert phone.until("ack", "refused")["refused"] == "late"
    assert room.table().seq == before + 1


def stalled_phone(client):
    """It asks for the live view, and then never reads a byte."""
    port = client.room.server.port
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/api/rooms/{client.room.code}/live"))
    request = protocol.connect()
    request.headers.update(client.headers)
    protocol.send_request(request)
    raw = socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    raw.connect(("127.0.0.1", port))
    raw.sendall(b"".join(protocol.data_to_send()))
    return raw


def test_a_stalled_phone_holds_up_nobody_and_is_dropped(server):
    night = Night().match(LUNA, BRICK, winner=LUNA)
    for _ in range(100):
        night.do("say", line="獣" * 190)  # A long log makes every update a large one.
    room = server.seed(night.entries)
    luna, brick = (room.seat(night.seat(who)) for who in (LUNA, BRICK))
    healthy, say = brick.watch(), brick.offer("say")["id"]

    def connected():
        return next(each["connected"] for each in room.creative.ok("GET")["players"] if each["id"] == luna.player)

    with stalled_phone(luna) as raw:
        while not connected():
            healthy.drain()
        sent = 0
        while connected():
            healthy.send(id=f"say {sent}", offer=say, args={"line": "獣" * 190})
            while "ack" not in (frame := healthy.next()):
                sent += len(json.dumps(frame, ensure_ascii=False).encode())
            assert sent < 32 * BACKLOG, "The stalled phone's queue has no bound."
        assert sent > BACKLOG
        raw.settimeout(30)
        while raw.recv(2**20):  # What was on its way, and then the end.
            pass
    assert luna.watch().next()["log"][-1] == brick.view()["log"][-1]


@pytest.mark.parametrize("screen", ["seats", None])
def test_too_large_a_message_is_refused_by_its_id(server, screen):
    creative = server.seed().creative
    phone, huge = creative.watch(screen), {"id": "huge", "offer": "add_player", "args": {"name": "獣" * 90_000}}
    phone.send(**huge)
    assert phone.until("refused") == {"refused": "huge", "reason": "That is too large for this server to accept."}
    assert creative.call("POST", "/commands", **huge).status_code == 413
    phone.send(id="next", offer="add_player", args={"name": "Ana"})
    assert phone.until("ack", "refused") == {"ack": "next"}
