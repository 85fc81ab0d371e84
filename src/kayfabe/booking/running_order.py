"""A drafted card as segments: the matches, the interviews that build them and the fallout from the biggest."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kayfabe.booking.bindings import to_come
from kayfabe.booking.night import MAIN_EVENT_LABEL, Bout, Night, closing_stretch, is_main_event, main_event
from kayfabe.booking.obligations import MAIN_EVENT
from kayfabe.engine.actions.fields import LONGEST_NOTE
from kayfabe.engine.actions.prep.card import room
from kayfabe.engine.actions.prep.places import key
from kayfabe.engine.model.bracket import FINAL, round_name
from kayfabe.engine.model.forms import Args, Command
from kayfabe.engine.model.office import Place

MOST_SPEAKERS = 4
ENOUGH_INTERVIEWS = 2
"""Past this many, only a new speaker, a one-on-one main event or a match with a ringsider gets an interview."""
MOST_FALLOUT = 2
MOST_BUILD = 2
NEEDED, INTERVIEW, FALLOUT = range(3)
"""What is cut last, and first, from a card that is too long."""

_INTERVIEWS = (
    "Backstage interview", "In-ring interview", "A word before the match", "Caught in the corridor", "War of words",
    "At the interview desk",
)  # fmt: skip
_FALLOUT = (
    ("action", "After the bell", "Does the loser take it well? Let someone attack, or refuse a handshake."),
    ("interview", "Post-match comments", "Ask the winner who is next, then ask the loser what went wrong."),
    ("vignette", "Back in the locker room", "Follow them through the curtain. Who is waiting, and with what offer?"),
    ("action", "Trouble in the parking lot", "It is not over. Who catches up with whom?"),
)


class Segment(NamedTuple):
    item: str
    args: Args
    need: int = NEEDED
    tie: str = ""
    """For a tournament match, which."""


def commands(night: Night) -> Iterator[Command]:
    """What is drafted goes on before a main event that is already booked, unless it is owed that place itself."""
    closer, closing = main_event(night.card), closing_stretch(night.view, night.episode)
    usurped = bool(night.bouts) and night.bouts[-1].billing >= MAIN_EVENT
    if closer in closing and closer and usurped:
        yield Command(f"edit_plan:{closer.id}", {"label": ""})
        closer, closing = None, []
    if closer is None and not night.later_ties and (len(night.bouts) > 1 or usurped):
        last_bout = night.bouts[-1]
        last_bout.label = f"{MAIN_EVENT_LABEL}: {last_bout.label}" if last_bout.tie else MAIN_EVENT_LABEL
    segments = [*_build_up(night), *_segments(night), *_later_ties(night, closing=closer is None)]
    waiting = [plan for plan in night.view.office.card if plan.episode >= night.view.show.episode.upcoming]
    free = room([plan for plan in waiting if plan.id not in night.view.office.aired], night.episode)
    for cut in (FALLOUT, INTERVIEW):
        if len(segments) > free:
            segments = [each for each in segments if each.need != cut]
    if segments and segments[0].item == "segment" and to_come(night.view, night.episode) == closing:
        due = [who for who in night.bindings.due_next if who in night.players]
        segments[0].args["who"] = list(dict.fromkeys((*segments[0].args["who"], *due)))
    for item, args, _, tie in segments:
        cast = tuple(args.get("who") or (who for side in args["sides"] for who in side))
        reason = " ".join((args["reason"], *night.bindings.to_consult(cast, item == "match")))
        args |= {"reason": reason[:LONGEST_NOTE], "episode": str(night.episode)}
        if tie:
            del args["sides"]
        yield Command(f"plan_next:{tie}" if tie else f"plan:{item}", args)
    last = len(segments) + sum(
        plan.episode == night.episode and plan.id not in night.view.office.aired for plan in waiting
    )
    for plan in closing if segments else ():
        yield Command(f"move_plan:{plan.id}", {"to": last})


def _build_up(night: Night) -> Iterator[Segment]:
    """Talk that sells the next big show. Its billing gives away nothing that has not been announced."""
    if (show := night.ahead.big_show) is None or night.card:
        return
    roster, found = night.view.roster, []
    announced = {each.id for each in night.view.show.league.announcements}
    for plan in reversed(night.ahead.building):
        who = sorted(who for who in plan.cast if night.can_wrestle(who) and not roster[who].surprise)
        signing = plan.announcement in announced and show.episode == night.episode + 1
        if len(plan.sides) == 2 and set(who) & set(night.players) and not night.ahead.gives_away([who]):
            label = "Contract signing" if signing else "Face to face"
            found.append((who[:MOST_SPEAKERS], label if len(who) > 1 else f"{roster[who[0]].name} speaks"))
    for hold in night.ahead.holds:
        title = night.view.show.titles.get(hold.title or "")
        if speakers := [who for who in (title.holders if title else hold.who) if who in night.players]:
            speaker = speakers[night.episode % len(speakers)]
            found.append(([speaker], f"{roster[speaker].name} sends a message"))
    for who, label in found[:MOST_BUILD]:
        args = {"kind": "interview", "who": who, "label": label, "reason": f"It builds toward {show.title}."}
        yield Segment("segment", args, INTERVIEW)


def _later_ties(night: Night, *, closing: bool) -> Iterator[Segment]:
    for tournament, tie in night.later_ties:
        label = f"{tournament.name} {round_name(tie).lower()}"
        args = {
            "sides": [],
            "label": f"{MAIN_EVENT_LABEL}: {label}" if closing and tie == FINAL else label,
            "winner": key(Place(tournament=tournament.id, tie=2 * tie + night.rng.randrange(2))),
            "reason": "Its sides fill in as they are won. Look at the finish again when they have.",
        }
        yield Segment("match", args, tie=f"{tournament.id}-{tie}")


def _segments(night: Night) -> Iterator[Segment]:
    seen = {who for plan in night.card for who in plan.cast}
    seen |= {who for bout in night.bouts for who in (*bout.cast, *bout.ringside)}
    for who in night.players:
        if who not in seen:
            yield _spotlight(night, who)
    on_the_mic = Counter(plan.announcer for plan in night.matches)
    billed = {plan.label for plan in night.card}
    labels = [label for label in night.rng.sample(_INTERVIEWS, len(_INTERVIEWS)) if label not in billed]
    scenes = [scene for scene in night.rng.sample(_FALLOUT, len(_FALLOUT)) if scene[1] not in billed]
    interviews = [plan.who for plan in night.card if plan.kind == "interview"]
    followed = _worth_following(night)
    ideas_used: set[int] = set()
    for bout in night.bouts:
        players = [who for who in bout.cast if who in night.players]
        unheard = set(players) - {who for speakers in interviews for who in speakers}
        showdown = is_main_event(bout.label) and len(bout.cast) == 2
        if unheard or showdown or bout.ringside or (players and len(interviews) < ENOUGH_INTERVIEWS):
            yield (interview := _interview(night, bout, players, labels.pop() if labels else ""))
            interviews.append(tuple(interview.args["who"]))
        free = [who for who in night.players if who not in bout.cast and who not in bout.ringside]
        announcer = min(night.rng.sample(free, len(free)), key=on_the_mic.__getitem__, default=None)
        on_the_mic[announcer] += 1
        yield _match(night, bout, announcer)
        if scenes and bout in followed:
            yield _fallout(night, bout, scenes.pop(), ideas_used)


def _spotlight(night: Night, who: str) -> Segment:
    wrestler = night.view.roster[who]
    why = night.bindings.why_not_wrestle(wrestler) or f"{wrestler.name} has no match tonight."
    if rivals := night.bindings.rivals.get(who):
        why += f" Their feud with {night.names(rivals)} allows no other opponent."
    reason = f"{why} Time on the mic keeps them in the show."
    return Segment("segment", {"kind": "interview", "who": [who], "label": f"{wrestler.name} speaks", "reason": reason})


def _interview(night: Night, bout: Bout, players: list[str], label: str) -> Segment:
    known = [who for who in bout.cast if not night.view.roster[who].surprise]
    speakers = known if len(bout.cast) == 2 else sorted(players)[:MOST_SPEAKERS]
    reason = "A promo before the bell builds Momentum and Heat."
    if bout.ringside:
        reason += f" {night.names(bout.ringside)} can do the talking, and then work the ringside."
    who = [*speakers, *bout.ringside]
    args = {"kind": "interview", "who": who, "label": label, "reason": reason}
    return Segment("segment", args, NEEDED if bout.ringside else INTERVIEW)


def _match(night: Night, bout: Bout, announcer: str | None) -> Segment:
    args: Args = {
        "sides": bout.sides,
        "stipulations": bout.stipulations,
        "stakes": bout.stakes,
        "title": bout.title,
        "control": bout.control,
        "announcer": announcer,
        "label": bout.label,
        "settles": [str(todo) for todo in bout.settles],
        "notes": f"At ringside: {night.names(bout.ringside)}." if bout.ringside else "",
        "reason": " ".join(bout.reasons),
    }
    for fall, winner in enumerate(bout.winners, 1):
        suffix = f"_{fall}" if fall > 1 else ""
        args[f"winner{suffix}"] = winner
        args[f"method{suffix}"] = bout.method if fall == len(bout.winners) else None
    return Segment("match", args, tie=f"{bout.tie[0].id}-{bout.tie[1]}" if bout.tie else "")


def _worth_following(night: Night) -> list[Bout]:
    """The matches that get a scene afterwards. None has stakes that remove the loser: its cast would tell who won."""
    bouts = [bout for bout in night.bouts if set(bout.cast) & set(night.players)]
    bouts = [bout for bout in bouts if not any(night.book.stakes[key].losers for key in bout.stakes)]
    bouts.sort(key=lambda bout: (bout is not night.bouts[-1], len(bout.sides) > 2, -night.hottest(bout)))
    return bouts[: max(MOST_FALLOUT - len(night.matches), 0)]


def _both_sides(night: Night, bout: Bout) -> list[str]:
    """The cast of a scene after the match. It is from both sides, so it shows neither finish nor entry order."""
    roster = night.view.roster

    def claim(who: str) -> tuple[bool, int, str]:
        return roster[who].npw, -max(night.heat(who, other) for other in bout.opponents(who)), who

    sides = [sorted((who for who in side if not roster[who].surprise), key=claim) for side in bout.sides]
    return sorted((who for side in sides for who in side[:2]), key=claim)[:MOST_SPEAKERS]


def _fallout(night: Night, bout: Bout, scene: tuple[str, str, str], used: set[int]) -> Segment:
    kind, label, notes = scene
    who = [*_both_sides(night, bout), *bout.ringside]
    if idea := next((each for each in night.view.office.on_deck if each.who in who and each.id not in used), None):
        used.add(idea.id)
        notes += f"\nOn Deck for {night.names([idea.who])}: {idea.text}"
    reason = "The fallout from the match gives next week its story."
    return Segment("segment", {"kind": kind, "who": who, "label": label, "notes": notes, "reason": reason}, FALLOUT)
