"""Sharing through the stand-in for cloudflared, and what only the server's owner may do."""

import asyncio
import re
import sys

import httpx
import pytest

from kayfabe.web.network import tunnel
from tests.support.faults import eventually, kayfabe, run_async


@pytest.fixture
def owner_of():
    """A client that has opened the link that the server gives its own browser."""
    clients = []

    def client(server):
        address, key = server.owner_link.split("/owner#")
        clients.append(owner := httpx.Client(base_url=address, trust_env=False, timeout=30))
        owner.post("/api/owner/session", json={"token": key}).raise_for_status()
        return owner

    yield client
    for each in clients:
        each.close()


def invitation(room):
    return room.creative.ok("GET")["invitation"]


def test_the_tunnel_is_announced_when_ready_restarted_when_it_dies_and_ends_with_the_server(cloudflared, start_server):
    cloudflared.order("offline")
    server = start_server("--share")
    room = server.seed()
    room.creative.ok("PUT", "/address", address="https://last-week.test")
    screen = room.creative.watch()
    eventually(cloudflared.runs)
    assert invitation(room) == f"https://last-week.test/r/{room.code}"
    assert "reachable from the internet, through Cloudflare" in server.output

    cloudflared.order("offline", False)
    eventually(lambda: invitation(room) == f"{cloudflared.address()}/r/{room.code}")
    assert cloudflared.address() in server.output
    assert cloudflared.address() in kayfabe("link", "--data", server.data).output

    cloudflared.crash()
    assert "address has changed" in screen.until("notice")["notice"]
    assert len(cloudflared.runs()) == 2 and invitation(room) == f"{cloudflared.address()}/r/{room.code}"

    server.process.terminate()
    server.process.wait()
    assert not cloudflared.is_running() and server.output.endswith("Sharing has stopped.\n")
    assert server.folder.address() == f"http://127.0.0.1:{server.port}"


def test_a_killed_server_leaves_no_tunnel_open(cloudflared, start_server):
    server = start_server("--share")
    eventually(cloudflared.runs)
    server.kill()
    eventually(lambda: not cloudflared.is_running())


def test_sharing_turns_on_a_host_key_and_trusts_the_proxy_until_it_stops(cloudflared, start_server, owner_of):
    server = start_server()
    owner, room = owner_of(server), server.seed()

    def found(**body):
        return server.http.post("/api/rooms", json={"name": "A", **body}, headers={"x-forwarded-proto": "https"})

    assert "Secure" not in found().headers["set-cookie"]
    for _ in range(2):
        assert owner.put("/api/owner/sharing").is_success
    eventually(lambda: invitation(room))
    assert found().status_code == 403
    assert "Secure" in found(host_key=re.search(r"needs this key: (\w+)", server.output)[1]).headers["set-cookie"]
    assert owner.post("/api/rooms", json={"name": "Mine"}).is_success

    for _ in range(2):
        assert owner.delete("/api/owner/sharing").json()["state"] == "off"
    assert len(cloudflared.runs()) == 1 and not cloudflared.is_running() and invitation(room) is None
    assert "Secure" not in found().headers["set-cookie"]


@pytest.mark.parametrize(("order", "cause"), [("refuse", "no such host"), ("offline", "cannot be reached")])
def test_a_tunnel_that_does_not_open_says_why_and_is_tried_again(cloudflared, order, cause, monkeypatch, tmp_path):
    monkeypatch.setattr(tunnel, "DNS_SECONDS", 0)
    monkeypatch.setattr(tunnel, "POLL_SECONDS", 0.05)
    cloudflared.order(order)

    async def first_two_reports():
        reports = asyncio.Queue()
        with monkeypatch.context() as patch:
            patch.setattr(tunnel, "PATIENCE_SECONDS", 0 if order == "offline" else 60)
            work = tunnel.keep_open(tunnel.find_program(), "http://127.0.0.1:1", tmp_path / "log", reports.put_nowait)
            task = asyncio.create_task(work)
            failure = await reports.get()
        cloudflared.order(order, False)
        success = await reports.get()
        task.cancel()
        return failure, success

    failure, success = run_async(first_two_reports())
    assert failure.state == "opening" and cause in failure.problem
    assert success == tunnel.Sharing("open", cloudflared.address())


@pytest.mark.parametrize(("system", "advice"), [("win32", "winget"), ("darwin", "brew"), ("linux", "-linux-")])
def test_a_missing_cloudflared_gets_this_systems_install_command(system, advice, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tunnel, "sys", type("System", (), {"platform": system, "executable": sys.executable}))
    result = kayfabe("serve", "--share", "--no-open", "--host=127.0.0.1", "--port=0", "--data", tmp_path)
    assert result.exit_code == 2 and advice in result.output


def test_the_owner_is_known_by_a_key_that_lasts_one_start(start_server, owner_of):
    server = start_server("--host-key=sesame")
    room, owner = server.seed(), owner_of(server)
    assert owner.get("/api/owner/promotions").json() == [
        {"code": room.code, "name": "Rust Belt Wrestling", "problem": "", "hosted": False}
    ]
    seats = [owner.post(f"/api/owner/promotions/{room.code}/session").json() for _ in range(2)]
    assert seats[0]["role"] == "creative" and seats[0] == seats[1]
    token = owner.post(f"/api/owner/promotions/{room.code}/links").json()["token"]
    assert room.spectator.ok("POST", "/session", token=token)["role"] == "creative"
    assert owner.post("/api/owner/promotions/BBBBB/session").status_code == 404

    assert room.code not in server.http.get("/").text
    for key in ("sesame", "", "é", room.creative.token):
        assert server.http.post("/api/owner/session", json={"token": key}).status_code == 401
    server.restart()
    assert owner.get("/api/owner/promotions").status_code == 403
