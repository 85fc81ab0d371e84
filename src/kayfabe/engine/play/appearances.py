"""An appearance for a wrestler who has not chosen one, to suit what their sheet says."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache

import msgspec

from kayfabe.engine.model.appearance import TRAITS, Appearance
from kayfabe.engine.model.roster import Wrestler
from kayfabe.text.pronouns import pronouns

Odds = Mapping[str, float]


def _odds(text: str) -> Odds:
    """Parses weights such as "bald:3 bob", where a value without a number has 1."""
    return {value: float(weight or 1) for value, _, weight in (each.partition(":") for each in text.split())}


_USUAL = {
    "age": "young:3 prime:5 veteran:2",
    "nose": "straight:3 small:2 broad:2 long:2 broken",
    "mood": "steady:2 smile:2 grin:2 smirk:3 scowl:2 roar",
    "hair_colour": "black:8 dark_brown:5 brown:3 auburn:2 ginger blond:3 platinum red pink:.8 purple:.8 blue:.8",
    "mask": "none:90 classic:.7 flame star wings cat skull bolt half",
    "paint": "none:26 stripes band bolt star diamonds claws split bones",
    "extra": "none:11 headband shades earrings:2 chain scar tape tattoos:2 glasses:.2",
    "colour": "red:1.4 orange gold:1.3 lime:.5 green teal sky blue:1.3 purple pink wine white:.6 black:1.3",
    "trim": "red:2 orange:.3 gold:3 lime:.4 green:.3 teal:.5 sky:.7 blue purple pink:.5 wine white:2 silver black:3",
}
_BY_FIGURE = {
    "feminine": {
        "build": "lean:3 athletic:4 muscular:3 heavy:2 giant:.5",
        "jaw": "oval:3 heart:3 round:2 square",
        "hair": "buzzed:.5 mohawk:.7 afro cornrows locs pixie bob:1.2 swept:2 long:2 waves:3 ponytail:2 plaits buns",
        "hair_colour": "black:6 dark_brown:3 brown:2 blond:3 auburn ginger platinum red pink purple blue green:.4",
        "beard": "none",
        "gear": "top:5 singlet:2 jacket:2 vest robe cape shirt",
    },
    "androgynous": {
        "build": "lean:3 athletic:4 muscular:3 heavy:2 giant",
        "hair": "buzzed cropped quiff spikes mohawk curls afro cornrows locs mullet topknot pixie swept long",
        "beard": "none",
        "gear": "singlet:2 top jacket:2 vest:2 robe cape shirt",
    },
    "masculine": {
        "build": "lean:2 athletic:3 muscular:4 heavy:2 giant",
        "jaw": "oval:2 round square:4 long:2",
        "hair": "bald:2 buzzed:2 receding:.6 cropped:2 parted:2 quiff:2 spikes flat_top mohawk curls afro:.5 cornrows "
        "locs mullet:1.3 topknot:.6 long:2",
        "beard": "none:6 stubble:3 moustache horseshoe goatee:2 chops:.5 short:3 full:2 wild",
        "gear": "bare:4 singlet:3 one_strap shirt vest:2 jacket:2 robe cape:.6",
    },
}
_COILED = ("afro", "cornrows", "locs", "flat_top", "curls")
_DARK = ("bronze", "brown", "umber", "ebony")
_PALE_COLOURS = ("gold", "lime", "sky", "white", "silver")

# Words in a name, a Gimmick or a description of ring gear, and the odds that they call for. A later line wins.
_CLUES: dict[str, dict[str, str]] = {
    "golden|prodigy": {
        "age": "young prime",
        "mask": "none",
        "paint": "none",
        "mood": "grin smile smirk",
        "build": "athletic muscular",
    },
    "anti hero": {"gear": "vest:2 jacket:2 shirt", "mood": "smirk:2 scowl steady"},
    "hardcore|brawler": {"extra": "scar:2 tape:2 tattoos headband", "gear": "shirt vest", "nose": "broken broad"},
    "flyer|flier": {"build": "lean:2 athletic", "age": "young:2 prime", "mask": "none:5 classic wings star flame cat"},
    "jobber": {"build": "lean heavy athletic", "gear": "singlet", "mood": "smile steady", "paint": "none"},
    "technician": {"build": "athletic:2 muscular", "gear": "singlet:2 robe", "mood": "steady:2 smirk", "paint": "none"},
    "monster|giant": {"build": "giant:3 heavy", "mood": "scowl:2 roar"},
    "big": {"build": "heavy giant"},
    "manager": {"gear": "suit", "build": "lean heavy", "mask": "none", "paint": "none", "extra": "glasses shades none"},
    "veteran|old|abuel[ao]": {"age": "veteran"},
    "kid|rookie|young": {"age": "young"},
    "masks?|masked|mascara|lucha|luchadora?": {"mask": "classic flame star wings cat skull bolt"},
    "paint|painted|facepaint": {"mask": "none", "paint": "stripes band bolt star diamonds claws split bones"},
    "beard|bearded": {"beard": "short full wild"},
    **{word: {"hair": word} for word in ("bald", "mohawk", "mullet", "afro", "ponytail")},
    **{word: {"gear": word} for word in ("singlet", "vest", "jacket", "robe", "cape", "suit")},
}
_TITLES = {
    "feminine": {"lady", "queen", "miss", "ms", "mrs", "madame", "princess", "duchess", "sister", "mama", "girl", "la"},
    "masculine": {"lord", "king", "mr", "mister", "sir", "prince", "duke", "baron", "brother", "papa", "boy", "el"},
}


def appearance_of(wrestler: Wrestler) -> Appearance:
    """How they look now, without any mask or hair that they have lost."""
    look = own_appearance(wrestler)
    look = look.unmasked() if wrestler.has_lost("mask") else look
    return look.shaved() if wrestler.has_lost("hair") else look


def own_appearance(wrestler: Wrestler) -> Appearance:
    """The one that was chosen, or else one that is the same each time for the same sheet."""
    return wrestler.appearance or suited_to(wrestler, wrestler.id)


def suited_to(wrestler: Wrestler, seed: str) -> Appearance:
    """An appearance that suits the sheet.

    Each trait is drawn separately, so a new Gimmick or new gear leaves the face as it was.
    """
    return _suited(_figure(wrestler), f"{wrestler.id} {wrestler.gimmick} {wrestler.look_text}", seed)


@lru_cache(maxsize=4096)
def _suited(figure: str, description: str, seed: str) -> Appearance:
    words = re.findall("[a-z]+", description.lower())
    chosen = {"figure": figure}
    wanted = _USUAL | _BY_FIGURE[chosen["figure"]]
    for clue, odds in _CLUES.items():
        if re.search(rf"\b({clue})\b", " ".join(words)):
            wanted |= odds
    wanted |= dict(zip(("colour", "trim"), dict.fromkeys(w for w in words if w in TRAITS["colour"]), strict=False))
    for trait, values in TRAITS.items():
        if trait not in chosen:
            usual = _odds(wanted.get(trait) or " ".join(values))
            fitting = {value: weight * _fit(trait, value, chosen) for value, weight in usual.items()}
            if trait == "hair_colour" and chosen["age"] == "veteran":
                fitting["grey"] = sum(fitting.values())
            chosen[trait] = _draw(fitting if any(fitting.values()) else usual, f"{seed} {trait}")
    return msgspec.convert(chosen, Appearance)


def _figure(wrestler: Wrestler) -> str:
    """The figure that their pronouns or a title in their name suggest. With neither, it makes no guess."""
    if typed := pronouns(wrestler.pronouns):
        return {"she": "feminine", "he": "masculine"}.get(typed.he, "androgynous")
    return next((figure for figure, titles in _TITLES.items() if titles & set(wrestler.id.split("_"))), "androgynous")


def _fit(trait: str, value: str, chosen: Mapping[str, str]) -> float:
    """How much more or less likely a value is, given the traits that come before it."""
    match trait, value:
        case "jaw", "round":
            return 6 if chosen["build"] == "heavy" else 0.5
        case "hair", "receding":
            return 6 if chosen["age"] == "veteran" else 0
        case "hair", _ if value in _COILED:
            return 3 if chosen["skin"] in _DARK else value == "curls"
        case "hair_colour", "brown" | "auburn" | "ginger" | "blond":
            return 0.1 if chosen["skin"] in _DARK else 1
        case "paint", "bones" if chosen["beard"] != "none":
            return 0
        case ("paint", _) | ("extra", "headband" | "shades" | "glasses") if value != "none":
            return chosen["mask"] == chosen.get("paint", "none") == "none"
        case "trim", _:
            return (value in _PALE_COLOURS) != (chosen["colour"] in _PALE_COLOURS)
    return 1


def _draw(odds: Odds, seed: str) -> str:
    """A weighted choice made from a hash, since `random` may choose differently in another version of Python."""
    left = int.from_bytes(hashlib.sha256(seed.encode()).digest()[:4], "big") / 2**32 * sum(odds.values())
    for value, weight in odds.items():
        if (left := left - weight) < 0:
            return value
    raise ValueError("No value has any odds.")
