"""A player's own wrestler: the numbers, the career and the move cards. Also the roster that they see."""

from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play import repertoire
from kayfabe.rules import describe
from kayfabe.text.phrases import fill
from kayfabe.web.panels import Context, Inputs, Panel
from kayfabe.web.panels.bearing import heat, on_sheet, own_sheet, setting, standings

CAREER_ACTIONS = ("advance", "turn", "abandon_lucha", "edit_profile", "leave")


def own(context: Context) -> Wrestler | None:
    return context.show.wrestlers.get(context.me or "")


class Plate(NamedTuple):
    """Only what a name plate shows, so that a roll elsewhere on the sheet redraws nothing."""

    id: str
    name: str
    npw: bool
    gimmick: str
    role: str
    advanced_role: str | None
    portrait: str


def _plate(each: Wrestler) -> Plate:
    return Plate(each.id, each.name, each.npw, each.gimmick, each.role, each.advanced_role, each.portrait)


def sheet(context: Context) -> Inputs:
    if (me := own(context)) is None:
        return {"me": None}
    show, book = context.show, context.table.state.book
    others = [each for each in show.wrestlers.values() if each.id != me.id and each.active]
    return {
        "me": replace(me, momentum=0, uses={}, met=(), last_seen=0, appeared=False),
        "momentum": None if show.episode.on_air else me.momentum,  # On the air it is in the dock.
        "book": book,
        "titles": show.titles,
        "settings": show.promotion.settings,
        "heat": [
            (each.name, me.heat.get(each.id, 0), None if each.npw else each.heat.get(me.id, 0))
            for each in others
            if not each.npw or me.heat.get(each.id)
        ],
        "client": show.wrestlers[me.client].name if me.client in show.wrestlers else "",
        "teams": [team.name for team in show.teams.values() if me.id in team.members],
        "lasting": [
            (book.lasting[each.kind].name, _told(context, book.lasting[each.kind].text, each.who, each.other))
            for each in show.lasting
            if me.id in (each.who, each.other) and each.kind in book.lasting
        ],
    }


def _told(context: Context, text: str, who: str, other: str | None) -> str:
    names = [each.name if (each := context.show.wrestlers.get(key or "")) else "someone" for key in (who, other)]
    return fill(text, {"who": names[0], "other": names[1]})


def own_offers(context: Context) -> list[Offer]:
    """A host is also offered everyone else's comings and goings, which belong with the host's controls."""
    sheet = context.offers("sheet")
    return [offer for offer in sheet if offer.action not in ("arrive", "leave") or offer.item == context.me]


def career(context: Context) -> Inputs:
    me = own(context)
    offers = [offer for offer in own_offers(context) if offer.action in CAREER_ACTIONS]
    return {"offers": offers, "me": me and _plate(me), "advances": me.advances if me else 0}


def cards(context: Context) -> Inputs:
    if (me := own(context)) is None:
        return {"book": None}
    book = context.table.state.book
    gimmick = book.gimmicks.get(me.gimmick)
    granted = (
        key
        for each in context.show.lasting
        if each.who == me.id and each.kind in book.lasting
        for key in book.lasting[each.kind].moves
    )
    return {
        "book": book,
        "card": describe.card,
        "own": (*repertoire.own_moves(book, me), *granted),
        "finisher": (me.finisher, me.finisher_name),
        "injured": gimmick.injured if gimmick else "",
        "hurt": me.injuries > 0,
        "locked": me.locked,
        "iconic": me.icon_move,
    }


def roster(context: Context) -> Inputs:
    show = context.show
    everyone = sorted((each for each in show.wrestlers.values() if each.active), key=lambda w: (w.npw, -w.audience))
    return {
        "book": context.table.state.book,
        "promotion": show.promotion,
        "titles": show.titles,
        "teams": [
            (team.name, [show.wrestlers[who].name for who in team.members if who in show.wrestlers])
            for team in show.teams.values()
        ],
        "rows": [(_plate(each), each.audience, _note(context, each)) for each in everyone],
    }


def _note(context: Context, each: Wrestler) -> str:
    player = context.show.players.get(each.player or "")
    away = context.show.episode.on_air and not each.available
    notes = (
        "Bot" if each.bot else player.name if player else "",
        "Away" if away else "",
        "Hurt" if each.injuries else "",
    )
    return " · ".join(filter(None, notes))


SHEET = Panel("sheet", "panels/sheet.html", sheet, bearing=lambda context: (on_sheet(context), heat(context)))
CAREER = Panel("career", "panels/career.html", career, held_for=own_sheet, bearing=on_sheet)
CARDS = Panel("cards", "panels/cards.html", cards, bearing=on_sheet)
ROSTER = Panel("roster", "panels/roster.html", roster, shared=True, bearing=lambda c: (setting(c), standings(c)))
