"""A drawn portrait's address spells out the appearance. It names no wrestler or room, so it tells no secret."""

from string import ascii_lowercase

import msgspec

from kayfabe.engine.model.appearance import TRAITS, Appearance
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play.appearances import appearance_of

LETTERS = {trait: dict(zip(values, ascii_lowercase, strict=False)) for trait, values in TRAITS.items()}
"""A code has one letter for each trait, in order."""


def code_of(look: Appearance) -> str:
    return "".join(letters[getattr(look, trait)] for trait, letters in LETTERS.items())


def decoded(code: str) -> Appearance | None:
    try:
        pairs = zip(TRAITS.items(), code, strict=True)
        traits = {trait: values[ascii_lowercase.index(letter)] for (trait, values), letter in pairs}
    except (ValueError, IndexError):
        return None
    return msgspec.convert(traits, Appearance)


def drawing_url(wrestler: Wrestler) -> str:
    return f"/faces/{code_of(appearance_of(wrestler))}.svg"


def portrait_url(wrestler: Wrestler, room_code: str) -> str:
    """Of the upload, if there is one."""
    return f"/r/{room_code}/portrait/{wrestler.portrait}" if wrestler.portrait else drawing_url(wrestler)
