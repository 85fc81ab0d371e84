"""At a table with an automated Creative: what a player should do now."""

from typing import Literal

from kayfabe.engine.career.scenes import deciding
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import Show
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.solo import hostless, pacing
from kayfabe.web.solo.career import CareerPanel, career_panel
from kayfabe.web.solo.highlights import Highlights, highlights
from kayfabe.web.solo.lessons import Lesson, lessons
from kayfabe.web.table.buttons import Button, button_if, buttons

Situation = Literal[
    "paused", "unsigned", "first_night", "between", "owed", "finisher", "prompt", "segment", "entrance", "control",
    "losing", "no_contest", "minded", "defending", "mic", "benched", "hurt", "absent", "ringside", "waiting",
    "deciding",
]  # fmt: skip


class NextEpisode(Part, frozen=True):
    start: Button | None
    step: Button | None
    """The first night's next."""
    away: tuple[str, ...]
    """Wrestlers whose players have no screen open."""
    new_season: bool


class Cue(Part, frozen=True):
    situation: Situation
    must_heal: bool
    """They are too hurt to wrestle, and hold an Advance that would heal them."""
    hosting: bool
    act_for: str | None
    floor: Button | None
    """Tells the bots that this player is done."""
    others: tuple[str, ...]
    """The other people whom the show is waiting for."""
    mood: pacing.Mood
    pause: Button | None
    skip_segment: Button | None
    next_episode: NextEpisode | None
    without_host: tuple[Button, ...]
    """Ways to carry on while the host is not connected."""
    career: CareerPanel | None
    highlights: Highlights | None
    lessons: tuple[Lesson, ...]


def cue(context: Context) -> Cue | None:
    """None if Creative is a person."""
    show, is_host = context.show, context.seat.host
    if not show.promotion.auto_creative:
        return None
    act_for = context.act_for if context.act_for != context.me else None
    me = show.wrestlers.get(act_for or context.me or "")
    # A stand-in becomes an NPW again as the Episode ends, perhaps while the host is answering for them.
    floor = context.offer("carry_on", act_for=act_for) if me and not me.npw else None
    situation = situation_of(show, me, floor is not None, deciding=bool(me and me.id in deciding(context.table.state)))
    if situation == "mic" and pacing.in_highlights(context.room):
        situation = "ringside"
    others = hostless.holding_up(context) if not floor and situation not in ("prompt", "deciding") else ()
    return Cue(
        situation=situation,
        must_heal=bool(me and me.active and me.too_hurt and me.advances),
        hosting=is_host,
        act_for=act_for,
        floor=button_if(floor),
        others=tuple(each.id for each in others),
        mood=pacing.mood(context.room),
        pause=button_if(context.offer("pause_bots")) if is_host else None,
        skip_segment=button_if(context.offer("skip_segment")),
        next_episode=_next_episode(context) if is_host and not show.episode.on_air else None,
        without_host=buttons(hostless.offers(context)),
        career=career_panel(context),
        highlights=highlights(context),
        lessons=() if act_for else lessons(context, situation),
    )


def situation_of(show: Show, me: Wrestler | None, has_floor: bool, *, deciding: bool = False) -> Situation:
    match, waiting = show.match, show.waiting
    if show.promotion.paused:
        return "paused"
    if me is None or not me.active:
        return "unsigned"
    if not show.episode.on_air:
        return "first_night" if show.episode.phase == "first_night" else "between"
    if me.bot:
        return "minded"
    if me.id in waiting.who and waiting.pressing:
        return "owed" if waiting.kind == "owed" else "finisher" if waiting.kind == "finisher" else "prompt"
    if deciding:
        return "deciding"
    if has_floor:
        if match and match.called and match.finish:
            return "losing" if match.finish.winner else "no_contest"
        return "segment" if not match else "entrance" if not match.bell else "control"
    if match and match.has_in_ring(me.id):
        return "defending" if match.bell and not match.called else "waiting"
    if match and match.announcer == me.id:
        return "mic"
    if me.sitting_out or me.too_hurt:
        return "benched" if me.sitting_out else "hurt"
    return "absent" if not me.present else "ringside" if match else "waiting"


def _next_episode(context: Context) -> NextEpisode:
    return NextEpisode(
        start=button_if(context.offer("start_episode")),
        step=button_if(hostless.next_step(context.offers_of("go_to_step"))),
        away=hostless.away(context),
        new_season=hostless.starts_a_season(context),
    )
