"""Puts the web application together."""

import logging
from typing import Any

from litestar import Litestar, Request, Response
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.exceptions import HTTPException
from litestar.response import Redirect
from litestar.types import ASGIApp

from kayfabe.web.discord import courier
from kayfabe.web.http import openapi
from kayfabe.web.http.config import Config
from kayfabe.web.http.errors import REFUSALS, Denied, status_of
from kayfabe.web.http.guard import Guard
from kayfabe.web.http.templating import page
from kayfabe.web.live.rooms import Rooms
from kayfabe.web.network.reach import Reach
from kayfabe.web.server import site

logger = logging.getLogger(__name__)

_TITLES = {404: "Nothing here", 429: "Slow down", 403: "Not your seat", 401: "Not your seat"}


class _Request(Request[Any, Any, Any]):
    async def body(self) -> bytes:
        """The request's body.

        An empty one reads as `{}`, so that defaults apply and a refusal names what is missing.
        """
        return await super().body() or b"{}"

    async def json(self) -> Any:
        try:
            return await super().json()
        except (RecursionError, UnicodeError):
            raise Denied(400, "The request is not JSON in UTF-8, or is nested too deeply.") from None


def create_app(config: Config, reach: Reach | None = None) -> ASGIApp:
    rooms = Rooms(config, site.COMPANIONS, reach)
    app = Litestar(
        site.ROUTES,
        state=State({"rooms": rooms, "screens": {screen.name: screen for screen in site.SCREENS}}),
        exception_handlers={Exception: _refusal},
        lifespan=[lambda _: rooms.reach.running(), lambda _: courier.resuming(rooms)],
        on_shutdown=[rooms.close],
        request_max_body_size=config.limits.message_bytes,
        compression_config=CompressionConfig(
            "gzip", gzip_compress_level=6, exclude=["/live$", "/export$", "^/static/"]
        ),
        logging_config=None,
        openapi_config=openapi.CONFIG,
        plugins=[openapi.RecordSchemas()],
        request_class=_Request,
    )
    return Guard(app, config.public_url)


def _refusal(request: Request[Any, Any, Any], problem: Exception) -> Response[Any]:
    if isinstance(problem, REFUSALS):
        status, reason = status_of(problem), str(problem)
    elif isinstance(problem, HTTPException) and problem.status_code < 500:
        status, reason = problem.status_code, _explain(problem)
    else:
        logger.error("A request failed.", exc_info=problem)
        status, reason = 500, "Kayfabe hit a fault of its own. Everything played so far is saved."
    if request.scope["path"].startswith("/api/") or "text/html" not in request.headers.get("accept", ""):
        headers = {"allow": allowed} if (allowed := (getattr(problem, "headers", None) or {}).get("Allow")) else {}
        if isinstance(problem, Denied) and problem.wait:
            headers["retry-after"] = str(problem.wait)
        return Response({"reason": reason}, status_code=status, media_type="application/json", headers=headers)
    if isinstance(problem, Denied) and problem.go:
        return Redirect(problem.go, status_code=303)
    return page("error.html", status, title=_TITLES.get(status, "Technical difficulties"), reason=reason)


def _explain(problem: HTTPException) -> str:
    if problem.status_code == 404:
        return "There is no page at that address."
    if problem.status_code == 413:
        return "That is too large for this server to accept."
    if isinstance(problem.extra, list):
        causes = "; ".join(f"{each.get('key', 'body')}: {each.get('message')}" for each in problem.extra)
        return f"The request does not fit. {causes}"
    return problem.detail
