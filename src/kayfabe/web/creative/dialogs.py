"""What the dialogs of Creative's booth show, fetched when they are opened."""

from collections.abc import Callable

from litestar import get
from litestar.params import FromPath
from litestar.types import ControllerRouterHandler
from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.views.log import Line
from kayfabe.rules.book import house_rules
from kayfabe.rules.handbook import Entry, handbook
from kayfabe.web.creative.reading import discreet, name_of, offers_of
from kayfabe.web.http.errors import Denied
from kayfabe.web.live import access
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.table.buttons import Button, button, button_if, buttons


class Menu(Part, frozen=True):
    offers: tuple[Button, ...]
    surprises: tuple[Button, ...] = ()


class CreativeMoves(Part, frozen=True):
    offers: tuple[Offer, ...]


class DeckIdea(Part, frozen=True):
    name: str
    kind: str
    text: str
    use: Button | None


class OnDeck(Part, frozen=True):
    ideas: tuple[DeckIdea, ...]


class SignOff(Part, frozen=True):
    offer: Offer | None
    unaired: int
    lapsing: int
    """How many to-dos will be cleared."""


class TypedLines(Part, frozen=True):
    lines: tuple[Line, ...]
    strike: Button | None


class Tip(Part, frozen=True):
    name: str
    text: str


class Advice(Part, frozen=True):
    chapters: dict[str, tuple[Tip, ...]]


def _moves(context: Context) -> CreativeMoves:
    moves, hard = context.book.creative_moves, context.params.get("kind") == "hard"
    return CreativeMoves(tuple(each for each in context.offers_of("creative_move") if moves[each.item].hard == hard))


def _match(context: Context) -> Menu:
    actions = ("add_to_segment", "change_terms", "substitute", "rebook", "declare", "correct_match", "call_off")
    return Menu(tuple(map(discreet, (*context.offers_of("angle", "ringside"), *offers_of(context, *actions)))))


def _angles(context: Context) -> Menu:
    return Menu(tuple(map(discreet, offers_of(context, "angle", "cash_in", "send_back"))))


def _entrants(context: Context) -> Menu:
    """The menu of entrants, sorted by name since their order is a secret."""
    offers = sorted(context.offers_of("enter"), key=lambda offer: offer.label)
    offers = [replace(offer, hint="") for offer in offers]
    return Menu(buttons(each for each in offers if not each.secret), buttons(each for each in offers if each.secret))


def _gimmicks(context: Context) -> Menu:
    offers, gimmicks = context.offers_of("make_wrestler"), context.book.gimmicks
    house = house_rules(context.book.edition_id).gimmicks
    easy = [replace(each, hint=f"Good for beginners. {each.hint}") for each in offers if gimmicks[each.item].beginner]
    others = [each for each in offers if not gimmicks[each.item].beginner]
    return Menu(buttons(sorted(easy + others, key=lambda each: each.item in house)))


def _on_deck(context: Context) -> OnDeck:
    view, kinds = context.creative, handbook().on_deck
    uses = {offer.item: button(offer) for offer in context.offers_of("use_idea")}
    ideas = (
        DeckIdea(
            name=name_of(view.roster, idea.who),
            kind=kinds[idea.kind].name if idea.kind in kinds else "",
            text=idea.text,
            use=uses.get(str(idea.id)),
        )
        for idea in view.office.on_deck
    )
    return OnDeck(tuple(ideas))


def _end_episode(context: Context) -> SignOff:
    view = context.creative
    return SignOff(
        offer=context.offer("end_episode"),
        unaired=sum(plan.id not in view.office.aired and not plan.skipped for plan in view.card),
        lapsing=len(context.offers_of("keep")),
    )


def _strike(context: Context) -> TypedLines:
    lines = tuple(line for line in reversed(context.log) if line.said is not None)
    return TypedLines(lines, button_if(context.offer("strike")))


def _advice(context: Context) -> Advice:
    book = handbook()
    chapters: dict[str, tuple[Entry, ...]] = {
        "What if…": book.what_if,
        "When to end a match": book.reasons_to_end,
        "Agendas": book.agendas,
        "Principles": book.principles,
    }
    return Advice({title: tuple(Tip(each.name, each.text) for each in tips) for title, tips in chapters.items()})


_DIALOGS: dict[str, Callable[[Context], Part]] = {
    "moves": _moves,
    "match": _match,
    "entrants": _entrants,
    "angles": _angles,
    "gimmicks": _gimmicks,
    "on_deck": _on_deck,
    "end_episode": _end_episode,
    "strike": _strike,
    "advice": _advice,
}


@get("/r/{code:str}/booth/{name:str}", include_in_schema=False)
async def dialog(request: HttpRequest, code: FromPath[str], name: FromPath[str]) -> Part:
    visit = await enter(request, code, *CREATIVE_ONLY)
    if name not in _DIALOGS:
        raise Denied(404, "There is no page at that address.")
    return _DIALOGS[name](access.context(request, visit))


ROUTES: list[ControllerRouterHandler] = [dialog]
