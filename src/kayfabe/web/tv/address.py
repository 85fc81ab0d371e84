"""The broadcast screen's short address, for typing with a remote control."""

from typing import Any

from litestar import Response, get
from litestar.params import FromPath, FromQuery
from litestar.response import Redirect
from litestar.types import ControllerRouterHandler

from kayfabe.journal import is_code
from kayfabe.web.http.templating import page


def _tune(code: str, overlay: str, sound: str = "") -> Response[Any]:
    if is_code(wanted := code.strip().upper()):
        query = "" if not overlay else "?overlay=1&sound=1" if sound == "1" else "?overlay=1"
        return Redirect(f"/r/{wanted}/tv{query}", status_code=303)
    return page("tv/tune.html", 404 if code else 200, typed=code[:5], overlay=bool(overlay))


@get("/tv", include_in_schema=False)
async def ask_for_code(code: FromQuery[str] = "", overlay: FromQuery[str] = "") -> Response[Any]:
    return _tune(code, overlay)


@get("/tv/{code:str}", include_in_schema=False)
async def short_address(code: FromPath[str], overlay: FromQuery[str] = "", sound: FromQuery[str] = "") -> Response[Any]:
    return _tune(code, overlay, sound)


ROUTES: list[ControllerRouterHandler] = [ask_for_code, short_address]
