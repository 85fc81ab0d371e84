"""What a screen fetches when someone asks for it: an offer's form, a move's card, the whole log."""

from typing import Annotated, TypeVar

from litestar import Response, Router, get
from litestar.params import FromPath, FromQuery, QueryParameter
from litestar.types import ControllerRouterHandler
from msgspec.structs import replace

from kayfabe.engine import actions
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import repertoire
from kayfabe.engine.resolve import previews
from kayfabe.engine.views.log import Line
from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook
from kayfabe.rules.schema import Move, Patch
from kayfabe.rules.vocabulary import FINISHER
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import SEATED
from kayfabe.web.table import book as contents
from kayfabe.web.table.moves import Bonuses, bonuses_by_target

T = TypeVar("T")
ActFor = Annotated[str, QueryParameter(name="for")]


class Variant(Part, frozen=True):
    """The results that a stipulation puts in place of a move's own."""

    heading: str
    tiers: tuple[describe.CardTier, ...]


class MoveDetails(Part, frozen=True):
    """A move as it stands for one wrestler in this match."""

    card: describe.Card
    patches: tuple[str, ...]
    variants: tuple[Variant, ...]
    offer: Offer | None
    bonuses: Bonuses


async def seated(request: HttpRequest, code: str, act_for: str = "") -> Context:
    visit = await enter(request, code, *SEATED)
    return Context(visit.room, visit.key, {"for": act_for} if act_for else {})


@get("/data/offer/{action:str}")
async def offer(
    request: HttpRequest,
    code: FromPath[str],
    action: FromPath[str],
    item: FromQuery[str] = "",
    by: FromQuery[str] = "",
    act_for: ActFor = "",
) -> Offer:
    """The seat's offer of that action and item, with its form."""
    context = await seated(request, code)
    table, seat = context.table, context.seat
    for found in table.offers_of(seat, action, item=item, act_for=act_for or None):
        if by in ("", found.by):
            return found
    raise actions.missing(table.state, actions.acting(table.state, seat, act_for or None), action, item)


@get("/data/move/{key:str}")
async def move_details(
    request: HttpRequest, code: FromPath[str], key: FromPath[str], act_for: ActFor = ""
) -> MoveDetails:
    context = await seated(request, code, act_for)
    book, match = context.book, context.show.match
    wrestler = context.show.wrestlers.get(context.act_for or context.me or "")
    if wrestler is None or (key not in book.moves and key != FINISHER):
        raise Denied(404, "There is no such move.")
    move = repertoire.move_of(book, wrestler, key)
    in_force = match.rules.patches if match and match.side_of(wrestler.id) else ()
    patches = [patch for patch in in_force if patch.move == key]
    offered = context.offer("move", key, act_for=context.act_for)
    variants = tuple(_variant(book, move, patch) for patch in patches if patch.patch == "replace")
    if offered and offered.enabled and move.roll and match and match.stipulations and match.has_in_ring(wrestler.id):
        variants = _as_things_stand(context.table.state, wrestler.id, offered, move)
    return MoveDetails(
        card=describe.card(book, move),
        patches=describe.patches(book, (patch for patch in patches if patch.patch != "replace")),
        variants=variants,
        offer=offered,
        bonuses=bonuses_by_target(context.table.state, offered) if offered else {},
    )


def _variant(book: Rulebook, move: Move, patch: Patch) -> Variant:
    when = " and ".join(describe.condition(book, each) for each in patch.when)
    replaced = replace(move, full=patch.full, partial=patch.partial, botch=patch.botch, mythic=patch.mythic)
    return Variant(f"In this match, if {when}" if when else "In this match", describe.card(book, replaced).tiers)


def _as_things_stand(state: State, who: str, offer: Offer, move: Move) -> tuple[Variant, ...]:
    target = offer.field("target")
    cast = Cast(who, offer.item, offer.label, target.default if target else None)
    readings = previews.results_by_stat(state, cast, move)
    if len(readings) == 1:
        return tuple(Variant("In this match, as things stand", tiers) for tiers in readings)
    return tuple(
        Variant(f"In this match, on {' or '.join(state.book.labels[stat] for stat in stats)}", tiers)
        for tiers, stats in readings.items()
    )


@get("/data/log")
async def whole_log(request: HttpRequest, code: FromPath[str]) -> tuple[Line, ...]:
    return (await seated(request, code)).log


@get("/book/{digest:str}/basics")
async def basics(request: HttpRequest, code: FromPath[str], digest: FromPath[str]) -> Response[contents.Basics]:
    context = await seated(request, code)
    return _cacheable(context, digest, contents.basics(context.book))


@get("/book/{digest:str}/moves/{key:str}")
async def card(
    request: HttpRequest, code: FromPath[str], digest: FromPath[str], key: FromPath[str]
) -> Response[describe.Card]:
    context = await seated(request, code)
    if (move := context.book.moves.get(key)) is None:
        raise Denied(404, "There is no such move.")
    return _cacheable(context, digest, describe.card(context.book, move))


@get("/book/{digest:str}/gimmicks/{key:str}")
async def gimmick(
    request: HttpRequest, code: FromPath[str], digest: FromPath[str], key: FromPath[str]
) -> Response[contents.GimmickCards]:
    context = await seated(request, code)
    if (found := context.book.gimmicks.get(key)) is None:
        raise Denied(404, "There is no such Gimmick.")
    return _cacheable(context, digest, contents.gimmick_cards(context.book, found))


def _cacheable(context: Context, digest: str, content: T) -> Response[T]:
    """A response that the browser may cache for good, unless the content has changed since it asked."""
    current = digest == context.memo(contents.digest, context.table.state.packs, context.table.state.promotion.edition)
    return Response(content, headers={"cache-control": "private, max-age=31536000, immutable"} if current else {})


ROUTES: list[ControllerRouterHandler] = [
    Router(
        "/r/{code:str}", route_handlers=[offer, move_details, whole_log, basics, card, gimmick], include_in_schema=False
    )
]
