"""What every request passes through: the Origin check on the way in, and security headers on the way out."""

import re

import msgspec
from litestar.types import ASGIApp, Message, Receive, Scope, Send

_OWN_STYLES = "style-src 'self'; img-src 'self' data:; font-src 'self'"
_ANY_STYLES = "style-src 'self' 'unsafe-inline' data: https:; img-src 'self' data: https:; font-src 'self' data: https:"
_POLICY = (
    "default-src 'none'; script-src 'self'; {styles}; media-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    b"x-content-type-options": b"nosniff",
    b"x-frame-options": b"DENY",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"permissions-policy": b"camera=(), microphone=(), geolocation=()",
    b"cache-control": b"no-store",
}
_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_FOREIGN = msgspec.json.encode(
    {"reason": "That request came from another site. Behind a proxy or tunnel, start the server with --public-url."}
)


def content_policy(host: str, *, any_styles: bool = False) -> str:
    """The Content-Security-Policy header.

    `any_styles` lets in OBS's Custom CSS, with its fonts and images. It is only for a page that holds no secret.
    """
    policy = _POLICY.format(styles=_ANY_STYLES if any_styles else _OWN_STYLES)
    # Older Safari does not count a page's own sockets as 'self'.
    return f"{policy} ws://{host} wss://{host}" if _HOST.fullmatch(host) else policy


class Guard:
    """Middleware that checks Origin and adds security headers. A response that sets one itself keeps its own."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        kind: str = scope["type"]
        if kind == "lifespan":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        host, origin = (headers.get(name, b"").decode("latin-1").lower() for name in (b"host", b"origin"))
        # Browsers always name the origin of a socket or a write. Other programs hold nobody else's cookies.
        plain = scope["scheme"] in ("http", "ws") and self._public_url != f"https://{host}"
        ours = origin in ("", f"https://{host}", self._public_url) or (plain and origin == f"http://{host}")
        if kind == "websocket":
            if ours:
                return await self._app(scope, receive, send)
            return await send({"type": "websocket.close", "code": 1008, "reason": "Wrong origin"})

        policy = content_policy(host)

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name.lower() for name, _ in message["headers"]}
                added = {**_HEADERS, b"content-security-policy": policy.encode()}
                message["headers"] = [*message["headers"], *(each for each in added.items() if each[0] not in own)]
            await send(message)

        if ours or scope.get("method") in ("GET", "HEAD"):
            return await self._app(scope, receive, secured)
        await secured(
            {"type": "http.response.start", "status": 403, "headers": [(b"content-type", b"application/json")]}
        )
        return await send({"type": "http.response.body", "body": _FOREIGN, "more_body": False})
