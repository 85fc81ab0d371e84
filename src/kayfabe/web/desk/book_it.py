"""Book it for me, in the JSON API."""

from random import Random

from litestar import post
from litestar.params import FromPath, JSONBody
from litestar.types import ControllerRouterHandler
from msgspec import Struct

from kayfabe.booking import drafting
from kayfabe.booking.bindings import expected, likely, to_come
from kayfabe.engine.actions.prep.card import nights, own_nights
from kayfabe.engine.batches import Batch
from kayfabe.engine.chance import fresh_rng
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.table import Table
from kayfabe.engine.views import creative_view
from kayfabe.engine.views.creatives import booker, seen_by
from kayfabe.web.http.api import REFUSED, Body, api
from kayfabe.web.live.access import HttpRequest, enter_to_act
from kayfabe.web.live.roles import CREATIVE_ONLY


class Draft(Body):
    """`episode` is tonight's number, the default, or a later one's, up to the last on the calendar.

    `present` lists players' wrestlers by id. Left out, it is as in that Episode's last draft, or else all of them;
    with more than eight, it is those already on the card, or else those who played last time.
    """

    episode: int | None = None
    present: list[str] | None = None
    replace: bool = False
    seed: int | None = None


class Drafted(Struct):
    segments: int
    new_npws: list[str]


@post("/rooms/{code:str}/book-it", status_code=200, responses=REFUSED)
async def draft(request: HttpRequest, code: FromPath[str], data: JSONBody[Draft]) -> Drafted:
    """Book it for me: draft the rest of a card, or `replace` what has not aired. Creative only."""
    visit = await enter_to_act(request, code, *CREATIVE_ONLY)
    # A second tap waits here, and then finds everyone booked.
    async with visit.room.door:
        batch = _drafted(visit.room.table, visit.seat, data)
        await visit.room.submit(visit.seat, batch)
    signed = [command.args["name"] for command in batch.commands if command.offer == "add_npw"]
    return Drafted(sum(command.offer.startswith(("plan:", "plan_next:")) for command in batch.commands), signed)


def _drafted(table: Table, seat: Seat, draft: Draft) -> Batch:
    state = seen_by(table.state, seat)
    view, book = creative_view(state), state.book
    tonight = view.show.episode.upcoming
    episode = tonight if draft.episode is None else draft.episode
    if episode not in (bookable := nights(state)):
        which = f"{tonight} {'and' if len(bookable) == 2 else 'to'} {bookable[-1]}"
        raise Illegal(f"Only Episodes {which} can be booked now. To book further ahead, add a show to the calendar.")
    if episode not in own_nights(state):
        raise Illegal(f"{booker(state, episode)} books Episode {episode}.")
    if stray := [who for who in draft.present or () if who not in view.roster]:
        raise Illegal(f"There is no wrestler with the id “{stray[0][:40]}”.")
    present = likely(view, book, episode) if draft.present is None else draft.present
    if not set(present) & set(expected(view, book, episode)):
        raise Illegal(f"A card needs at least one player's wrestler who can be at Episode {episode}.")
    batch = drafting.draft(
        table,
        fresh_rng() if draft.seed is None else Random(draft.seed),
        present=present,
        episode=episode,
        replace=draft.replace,
        seat=seat,
        plain=episode == 1,  # The table is still learning the moves.
    )
    if batch is None:
        more = " Replace the card to start again." if to_come(view, episode) and not draft.replace else ""
        raise Illegal(f"Everyone is booked already, and no match is owed.{more}")
    return batch


ROUTES: list[ControllerRouterHandler] = [api("Booking", draft)]
