"""What the other players may do in the host's name, while the host has no screen open.

It keeps the night going and no more: nobody becomes host, since a host can delete the promotion.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.bots.stories.founding import SEASON
from kayfabe.engine.actions.show import hosting
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.web.live.context import Context
from kayfabe.web.solo import pacing


def holding_up(context: Context) -> tuple[Wrestler, ...]:
    """The other people whom the show is waiting for."""
    show = context.show
    speaking = show.waiting.who if show.waiting.pressing else hosting.floor(context.table.state)
    people = (each for each in show.wrestlers.values() if each.player and each.present and not each.bot)
    return tuple(each for each in people if each.id in speaking and each.id != context.me)


def away(context: Context) -> tuple[str, ...]:
    """Wrestlers whose players have no screen open."""
    here = context.room.presence.players | {context.seat.player}
    people = (each for each in context.show.wrestlers.values() if each.active and each.player and not each.bot)
    return tuple(each.id for each in people if each.player not in here)


def starts_a_season(context: Context) -> bool:
    number = context.show.episode.number
    return bool(number) and number % SEASON == 0


def next_step(offers: list[Offer]) -> Offer | None:
    """Of the first night. Booking is the automated Creative's business."""
    return next((each for each in offers if each.urgent and each.enabled and each.item != "booking"), None)


def offers(context: Context) -> list[Offer]:
    """The host's own offers that this player may answer now."""
    host, me = context.room.founder, context.show.wrestlers.get(context.me or "")
    if not host.host or context.seat.host or host.player in context.room.presence.players or not (me and me.active):
        return []
    return [offer for offer in _ways_on(context) if offer.enabled]


def _ways_on(context: Context) -> Iterator[Offer]:
    def hosts(action: str, item: str = "") -> list[Offer]:
        return context.table.offers_of(context.room.founder, action, item=item)

    if context.show.promotion.paused:
        yield from hosts("pause_bots")
    elif not context.show.episode.on_air:
        step = next_step(hosts("go_to_step"))
        warning = "The host is not connected. Anyone who is not connected will miss the start."
        for offer in [replace(step, label=f"Next: {step.label}")] if step else hosts("start_episode"):
            yield offer if step else replace(offer, warning=warning)
    elif pacing.mood(context.room) == "trouble":
        yield from hosts("skip_segment")
    else:
        for each in holding_up(context):
            warning = f"A bot will play {each.name} until their player comes back and takes over."
            for offer in hosts("set_bot", each.id) if each.id in away(context) else ():
                yield replace(offer, label=f"Let a bot play {each.name}", warning=warning)


def args_for(context: Context, offer: Offer) -> Args:
    if offer.action != "start_episode":
        return {}
    wanted: Args = {"absent": away(context), "new_season": starts_a_season(context)}
    return {name: value for name, value in wanted.items() if value and offer.field(name)}
