"""Runs the application on uvicorn."""

import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import uvicorn

from kayfabe.web.http.config import Config
from kayfabe.web.server.app import create_app

_TICKS_BETWEEN_FULL_SWEEPS = 6000
"""Ten minutes."""


def run(config: Config, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serves on a socket that is already listening, until interrupted."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_files()
    settings = uvicorn.Config(
        cast(Any, create_app(config)),
        interface="asgi3",
        lifespan="on",
        ws="websockets-sansio",
        # A message past the limit is still read, up to a point, so that its sender can be told why it was refused.
        ws_max_size=config.limits.message_bytes + 2**20,
        # Only changed panels are sent. Deflating them again for each socket would cost a compressor's memory
        # per phone and much of the core.
        ws_per_message_deflate=False,
        proxy_headers=bool(config.trusted_proxies),
        forwarded_allow_ips=list(config.trusted_proxies),
        access_log=False,
        log_config=None,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    gc.collect()
    gc.freeze()  # What was loaded at the start is never garbage, so no sweep need look at it.
    gc.set_threshold(10_000, 5, 50)
    ready()
    with suppress(KeyboardInterrupt):
        _Server(settings).run([listener])


class _Server(uvicorn.Server):
    """Every table waits while Python looks for cycles, so it looks little and often.

    Left alone it counts only growth. Play replaces objects, so unexamined ones would pile up for one long pause.
    """

    async def on_tick(self, counter: int) -> bool:
        gc.collect(1 if counter % _TICKS_BETWEEN_FULL_SWEEPS else 2)
        return await super().on_tick(counter)


def _allow_many_files() -> None:
    """Each table holds three files and a socket a seat, and some systems start a process with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 10_240:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(10_240, hard) if hard > 0 else 10_240, hard))
