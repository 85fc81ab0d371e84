"""The broadcast screen: the show as a spectator knows it, for the room's TV or a stream."""

from kayfabe.engine.actions.show import hosting
from kayfabe.engine.model.state import State
from kayfabe.engine.play import conditions
from kayfabe.engine.show import entrances
from kayfabe.engine.views import Show
from kayfabe.text.lists import listed
from kayfabe.web.http.templating import qr
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.screen import Screen
from kayfabe.web.solo.pacing import in_highlights
from kayfabe.web.table.stage import Counter, ResultScene
from kayfabe.web.tv.spotlight import Scene, Spotlight, result_on_screen, scene, spotlight

FULL_ROSTER = 12
"""NPWs fill the roster up to this many. Players are always on it."""
_AMENDS = ("amend_result", "edit_recap", "strike", "undo")


class HoldUp(Part, frozen=True):
    text: str
    who: tuple[str, ...]
    """The wrestlers whose players must act."""
    pressing: bool


class Walk(Part, frozen=True):
    """An entrance, and its place among the match's."""

    who: str
    place: int
    of: int


class Invitation(Part, frozen=True):
    address: str
    qr: str


class Broadcast(Part, frozen=True):
    scene: Scene
    spotlight: Spotlight
    cast: tuple[str, ...]
    """Who is on screen: the winners, those in the segment, or else the roster."""
    result: ResultScene | None
    segment_kind: str
    highlights: bool
    """The segment has only bots in it, and is being played in a few seconds."""
    entrance: Walk | None
    amendments: int
    """It changes whenever the results that the TV has fetched may have."""
    unsigned: tuple[str, ...]
    paid: tuple[str, ...]
    counters: dict[str, tuple[Counter, ...]]
    """Those kept on the sheets of the wrestlers in the match."""
    npws_keep_numbers: bool
    waiting: HoldUp
    locked: bool
    invitation: Invitation | None


def broadcast(context: Context, before: Broadcast | None) -> Broadcast:
    show, book, state, match = context.show, context.book, context.table.state, context.show.match
    now = scene(show, context.log)
    link = None if context.room.locked or context.params.get("overlay") else context.ticketed_invitation
    return Broadcast(
        scene=now,
        spotlight=spotlight(show, book, context.log, now),
        cast=_cast(show, now),
        result=result_on_screen(show, book, now),
        segment_kind=show.episode.segment.kind if show.episode.segment else "",
        highlights=in_highlights(context.room),
        entrance=_walk(state),
        amendments=0 if show.episode.segment else sum(each.action in _AMENDS for each in context.table.entries),
        unsigned=match.unsigned if match else (),
        paid=match.paid if match else (),
        counters={who: _counters(state, who) for who in match.in_ring} if match else {},
        npws_keep_numbers=show.promotion.settings.npws_keep_numbers,
        waiting=hold_up(state, show),
        locked=context.room.locked,
        invitation=context.memo(_invitation, link, key=link) if link else None,
    )


def _cast(show: Show, now: Scene) -> tuple[str, ...]:
    if now == "winner" and (result := show.match.over if show.match else show.result):
        return result.winners or sum(result.sides, ())
    if segment := show.episode.segment:
        return segment.who
    here = [each for each in show.wrestlers.values() if (each.available if show.episode.on_air else each.active)]
    champions = {who for title in show.titles.values() for who in title.holders}
    here.sort(key=lambda each: (each.npw, each.id not in champions, -each.audience))
    return tuple(each.id for place, each in enumerate(here) if not each.npw or place < FULL_ROSTER)


def _walk(state: State) -> Walk | None:
    if not (coming := entrances.to_come(state)):
        return None
    everyone = len(entrances.order(state))
    return Walk(coming[0], everyone - len(coming) + 1, everyone)


def _counters(state: State, who: str) -> tuple[Counter, ...]:
    held = state.wrestlers[who].counters
    return tuple(Counter(conditions.counter_label(state, key), count) for key, count in held.items() if count)


def hold_up(state: State, show: Show) -> HoldUp:
    waiting, floor = show.waiting, hosting.floor(state)
    if show.promotion.paused and not waiting.pressing:
        return HoldUp("The bots are paused", (), pressing=False)
    if (who := entrances.on_the_ramp(state)) and not waiting.pressing:
        theirs = who in (floor if show.promotion.auto_creative else waiting.who)
        return HoldUp(waiting.text, (who,) if theirs else (), pressing=False)
    if floor and not waiting.pressing and waiting.kind != "control":
        names = listed(show.wrestlers[who].name for who in floor)
        return HoldUp(f"Waiting for {names} to carry on", floor, pressing=False)
    must_act = waiting.pressing or not waiting.creative
    return HoldUp(waiting.text, waiting.who if must_act else (), waiting.pressing)


def _invitation(link: str) -> Invitation:
    return Invitation(link.partition("://")[2].rpartition("/r/")[0], qr(link))


SCREEN = Screen("tv", "TV", broadcast, public=True, overlays=True)
