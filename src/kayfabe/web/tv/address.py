"""The broadcast screen's short address, for typing with a remote control."""

from typing import Any

from litestar import Response, get
from litestar.params import FromPath, FromQuery
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler

from kayfabe.journal import is_code
from kayfabe.web.http.templating import page


def _tune(code: str, overlay: str) -> Response[Any]:
    if is_code(wanted := code.strip().upper()):
        return Redirect(f"/r/{wanted}/tv{'?overlay=1' if overlay else ''}", status_code=303)
    return page("tv/tune.html", 404 if code else 200, typed=code[:5], overlay=bool(overlay))


@get("/tv", include_in_schema=False)
async def ask_for_code(code: FromQuery[str] = "", overlay: FromQuery[str] = "") -> Response[Any]:
    return _tune(code, overlay)


@get("/tv/{code:str}", include_in_schema=False)
async def short_address(code: FromPath[str], overlay: FromQuery[str] = "") -> Response[Any]:
    return _tune(code, overlay)


ROUTES: list[ControllerRouterHandler] = [ask_for_code, short_address]
