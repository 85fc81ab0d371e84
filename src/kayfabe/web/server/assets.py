"""Static files, the health check and the API's description."""

import gzip
from functools import cache
from typing import Any

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler

from kayfabe.web.http.templating import fingerprint, static_files
from kayfabe.web.live.access import HttpRequest

# Not `mimetypes`: on Windows it asks the registry, which often calls JavaScript plain text.
_TEXT = {
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "txt": "text/plain",
    "json": "application/json",
}
_BINARY = {"woff2": "font/woff2", "png": "image/png", "webp": "image/webp", "ico": "image/x-icon"}


@cache
def _contents(path: str, zipped: bool) -> bytes:
    data = static_files()[path].read_bytes()
    return gzip.compress(data) if zipped else data


@get("/static/{path:path}", include_in_schema=False)
async def static(request: HttpRequest, path: FromPath[str]) -> Response[bytes]:
    path = path.lstrip("/")
    if path not in static_files():
        raise NotFoundException
    kind, version = path.rpartition(".")[2], fingerprint(path)
    lasting = request.query_params.get("v") == version or path.startswith("bundle/hashed/")
    headers = {
        "etag": f'W/"{version}"',
        "vary": "Accept-Encoding",
        "cache-control": "public, max-age=31536000, immutable" if lasting else "no-cache",
    }
    if version in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, headers=headers)
    if zipped := kind in _TEXT and "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    media_type = _TEXT.get(kind) or _BINARY.get(kind, "application/octet-stream")
    return Response(_contents(path, zipped), headers=headers, media_type=media_type)


@get("/favicon.ico", status_code=204, include_in_schema=False)
async def favicon() -> None:
    """Browsers ask for it when they show something other than a page."""


@get("/healthz")
async def health() -> dict[str, str]:
    """Answers while the server is running."""
    return {"status": "ok"}


@get("/openapi.json", include_in_schema=False)
async def openapi(request: HttpRequest) -> dict[str, Any]:
    return request.app.openapi_schema.to_schema()


ROUTES: list[ControllerRouterHandler] = [static, favicon, health, openapi]
