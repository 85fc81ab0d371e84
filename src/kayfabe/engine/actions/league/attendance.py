"""Saying whether you are coming."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions.registry import action
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.league import Reply
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play


def _offers(state: State, seat: Seat) -> Iterator[Offer]:
    me, episode = state.wrestlers[seat.wrestler or ""], state.episode.number + 1
    if state.episode.phase != "between" or state.promotion.auto_creative or not me.active:
        return
    why_not = f"{me.name} has to miss Episode {episode}." if me.away else None
    for item, label in (("yes", "I'm coming"), ("no", "I can't make it")):
        yield Offer(f"rsvp:{item}:{episode}", "rsvp", label, item, me.id, why_not=why_not)


@action("rsvp", "desk", "wrestler", _offers, "sheet")
def _rsvp(play: Play, offer: Offer, args: Args) -> None:
    reply, absences = Reply(play.state.episode.upcoming, offer.by or "", offer.item == "yes"), []
    play.emit(f.Replied(reply))
    for each in play.state.office.absences:
        others = tuple(who for who in each.who if who != reply.who)
        mended = replace(each, who=others if reply.coming else (*others, reply.who))
        absences.append(mended if each.episode == reply.episode else each)
    if absences:
        play.set_office(absences=tuple(absences))
