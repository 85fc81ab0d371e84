"""Pages for paper: a wrestler's sheet, tonight's card and the moves."""

import asyncio
from typing import NamedTuple

from litestar import Response, get
from litestar.params import FromPath, FromQuery
from litestar.types import ControllerRouterHandler

from kayfabe.booking.bindings import format_of
from kayfabe.engine.actions.roster.advances import boxes
from kayfabe.engine.model.office import Plan
from kayfabe.engine.play import lasting, repertoire
from kayfabe.engine.views import CreativeView, Show
from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.vocabulary import FINISHER
from kayfabe.web.http.errors import Denied
from kayfabe.web.http.templating import page
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest
from kayfabe.web.live.roles import CREATIVE_ONLY, SEATED
from kayfabe.web.reference import chapters
from kayfabe.web.reference.articles import move_article

HEAT_ROWS = 12
_PRINTED = ("playing", "basic-moves", "role-moves", "custom-moves", "stipulations", "crowds")


class Billed(NamedTuple):
    """A segment as the printed card has it."""

    kind: str
    label: str
    billing: str
    terms: list[str]
    secrets: list[tuple[str, str]]


@get("/r/{code:str}/print/sheet/{who:str}", include_in_schema=False)
async def sheet(request: HttpRequest, code: FromPath[str], who: FromPath[str]) -> Response[str]:
    """A wrestler's sheet. It is for handing to a player, so even Creative's copy has no private notes."""
    context = access.context(request, await access.enter(request, code, *SEATED))
    view, show, book = context.view, context.show, context.table.state.book
    roster = view.roster if isinstance(view, CreativeView) else show.wrestlers
    if (wrestler := roster.get(who)) is None:
        raise Denied(404, "There is no such wrestler in this promotion.")
    gimmick = book.gimmicks.get(wrestler.gimmick)
    keys = () if wrestler.npw else (*repertoire.own_moves(book, wrestler), gimmick.injured if gimmick else "")
    moves = [move_article(book, key, book.moves[key]) for key in dict.fromkeys(keys) if key in book.moves]
    if not wrestler.npw:
        moves.append(move_article(book, FINISHER, repertoire.move_of(book, wrestler, FINISHER)))
    others = [each for each in show.wrestlers.values() if each.active and each.id != who]
    others.sort(key=lambda each: (-wrestler.heat.get(each.id, 0), each.npw))
    names = {key: each.name for key, each in roster.items()}
    return page(
        "printing/sheet.html",
        room_code=context.room.code,
        show=show,
        w=wrestler,
        book=book,
        gimmick=gimmick,
        moves=moves,
        advances={key: box for key, box in boxes(book, wrestler).items() if not box.unlimited},
        rivals=others[: max(HEAT_ROWS, sum(each.id in wrestler.heat for each in others))],
        lasting=[lasting.describe(book, each, names.__getitem__) for each in show.lasting if each.who == who],
    )


@get("/r/{code:str}/print/card", include_in_schema=False)
async def card(request: HttpRequest, code: FromPath[str], finishes: FromQuery[bool] = False) -> Response[str]:
    context = access.context(request, await access.enter(request, code, *CREATIVE_ONLY))
    view, book = context.view, context.table.state.book
    assert isinstance(view, CreativeView)
    segments = [_billed(view, book, plan, finishes) for plan in view.card if not plan.skipped]
    return page("printing/card.html", room_code=context.room.code, show=view.show, segments=segments, finishes=finishes)


def _billed(view: CreativeView, book: Rulebook, plan: Plan, finishes: bool) -> Billed:
    """Without `finishes` it can go on the wall: no surprise is named, and no order of entry shows."""

    def name(who: str) -> str:
        return "A surprise" if view.roster[who].hidden and not finishes else view.roster[who].name

    stipulations = [book.stipulations[key] for key in plan.stipulations if key in book.stipulations]
    sides = [" & ".join(map(name, side)) for side in plan.sides] + ["To be decided"] * len(plan.awaiting)
    if format_of(book, plan).starters:
        billing = ", ".join([f"{n}. {side}" for n, side in enumerate(sides, 1)] if finishes else sorted(sides))
    else:
        billing = " vs. ".join(sides) or ", ".join(map(name, plan.who))
    terms = [view.show.titles[plan.title].name] if plan.title in view.show.titles else []
    terms += [each.name for each in stipulations]
    terms += [book.stakes[key].name for key in plan.stakes if key in book.stakes and key != "championship"]

    secrets = []
    for fall, finish in enumerate(plan.finishes, 1):
        if finish:
            side = " & ".join(name(who) for side in plan.sides if finish.winner in side for who in side)
            words = f"{side} {book.method(finish.method).phrase}" if side else "No contest"
            secrets.append((f"Fall {fall}" if len(plan.finishes) > 1 else "Finish", words))
    secrets += [("Starts with control", name(plan.control))] if plan.control else []
    secrets += [("Announcer", name(plan.announcer))] if plan.announcer else []
    secrets += [(label, text) for label, text in (("Why", plan.reason), ("Notes", plan.notes)) if text]
    return Billed(labels.SEGMENT_KINDS[plan.kind], plan.label, billing, terms, secrets if finishes else [])


@get("/r/{code:str}/print/moves", include_in_schema=False)
async def moves(request: HttpRequest, code: FromPath[str]) -> Response[str]:
    context = access.context(request, await access.enter(request, code, *SEATED))
    return await asyncio.to_thread(_moves_page, context.room.code, context.table.state.book, context.show)


def _moves_page(room_code: str, book: Rulebook, show: Show) -> Response[str]:
    everything = {chapter.id: chapter for chapter in chapters(book, show.promotion.settings)}
    brought_in = {f"move-{key}" for each in book.stipulations.values() for key in each.moves}
    special = [each for each in everything["granted-moves"].articles if each.id in brought_in]
    printed = [(everything[key].name, everything[key].articles) for key in _PRINTED if key in everything]
    return page(
        "printing/moves.html", room_code=room_code, show=show, chapters=[*printed, ("Stipulation moves", special)]
    )


ROUTES: list[ControllerRouterHandler] = [sheet, card, moves]
