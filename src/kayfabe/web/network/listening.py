"""The listening socket, and accepting connections on it."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

from kayfabe.web.http.address import EVERYWHERE

logger = logging.getLogger(__name__)

_BACKLOG = 2048
_RETRY_SECONDS = 0.1


def listen(host: str, port: int) -> socket.socket:
    """Opens the listening socket. Raises OSError if the port is busy or forbidden, or the address is not ours."""
    if host in EVERYWHERE and port:
        # Windows and macOS would let us share the port with a program on loopback, which would get our own requests.
        socket.create_server(("127.0.0.1", port)).close()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=both)


async def accept_forever(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Stands in for `loop.create_server`, which on Windows closes the listener when one accept fails.

    A phone that drops off the Wi-Fi while connecting is enough for that (CPython issue 93821).
    """
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    async with asyncio.TaskGroup() as arrivals:
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError as problem:
                logger.info("A connection could not be accepted: %s", problem)
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                arrivals.create_task(_serve(connection, protocol))


async def _serve(connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        # asyncio leaves Nagle's algorithm on for a socket of protocol 0, and each answer then waits 40 ms.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
    except Exception as problem:  # One connection's failure must not end the accepting.
        logger.log(logging.INFO if isinstance(problem, OSError) else logging.ERROR, "A connection failed: %r", problem)
        with suppress(OSError):
            connection.close()
