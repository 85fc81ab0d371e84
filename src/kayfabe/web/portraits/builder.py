"""What the dialog that builds a portrait needs."""

from typing import Any

from litestar import get
from litestar.params import FromPath

from kayfabe.engine import chance
from kayfabe.engine.model.appearance import LETTERS, code_of
from kayfabe.engine.play.appearances import appearance_of, suited_to
from kayfabe.web.drawing import palette
from kayfabe.web.live.access import HttpRequest
from kayfabe.web.live.part import Part
from kayfabe.web.table.uploads import admit

SHUFFLES = 24

_PAGES = {
    "Body": {"figure": "Features", "build": "Build", "skin": "Skin", "age": "Age"},
    "Face": {"mood": "Expression", "jaw": "Jaw", "eyes": "Eyes", "nose": "Nose"},
    "Hair": {"hair_colour": "Hair colour", "hair": "Hair", "beard": "Beard"},
    "Mask": {"mask": "Mask", "paint": "Face paint"},
    "Gear": {"colour": "Ring colour", "trim": "Trim", "gear": "Gear", "extra": "Extra"},
}
_SWATCHES: dict[str, dict[Any, str]] = {
    "skin": palette.SKINS,
    "hair_colour": palette.HAIR,
    "colour": palette.RING,
    "trim": palette.RING,
}
_UNDER_A_MASK = ("figure", "eyes", "nose", "age", "hair", "beard", "paint")


class TraitOption(Part, frozen=True):
    id: str
    label: str
    letter: str
    swatch: str
    """Empty unless it is a colour."""


class Trait(Part, frozen=True):
    name: str
    label: str
    place: int
    """The index of this trait's letter in a portrait's code."""
    options: tuple[TraitOption, ...]
    under_a_mask: bool


class Wardrobe(Part, frozen=True):
    offer: str
    code: str
    pages: dict[str, tuple[Trait, ...]]
    shuffles: tuple[str, ...]
    """Codes that suit the wrestler's sheet."""


def _trait(name: str, label: str) -> Trait:
    swatches = _SWATCHES.get(name, {})
    options = tuple(
        TraitOption(value, value.replace("_", " ").capitalize(), letter, swatches.get(value, ""))
        for value, letter in LETTERS[name].items()
    )
    return Trait(name, label, list(LETTERS).index(name), options, name in _UNDER_A_MASK)


@get("/r/{code:str}/data/wardrobe/{wrestler:str}", include_in_schema=False)
async def wardrobe(request: HttpRequest, code: FromPath[str], wrestler: FromPath[str]) -> Wardrobe:
    visit = await admit(request, code, wrestler, "portrait")
    table, rng = visit.room.table, chance.fresh_rng()
    me = table.state.wrestlers[wrestler]
    return Wardrobe(
        offer=next(each.id for each in table.offers_of(visit.seat, "set_appearance") if each.item == wrestler),
        code=code_of(appearance_of(me)),
        pages={page: tuple(_trait(*each) for each in traits.items()) for page, traits in _PAGES.items()},
        shuffles=tuple(code_of(suited_to(me, str(rng.random()))) for _ in range(SHUFFLES)),
    )
