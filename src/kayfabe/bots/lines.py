"""What the bots say, from lines.yaml. Nothing is said twice in a night: a bot who has run out keeps quiet."""

from functools import cache
from importlib.resources import files

import yaml

from kayfabe.bots.sight import Sight
from kayfabe.engine.actions.fields import LONGEST_LINE
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import Segment
from kayfabe.rules.handbook import handbook
from kayfabe.text.names import short_name
from kayfabe.text.phrases import fill

MANAGERS = ("Mister Ledger", "Auntie Venom", "The Commodore", "Lulu Lawsuit")
TEAMS = ("The Night Shift", "Bad Company Policy", "The Long Way Round", "Double Booked", "The Loose Ropes")
_WEAPONS = ("Chair shot", "Table spot")
_IN_CHARACTER = 0.55
"""How often a promo comes from the Gimmick or the Role, and not from what any face or heel might say."""


@cache
def script() -> dict[str, list[str]]:
    lines: dict[str, list[str]] = yaml.safe_load((files("kayfabe.bots") / "lines.yaml").read_text(encoding="utf-8"))
    return lines


def moves(kind: str) -> list[str]:
    """The soft or hard moves that there are lines for."""
    return [key.partition(".")[2] for key in script() if key.startswith(f"{kind}.")]


def say(sight: Sight, *keys: str, **names: str) -> str:
    """A line from the first of these lists that has one left tonight, or nothing."""
    line = next(filter(None, (sight.unheard(script().get(key, ())) for key in keys)), "")
    return fill(line, names)[:LONGEST_LINE]


def _called(sight: Sight, who: str) -> str:
    """What they go by in speech."""
    others = (each.name for each in sight.state.wrestlers.values() if each.id != who)
    return short_name(sight.state.name(who), others).removeprefix("the ")


def frame(sight: Sight, segment: Segment) -> str:
    state, result = sight.state, sight.state.result
    if result and segment.number == sight.tally.last_match + 1 and segment.kind != "match":
        winners = [who for who in segment.who if who in result.winners]
        losers = [who for who in segment.who if who in result.losers]
        if (winners or losers) and len(winners) + len(losers) == len(segment.who):
            how = "both" if winners and losers else "won" if winners else "lost"
            return say(sight, f"fallout.{how}", winners=state.names(winners), losers=state.names(losers))
    company = "alone" if len(segment.who) == 1 else "together"
    return say(sight, f"{company}.{segment.kind}", who=state.names(segment.who) or "The officials")


def introduce(sight: Sight, match: Match) -> str:
    title, who = sight.state.titles.get(match.title or ""), sight.rng.choice(list(match.in_ring))
    keys = ["entrance.title"] * bool(title) + [f"entrance.{_side(sight, who)}"]
    return say(sight, *keys, title=title.name.removeprefix("The ") if title else "", who=sight.state.name(who))


def manoeuvre(sight: Sight, me: Wrestler, stat: str | None = None) -> str:
    """One that suits the Gimmick, or else the stat. Weapons are for those who live by them, or a match that does."""
    match = sight.state.match
    armed = me.gimmick == "hardcore" or bool(match and {"hardcore", "death_match"} & set(match.stipulations))
    families = list(handbook().families.values())
    suited = [each for each in families if me.gimmick in each.gimmicks and stat in (None, *each.stats)]
    suited = suited or [each for each in families if stat in each.stats] or families
    names = [entry.name for family in suited for entry in family.manoeuvres if armed or entry.name not in _WEAPONS]
    return sight.unheard(names) or sight.rng.choice(names)


def npw_offence(sight: Sight, npw: str, other: str) -> str:
    """This is how an NPW's match moves on, so it is never empty: an old line returns with a new manoeuvre."""
    names = {"who": _called(sight, npw), "other": _called(sight, other)}
    if line := say(sight, "npw_offence", manoeuvre=manoeuvre(sight, sight.state.wrestlers[npw]), **names):
        return line
    hits = [entry.name for family in handbook().families.values() for entry in family.manoeuvres]
    every = [fill(way, {"manoeuvre": hit, **names})[:LONGEST_LINE] for way in script()["npw_offence"] for hit in hits]
    sight.rng.shuffle(every)
    return next((line for line in every if line not in sight.tally.heard), every[0])


def put_over(sight: Sight, announcer: str, who: str) -> str:
    grudging = _side(sight, announcer) != _side(sight, who)
    return say(sight, *["put_over.grudging"] * grudging, "put_over", who=_called(sight, who))


def for_move(sight: Sight, me: Wrestler, move: str, target: str | None) -> str:
    if move == "cheap_heat":
        return say(sight, f"cheap_heat.{_side(sight, me.id)}")
    if not target or move not in ("cut_a_promo", "break_kayfabe"):
        return ""
    keys = _promos(sight, me, target) if move == "cut_a_promo" else ["shoot"]
    return say(sight, *keys, other=_called(sight, target))


def _side(sight: Sight, who: str) -> str:
    return "face" if sight.state.is_face(who) else "heel"


def _promos(sight: Sight, me: Wrestler, target: str) -> list[str]:
    """The lists to draw on, the most fitting first."""
    state, side, result = sight.state, _side(sight, me.id), sight.state.result
    own = [f"gimmick.{me.gimmick}", f"role.{me.role}", f"role.{me.advanced_role}"]
    common = [f"promo.{side}"]
    if not state.match and not {me.id, target} & sight.tally.wrestled:
        common.append(f"promo.{side}.before")
    sight.rng.shuffle(own)
    sight.rng.shuffle(common)
    keys = own + common if sight.chance(_IN_CHARACTER) else common + own
    if result and not state.match and state.episode.segments == sight.tally.last_match + 1:
        if me.id in result.winners and target in result.losers:
            keys.insert(0, f"promo.{side}.won")
        elif me.id in result.losers and target in result.winners:
            keys.insert(0, f"promo.{side}.lost")
    return keys
