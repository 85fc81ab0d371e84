"""Playing wrestlers from Creative's screen, so that one screen alone can run the night."""

from collections import defaultdict

from msgspec.structs import replace

from kayfabe.web.creative.reading import player_wrestlers, plays_itself
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.table.buttons import Button, button
from kayfabe.web.table.prompt import Prompt, prompt


class Acting(Part, frozen=True):
    cast: tuple[str, ...]
    """Whom Creative could act for."""
    followed: str | None
    """Whom the table is waiting on, if neither a phone nor a bot will answer for them."""
    played: str | None
    """Creative's choice, or else `followed`."""
    on_phone: str | None
    """Whose phone has the prompt. It is kept a tap away, so that Creative does not answer it by accident."""
    prompt: Prompt | None


def acting(context: Context) -> Acting:
    show = context.show
    waited_on = (show.wrestlers[who] for who in show.waiting.who if who in show.wrestlers)
    followed = next((each.id for each in waited_on if not plays_itself(context, each)), None)
    chosen = show.wrestlers.get(context.act_for or "")
    played = chosen.id if chosen and chosen.active and not chosen.npw else followed
    wrestling = show.match.wrestlers if show.match else ()
    roster = player_wrestlers(context) if show.episode.on_air else ()
    on_phone = None if played else _on_phone(context)
    return Acting(
        cast=tuple(each.id for each in roster if each.present or each.id in wrestling),
        followed=followed,
        played=played,
        on_phone=on_phone,
        prompt=None if on_phone else prompt(context, played),
    )


def _on_phone(context: Context) -> str | None:
    show, waiting = context.show, context.show.waiting
    if waiting.prompt is None or not waiting.who or waiting.creative:
        return None
    announcer = show.wrestlers.get(show.match.announcer or "") if show.match else None
    announcing = waiting.kind == "roll" and announcer and not plays_itself(context, announcer)
    return None if announcing else waiting.who[0]


def npw_moves(context: Context) -> dict[str, tuple[Button, ...]]:
    """Each NPW's move buttons. A move opens its form only if there is a choice of whom to aim at."""
    theirs = defaultdict[str, tuple[Button, ...]](tuple)
    for offer in context.offers("moves"):
        if offer.enabled and offer.by:
            target = offer.field("target")
            theirs[offer.by] += (replace(button(offer), hint="", has_form=bool(target and target.choices[1:])),)
    return dict(theirs)
