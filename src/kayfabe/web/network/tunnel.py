"""A Cloudflare quick tunnel, kept open by running `cloudflared`."""

import asyncio
import platform
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, Literal

import msgspec

from kayfabe.web.http import address
from kayfabe.web.network import tether

DISCLOSURE = (
    "Sharing makes this server reachable from the internet, through Cloudflare, which can read what passes. "
    "Anyone with an invitation can watch that table, and can join it unless it is locked."
)
DNS_SECONDS = 6.0
"""How long a new name is kept back. It is never probed: a lookup that comes too early is cached as a failure."""
PATIENCE_SECONDS = 60.0
"""How long cloudflared may be without a connection before it is started again."""
POLL_SECONDS = 0.5
_RETRY_SECONDS = (1, 2, 5, 15, 30, 60)
_INSTALL = {"win32": "winget install --id Cloudflare.cloudflared", "darwin": "brew install cloudflared"}
_INSTALL_ON_LINUX = (
    "sudo curl -fL -o /usr/local/bin/cloudflared "
    "https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux-{machine} "
    "&& sudo chmod +x /usr/local/bin/cloudflared"
)
_MACHINES = {"aarch64": "arm64", "armv7l": "armhf", "armv6l": "arm", "i686": "386"}

# Ctrl+C would otherwise stop cloudflared before the server, which would report a failure.
if sys.platform == "win32":
    _SPARED_CTRL_C: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _SPARED_CTRL_C: dict[str, Any] = {"start_new_session": True}


class Sharing(msgspec.Struct, frozen=True):
    """An `open` tunnel has an `address`. While it is `opening`, `problem` says why the last try failed."""

    state: Literal["off", "opening", "open"] = "off"
    address: str | None = None
    problem: str = ""


class NotInstalled(Exception):
    """`str()` says how to install cloudflared on this system."""


class _Hostname(msgspec.Struct):
    hostname: str


def find_program() -> str:
    """Raises `NotInstalled` if cloudflared is not on the PATH."""
    if program := shutil.which("cloudflared"):
        return program
    linux = _INSTALL_ON_LINUX.format(machine=_MACHINES.get(platform.machine(), "amd64"))
    raise NotInstalled(
        "Sharing needs Cloudflare's free program, cloudflared. Install it with this command, "
        f"then start Kayfabe again:\n{_INSTALL.get(sys.platform, linux)}"
    )


async def keep_open(program: str, target: str, log: Path, report: Callable[[Sharing], None]) -> None:
    """Forwards a public address to `target` until cancelled. Each restart brings a new address."""
    failures = 0
    while True:
        began = time.monotonic()
        try:
            problem = await _run(program, target, log, report)
        except OSError as error:
            problem = f"cloudflared could not be started: {error}."
        report(Sharing("opening", problem=problem))
        failures = 0 if time.monotonic() - began > 2 * PATIENCE_SECONDS else failures
        await asyncio.sleep(_RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)])
        failures += 1


async def _run(program: str, target: str, log: Path, report: Callable[[Sharing], None]) -> str:
    """Runs cloudflared once, and says why that ended."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        metrics = spare.getsockname()[1]
    command = [sys.executable, "-I", tether.__file__, program, "tunnel", "--no-autoupdate", "--protocol", "http2"]
    command += ["--metrics", f"127.0.0.1:{metrics}", "--url", target]
    # Leaving the block closes the tether's input and waits for it, which takes a few milliseconds.
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=output, stderr=output, **_SPARED_CTRL_C) as process,
    ):
        last_connected, public = time.monotonic(), None
        while process.poll() is None:
            if found := await asyncio.to_thread(_connected_address, metrics):
                if found != public:
                    await asyncio.sleep(DNS_SECONDS)
                    report(Sharing("open", public := found))
                last_connected = time.monotonic()
            elif time.monotonic() - last_connected > PATIENCE_SECONDS:
                return "Cloudflare cannot be reached. The internet may be down, or this network may block port 7844."
            await asyncio.sleep(POLL_SECONDS)
    last_words = log.read_text("utf-8", "replace").strip().rpartition("\n")[2][:300]
    return f"cloudflared stopped: {last_words}" if last_words else "cloudflared stopped."


def _connected_address(metrics: int) -> str | None:
    try:
        _get(metrics, "/ready")
        return address.clean(f"https://{msgspec.json.decode(_get(metrics, '/quicktunnel'), type=_Hostname).hostname}")
    except (OSError, HTTPException, ValueError, msgspec.MsgspecError):
        return None


def _get(port: int, path: str) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port, timeout=2)) as connection:
        connection.request("GET", path)
        if (response := connection.getresponse()).status != 200:
            raise HTTPException(response.status)
        return response.read()
