"""The host's controls, at a table with an automated Creative."""

from kayfabe.transfer import promotions
from kayfabe.web.http.templating import qr
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.network.tunnel import Sharing
from kayfabe.web.seats import seating
from kayfabe.web.solo import pacing
from kayfabe.web.table.buttons import Button, button, button_if


class Guest(Part, frozen=True):
    """A person's wrestler, and what the host can do about them."""

    who: str
    player: str
    mine: bool
    automated: bool
    handover: Button
    attendance: Button | None


class Gathering(Part, frozen=True):
    """The invitation, while people are making wrestlers."""

    link: str | None
    qr: str
    here: tuple[str, ...]
    sharing: Sharing | None


class HostControls(Part, frozen=True):
    claims: tuple[seating.Claim, ...]
    gathering: Gathering | None
    undo: Button | None
    pause: Button | None
    skip_segment: Button | None
    pace: float
    paces: dict[str, float]
    guests: tuple[Guest, ...]
    why_no_export: str | None


def host_controls(context: Context) -> HostControls | None:
    """None for anyone but the host."""
    if not context.seat.host:
        return None
    return HostControls(
        claims=tuple(seating.claims(context.room)),
        gathering=_gathering(context),
        undo=button_if(context.offer("undo")),
        pause=button_if(context.offer("pause_bots")),
        skip_segment=button_if(context.offer("skip_segment")),
        pace=pacing.pacing(context.room).pace,
        paces=pacing.PACES,
        guests=_guests(context),
        why_no_export=promotions.why_host_must_wait(context.table.state) or None,
    )


def _gathering(context: Context) -> Gathering | None:
    episode, link = context.show.episode, context.ticketed_invitation
    if (episode.phase, episode.step) != ("first_night", "gimmicks"):
        return None
    here = tuple(player.name for player in context.show.players.values())
    return Gathering(link=link, qr=context.memo(qr, link) if link else "", here=here, sharing=context.caller.sharing)


def _guests(context: Context) -> tuple[Guest, ...]:
    show = context.show
    handovers = {offer.item: offer for offer in context.offers_of("set_bot")}
    attendance = {offer.item: offer for action in ("arrive", "leave") for offer in context.offers_of(action)}
    return tuple(
        Guest(
            who=each.id,
            player=player.name,
            mine=each.id == context.me,
            automated=context.is_automated(each),
            handover=button(handovers[each.id]),
            attendance=button_if(attendance.get(each.id)),
        )
        for each in show.wrestlers.values()
        if each.id in handovers and (player := show.players.get(each.player or ""))
    )
