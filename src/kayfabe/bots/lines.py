"""What the bots say, from lines.yaml. Nothing is said twice in a night: a bot who has run out keeps quiet."""

from functools import cache
from importlib.resources import files

import yaml

from kayfabe.bots.bot_view import BotView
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


def say(view: BotView, *keys: str, **names: str) -> str:
    """A line from the first of these lists that has one left tonight, or nothing."""
    line = next(filter(None, (view.unheard(script().get(key, ())) for key in keys)), "")
    return fill(line, names)[:LONGEST_LINE]


def _called(view: BotView, who: str) -> str:
    """What they go by in speech."""
    others = (each.name for each in view.state.wrestlers.values() if each.id != who)
    return short_name(view.state.name(who), others).removeprefix("the ")


def frame(view: BotView, segment: Segment) -> str:
    state, result = view.state, view.state.result
    if result and segment.number == view.tally.last_match + 1 and segment.kind != "match":
        winners = [who for who in segment.who if who in result.winners]
        losers = [who for who in segment.who if who in result.losers]
        if (winners or losers) and len(winners) + len(losers) == len(segment.who):
            how = "both" if winners and losers else "won" if winners else "lost"
            return say(view, f"fallout.{how}", winners=state.names(winners), losers=state.names(losers))
    company = "alone" if len(segment.who) == 1 else "together"
    return say(view, f"{company}.{segment.kind}", who=state.names(segment.who) or "The officials")


def introduce(view: BotView, match: Match) -> str:
    """The lines say what someone does on the way to the ring, so they are never about a person's wrestler."""
    title = view.state.titles.get(match.title or "")
    others = [who for who in match.in_ring if not view.state.wrestlers[who].player]
    who = view.rng.choice(others) if others else None
    keys = ["entrance.title"] * bool(title) + ([f"entrance.{_side(view, who)}"] if who else [])
    name = view.state.name(who) if who else ""
    return say(view, *keys, title=title.name.removeprefix("The ") if title else "", who=name)


def manoeuvre(view: BotView, me: Wrestler, stat: str | None = None) -> str:
    """One that suits the Gimmick, or else the stat. Weapons are for those who live by them, or a match that does."""
    match = view.state.match
    armed = me.gimmick == "hardcore" or bool(match and {"hardcore", "death_match"} & set(match.stipulations))
    families = list(handbook().families.values())
    suited = [each for each in families if me.gimmick in each.gimmicks and stat in (None, *each.stats)]
    suited = suited or [each for each in families if stat in each.stats] or families
    names = [entry.name for family in suited for entry in family.manoeuvres if armed or entry.name not in _WEAPONS]
    return view.unheard(names) or view.rng.choice(names)


def npw_offence(view: BotView, npw: str, other: str) -> str:
    """This is how an NPW's match moves on, so it is never empty: an old line returns with a new manoeuvre."""
    names = {"who": _called(view, npw), "other": _called(view, other)}
    if line := say(view, "npw_offence", manoeuvre=manoeuvre(view, view.state.wrestlers[npw]), **names):
        return line
    hits = [entry.name for family in handbook().families.values() for entry in family.manoeuvres]
    every = [fill(way, {"manoeuvre": hit, **names})[:LONGEST_LINE] for way in script()["npw_offence"] for hit in hits]
    view.rng.shuffle(every)
    return next((line for line in every if line not in view.tally.heard), every[0])


def put_over(view: BotView, announcer: str, who: str) -> str:
    grudging = _side(view, announcer) != _side(view, who)
    return say(view, *["put_over.grudging"] * grudging, "put_over", who=_called(view, who))


def for_move(view: BotView, me: Wrestler, move: str, target: str | None) -> str:
    if move == "cheap_heat":
        return say(view, f"cheap_heat.{_side(view, me.id)}")
    if not target or move not in ("cut_a_promo", "break_kayfabe"):
        return ""
    keys = _promos(view, me, target) if move == "cut_a_promo" else ["shoot"]
    return say(view, *keys, other=_called(view, target))


def _side(view: BotView, who: str) -> str:
    return "face" if view.state.is_face(who) else "heel"


def _promos(view: BotView, me: Wrestler, target: str) -> list[str]:
    """The lists to draw on, the most fitting first."""
    state, side, result = view.state, _side(view, me.id), view.state.result
    own = [f"gimmick.{me.gimmick}", f"role.{me.role}", f"role.{me.advanced_role}"]
    common = [f"promo.{side}"]
    if not state.match and not {me.id, target} & view.tally.wrestled.keys():
        common.append(f"promo.{side}.before")
    view.rng.shuffle(own)
    view.rng.shuffle(common)
    keys = own + common if view.chance(_IN_CHARACTER) else common + own
    if result and not state.match and state.episode.segments == view.tally.last_match + 1:
        if me.id in result.winners and target in result.losers:
            keys.insert(0, f"promo.{side}.won")
        elif me.id in result.losers and target in result.winners:
            keys.insert(0, f"promo.{side}.lost")
    return keys
