"""Before the show: the door, and the first night step by step."""

from kayfabe.booking import quick_start
from kayfabe.rules.handbook import handbook
from kayfabe.web.creative.reading import book_of, first_of, offers_of, player_wrestlers, view_of
from kayfabe.web.creative.roster import played_by
from kayfabe.web.http.offer_forms import role_of
from kayfabe.web.panels import Context, Inputs, Panel, seats
from kayfabe.web.play.backstage import QUESTIONS


def door(context: Context) -> Inputs:
    if context.show.episode.on_air:
        return {"on_air": True}
    return {"on_air": False} | seats.invitation(context) | seats.people(context)


def first_night(context: Context) -> Inputs:
    view = view_of(context)
    show, book = view.show, book_of(context)
    if show.episode.phase != "first_night":
        return {"step": None}
    step, roster = show.episode.step, player_wrestlers(context)
    heels = sum(role_of(each, book).side == "heel" for each in roster)
    playing = {each.player for each in roster}
    return {
        "step": step,
        "steps": handbook().first_night,
        "offers": offers_of(context, "go_to_step"),
        "book": book,
        "roster": [
            (each, played_by(context, each), offers_of(context, *QUESTIONS, "last_week", act_for=each.id))
            for each in roster
        ],
        "choosing": [player for player in show.players.values() if player.id not in playing],
        "unclaimed": sum(each.player is None and not each.bot for each in roster),
        "faces": len(roster) - heels,
        "heels": heels,
        "booked": bool(view.card),
        "quick": [] if quick_start.why_not(view) else [n for n in quick_start.PLAYERS if n >= max(len(roster), 2)],
        "undo": first_of(context, "undo"),
        "joined": len(show.players),
    }


DOOR = Panel("door", "creative/door.html", door)
FIRST_NIGHT = Panel("first-night", "creative/first_night.html", first_night)
