"""Faults of other systems, imitated or reproduced on this one."""

import asyncio
import os
import socket
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import PureWindowsPath
from types import SimpleNamespace

import msgspec
import pytest

from kayfabe.engine.model.record import Record
from kayfabe.engine.table import Table
from kayfabe.journal import Folder
from kayfabe.journal.filesystem import sqlite_uri
from kayfabe.web.http.config import Config
from kayfabe.web.network import lan, listening, reach
from tests.support.faults import kayfabe, run_async
from tests.support.proactor import VANISHING
from tests.support.seeded import LOOP

linux = pytest.mark.skipif(sys.platform != "linux", reason="It imitates another system on Linux.")
SERVICE = 61234


@linux
def test_a_phone_that_vanishes_while_connecting_to_windows_keeps_nobody_out(start_server, monkeypatch):
    monkeypatch.setenv(LOOP, "proactor")
    server = start_server()
    for _ in range(3):
        with socket.create_connection(("127.0.0.1", server.port), source_address=(VANISHING, 0)) as phone:
            assert phone.recv(1) == b""
    assert "view" in server.seed().creative.watch().next()


def test_nagles_algorithm_is_off_on_asyncios_own_loop():
    async def accepted_socket_has_no_delay():
        answer = asyncio.get_running_loop().create_future()

        class Protocol(asyncio.Protocol):
            def connection_made(self, transport):
                answer.set_result(transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
                transport.close()

        with listening.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
            accepting = asyncio.create_task(listening.accept_forever(listener, Protocol))
            await answer
            accepting.cancel()
            await asyncio.wait([accepting])
        return answer.result()

    assert run_async(accepted_socket_has_no_delay())


@pytest.fixture
def network(monkeypatch):
    def join(routed, adapters):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
        monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(lan, "default_route_host", lambda: routed)

    return join


@pytest.mark.parametrize(
    ("routed", "adapters", "best"),
    [
        ("10.0.0.23", {"Realtek Ethernet (unplugged)": "192.168.1.5", "Intel Wi-Fi 6": "10.0.0.23"}, ["10.0.0.23"]),
        ("10.0.0.23", {"Unplugged": "192.168.1.5", "Hyper-V Virtual Ethernet Adapter": "10.0.0.23"}, ["10.0.0.23"]),
        ("192.0.0.2", {"en0": "192.0.0.2", "lo0": "127.0.0.1"}, []),
        ("192.0.0.2", {"en0": "192.0.0.2", "en5": "10.1.1.4"}, ["10.1.1.4"]),
        ("10.8.0.2", {"utun3": "10.8.0.2", "en0": "172.20.10.3"}, ["172.20.10.3"]),
        (None, {"docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "10.42.0.1"}, ["10.42.0.1"]),
    ],
)
def test_the_invitation_prefers_an_address_that_phones_can_reach(network, routed, adapters, best):
    network(routed, adapters)
    assert lan.hosts()[:1] == best


def test_the_routing_table_says_which_address_a_packet_would_leave_from(monkeypatch):
    monkeypatch.setattr(lan, "_NOWHERE", "127.0.0.1")
    assert lan.default_route_host() == "127.0.0.1"


def test_the_address_follows_the_computer_to_another_network(network, monkeypatch, tmp_path):
    monkeypatch.setattr(reach, "NETWORK_POLL_SECONDS", 0.01)
    network("192.168.1.20", {"wlan0": "192.168.1.20"})
    where = reach.Reach(Config(tmp_path, "0.0.0.0"))
    assert where.addresses("http://localhost:8000") == ("http://192.168.1.20:8000",)

    async def move():
        where.listeners.append((told := asyncio.Event()).set)
        async with where.running(), asyncio.timeout(30):
            network("172.20.10.3", {"wlan0": "172.20.10.3"})
            while where.best != "http://172.20.10.3:8000":
                await told.wait()
                told.clear()

    run_async(move())
    assert where.addresses() == ("http://172.20.10.3:8000",)


@linux
def test_a_network_path_opens(tmp_path):
    (file := tmp_path / "a #1? 100%.sqlite3").touch()
    # Linux reads //tmp/folder as /tmp/folder, where Windows would see a host and a share.
    shared = PureWindowsPath(f"/{file}")
    assert shared.drive.startswith("\\\\")
    with closing(sqlite3.connect(sqlite_uri(shared), uri=True)) as db:
        db.execute("CREATE TABLE proof (it)")
    assert file.stat().st_size
    assert sqlite_uri(PureWindowsPath(r"C:\My Shows\a.sqlite3")) == "file:///C:/My%20Shows/a.sqlite3?mode=rw"


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="It needs root.")
@pytest.mark.parametrize("command", ["restore", "import"])
def test_root_leaves_a_services_folder_to_the_service(command, tmp_path):
    # As systemd lays it out for a DynamicUser.
    folder = Folder(tmp_path / "private")
    (data := tmp_path / "kayfabe").symlink_to(folder.path)
    code = folder.create(Table.new("Rust Belt Wrestling").entries)
    with folder.open(code) as journal:
        journal.back_up()
    export = tmp_path / "show.kayfabe"
    assert kayfabe("export", "--data", data, "--output", export).exit_code == 0
    for path in (folder.path, *folder.path.rglob("*")):
        os.chown(path, SERVICE, SERVICE)
    (folder.path / "backups" / "elsewhere").symlink_to(export)

    assert kayfabe(command, export if command == "import" else code, "--data", data).exit_code == 0
    assert {path.lstat().st_uid for path in folder.path.rglob("*")} == {SERVICE}
    assert export.stat().st_uid == 0


def test_the_api_document_gives_every_default_that_an_answer_leaves_out(server):
    def descendants(kind):
        return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]

    schemas = server.http.get("/openapi.json").json()["components"]["schemas"].values()
    described = {(each["title"], *each["properties"]): each["properties"] for each in schemas if "properties" in each}
    kinds = set()
    for record in descendants(Record):
        with suppress(KeyError):
            properties = described[record.__name__, *record.__struct_encode_fields__]
            for field in msgspec.structs.fields(record):
                if not field.required:
                    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
                    wanted = msgspec.json.decode(msgspec.json.encode(default))
                    assert properties[field.encode_name].get("default") == wanted, (record, field.name)
                    kinds.add(type(wanted))
    assert kinds >= {str, int, bool, list, dict}
