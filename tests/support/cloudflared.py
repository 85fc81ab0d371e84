"""A stand-in for `cloudflared`, which never leaves loopback.

    def test_something(cloudflared, start_server):
        server = start_server("--share")
        cloudflared.address()                       # https://NAME.kayfabe.test:PORT, new at each start

It takes the real one's command line and answers on its metrics port. Its "public" side is a TLS proxy on a free port,
which adds the forwarding headers. It says what it is doing in files beside itself, and reads its orders there.
"""

import asyncio
import json
import os
import secrets
import ssl
import sys
from contextlib import suppress
from pathlib import Path

CALLER = "198.51.100.7"
"""Whom it says that each request came from."""


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def _stand_in(folder, words):
    _, _, _, _, _, metrics, _, target = words
    assert words == ["tunnel", "--no-autoupdate", "--protocol", "http2", "--metrics", metrics, "--url", target]
    assert metrics.startswith("127.0.0.1:") and target.startswith("http://127.0.0.1:")
    if (folder / "refuse").exists():
        sys.exit("ERR failed to request quick Tunnel: no such host")

    async def forward(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").split("\r\n")[:-2]
            if not any(line.lower().startswith("upgrade:") for line in head):
                head = [*(line for line in head if not line.lower().startswith("connection:")), "Connection: close"]
            head += [f"X-Forwarded-For: {CALLER}", "X-Forwarded-Proto: https", "", ""]
            answers, requests = await asyncio.open_connection("127.0.0.1", int(target.rpartition(":")[2]))
            requests.write("\r\n".join(head).encode("latin-1"))
            await asyncio.gather(_pipe(reader, requests), _pipe(answers, writer))
        writer.close()

    async def report(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        status = 503 if path == b"/ready" and (folder / "offline").exists() else 200
        writer.write(f"HTTP/1.0 {status} -\r\n\r\n{json.dumps({'hostname': hostname})}".encode())
        writer.close()

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(folder / "certificate.pem")
    edge = await asyncio.start_server(forward, "127.0.0.1", 0, ssl=tls)
    hostname = f"{secrets.token_hex(4)}.kayfabe.test:{edge.sockets[0].getsockname()[1]}"
    with (folder / "runs").open("a", encoding="utf-8") as runs:
        runs.write(f"{os.getpid()} https://{hostname}\n")
    await (await asyncio.start_server(report, "127.0.0.1", int(metrics.rpartition(":")[2]))).serve_forever()


class Cloudflared:
    """Puts the stand-in in a folder, to go first on the PATH."""

    def __init__(self, folder):
        import trustme

        self.folder = folder
        trustme.CA().issue_cert("*.kayfabe.test").private_key_and_cert_chain_pem.write_to_path(
            folder / "certificate.pem"
        )
        (folder / "runs").touch()
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" "{folder}" "$@"\n', "utf-8")
        program.chmod(0o755)

    def runs(self):
        """The process id and address of each start so far."""
        lines = (self.folder / "runs").read_text("utf-8").splitlines()
        return [(int(pid), address) for pid, address in map(str.split, lines)]

    def address(self):
        return self.runs()[-1][1]

    def is_running(self):
        import psutil

        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.runs()[-1][0]).status() != psutil.STATUS_ZOMBIE
        return False

    def crash(self):
        os.kill(self.runs()[-1][0], 9)

    def order(self, name, wanted=True):
        """`refuse` makes it exit as it starts, and `offline` keeps it from being ready."""
        (self.folder / name).touch() if wanted else (self.folder / name).unlink()


if __name__ == "__main__":
    asyncio.run(_stand_in(Path(sys.argv[1]), sys.argv[2:]))
