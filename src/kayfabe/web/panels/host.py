"""At a table with an automated Creative: each player's cue, and the host's controls."""

from typing import NamedTuple

from kayfabe.bots.showrunner import SEASON
from kayfabe.engine.actions.show import hosting
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import Show
from kayfabe.transfer import promotions
from kayfabe.web.http.offer_forms import find_offer
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.bearing import setting
from kayfabe.web.seats import seating
from kayfabe.web.solo import pacing


class Guest(NamedTuple):
    """A person's wrestler, and what the host can do about them."""

    id: str
    name: str
    player: str
    mine: bool
    handover: Offer
    attendance: Offer | None


def _offer(context: Context, action: str, act_for: str | None = None) -> Offer | None:
    return next(iter(context.table.offers_of(context.seat, action, act_for=act_for)), None)


def _holding_up(context: Context) -> tuple[Wrestler, ...]:
    """The other people whom the show is waiting for."""
    show = context.show
    speaking = show.waiting.who if show.waiting.pressing else hosting.floor(context.table.state)
    return tuple(
        each
        for each in show.wrestlers.values()
        if each.player and each.present and not each.bot and each.id != context.me
        if each.id in speaking
    )


def situation_of(show: Show, me: Wrestler | None, floor: Offer | None) -> str:
    """Which of the template's pieces of advice fits."""
    match, waiting = show.match, show.waiting
    if show.promotion.paused:
        return "paused"
    if me is None or not me.active:
        return "unsigned"
    if not show.episode.on_air:
        return show.episode.phase
    if me.id in waiting.who and waiting.pressing:
        return waiting.kind if waiting.kind in ("owed", "finisher") else "prompt"
    if floor:
        if match and match.called and match.finish:
            return "losing" if match.finish.winner else "no_contest"
        return "segment" if not match else "entrance" if not match.bell else "control"
    if me.bot:
        return "minded"
    if match and match.has_in_ring(me.id):
        return "defending" if match.bell and not match.called else "waiting"
    if match and match.announcer == me.id:
        return "mic"
    if me.sitting_out or me.too_hurt:
        return "benched" if me.sitting_out else "hurt"
    return "absent" if not me.present else "ringside" if match else "waiting"


def cue(context: Context) -> Inputs:
    show, is_host = context.show, context.seat.host
    if not show.promotion.auto_creative:
        return {"situation": None, "bots": pacing.has_bots(context.room)}
    act_for = context.act_for if context.act_for != context.me else None
    me = show.wrestlers.get(act_for or context.me or "")
    # A stand-in becomes an NPW again as the Episode ends, perhaps while the host is answering for them.
    floor = _offer(context, "carry_on", act_for) if me and not me.npw else None
    situation = situation_of(show, me, floor)
    others = _holding_up(context) if not floor and situation != "prompt" else ()
    inputs: Inputs = {
        "situation": situation,
        "bots": True,
        "room_code": context.room.code,
        "hosting": is_host,
        "on_air": show.episode.on_air,
        "act_for": act_for,
        "name": me.name if me else "",
        "floor": floor,
        "others": tuple((each.id, each.name) for each in others),
        "mood": pacing.mood(context.room),
        "pause": _offer(context, "pause_bots") if is_host else None,
        "skip_segment": _offer(context, "skip_segment"),
    }
    return inputs | (_next_episode(context) if is_host and not show.episode.on_air else {})


def _next_episode(context: Context) -> Inputs:
    show, here = context.show, context.presence.players | {context.seat.player}
    steps = (offer for offer in context.offers("show") if offer.action == "go_to_step" and offer.urgent)
    people = (each for each in show.wrestlers.values() if each.active and each.player and not each.bot)
    return {
        "start": find_offer(context.offers("show"), "start_episode"),
        # Booking is the automated Creative's business.
        "step": next((offer for offer in steps if offer.enabled and offer.item != "booking"), None),
        "away": tuple(each.id for each in people if each.player not in here),
        "new_season": bool(show.episode.number) and show.episode.number % SEASON == 0,
    }


def host(context: Context) -> Inputs:
    if not context.seat.host:
        return {"hosting": False}
    show, table, seat = context.show, context.table, context.seat
    handovers = {offer.item: offer for offer in table.offers_of(seat, "set_bot")}
    attendance = {offer.item: offer for action in ("arrive", "leave") for offer in table.offers_of(seat, action)}
    people = (each for each in show.wrestlers.values() if each.player and each.id in handovers)
    return {
        "hosting": True,
        "promotion": show.promotion.name,
        "undo": _offer(context, "undo"),
        "skip_segment": _offer(context, "skip_segment"),
        "pause": _offer(context, "pause_bots"),
        "on_air": show.episode.on_air,
        "why_no_export": promotions.why_host_must_wait(table.state),
        "pace": pacing.pacing(context.room).pace,
        "paces": pacing.PACES,
        "people": [
            Guest(
                each.id,
                each.name,
                show.players[each.player].name,
                each.id == context.me,
                handovers[each.id],
                attendance.get(each.id),
            )
            for each in people
            if each.player in show.players
        ],
    }


def door(context: Context) -> Inputs:
    """The invitation, while people are making wrestlers, and anyone who is asking to be let in."""
    if not context.seat.host:
        return {"claims": [], "gathering": False}
    gathering = (context.show.episode.phase, context.show.episode.step) == ("first_night", "gimmicks")
    inputs: Inputs = {"claims": seating.claims(context.room), "gathering": gathering}
    return inputs | ({"link": context.invitation, "members": seating.members(context.room)} if gathering else {})


def bots(context: Context) -> Inputs:
    """For a human Creative who has given a wrestler to a bot."""
    pause = _offer(context, "pause_bots") if context.show.episode.on_air else None
    return {"pause": pause, "mood": pacing.mood(context.room), "room_code": context.room.code}


def _hosted(context: Context) -> object:
    """With a human Creative these panels are all but empty, and rest."""
    return None if context.seat.host or context.show.promotion.auto_creative else setting(context)


BOTS = Panel("cue", "solo/bots.html", bots, bearing=lambda c: (setting(c), pacing.mood(c.room)), recurs=True)
CUE = Panel("cue", "solo/cue.html", cue, bearing=_hosted, recurs=True)
HOST = Panel("host", "solo/host.html", host, bearing=_hosted)
DOOR = Panel("door", "solo/door.html", door, bearing=_hosted)
