"""The dialogs of Creative's booth, fetched when they are opened."""

from collections.abc import Callable

from litestar import Response, get
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler
from msgspec.structs import replace

from kayfabe.rules.handbook import handbook
from kayfabe.web.creative.reading import book_of, first_of, name_of, offers_of, view_of
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.templating import page
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.panels import Context, Inputs, legacy


def _moves(context: Context) -> Inputs:
    moves, hard = book_of(context).creative_moves, context.params.get("kind") == "hard"
    offers = [offer for offer in offers_of(context, "creative_move") if moves[offer.item].hard == hard]
    who = offers[0].field("who") if offers else None
    if who and any(choice.id == context.params.get("who") for choice in who.choices):
        who = replace(who, default=context.params["who"])
    return {"hard": hard, "offers": offers, "who": who}


def _match(context: Context) -> Inputs:
    actions = ("add_to_segment", "change_terms", "substitute", "rebook", "declare", "correct_match", "call_off")
    return {"offers": offers_of(context, *actions)}


def _entrants(context: Context) -> Inputs:
    return {"offers": sorted(offers_of(context, "enter"), key=lambda offer: offer.label)}


def _gimmicks(context: Context) -> Inputs:
    gimmicks = book_of(context).gimmicks
    offers = sorted(offers_of(context, "make_wrestler"), key=lambda offer: not gimmicks[offer.item].beginner)
    return {"offers": offers, "gimmicks": gimmicks}


def _on_deck(context: Context) -> Inputs:
    view, kinds = view_of(context), handbook().on_deck
    ideas = [(idea, name_of(view, idea.who), kinds.get(idea.kind)) for idea in view.office.on_deck]
    return {"ideas": ideas, "offers": offers_of(context, "use_idea")}


def _end_episode(context: Context) -> Inputs:
    view = view_of(context)
    unaired = [plan for plan in view.card if plan.id not in view.office.aired and not plan.skipped]
    lapsing = offers_of(context, "keep")
    return {"offers": offers_of(context, "end_episode"), "unaired": len(unaired), "lapsing": len(lapsing)}


def _strike(context: Context) -> Inputs:
    lines = [line for line in reversed(context.log) if line.said is not None]
    return {"lines": lines, "strike": first_of(context, "strike")}


_DIALOGS: dict[str, Callable[[Context], Inputs]] = {
    "moves": _moves,
    "match": _match,
    "entrants": _entrants,
    "gimmicks": _gimmicks,
    "on_deck": _on_deck,
    "end_episode": _end_episode,
    "strike": _strike,
    "advice": lambda context: {"handbook": handbook()},
}


@get("/r/{code:str}/booth/{name:str}", include_in_schema=False)
async def dialog(request: HttpRequest, code: FromPath[str], name: FromPath[str]) -> Response[str]:
    visit = await enter(request, code, *CREATIVE_ONLY)
    if name not in _DIALOGS:
        raise Denied(404, "There is no page at that address.")
    inputs = _DIALOGS[name](legacy.context(request, visit))
    return page(f"creative/dialogs/{name}.html", room_code=visit.room.code, **inputs)


ROUTES: list[ControllerRouterHandler] = [dialog]
