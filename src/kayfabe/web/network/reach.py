"""Where the server can be reached now. It changes when the computer joins another network, or is shared."""

import asyncio
import hmac
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

from litestar.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from kayfabe.web.http import address
from kayfabe.web.http.config import Config
from kayfabe.web.network import lan, tunnel
from kayfabe.web.network.tunnel import Sharing

NETWORK_POLL_SECONDS = 5.0


class Reach:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.sharing = Sharing()
        self.listeners: list[Callable[[], None]] = []
        """Each is called after `sharing` or the addresses have changed."""
        self.closing = False
        self._everywhere = config.host in address.EVERYWHERE
        self._own_host = "127.0.0.1" if self._everywhere else config.host
        self._hosts = lan.hosts() if self._everywhere else [config.host]
        self._spare_host_key = secrets.token_hex(8)
        self._ticket_key = secrets.token_bytes(32)
        self._tunnel: asyncio.Task[None] | None = None

    @property
    def local(self) -> str:
        """The address for programs on this computer."""
        return address.url(self._own_host, self.config.port)

    @property
    def best(self) -> str:
        return next(iter(self.addresses()), self.config.public_url or self.local)

    @property
    def host_key(self) -> str | None:
        """What founding a promotion needs. A shared server always has one."""
        return self.config.host_key or (self._spare_host_key if self._tunnel else None)

    def addresses(self, origin: str = "") -> tuple[str, ...]:
        """Those that players might reach, best first. `origin` is the one that the asker's browser used."""
        nearby = (address.url(host, self.config.port) for host in self._hosts)
        found = [self.sharing.address, self.config.public_url, origin, *nearby]
        return tuple(dict.fromkeys(each for each in found if each and not address.is_loopback(each)))

    def ticket(self, code: str) -> str:
        """Shows that someone was given a room's invitation and did not guess it. It lasts until the server stops."""
        return hmac.new(self._ticket_key, code.encode("utf-8", "replace"), "sha256").hexdigest()[:12]

    def share(self) -> None:
        """Starts opening the tunnel, if it has not been started. Raises `NotInstalled`."""
        if self._tunnel is None:
            work = tunnel.keep_open(tunnel.find_program(), self.local, self.config.data / "tunnel.log", self._report)
            self._tunnel = asyncio.create_task(work)
            self._report(Sharing("opening"))

    async def stop_sharing(self) -> None:
        if task := self._tunnel:
            task.cancel()
            await asyncio.wait([task])
            if self._tunnel is task:
                self._tunnel = None
                self._report(Sharing())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        following = asyncio.create_task(self._follow_network())
        try:
            if self.config.share:
                self.share()
            yield
        finally:
            self.closing = True
            following.cancel()
            await self.stop_sharing()

    def behind_proxies(self, app: ASGIApp) -> ASGIApp:
        """Believes the forwarding headers of the trusted proxies, and of this computer while it is shared."""
        trusted = self.config.trusted_proxies
        usual, shared = (
            cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), list(hosts)))
            for hosts in (trusted, (*trusted, "127.0.0.1", "::1", self._own_host))
        )

        async def forwarded(scope: Scope, receive: Receive, send: Send) -> None:
            await (shared if self._tunnel else usual)(scope, receive, send)

        return forwarded

    async def _follow_network(self) -> None:
        while self._everywhere:
            await asyncio.sleep(NETWORK_POLL_SECONDS)
            with suppress(OSError):  # An adapter can vanish while it is being read.
                if (hosts := await asyncio.to_thread(lan.hosts)) != self._hosts:
                    self._hosts = hosts
                    self._tell()

    def _report(self, sharing: Sharing) -> None:
        if sharing != self.sharing:
            self.sharing = sharing
            self._tell()

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()
