"""Starting the server, from the command line and from the files that are double-clicked."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tomllib
import webbrowser

import httpx
import pytest

from kayfabe.engine.table import Table
from kayfabe.journal import Folder
from tests.support.faults import eventually, kayfabe
from tests.support.server import ROOT

posix = pytest.mark.skipif(sys.platform == "win32", reason="It runs shell scripts.")
SERVE = ("serve", "--host=127.0.0.1")


def test_the_version():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    result = kayfabe("--version")
    assert (result.exit_code, result.output) == (0, f"kayfabe {wanted}\n")


def test_listing_promotions(tmp_path):
    assert "no promotion" in kayfabe("list", "--data", tmp_path).output
    codes = [Folder(tmp_path).create(Table.new(name).entries) for name in ("Rust Belt", "arena 獣")]
    (tmp_path / "promotions/BBBBB.sqlite3").write_text("junk " * 200, "utf-8")
    damaged, *sound = kayfabe("list", "--data", tmp_path).output.splitlines()
    assert damaged.startswith("BBBBB") and "damaged" in damaged
    assert sound == [f"{codes[1]}  arena 獣", f"{codes[0]}  Rust Belt"]
    listed = json.loads(kayfabe("list", "--json", "--data", tmp_path).output)
    assert listed[-1] == {"code": codes[0], "name": "Rust Belt", "problem": ""}


def test_started_twice_the_launcher_opens_the_running_server(server, monkeypatch):
    opened = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    assert kayfabe(*SERVE, "--data", server.data).exit_code == 1
    again = kayfabe(*SERVE, "--launcher", "--data", server.data)
    assert again.exit_code == 0 and f"already running, at http://127.0.0.1:{server.port}\n" in again.output
    assert opened == [server.owner_link]


def test_the_launcher_moves_on_from_a_busy_port_and_keeps_its_key_to_itself(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        options = (*SERVE, "--no-open", f"--port={busy.getsockname()[1]}", f"--data={tmp_path}")
        assert kayfabe(*options).exit_code == 1
        command = [sys.executable, "-m", "kayfabe", *options, "--launcher"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                eventually(Folder(tmp_path).owner_link)
                address, key = Folder(tmp_path).owner_link().split("/owner#")
                assert int(address.rpartition(":")[2]) > busy.getsockname()[1]
                assert httpx.get(f"{address}/healthz", trust_env=False, timeout=60).is_success
                assert sys.platform == "win32" or (tmp_path / "owner-link.txt").stat().st_mode & 0o077 == 0
            finally:
                process.terminate()
            said = process.stdout.read()
    assert key not in said


@pytest.fixture
def download(tmp_path):
    """A copy of the launchers, in a folder whose name has a space."""
    shutil.copytree(ROOT / "scripts", tmp_path / "My Games/scripts")
    return shutil.copy(ROOT / "Play on Mac.command", tmp_path / "My Games")


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n", "utf-8")
    path.chmod(0o755)


@posix
def test_the_mac_launcher_says_how_to_get_python(download, tmp_path):
    program(tmp_path / "bin/python3", "exit 1")  # Too old.
    (tmp_path / "bin/dirname").symlink_to(shutil.which("dirname"))
    result = subprocess.run([download], env={"PATH": str(tmp_path / "bin")}, capture_output=True, text=True)
    assert result.returncode == 1 and "https://www.python.org/downloads/" in result.stderr


@posix
def test_the_mac_launcher_installs_once_and_serves_from_any_folder(download, tmp_path):
    clone = tmp_path / "My Games"
    (clone / "src/kayfabe/web/static/bundle").mkdir(parents=True)
    for name in ("pyproject.toml", "requirements.lock", "package-lock.json"):
        shutil.copy(ROOT / name, clone)
    program(clone / ".venv/bin/python", f'echo "$@" >> "{tmp_path}/calls"')
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3").symlink_to(sys.executable)
    for _ in range(2):
        path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
        subprocess.run([download, "--share"], cwd="/", env={"PATH": path}, check=True, capture_output=True)
    installing, *serving = (tmp_path / "calls").read_text("utf-8").splitlines()
    assert installing.startswith("-m pip install") and serving == ["-m kayfabe serve --launcher --share"] * 2
