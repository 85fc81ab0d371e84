"""What a wrestler looks like, as the choices from which their portrait is drawn, and their entrance theme."""

import zlib
from string import ascii_lowercase
from typing import Literal, get_args

import msgspec
from msgspec.structs import fields, replace

from kayfabe.engine.model.record import Record

Figure = Literal["feminine", "androgynous", "masculine"]
Build = Literal["lean", "athletic", "muscular", "heavy", "giant"]
Age = Literal["young", "prime", "veteran"]
Skin = Literal["porcelain", "fair", "peach", "sand", "olive", "tan", "bronze", "brown", "umber", "ebony"]
Jaw = Literal["oval", "heart", "round", "square", "long"]
Eyes = Literal["almond", "round", "narrow", "hooded"]
Nose = Literal["straight", "small", "broad", "long", "broken"]
Mood = Literal["steady", "smile", "grin", "smirk", "scowl", "roar"]
Hair = Literal[
    "bald", "buzzed", "receding", "cropped", "parted", "quiff", "spikes", "flat_top", "mohawk", "curls", "afro",
    "cornrows", "locs", "mullet", "topknot", "pixie", "bob", "swept", "long", "waves", "ponytail", "plaits", "buns",
]  # fmt: skip
HairColour = Literal[
    "black", "dark_brown", "brown", "auburn", "ginger", "blond", "platinum", "grey", "red", "pink", "purple", "blue",
    "green",
]  # fmt: skip
Beard = Literal["none", "stubble", "moustache", "horseshoe", "goatee", "chops", "short", "full", "wild"]
Mask = Literal["none", "classic", "flame", "star", "wings", "cat", "skull", "bolt", "half"]
Paint = Literal["none", "stripes", "band", "bolt", "star", "diamonds", "claws", "split", "bones"]
Gear = Literal["bare", "singlet", "one_strap", "top", "shirt", "vest", "jacket", "robe", "cape", "suit"]
Extra = Literal["none", "headband", "shades", "glasses", "earrings", "chain", "scar", "tape", "tattoos"]
Colour = Literal[
    "red", "orange", "gold", "lime", "green", "teal", "sky", "blue", "purple", "pink", "wine", "white", "silver",
    "black",
]  # fmt: skip


class Appearance(Record, frozen=True):
    figure: Figure
    build: Build
    age: Age
    skin: Skin
    jaw: Jaw
    eyes: Eyes
    nose: Nose
    mood: Mood
    hair: Hair
    hair_colour: HairColour
    beard: Beard
    mask: Mask
    """The face and hair are stored too, and drawn if the mask comes off."""
    paint: Paint
    gear: Gear
    extra: Extra
    colour: Colour
    trim: Colour
    """With `colour`, their ring colours: for gear, mask, paint and the lights."""

    def unmasked(self) -> "Appearance":
        return replace(self, mask="none")

    def shaved(self) -> "Appearance":
        return replace(self, hair="bald")


TRAITS: dict[str, tuple[str, ...]] = {field.name: get_args(field.type) for field in fields(Appearance)}
"""Each field of an `Appearance`, and the values that it can take."""

LETTERS = {trait: dict(zip(values, ascii_lowercase, strict=False)) for trait, values in TRAITS.items()}
"""A code has one letter for each trait, in order. Spreadsheets keep codes, so a new value goes last in its list."""


def code_of(look: Appearance) -> str:
    return "".join(letters[getattr(look, trait)] for trait, letters in LETTERS.items())


def decoded(code: str) -> Appearance | None:
    try:
        pairs = zip(TRAITS.items(), code, strict=True)
        traits = {trait: values[ascii_lowercase.index(letter)] for (trait, values), letter in pairs}
    except (ValueError, IndexError):
        return None
    return msgspec.convert(traits, Appearance)


Theme = Literal["rock", "doom", "hip_hop", "synth", "lucha", "fanfare", "country", "funk"]
"""The music itself is in `client/sound`."""
THEMES: tuple[Theme, ...] = get_args(Theme)


def usual_theme(wrestler_id: str) -> Theme:
    """The theme of a wrestler who has not chosen one."""
    return THEMES[zlib.crc32(wrestler_id.encode()) % len(THEMES)]
