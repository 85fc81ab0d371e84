"""What the JSON API's routers share."""

from litestar import Router
from litestar.openapi import ResponseSpec
from litestar.types import ControllerRouterHandler
from msgspec import Struct


class Refusal(Struct):
    reason: str


class Body(Struct, forbid_unknown_fields=True):
    """The base of a request's JSON."""


class Done(Struct):
    ok: bool = True


REFUSED = {
    status: ResponseSpec(Refusal, description=description, generate_examples=False)
    for status, description in {
        400: "The request is malformed.",
        401: "It needs a seat.",
        403: "This seat may not.",
        404: "There is no such room, player or claim.",
        409: "The rules do not allow it now.",
        413: "It is too large.",
        429: "Too many requests.",
        503: "This promotion's file cannot be read.",
        507: "The disk refused. Nothing changed.",
    }.items()
}
"""Give it to each handler as `responses`."""


def api(tag: str, *handlers: ControllerRouterHandler) -> Router:
    return Router("/api", route_handlers=handlers, tags=[tag])
