"""Painting a bill. resvg draws only the faces, since it holds the interpreter's lock as it works."""

import io
import math
from collections.abc import Callable, Sequence

import resvg_py
from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.text.plurals import counted
from kayfabe.web.drawing.portrait import svg
from kayfabe.web.poster.bills import Bill, Corner, Match
from kayfabe.web.poster.lettering import capitals, halves, width, write

WIDTH = 1080
MOST_MATCHES = 11
MOST_CORNERS = 12
MOST_FACES = 4
_MARGIN, _GAP, _HEADER, _MAIN_EVENT, _UNDERCARD, _FOOTER = 40, 20, 350, 570, 310, 50
_ARENA, _RAY, _PANEL, _LINE = "#09090f", "#1d0b14", "#14141e", "#323247"
_TEXT, _MUTED, _BRAND, _GOLD = "#f6f4ef", "#b1afc4", "#d3172f", "#ffc83d"

Uploads = Callable[[str], bytes | None]
"""Gives an uploaded portrait by its key."""


def paint(bill: Bill, uploads: Uploads) -> bytes:
    """The poster as a PNG. It is slow, so call it off the event loop."""
    shown = bill.matches[:MOST_MATCHES]
    rows = [shown[at : at + 2] for at in range(1, len(shown), 2)]
    height = _HEADER + _MAIN_EVENT * bool(shown) + (_UNDERCARD + _GAP) * len(rows) + _FOOTER
    painter = _Painter(height, uploads)
    painter.header(bill)
    full = WIDTH - 2 * _MARGIN
    if shown:
        painter.match(shown[0], _MARGIN, _HEADER, full, _MAIN_EVENT, scale=1.6)
    for down, row in enumerate(rows):
        wide = (full - _GAP * (len(row) - 1)) // len(row)
        top = _HEADER + _MAIN_EVENT + _GAP + down * (_UNDERCARD + _GAP)
        for across, match in enumerate(row):
            painter.match(match, _MARGIN + across * (wide + _GAP), top, wide, _UNDERCARD, scale=1)
    if more := len(bill.matches) - len(shown):
        words = f"And {counted(more, 'more match', 'more matches')}"
        write(painter.pen, words, (WIDTH / 2, height - 30), full, 26, _MUTED)
    painter.image.save(encoded := io.BytesIO(), "PNG")
    return encoded.getvalue()


class _Painter:
    def __init__(self, height: int, uploads: Uploads) -> None:
        self.image = Image.new("RGB", (WIDTH, height), _ARENA)
        self.pen = ImageDraw.Draw(self.image)
        self._uploads = uploads
        reach = WIDTH + height
        for degrees in range(0, 360, 15):
            self.pen.pieslice(
                (WIDTH / 2 - reach, 170 - reach, WIDTH / 2 + reach, 170 + reach), degrees, degrees + 7, _RAY
            )
        self.pen.rectangle((0, 0, WIDTH, 10), _BRAND)
        self.pen.rectangle((0, height - 10, WIDTH, height), _BRAND)

    def header(self, bill: Bill) -> None:
        middle, room = WIDTH / 2, WIDTH - 2 * _MARGIN
        write(self.pen, bill.promotion, (middle, 62), room, 46, _GOLD, weight=600)
        write(self.pen, bill.title, (middle + 5, 171), room, 160, _BRAND)
        write(self.pen, bill.title, (middle, 166), room, 160, _TEXT)
        words = " · ".join(filter(None, (bill.banner, bill.dateline)))
        half = min(width(capitals(words), 38), room - 80) / 2 + 30
        slab = ((middle - half + 8, 262), (middle + half + 8, 262), (middle + half - 8, 318), (middle - half - 8, 318))
        self.pen.polygon(slab, _BRAND)
        write(self.pen, words, (middle, 290), room - 80, 38, _TEXT)

    def match(self, match: Match, left: int, top: int, wide: int, tall: int, scale: float) -> None:
        main, middle, edge = scale > 1, left + wide / 2, 46 * scale
        self.pen.rounded_rectangle((left, top, left + wide, top + tall), 14, _PANEL, _GOLD if main else _LINE, 2)
        corners = sorted(match.corners, key=lambda each: not each.won) if len(match.corners) > 4 else match.corners
        field = [f"Field of {len(corners)}"] * (len(corners) > 4)
        terms = " · ".join([*match.terms, *field]) or ("Main event" if main else "")
        write(self.pen, terms, (middle, top + edge * 0.55), wide - 40, int(27 * scale), _GOLD)
        write(self.pen, match.result, (middle, top + tall - edge * 0.55), wide - 40, int(25 * scale), _MUTED, 600)
        below = edge if match.result else edge / 3
        self._corners(corners[:MOST_CORNERS], left + 14, top + edge, wide - 28, tall - edge - below, scale)

    def _corners(self, corners: Sequence[Corner], x: float, y: float, wide: float, tall: float, scale: float) -> None:
        rows = 1 if len(corners) <= 4 else 2
        across = math.ceil(len(corners) / rows)
        between = (56 if across == 2 else 26) * scale if rows == 1 else 6
        cell, high = (wide - between * (across - 1)) / across, tall / rows
        caption = 44 * scale / rows
        for at, corner in enumerate(corners):
            row, column = divmod(at, across)
            short_by = across - len(corners[row * across : (row + 1) * across])
            left, top = x + (column + short_by / 2) * (cell + between), y + row * high
            bottom = self._faces(corner, left + cell / 2, top, cell, high - caption)
            ink = _GOLD if corner.won else _MUTED if corner.lost else _TEXT
            size = int(caption * 0.72)
            lines = halves(corner.name) if width(capitals(corner.name), size) > cell * 1.5 else [corner.name]
            size = int(size * 0.62) if len(lines) > 1 else size
            for down, line in enumerate(lines):
                level = bottom + caption * 0.6 + (down - (len(lines) - 1) / 2) * size
                write(self.pen, line, (left + cell / 2, level), cell, size, ink)
            if column and rows == 1:
                place = left - between / 2, top + (high - caption) / 2
                write(self.pen, "vs", place, between, int(between * 0.8), _BRAND)

    def _faces(self, corner: Corner, middle: float, top: float, wide: float, tall: float) -> float:
        """Returns how far down they reach."""
        faces = corner.faces[:MOST_FACES] or (None,)
        across = len(faces) if len(faces) < 3 or wide > 2 * tall else 2
        rows = math.ceil(len(faces) / across)
        side = int(min(wide / across, tall / rows))
        top += (tall - side * rows) / 2
        for at, wrestler in enumerate(faces):
            row, column = divmod(at, across)
            x, y = int(middle + (column - min(across, len(faces) - row * across) / 2) * side), int(top + row * side)
            if wrestler:
                face = self._face(wrestler, side)
                self.image.paste(_dimmed(face) if corner.lost else face, (x, y))
            else:
                write(self.pen, "?", (x + side / 2, y + side / 2), side, side * 2 // 3, _MUTED)
            frame = max(side // 45, 2) if corner.won else 2
            self.pen.rectangle((x, y, x + side - 1, y + side - 1), None, _GOLD if corner.won else _LINE, frame)
        return top + side * rows

    def _face(self, wrestler: Wrestler, side: int) -> Image.Image:
        upload = self._uploads(wrestler.portrait) if wrestler.portrait else None
        picture = upload or resvg_py.svg_to_bytes(svg(appearance_of(wrestler)), width=side, skip_system_fonts=True)
        with Image.open(io.BytesIO(picture), formats=("PNG", "WEBP", "JPEG")) as opened:
            face = ImageOps.fit(opened.convert("RGBA"), (side, side))
        return Image.alpha_composite(Image.new("RGBA", face.size, _LINE), face).convert("RGB")


def _dimmed(face: Image.Image) -> Image.Image:
    return ImageEnhance.Brightness(ImageEnhance.Color(face).enhance(0.45)).enhance(0.7)
