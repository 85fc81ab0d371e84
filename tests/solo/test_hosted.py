"""Solo and hosted tables and the demo, through the server."""

import json
import re
import subprocess
import sys
from random import Random

import pytest

from kayfabe.bots import hosted
from kayfabe.engine.model.seats import SPECTATOR
from kayfabe.engine.show import ladder
from kayfabe.engine.table import Table
from kayfabe.journal import Folder
from kayfabe.rules.book import rulebook
from tests.support.server import Client, Room


def found(server, path, **body):
    response = server.http.post(f"/api/{path}", json=body)
    assert response.status_code == 201, response.text
    answer = response.json()
    return Client(Room(server, answer["code"]), answer["token"], answer["player"]), answer


def until_my_turn(host, socket):
    while not (mine := [each for each in host.view()["offers"] if _is_asked(each)]):
        socket.next()
    return mine[0]


def _is_asked(offer):
    answers = offer["action"] in ("carry_on", "start_episode") or (
        offer.get("urgent") and offer["action"] != "ask_heat"
    )
    return answers and not offer.get("why_not")


@pytest.mark.parametrize("gimmick", ["", *rulebook(()).gimmicks])
def test_every_gimmick_starts_at_the_foot_of_the_ladder(gimmick):
    entries, host = hosted.solo(Random(gimmick), "Ana", gimmick=gimmick, role="heel")
    table = Table(entries)
    view = table.view(host)
    me, roster = view.show.wrestlers[view.me], view.show.wrestlers.values()
    assert (me.role, me.gimmick) == ("heel", gimmick or me.gimmick)
    assert (sum(each.bot for each in roster), len(roster)) == (4, 16)
    assert [len(title.holders) for title in view.show.titles.values()] == [1, 1, 2]
    assert any(offer.enabled and offer.urgent for offer in table.offers(host, "moves", "show"))
    if view.show.episode.phase == "live":
        opener = next(plan for plan in table.state.office.card if plan.kind == "match")
        assert me.id in opener.cast and (len(opener.cast), opener.stipulations, opener.stakes) == (2, (), ())
        assert ladder.rank(table.state, me.id) > 12


@pytest.mark.parametrize(
    ("body", "reason"),
    [({"gimmick": "wizard"}, "no such Gimmick"), ({"role": "both"}, "Role"), ({"name": "x" * 999}, "Ring name")],
)
def test_a_bad_wish_is_named_and_founds_nothing(server, body, reason):
    before = server.folder.codes()
    response = server.http.post("/api/solo", json=body)
    assert response.status_code in (400, 409)
    assert reason in response.json()["reason"]
    assert server.folder.codes() == before


def test_the_host_hears_no_secret_and_the_show_survives_a_restart(start_server):
    server = start_server()
    host, answer = found(server, "solo", name="Juniper Riot", gimmick="veteran")
    assert (answer["role"], answer["go"]) == ("host", f"/r/{answer['code']}/play")
    host.ok("PUT", "/bots/pace", pace=0)
    heard = host.ok("GET", "/commentary")
    server.restart()
    assert host.ok("GET", "/commentary") == heard

    socket, wire = host.watch(), [host.watch("play"), host.watch()]
    while not ((match := host.room.table().state.match) and "juniper_riot" in match.wrestlers):
        offer = until_my_turn(host, socket)
        if not ((match := host.room.table().state.match) and "juniper_riot" in match.wrestlers):
            host.call("POST", "/commands", offer=offer["id"])
    host.do("pause_bots")
    office = host.room.table().state.office
    everything = json.dumps([each.drain() for each in wire]) + json.dumps(host.view())
    secrets = [str(plan.slot.luck) for plan in office.card] + list(office.heard)
    assert len(secrets) > 2
    assert not [text for text in secrets if json.dumps(text)[1:-1] in everything]
    assert not re.search(r'"(office|booked|finishes|card)":', everything)
    assert {host.get(screen).status_code for screen in ("creative", "desk")} == {403}


def test_only_the_host_sets_the_pace_skips_or_signs_bots(server):
    host, _ = found(server, "hosted", player="Ana", promotion="Garage Pro")
    ben = host.room.join("Ben")
    for method, path, body in (("PUT", "/bots/pace", {"pace": 2}), ("POST", "/bots/skip", {}), ("POST", "/bots", {})):
        assert ben.call(method, path, **body).status_code == 403
        assert host.room.spectator.call(method, path, **body).status_code == 401
        host.ok(method, path, **body)
    assert host.call("PUT", "/bots/pace", pace=-1).status_code == 400
    assert [each.bot for each in host.room.table().state.wrestlers.values()] == [True]
    assert host.screen("play")["screen"]["host"]["pace"] == 2
    assert ben.screen("play")["screen"]["host"] is None


def test_founding_keeps_to_the_host_key_and_the_promotion_limit(start_server):
    server = start_server("--host-key", "turnbuckle", "--limit", "promotions=1")
    for path in ("solo", "hosted", "demo"):
        assert "host key" in server.http.post(f"/api/{path}", json={}).json()["reason"]
    creative, answer = found(server, "demo", host_key="turnbuckle")
    assert answer["go"].endswith("/season")
    assert "Sterling Vandermere" in creative.get("season").text
    for path in ("solo", "hosted", "demo"):
        assert "full" in server.http.post(f"/api/{path}", json={"host_key": "turnbuckle"}).json()["reason"]


def test_kayfabe_demo_adds_six_episodes_and_says_how_to_open_them(tmp_path):
    command = [sys.executable, "-m", "kayfabe", "demo", "--data", str(tmp_path)]
    printed = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    code, token = re.search(r"/r/(\w+)/key#(\S+)", printed).groups()
    assert str(tmp_path) in printed
    with Folder(tmp_path).open(code) as journal:
        table, seat = journal.table(), journal.key(token).seat
    show, desk = table.view(SPECTATOR).show, table.view(seat)
    assert (show.episode.number, show.episode.phase, show.promotion.auto_creative) == (6, "between", False)
    assert len(show.titles) == 2
    assert desk.office.storylines
    assert sum(plan.kind == "match" for plan in desk.card) >= 2


def test_a_host_downloads_the_promotion_unless_it_would_spoil_a_show_for_others(server):
    def offered(host):
        return host.screen("play")["screen"]["host"]["why_no_export"] is None

    alone, _ = found(server, "solo", player="Ana")
    export = alone.call("GET", "/export").content
    seated = server.http.post("/api/imports", content=export).json()
    copy = Client(Room(server, seated["code"]), seated["token"])
    assert offered(alone) and offered(copy)

    guest = alone.room.join("Ben")
    refusal = alone.call("GET", "/export")
    assert refusal.status_code == 409 and "sealed finishes" in refusal.json()["reason"] and not offered(alone)
    assert guest.call("GET", "/export").status_code == 403

    off_air, _ = found(server, "hosted", player="Ana")
    off_air.room.join("Ben")
    assert offered(off_air) and off_air.call("GET", "/export").is_success


def test_a_host_who_was_answering_for_a_stand_in_keeps_their_screen_once_it_is_an_npw_again(server):
    entries, seat = hosted.solo(Random(1), "Ana")
    npw = next(each for each in Table(entries).view(seat).show.wrestlers.values() if each.npw)
    host = server.seed(entries, founder=seat).creative
    assert host.screen("play", f"?for={npw.id}")["screen"]["cue"]["act_for"] == npw.id
