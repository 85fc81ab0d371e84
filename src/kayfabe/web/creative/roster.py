"""What Creative knows of the roster beyond what is public, and the one sheet that they have open."""

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play import conditions, lasting
from kayfabe.web.creative.reading import name_of, offers_of
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button_if, buttons
from kayfabe.web.table.people import Person, person

_CREATIVE_HAS_THEIR_OWN = ("edit_profile", "arrive", "leave")


class LockerRoom(Part, frozen=True):
    connected: tuple[str, ...]
    """Players who have a screen open."""
    absent: tuple[str, ...]
    surprises: tuple[str, ...]
    lasting: dict[str, str]
    """Each lasting result in words, by its id."""


class Dial(Part, frozen=True):
    """One of the numbers that `adjust` can change."""

    number: str
    label: str
    value: int


class OpenSheet(Part, frozen=True):
    person: Person
    secret: bool
    adjust: Button | None
    dials: tuple[Dial, ...]
    heat: tuple[Dial, ...]
    notes: str
    as_wrestler: tuple[Button, ...]
    as_creative: tuple[Button, ...]


def locker_room(context: Context) -> LockerRoom:
    view, show = context.creative, context.show
    tonight = show.wrestlers.values() if show.episode.on_air else ()
    return LockerRoom(
        connected=tuple(sorted(context.room.presence.players)),
        absent=tuple(each.id for each in tonight if not (each.npw or each.present) and each.active),
        surprises=tuple(each.id for each in view.roster.values() if each.hidden and each.active),
        lasting={
            str(each.id): lasting.describe(context.book, each, lambda who: name_of(view.roster, who))
            for each in show.lasting
        },
    )


def open_sheet(context: Context) -> OpenSheet | None:
    """The sheet of the wrestler in the `sheet` parameter, if any."""
    view = context.creative
    if (wrestler := view.roster.get(context.params.get("sheet", ""))) is None:
        return None
    who, adjust = wrestler.id, context.offer("adjust", wrestler.id)
    dials, heat = [], []
    for choice in adjust.fields[0].choices if adjust else ():
        kind, _, which = choice.id.partition(":")
        if kind == "heat":
            heat.append(Dial(choice.id, name_of(view.roster, which), wrestler.heat.get(which, 0)))
        elif kind == "counter":
            dials.append(Dial(choice.id, choice.label, conditions.counter(context.table.state, who, which)))
        elif kind in _numbers_of(context, wrestler):
            dials.append(Dial(choice.id, choice.label, getattr(wrestler, kind)))
    own = (
        [] if wrestler.npw else context.offers("sheet", act_for=who) + offers_of(context, "ask_for_finish", act_for=who)
    )
    return OpenSheet(
        person=person(wrestler, context.book),
        secret=wrestler.surprise,
        adjust=button_if(adjust),
        dials=tuple(dials),
        heat=tuple(heat),
        notes=view.office.notes.get(who, ""),
        as_wrestler=buttons(each for each in own if each.enabled and each.action not in _CREATIVE_HAS_THEIR_OWN),
        as_creative=buttons(each for each in offers_of(context, "arrive", "leave", "set_bot") if each.item == who),
    )


def _numbers_of(context: Context, wrestler: Wrestler) -> tuple[str, ...]:
    if not wrestler.npw:
        return "momentum", "audience", "injuries", "advances", "next_roll"
    return "audience", "injuries", *(("momentum",) if context.show.promotion.settings.npws_keep_numbers else ())
