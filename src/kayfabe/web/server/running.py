"""Runs the application on uvicorn."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import uvicorn

from kayfabe.web.network.listening import accept_forever
from kayfabe.web.network.reach import Reach
from kayfabe.web.server.app import create_app

_TICKS_BETWEEN_SWEEPS = 200
"""Twenty seconds."""
_TICKS_BETWEEN_FULL_SWEEPS = 6000
"""Ten minutes."""


def run(reach: Reach, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Serves on a socket that is already listening, until interrupted."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_files()
    settings = uvicorn.Config(
        cast(Any, reach.behind_proxies(create_app(reach.config, reach))),
        interface="asgi3",
        lifespan="on",
        ws="websockets-sansio",
        # A message past the limit is still read, up to a point, so that its sender can be told why it was refused.
        ws_max_size=reach.config.limits.message_bytes + 2**20,
        # Only patches are sent. Deflating them for each socket would cost a compressor's memory
        # per phone and much of the core.
        ws_per_message_deflate=False,
        proxy_headers=False,  # Whom to trust changes with sharing, so `Reach` reads them.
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
        _Server(settings, listener).run([])


class _Server(uvicorn.Server):
    def __init__(self, settings: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(settings)
        self._listener = listener

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        protocol = partial(
            cast(Any, self.config.http_protocol_class),
            config=self.config,
            server_state=self.server_state,
            app_state=self.lifespan.state,
        )
        self._accepting = asyncio.create_task(accept_forever(self._listener, protocol))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        await super().shutdown([self._listener])

    async def on_tick(self, counter: int) -> bool:
        """Runs the garbage collector by the clock, since every table waits while it runs.

        By default it is triggered only by growth. Play replaces objects, so unexamined ones would pile up for one long
        pause. Sweeping oftener would mostly examine screens that the next command frees.
        """
        if not counter % _TICKS_BETWEEN_SWEEPS:
            gc.collect(1 if counter % _TICKS_BETWEEN_FULL_SWEEPS else 2)
        return await super().on_tick(counter)


def _allow_many_files() -> None:
    """Raises the limit on open files. A table holds three and a socket a seat, and some systems allow only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 10_240:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(10_240, hard) if hard > 0 else 10_240, hard))
