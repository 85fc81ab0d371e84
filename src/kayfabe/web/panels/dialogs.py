"""What a player's screen fetches on demand."""

from typing import Annotated

from litestar import Response, get
from litestar.params import FromPath, FromQuery, QueryParameter
from litestar.types import ControllerRouterHandler
from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import repertoire
from kayfabe.engine.resolve import previews
from kayfabe.rules import describe
from kayfabe.rules.book import Rulebook
from kayfabe.rules.handbook import handbook
from kayfabe.rules.schema import Move, Patch
from kayfabe.rules.vocabulary import FINISHER
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.offer_forms import find_offer
from kayfabe.web.http.templating import page
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.roles import SEATED
from kayfabe.web.panels import Context


def _variant(book: Rulebook, move: Move, patch: Patch) -> tuple[str, tuple[describe.CardTier, ...]]:
    """The results that a stipulation puts in place of a move's own, under a heading that says when."""
    when = " and ".join(describe.condition(book, each) for each in patch.when)
    replaced = replace(move, full=patch.full, partial=patch.partial, botch=patch.botch, mythic=patch.mythic)
    return f"In this match, if {when}" if when else "In this match", describe.card(book, replaced).tiers


def _as_things_stand(
    state: State, who: str, offer: Offer, move: Move
) -> list[tuple[str, tuple[describe.CardTier, ...]]]:
    target = offer.field("target")
    cast = Cast(who, offer.item, offer.label, target.default if target else None)
    readings = previews.results_by_stat(state, cast, move)
    if len(readings) == 1:
        return [("In this match, as things stand", tiers) for tiers in readings]
    labels = state.book.labels
    return [
        (f"In this match, on {' or '.join(labels[stat] for stat in stats)}", tiers) for tiers, stats in readings.items()
    ]


@get("/r/{code:str}/move/{key:str}", include_in_schema=False)
async def move_dialog(
    request: HttpRequest,
    code: FromPath[str],
    key: FromPath[str],
    act_for: Annotated[str, QueryParameter(name="for")] = "",
) -> Response[str]:
    visit = await enter(request, code, *SEATED)
    context = Context(visit.room, visit.key, {"for": act_for})
    book, match = context.table.state.book, context.show.match
    wrestler = context.show.wrestlers.get(context.act_for or context.me or "")
    if wrestler is None or (key not in book.moves and key != FINISHER):
        raise Denied(404, "There is no such move.")
    move = repertoire.move_of(book, wrestler, key)
    in_force = match.rules.patches if match and match.side_of(wrestler.id) else ()
    patches = [patch for patch in in_force if patch.move == key]
    offer = find_offer(context.offers("moves", act_for=context.act_for), "move", key)
    variants = [_variant(book, move, patch) for patch in patches if patch.patch == "replace"]
    if offer and offer.enabled and move.roll and match and match.stipulations and match.has_in_ring(wrestler.id):
        variants = _as_things_stand(context.table.state, wrestler.id, offer, move)
    return page(
        "table/move_dialog.html",
        card=describe.card(book, move),
        patches=[describe.patch(book, patch) for patch in patches if patch.patch != "replace"],
        variants=variants,
        offer=offer,
        act_for=context.act_for,
    )


@get("/r/{code:str}/manoeuvres", include_in_schema=False)
async def manoeuvres(request: HttpRequest, code: FromPath[str], gimmick: FromQuery[str] = "") -> Response[str]:
    labels = (await enter(request, code, *SEATED)).room.table.state.book.labels
    families = sorted(handbook().families.values(), key=lambda family: gimmick not in family.gimmicks)
    return page("table/manoeuvres.html", families=families, gimmick=gimmick, labels=labels)


ROUTES: list[ControllerRouterHandler] = [move_dialog, manoeuvres]
