"""Everyone's numbers at a glance, and the one sheet that Creative has open."""

from typing import NamedTuple

from markupsafe import Markup

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play import lasting
from kayfabe.web.creative.reading import (
    book_of,
    has_phone,
    name_of,
    offer_by_id,
    offers_of,
    player_wrestlers,
    standing,
    view_of,
)
from kayfabe.web.http.offer_forms import role_of
from kayfabe.web.http.quick_jinja import pure
from kayfabe.web.http.templating import render
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.bearing import setting


class Row(NamedTuple):
    id: str
    name: str
    side: str
    played_by: str
    connected: bool
    momentum: int
    audience: int
    injuries: int
    advances: int


class Dial(NamedTuple):
    """One of the numbers that `adjust` can change."""

    number: str
    label: str
    value: int


def played_by(context: Context, wrestler: Wrestler) -> str:
    player = context.show.players.get(wrestler.player or "")
    return "A bot" if wrestler.bot else player.name if player else "No phone"


@pure
def _drawn(row: Row) -> Markup:
    """A command changes a row or two, so the others are not drawn again."""
    return Markup(render("creative/roster_row.html", row=row))


def roster(context: Context) -> Inputs:
    view, book = view_of(context), book_of(context)
    on_air, players = view.show.episode.on_air, player_wrestlers(context)
    rows = [
        Row(
            each.id,
            each.name,
            role_of(each, book).side,
            played_by(context, each),
            has_phone(context, each),
            each.momentum,
            each.audience,
            each.injuries,
            each.advances,
        )
        for each in players
        if each.present or not on_air
    ]
    return {"rows": [_drawn(row) for row in rows]}


def locker_room(context: Context) -> Inputs:
    view = view_of(context)
    on_air = view.show.episode.on_air
    return {
        "absent": [(each.id, each.name) for each in player_wrestlers(context) if on_air and not each.present],
        "npws": [(each.id, name_of(view, each.id)) for each in view.roster.values() if each.npw and each.active],
    }


def promotion(context: Context) -> Inputs:
    view, book = view_of(context), book_of(context)
    show = view.show
    return {
        "book": book,
        "mythic": show.promotion.mythic,
        "lasting": [
            (str(each.id), lasting.describe(book, each, lambda who: name_of(view, who))) for each in show.lasting
        ],
        "enders": offers_of(context, "end_lasting"),
        "ideas": len(view.office.on_deck),
        "phase": show.episode.phase,
    }


def sheet(context: Context) -> Inputs:
    view = view_of(context)
    if (wrestler := view.roster.get(context.params.get("sheet", ""))) is None:
        return {"w": None}
    who, adjust = wrestler.id, offer_by_id(context, f"adjust:{wrestler.id}")
    choices = adjust.fields[0].choices if adjust else ()
    dials = [Dial(choice.id, choice.label, _value(context, wrestler, choice.id)) for choice in choices]
    heat = [dial._replace(label=name_of(view, dial.number[5:])) for dial in dials if dial.number.startswith("heat:")]
    own = (
        [] if wrestler.npw else context.offers("sheet", act_for=who) + offers_of(context, "ask_for_finish", act_for=who)
    )
    keeps_numbers = not wrestler.npw or view.show.promotion.settings.npws_keep_numbers
    shown = ("audience", "injuries") if wrestler.npw else ("momentum", "audience", "injuries", "advances", "next_roll")
    return {
        "w": wrestler,
        "book": book_of(context),
        "titles": view.show.titles,
        "played_by": played_by(context, wrestler),
        "dials": [
            dial
            for dial in dials
            if dial.number in shown
            or dial.number.startswith("counter:")
            or (keeps_numbers and dial.number == "momentum")
        ],
        "heat": heat,
        "own": [offer for offer in own if offer.enabled and offer.action not in ("edit_profile", "arrive", "leave")],
        "office": [offer for offer in offers_of(context, "arrive", "leave", "set_bot") if offer.item == who],
        "notes": view.office.notes.get(who, ""),
        "can_assign": bool(view.show.players),
    }


def _value(context: Context, wrestler: Wrestler, number: str) -> int:
    kind, _, which = number.partition(":")
    if kind == "heat":
        return wrestler.heat.get(which, 0)
    if kind == "counter":
        match = context.show.match
        in_match = match.counters.get(wrestler.id, {}) if match else {}
        return in_match.get(which, wrestler.counters.get(which, 0))
    return int(getattr(wrestler, kind))


ROSTER = Panel("roster", "creative/roster.html", roster, bearing=lambda c: (setting(c), c.presence, c.show.wrestlers))
LOCKER_ROOM = Panel("locker-room", "creative/locker_room.html", locker_room, bearing=standing)
PLAYBOOK = Panel("playbook", "creative/playbook.html", promotion, bearing=standing)
SHEET = Panel("open-sheet", "creative/sheet.html", sheet)
