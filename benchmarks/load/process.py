"""`kayfabe serve` in a process of its own, on loopback and on a core of its own."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from load.sockets import HOST


class Server:
    def __init__(self, process: psutil.Process, port: int) -> None:
        self.port = port
        self.url = f"http://{HOST}:{port}"
        self._process = process

    def megabytes(self) -> int:
        return round(self._process.memory_info().rss / 2**20)

    def cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system

    def loop_cpu_seconds(self) -> float:
        """Of the first thread, which runs the event loop."""
        first = self._process.threads()[0]
        return first.user_time + first.system_time

    def open_promotions(self) -> int:
        return sum(file.path.endswith(".sqlite3") for file in self._process.open_files())


@contextmanager
def serving(data: Path, **limits: int) -> Iterator[Server]:
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "kayfabe", "serve", "--no-open", f"--host={HOST}", f"--port={port}"]
    command += [f"--data={data}", *(f"--limit={name}={most}" for name, most in limits.items())]
    with pinned(0):  # A child inherits the core, and so do all its threads.
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        server = Server(psutil.Process(process.pid), port)
        _wait_for(server)
        yield server
    finally:
        process.kill()
        process.wait()


@contextmanager
def pinned(core: int) -> Iterator[None]:
    """Where the system allows it."""
    me, before = psutil.Process(), None
    with suppress(AttributeError, ValueError, OSError, psutil.Error):
        before = me.cpu_affinity()
        me.cpu_affinity([core])
    try:
        yield
    finally:
        if before:
            me.cpu_affinity(before)


def allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 4096:
            resource.setrlimit(resource.RLIMIT_NOFILE, (4096, hard))


def _wait_for(server: Server) -> None:
    for _ in range(300):
        with suppress(httpx.TransportError):
            httpx.get(f"{server.url}/healthz", trust_env=False).raise_for_status()
            return
        time.sleep(0.1)
    raise RuntimeError("The server did not start.")
