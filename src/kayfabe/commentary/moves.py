"""What there is to say about a move."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

from kayfabe.commentary.phrasebook import Voice, phrases
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import TOP, State
from kayfabe.engine.model.steps import Roll
from kayfabe.rules.handbook import handbook
from kayfabe.rules.vocabulary import FINISHER

FEUD = 3
"""The Heat at which the announcers call it personal."""

_SOUNDS_LIKE = {
    "submissions": re.compile(
        r"(?<!b)lock\b|\bhold\b|(?<!crow)bar\b|clutch|crab|stretch|choke\b|sleeper|crossface", re.IGNORECASE
    ),
    "flying": re.compile(r"splash|div(e|ing)|sault|flying|top.rope|springboard|plancha|senton|450", re.IGNORECASE),
}
_KEEPS_ITS_CAPITAL = ("Boston crab", "DDT")
_ALIASES = {"npw_control": "interrupt"}


class Topic(NamedTuple):
    """Something to call: the lists to draw on, most fitting first, and whom it is about."""

    keys: tuple[str, ...]
    a: str | None = None
    b: str | None = None
    words: dict[str, str] = {}
    colour: tuple[str, ...] = ()
    chatty: float = 0.45
    """The chance that the colour voice adds something."""
    voice: Voice | None = None
    """Which phrasebook has the lists. Left out, it is the one that suits whoever plays `a`."""


def is_a_persons(state: State, who: str | None) -> bool:
    """Whether a person tells this wrestler's story."""
    wrestler = state.wrestlers.get(who or "")
    return wrestler is not None and not (state.promotion.auto_creative if wrestler.npw else wrestler.bot)


def side(state: State, who: str) -> str:
    return "face" if state.is_face(who) else "heel"


def opponent(state: State, who: str | None) -> str | None:
    match = state.match
    return next(iter(match.opponents(who)), None) if match and who and match.side_of(who) else None


def feuding(state: State, a: str, b: str | None) -> bool:
    return b is not None and max(state.wrestlers[a].heat.get(b, 0), state.wrestlers[b].heat.get(a, 0)) >= FEUD


def topic(state: State, made: f.MoveMade, roll: Roll | None, rng: Random) -> Topic:
    wrestler, key = state.wrestlers[made.who], _ALIASES.get(made.move, made.move)
    other = made.target or opponent(state, made.who)
    tier = roll.tier if roll else None
    if tier == "botch" and (move := state.book.moves.get(key)) and move.botch == move.partial:
        tier = "partial"  # It happens whatever the dice say.
    words: dict[str, str] = {}
    keys: tuple[str, ...]
    voice: Voice = "hands_off" if is_a_persons(state, made.who) else "play_by_play"
    if key == "wrestling" and roll and voice == "hands_off" and not made.manoeuvre:
        keys = (f"wrestling.{tier}",)
    elif key == "wrestling" and roll:
        name, family = _manoeuvre(made.manoeuvre, wrestler, roll, rng)
        words = {"m": name, "M": name.upper()}
        keys = (f"{family}.{tier}", f"by_{roll.stat}.{tier}", f"wrestling.{tier}")
        # Most phrases are about impact, which a hold does not have.
        keys = keys[:1] if family == "submissions" and tier != "mythic" else keys
        keys = (f"named.{tier}",) if voice == "hands_off" else keys
    elif key in (FINISHER, "npw_finisher"):
        words["f"] = wrestler.finisher_name or "the finisher"
        finish = state.match.finish if state.match else None
        is_hold = finish is not None and finish.method == "submission" and tier != "botch"
        keys = ("finisher.hold" if is_hold else f"finisher.{tier if tier in ('partial', 'botch') else 'full'}",)
    else:
        own = (f"{key}.{tier}", f"{key}.{side(state, made.who)}", key) if tier != "mythic" else ()
        keys = tuple(each for each in own if each in phrases(voice) and _is_ours(state, key))
        if not keys:
            voice, keys = "hands_off", (f"other.{tier}" if tier else "other",)
    colour = _colour(state, wrestler, other, key, roll)
    return Topic(
        keys=keys, a=made.who, b=other, words=words, colour=colour, chatty=0.7 if tier == "botch" else 0.45, voice=voice
    )


def _is_ours(state: State, key: str) -> bool:
    """Whether the move is built in. A home-made one is not, even if its id is also that of a phrase list."""
    return key in state.book.moves and state.book.moves[key].kind not in ("custom", "gimmick")


def _colour(state: State, wrestler: Wrestler, other: str | None, key: str, roll: Roll | None) -> tuple[str, ...]:
    match, role = state.match, side(state, wrestler.id)
    if roll and roll.tier == "botch":
        return ("botch",) if match and match.bell else ()
    if key in ("heel", "rudo"):
        return ("cheat",)
    if not match or not match.bell:
        return ("promo", role) if key == "cut_a_promo" else (role,)
    gimmick = f"gimmick.{wrestler.gimmick}"
    personal = is_a_persons(state, wrestler.id) or is_a_persons(state, other)
    wanted = {
        "spent": bool(roll and roll.spent > 1),
        "feud": feuding(state, wrestler.id, other),
        # With a person in it, only a joke that names nobody fits, and a Gimmick's one would be heard every night.
        gimmick if gimmick in phrases("colour") else "gimmick": not personal,
        "hurt": wrestler.injuries > 0,
        "title": match.title is not None,
        role: True,
        "star": wrestler.audience >= TOP,
        "any": key == "wrestling",
    }
    return tuple(name for name, fits in wanted.items() if fits)


@cache
def _handbook_manoeuvres() -> dict[str, tuple[str, str]]:
    """Each one's name in mid-sentence, and its family."""
    return {
        each.name.casefold(): (each.name if each.name in _KEEPS_ITS_CAPITAL else each.name.lower(), key)
        for key, family in handbook().families.items()
        for each in family.manoeuvres
    }


def _manoeuvre(typed: str, wrestler: Wrestler, roll: Roll, rng: Random) -> tuple[str, str]:
    name = re.sub(r"^(an?|the) ", "", typed, flags=re.IGNORECASE).rstrip(".!")
    if not name:
        families = list(handbook().families.values())
        by_stat = [each for each in families if roll.stat in each.stats] or families
        suited = [each for each in by_stat if wrestler.gimmick in each.gimmicks] or by_stat
        name = rng.choice([each.name for family in suited for each in family.manoeuvres if not _needs_props(each.name)])
    family = next((key for key, sound in _SOUNDS_LIKE.items() if sound.search(name)), "")
    return _handbook_manoeuvres().get(name.casefold(), (name, family))


def _needs_props(name: str) -> bool:
    """Whether the manoeuvre needs a weapon or the like, which the announcers never put in anyone's hands."""
    return name.startswith(("Chair", "Table"))
