"""What panels can depend on, so that most exchanges of a match recompute nothing for those watching it."""

from collections.abc import Callable
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play.repertoire import follows_the_action
from kayfabe.web.panels import Context

T = TypeVar("T")


def steady(work: Callable[[Context], T]) -> Callable[[Context], T]:
    """Works something out once a moment, for all seats. While equal it stays one object, which is quick to compare."""

    def once(context: Context) -> T:
        room = context.room
        if work not in room.moment.worked_out:
            if (now := work(context)) != room.steady.get(work) or work not in room.steady:
                room.steady[work] = now
            room.moment.worked_out.add(work)
        found: T = room.steady[work]
        return found

    return once


def of_everyone(part: Callable[[Wrestler], T]) -> Callable[[Context], dict[str, T]]:
    """A part of each sheet, hidden NPWs' left out. Only the sheets that have changed are read again."""

    @steady
    def parts(context: Context) -> dict[str, T]:
        kept, now = context.room.steady, context.show.wrestlers
        before, known = kept.get(part, ({}, {}))
        if now != before:
            known = {who: known[who] if each is before.get(who) else part(each) for who, each in now.items()}
            kept[part] = now, known
        found: dict[str, T] = known
        return found

    return parts


_people = of_everyone(
    attrgetter("name", "status", "npw", "player", "bot", "present", "gimmick", "role", "client", "last_week", "asked")
)
_off_the_dock = of_everyone(lambda each: replace(each, momentum=0, uses={}, met=()))
heat = of_everyone(attrgetter("heat"))
standings = of_everyone(attrgetter("audience", "injuries", "advanced_role", "portrait"))


@steady
def setting(context: Context) -> object:
    """Who is who, and who is on screen: the show without anyone's numbers or the course of the match."""
    show = context.show
    match = show.match and (show.match.sides, show.match.in_ring, show.match.legal, show.match.king)
    rest = (show.promotion, show.episode, show.players, show.titles, show.teams, show.lasting)
    return context.table.state.book, _people(context), match, *rest


@steady
def match_terms(context: Context) -> object:
    """The match without control, or who has been put over."""
    match = context.show.match
    return match and replace(match, control=None, exchanges=0, put_over=())


def whose(context: Context) -> str | None:
    return context.act_for or context.me


def own_sheet(context: Context) -> object:
    """On the air, Momentum is in the dock and not on the sheet."""
    show = context.show
    return (_off_the_dock(context) if show.episode.on_air else show.wrestlers).get(context.me or "")


def on_sheet(context: Context) -> object:
    return setting(context), own_sheet(context)


def on_moves(context: Context) -> object:
    show, who = context.show, whose(context)
    if who is None or who not in show.wrestlers:
        return setting(context), who
    match = show.match
    if follows_the_action(context.table.state, who):
        action: object = match and replace(match, put_over=()), standings(context)
    else:
        action = match and (match.uses.get(who), match.counters.get(who), match.title, match.stipulations)
    return setting(context), show.owed, show.wrestlers[who], action
