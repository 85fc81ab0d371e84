"""Setting a line of capitals in the display face, which the bundle holds as two subsets."""

import re
import unicodedata
from functools import cache

from anyascii import anyascii
from PIL import ImageDraw, ImageFont

from kayfabe.web.http.templating import STATIC

_EXTENDED = re.compile("([\u0100-\u0130\u0132-\u0151\u0154-\u02ff\u1e00-\u1eff]+)")
_SMALLEST_SHARE = 0.55


@cache
def _font(subset: str, weight: int, size: int) -> ImageFont.FreeTypeFont:
    (file,) = (STATIC / "bundle/hashed").glob(f"barlow-condensed-{subset}-{weight}-normal-*.woff2")
    return ImageFont.truetype(file, size)


def _runs(text: str, weight: int, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    pieces = enumerate(_EXTENDED.split(text))
    return [(piece, _font("latin-ext" if at % 2 else "latin", weight, size)) for at, piece in pieces if piece]


def width(text: str, size: int, weight: int = 800) -> float:
    return sum(font.getlength(piece) for piece, font in _runs(text, weight, size))


def _in_face(character: str) -> bool:
    """Pillow cannot list a font's characters, but it draws the same box for each one that is missing."""
    ((_, font),) = _runs(character, 800, 20)
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010fffd"))


def _spelled(character: str) -> str:
    kind = unicodedata.category(character)[0]
    if character.isascii() or (kind in "LNPS" and _in_face(character)):
        return character
    return anyascii(character).upper() if kind in "LMNP" else ""


def capitals(text: str) -> str:
    """The text in capitals. Letters that the face lacks are spelled in Latin ones, and emoji are left out."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()).upper())
    return " ".join("".join(map(_spelled, letters)).split())


def halves(name: str) -> list[str]:
    """The name in two lines, broken between partners or else at the space nearest the middle."""
    breaks = [each.end() for each in re.finditer("[&,] " if " & " in name else " ", name)]
    at = min(breaks, key=lambda each: abs(each - len(name) / 2), default=0)
    return [name[:at], name[at:]] if at else [name]


def write(
    pen: ImageDraw.ImageDraw, text: str, at: tuple[float, float], room: float, size: int, ink: str, weight: int = 800
) -> None:
    """Draws the text centred on `at`. To fit in `room` it is made smaller, and then cut short."""
    text = capitals(text)
    if (wanted := width(text, size, weight)) > room:
        size = int(size * max(room / wanted, _SMALLEST_SHARE))
    while len(text) > 1 and width(text, size, weight) > room + 2:
        text = f"{text[:-2].rstrip()}…"
    x = at[0] - width(text, size, weight) / 2
    for piece, font in _runs(text, weight, size):
        pen.text((x, at[1] + size * 0.35), piece, ink, font, anchor="ls")
        x += font.getlength(piece)
