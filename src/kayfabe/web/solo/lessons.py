"""The ideas of the game that have just come up for one player, at a table with an automated Creative.

The browser shows the first that it has not shown before, so each list is in the order of teaching.
"""

from collections.abc import Iterator

from kayfabe.engine.model.match import Match
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import TOP
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.solo import pacing
from kayfabe.web.table.moves import thumb_move


class Lesson(Part, frozen=True):
    id: str
    title: str
    text: str


_LESSONS = (
    Lesson(
        "describe",
        "Say it, then roll",
        "Picture what you do or say, then tap the move that fits. Cut a Promo is a good start.",
    ),
    Lesson("owed", "A roll that you owe", "Some moves come round by themselves. Say how it goes, and tap it."),
    Lesson(
        "results",
        "Three results",
        "Two dice plus a stat. 10 or more is all you hoped for, 7 to 9 is less, and 6 or under is a botch.",
    ),
    Lesson(
        "momentum",
        "Momentum",
        "Each point you spend adds 1 to a roll, after you have seen the dice. It pays for moves too.",
    ),
    Lesson("pick", "The story is yours", "A result often gives you a choice. Take whichever makes the better show."),
    Lesson(
        "carry_on", "Take your time", "The show waits while you are on. Make another move, or say that you are done."
    ),
    Lesson(
        "heat",
        "Heat",
        "It is how much the crowd cares about you and one rival. Reach 4, and a match with them earns Audience.",
    ),
    Lesson(
        "entrance",
        "Your entrance",
        "Play to the crowd on the way down, and you may start the match with more Momentum.",
    ),
    Lesson(
        "control",
        "Control",
        "Whoever has it tells the match. Describe a spot, and roll Wrestling to see if you keep it.",
    ),
    Lesson("interrupt", "Interrupt", "Seen enough? Spend Momentum on the red button to cut them off and take control."),
    Lesson(
        "sealed",
        "The sealed finish",
        "Creative has already picked the winner, in secret. You are wrestling to win the crowd.",
    ),
    Lesson("unbooked", "No booked winner", "Nobody has picked a winner for this one. It is settled in the ring."),
    Lesson(
        "audience",
        "Audience",
        "This is your real score: how much the fans care. End an Episode on 0 and you are fired.",
    ),
    Lesson(
        "losing", "Losing is part of it", "A good loss builds a feud. Some moves can change the finish, if you dare."
    ),
    Lesson(
        "finisher",
        "Your finisher",
        "You are booked to win. Describe your big move and roll: the dice say how well it lands.",
    ),
    Lesson("kick_out", "A near fall", "It ends here unless you answer. Pay to fight on, or let it happen."),
    Lesson(
        "run_in", "Run-In", "You can crash someone else's match to get at a rival. Leave it, and the show rolls on."
    ),
    Lesson(
        "put_over",
        "On the mic",
        "Talk a wrestler up as they roll, and Put Over lifts the result a step. Once for each.",
    ),
    Lesson("tag", "Tag teams", "One of each team is legal. Tag while your side has control, or gamble on a Hot Tag."),
    Lesson(
        "injury",
        "Injuries",
        "They stay from week to week. Fill every box, and you cannot wrestle until an Advance heals one.",
    ),
    Lesson("advance", "An Advance", "You have earned a way to grow. Spend it now, or keep it to heal an injury."),
    Lesson("want", "Your Want", "It is on your sheet. When a match gives you what you wanted, claim an Advance."),
    Lesson("top_spot", "The Top Spot", "Gain Audience once more, and you take the Top Spot and an Advance."),
    Lesson(
        "over", "You are Over", "Still on 4 Audience when the next Episode starts? You open it with extra Momentum."
    ),
)
LESSONS = {each.id: each for each in _LESSONS}


def lessons(context: Context, situation: str) -> tuple[Lesson, ...]:
    me = context.show.wrestlers.get(context.me or "")
    if me is None or not me.active or me.bot or situation == "paused" or not context.show.episode.number:
        return ()
    return tuple(LESSONS[key] for key in _come_up(context, me, situation))


def _come_up(context: Context, me: Wrestler, situation: str) -> Iterator[str]:
    show = context.show
    if situation == "prompt":
        yield from _in_a_prompt(context, me)
    elif situation in ("finisher", "losing", "owed"):
        yield situation
    elif pacing.in_highlights(context.room):
        if pacing.pacing(context.room).run_in and _can_make(context, "run_in"):
            yield "run_in"
    elif situation == "segment":
        yield "describe"
        if show.roll and show.roll.who == me.id:
            yield from ("results", "carry_on")
        yield from _on_the_sheet(context, me)
    elif situation == "entrance":
        yield from ("entrance", "audience")
    elif situation == "mic":
        yield "put_over"
    elif show.match and situation in ("control", "defending"):
        yield from _in_the_ring(context, me, show.match)
    elif not show.episode.on_air:
        yield from _on_the_sheet(context, me)


def _can_make(context: Context, move: str | None) -> bool:
    offer = context.offer("move", move) if move else None
    return offer is not None and offer.enabled


def _in_a_prompt(context: Context, me: Wrestler) -> Iterator[str]:
    kind, roll = context.show.waiting.kind, context.show.roll
    if kind in ("roll", "pick") and roll and roll.who == me.id:
        yield "results"
    if kind == "roll" and me.momentum:
        yield "momentum"
    elif kind == "pick":
        yield "pick"
    elif kind in ("kick_out", "false_finish"):
        yield "kick_out"


def _in_the_ring(context: Context, me: Wrestler, match: Match) -> Iterator[str]:
    if match.control == me.id:
        yield "control"
    elif match.control in match.opponents(me.id) and _can_make(context, thumb_move(context.book)):
        yield "interrupt"
    if not match.finish:
        yield "sealed" if match.format.bookable else "unbooked"
    if match.partners(me.id):
        yield "tag"
    yield from _on_the_sheet(context, me)


def _on_the_sheet(context: Context, me: Wrestler) -> Iterator[str]:
    edition, off_air = context.book.edition, not context.show.episode.on_air
    if me.injuries:
        yield "injury"
    if any(me.heat.values()) and (context.show.roll or context.show.result):
        yield "heat"
    if context.show.match or context.show.result:
        yield "audience"
    if me.advances and off_air:
        yield "advance"
    if me.want and "want" in edition.earned and off_air:
        yield "want"
    if me.audience >= TOP and not me.top_spot:
        yield "top_spot" if edition.top_spot == "above_top" else "over"
