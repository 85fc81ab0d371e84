"""The booking dialog's form, and the check that it makes as Creative types."""

import msgspec
from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct
from msgspec.structs import replace

from kayfabe.booking.bindings import Bindings, late_entrants, warnings
from kayfabe.engine import actions
from kayfabe.engine.errors import Illegal, Malformed, Refused
from kayfabe.engine.model.forms import Args, Choice, Command, Field, Offer
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.table import Table
from kayfabe.engine.views import CreativeView, creative_view
from kayfabe.rules.book import Rulebook
from kayfabe.rules.handbook import handbook
from kayfabe.rules.stipulations import combine
from kayfabe.web.http.api import REFUSED, Body, api
from kayfabe.web.http.errors import Denied
from kayfabe.web.live.access import HttpRequest, enter
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.table.people import Side, role_name, side_of

_BOOKING_ACTIONS = ("plan", "plan_next", "edit_plan", "start_now")


class Proposal(Body):
    offer: str
    args: Args = {}


class Verdict(Struct):
    """A `problem` would be refused, while `warnings` would not. `falls` is how many finishes the match can take."""

    problem: str | None
    warnings: list[str]
    falls: int


class _Match(Struct):
    sides: list[list[str]] = []
    stipulations: list[str] = []


class Casting(Part, frozen=True):
    side: Side
    role: str


class BookingForm(Part, frozen=True):
    offer: Offer
    cast: dict[str, Casting]
    binding: tuple[str, ...]
    """The lasting results that bind Creative on that night."""
    styles: dict[str, tuple[str, ...]]
    """Ways to bill each kind of segment."""
    falls: int
    sealed: bool


def _booking_offer(table: Table, seat: Seat, offer_id: str) -> Offer:
    if offer_id.partition(":")[0] not in _BOOKING_ACTIONS:
        raise Denied(404, "That is not a match or a segment to book.")
    offer = table.offer(seat, offer_id)
    if offer.why_not:
        raise Illegal(offer.why_not)
    return offer


def _in_casting_order(field: Field, view: CreativeView, bindings: Bindings) -> Field:
    """The field with its choices sorted: players first, and last those who cannot be there."""

    def noted(choice: Choice) -> tuple[bool, bool, str, Choice]:
        if (each := view.roster.get(choice.id)) is None:  # The winner of another match.
            return False, True, "", choice
        if not each.active:
            return True, each.npw, each.name.casefold(), choice
        away = bindings.why_away(each) is not None
        kind = "Surprise" if each.surprise else "NPW" if each.npw else ""
        note = "Away" if away else "Hurt" if each.too_hurt else kind
        return away, each.npw, each.name.casefold(), replace(choice, hint=note)

    return replace(field, choices=tuple(row[3] for row in sorted(map(noted, field.choices), key=lambda row: row[:3])))


@get("/r/{code:str}/data/booking/{action:str}", include_in_schema=False)
async def form(
    request: HttpRequest,
    code: FromPath[str],
    action: FromPath[str],
    item: FromQuery[str] = "",
    episode: FromQuery[str] = "",
) -> BookingForm:
    """What the booking dialog draws. `episode` is the night that it opens on, if not the offer's own."""
    visit = await enter(request, code, *CREATIVE_ONLY)
    table, seat = visit.table, visit.seat
    state = table.state
    if action not in _BOOKING_ACTIONS:
        raise Denied(404, "That is not a match or a segment to book.")
    if not (offers := table.offers_of(seat, action, item=item)):
        raise actions.missing(state, seat, action, item)
    if (offer := offers[0]).why_not:
        raise Illegal(offer.why_not)
    view, book = creative_view(state), state.book
    night = offer.field("episode")
    chosen = night and next((each.id for each in night.choices if each.id == episode), night.default)
    bindings = Bindings(view, book, int(chosen or state.episode.upcoming))
    fields = (_in_casting_order(f, view, bindings) if f.name in ("sides", "who") else f for f in offer.fields)
    edited = [plan for plan in view.office.card if action == "edit_plan" and str(plan.id) == offer.item]
    return BookingForm(
        offer=replace(offer, fields=tuple(fields)),
        cast={who: Casting(side_of(each, book), role_name(each, book)) for who, each in view.roster.items()},
        binding=tuple(bindings.words(each) for each in bindings.in_force),
        styles={kind: tuple(each.styles) for kind, each in handbook().segments.items()},
        falls=_falls(table, offer, {}),
        sealed=offer.secret or any(_is_sealed(view, book, plan) for plan in edited),
    )


def _is_sealed(view: CreativeView, book: Rulebook, plan: Plan) -> bool:
    surprise = any(view.roster[who].surprise for who in plan.cast)
    return bool(any(plan.finishes) or plan.notes or plan.reason or surprise or late_entrants(book, plan))


@post("/rooms/{code:str}/booking-check", status_code=200, responses=REFUSED)
async def check(request: HttpRequest, code: FromPath[str], data: JSONBody[Proposal]) -> Verdict:
    """Try an answer to a `plan`, `edit_plan` or `start_now` offer without saving it. Creative only."""
    visit = await enter(request, code, *CREATIVE_ONLY)
    table, seat = visit.table, visit.seat
    action, _, item = data.offer.partition(":")
    if action == "plan_next" and not table.offers_of(seat, action, item=item):
        return Verdict("That match has been booked or settled since you opened this.", [], 1)
    offer, book = _booking_offer(table, seat, data.offer), table.state.book
    now = offer.action == "start_now"
    try:
        state = table.decide(seat, Command(f"plan:{offer.item}" if now else offer.id, data.args)).state
    except Refused as refusal:
        return Verdict(str(refusal), [], _falls(table, offer, data.args))
    view = creative_view(state)
    key = int(offer.item) if offer.action == "edit_plan" else state.office.card[-1].id
    plan = next(plan for plan in state.office.card if plan.id == key)
    falls = _falls(table, offer, data.args)
    unbooked = ["No winner is booked yet."] if falls and not (plan.finishes or plan.places) else []
    return Verdict(None, [*warnings(view, book, plan, now=now), *unbooked], falls)


def _falls(table: Table, offer: Offer, args: Args) -> int:
    if offer.field("sides") is None:
        return 0
    try:
        given = msgspec.convert({field.name: field.default for field in offer.fields if field.default} | args, _Match)
    except msgspec.ValidationError as problem:
        raise Malformed(f"That is not a match: {problem}.") from None
    book = table.state.book
    rules = combine(book, [key for key in given.stipulations if key in book.stipulations]).format
    return (rules.falls - 1) * max(len(given.sides), 2) + 1 if rules.bookable else 0


ROUTES: list[ControllerRouterHandler] = [form, api("Booking", check)]
