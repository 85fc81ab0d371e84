"""Hair and beards."""

from math import cos, radians, sin
from typing import NamedTuple

from kayfabe.engine.model.appearance import Appearance, Hair
from kayfabe.web.drawing.palette import DYES, HAIR, RING, WHITE
from kayfabe.web.drawing.pen import INK, cord, disc, line, mix, pair, patch, shape, whole, within


class Cut(NamedTuple):
    """Paths, any of which may be missing."""

    front: str = ""
    strands: str = ""
    back: str = ""
    clipped: str = ""
    """Hair so short that the skin shows through."""
    ropes: str = ""
    """Locs or plaits, on the right side."""


def _curly(y: int, radius: int, first: int, last: int, curls: int) -> str:
    """An arc of curls, between two angles measured clockwise from the top."""
    angles = (radians(first + (last - first) * step / curls) for step in range(curls + 1))
    points = (f"{radius * sin(angle):.1f} {y - radius * cos(angle):.1f}" for angle in angles)
    size = round(radius * radians(last - first) / curls * 0.62)
    return "M" + f"A{size} {size} 0 0 1 ".join(points)


_SCALP = whole("M0 20L45 20L45 90L34 90L33 70L28 64L27 53Q14 50 0 51")
_PULLED = whole("M0 27C26 27 41 42 39 72L36 84Q34 56 14 51Q4 49 0 51")
_COMBED = "M-24 48Q-20 37 -10 32M-9 46L-4 33M9 46L4 33M24 48Q20 37 10 32"
_CENTRE = "M0 28C30 22 47 44 45 78"
_CUTS: dict[Hair, Cut] = {
    "bald": Cut(),
    "buzzed": Cut(clipped=_SCALP),
    "receding": Cut("M31 50Q43 56 41 78L35 90L33 72Q29 62 31 50ZM-31 50Q-43 56 -41 78L-35 90L-33 72Q-29 62 -31 50Z"),
    "cropped": Cut(
        "M-36 84L-40 62C-42 36 -22 24 0 24S42 36 40 62L36 84L32 64L27 54L19 57L15 52L6 57L2 52L-8 57L-11 52"
        "L-21 56L-27 53L-32 64Z",
        "M-24 42l6 -7M-10 44l5 -11M6 44l4 -10M20 45l2 -7",
    ),
    "parted": Cut(
        "M-36 86L-41 62Q-42 36 -24 31C-8 16 30 20 38 42Q43 52 40 66L36 86L32 64L27 54Q0 58 -21 47L-31 60Z",
        "M-21 46L-24 33M-14 40Q8 48 30 46M-14 33Q8 28 28 37",
    ),
    "quiff": Cut(
        "M-33 60C-44 36 -28 18 -6 14Q14 9 30 14L26 19C40 26 40 44 33 60L26 50Q0 46 -26 51Z",
        "M-24 44Q-22 26 0 21M-10 42Q-6 28 16 22M6 41Q12 31 24 28",
        clipped=_SCALP,
    ),
    "spikes": Cut(
        "M-36 82L-41 58L-48 46L-37 44L-40 27L-27 32L-24 14L-12 26L-2 9L7 25L21 12L24 30L39 24L36 42L48 44"
        "L41 58L36 82L31 60L24 52L14 56L8 50L-2 57L-9 50L-19 55L-25 51L-31 60Z",
        "M-20 42l-2 -12M-2 42V25M16 42l3 -13",
    ),
    "flat_top": Cut(
        whole("M0 16L31 17Q36 18 36 24L37 62L28 60L27 52L0 51"), "M-24 24v12M-12 23v8M0 23v10", clipped=_SCALP
    ),
    "mohawk": Cut(
        "M0 57L-11 50L-17 28L-12 30L-14 14L-6 20L0 7L6 20L14 13L12 30L17 27L11 50Z", "M0 48V22M-6 46l-2 -14M6 46l2 -14"
    ),
    "curls": Cut(
        _curly(60, 40, -108, 108, 11) + "L35 82L31 60q-7 2 -10 -5q-7 5 -13 -1q-8 6 -15 0q-7 6 -14 1q-3 7 -10 5L-35 82Z",
        "M-27 44q1 -6 7 -5M-12 34q4 -5 9 -1M8 42q4 -5 9 -1M-8 46q3 -4 7 -1M16 32q5 -2 8 3",
    ),
    "afro": Cut(
        _curly(60, 53, -128, 128, 19) + "L36 84Q36 52 0 51T-36 84Z",
        "M-38 44q1 -6 7 -6M-22 26q4 -5 9 -2M4 20q4 -4 9 0M-10 38q4 -4 8 -1M24 34q5 -2 8 3",
    ),
    "cornrows": Cut(clipped=_SCALP, ropes="M5 50Q5 38 3 31M16 51Q16 39 10 32M27 55Q27 42 18 35M35 68Q37 50 27 40"),
    "locs": Cut(
        _PULLED,
        back=whole("M0 40L40 50L48 140L0 140"),
        ropes="M10 29Q52 26 54 96L57 146M6 33Q44 32 47 96L48 160M4 40Q38 40 40 84L40 148M3 47Q26 46 33 66",
    ),
    "mullet": Cut(
        "M-36 86L-42 60C-44 30 -22 21 0 21S44 30 42 60L36 86L31 62L25 53L15 58L11 51L0 58L-5 51L-16 57L-24 52L-31 62Z",
        "M-26 44q2 -9 10 -13M-8 44q0 -9 5 -15M12 44q2 -7 -1 -14M27 46q0 -8 -4 -12",
        whole("M0 50L40 60Q42 110 56 132L48 131L54 152L40 146L0 160"),
    ),
    "topknot": Cut(whole("M0 28Q22 28 29 42L25 53Q10 49 0 51"), _COMBED, disc(0, 21, 12), _SCALP),
    "pixie": Cut(
        "M-36 94L-43 66C-46 36 -26 22 -2 23C30 20 46 42 42 68L36 92L32 66L22 50Q8 68 -22 70L-16 63L-32 71Z",
        "M18 38Q4 56 -16 58M10 31Q-14 34 -30 56M27 40q8 8 9 20",
    ),
    "bob": Cut(
        whole("M0 24C32 24 48 44 48 80Q52 116 42 128L30 130Q37 104 32 67Q16 64 0 65"),
        "M-28 46Q-20 35 -8 33M-40 70q-3 24 0 44M40 70q3 24 0 44M-12 48l-2 12M10 46l2 14",
        whole("M0 50L44 70L42 127L0 127"),
    ),
    "swept": Cut(
        "M24 50Q32 36 20 27C-10 12 -48 28 -49 76Q-48 110 -58 130Q-52 150 -36 158Q-40 140 -33 120"
        "Q-36 92 -31 72Q-4 68 24 50Z",
        "M16 36Q-24 34 -39 72M12 47Q-8 58 -26 60M-42 90q0 26 -5 44",
        "M0 50H-44V140H0Z",
        _SCALP,
    ),
    "long": Cut(
        whole(f"{_CENTRE}Q47 120 55 164L47 158L43 176Q31 140 34 100Q35 60 8 50L0 44"),
        "M0 30V43M-8 36Q-36 42 -39 84M8 36Q36 42 39 84M-41 104q0 26 -4 44M41 104q0 26 4 44",
        whole("M0 50L44 70L48 160L0 160"),
    ),
    "waves": Cut(
        "M-10 26C26 14 50 40 49 70Q62 88 55 106Q70 126 59 144Q66 168 42 182Q46 168 36 154Q28 140 35 122"
        "Q39 100 33 76Q10 68 -12 46"
        "Q-32 56 -34 80Q-38 104 -34 122Q-28 140 -37 154Q-45 166 -42 180Q-66 166 -58 144Q-68 124 -54 106"
        "Q-60 88 -48 70C-48 44 -34 24 -10 26Z",
        "M-4 36Q32 36 42 76M-20 36Q-40 48 -41 78M46 92q-2 12 4 24t-2 36M-46 92q2 12 -4 24t2 36",
        whole("M0 50L46 70L50 160L0 160"),
    ),
    "ponytail": Cut(_PULLED, _COMBED, "M-6 30C-4 4 44 2 54 42Q60 70 58 96Q58 122 70 138Q40 132 40 96L30 40Z"),
    "plaits": Cut(_PULLED, "M0 29V49M-6 36Q-26 40 -33 58M6 36Q26 40 33 58", ropes="M40 72Q42 110 41 128T46 186"),
    "buns": Cut(
        _PULLED,
        "M0 29V49M-8 44l-16 -7M8 44l16 -7M-42 28q4 -8 12 -7M42 28q-4 -8 -12 -7",
        disc(33, 30, 16) + disc(-33, 30, 16),
    ),
}
_MOUSTACHE = whole("M0 109Q9 106 15 112L18 119Q10 113 0 114")
_CHEEKS = "M0 108Q10 106 16 111Q30 108 33 86L37 84"
_LIPS = whole("M0 113Q13 112 15 118Q14 128 0 128")


def natural_colour(look: Appearance) -> str:
    """The colour of brows and beard, which are not dyed."""
    return HAIR["dark_brown" if look.hair_colour in DYES else look.hair_colour]


def behind(look: Appearance) -> str:
    back = _CUTS[look.hair].back
    return shape(back, mix(HAIR[look.hair_colour], INK, 0.22)) if back else ""


def in_front(look: Appearance) -> str:
    cut, colour = _CUTS[look.hair], HAIR[look.hair_colour]
    pale = look.hair_colour in ("blond", "platinum", "grey")
    strand = mix(colour, INK, 0.3) if pale else mix(colour, WHITE, 0.22)
    drawing = within("head", patch(cut.clipped, colour, 0.62)) if cut.clipped else ""
    if cut.front:
        drawing += shape(cut.front, colour)
    if cut.strands:
        drawing += line(cut.strands, strand, 1.8)
    for rope in (f"M{each}" for each in cut.ropes.split("M")[1:]):
        width = {"plaits": 11, "locs": 6.5}.get(look.hair, 4.5)
        twists = f'<g stroke-dasharray="1.2 6" stroke-linecap="butt">{line(rope, strand, width - 1.5)}</g>'
        drawing += pair(cord(rope, colour, width) + twists)
    if look.hair == "plaits":
        drawing += pair(cord("M40 178l10 -2", RING[look.trim], 3))
    return drawing


def beard(look: Appearance, chin: int) -> str:
    """The beard. The mouth is drawn over it."""
    colour = natural_colour(look)
    strand = mix(colour, INK if look.hair_colour in ("blond", "platinum", "grey") else WHITE, 0.22)

    def around_the_mouth(half: str) -> str:
        return f'<path d="{whole(half)}{_LIPS}" fill="{colour}" fill-rule="evenodd" stroke-width="1"/>'

    match look.beard:
        case "stubble":
            return within("head", patch(whole(f"{_CHEEKS}L45 150L0 150"), mix(colour, INK, 0.3), 0.28))
        case "moustache":
            return shape(_MOUSTACHE, colour)
        case "horseshoe":
            return shape(whole(f"M0 109Q14 105 19 114L21 {chin - 5}L15 {chin - 3}L14 117Q9 113 0 114"), colour)
        case "goatee":
            return around_the_mouth(f"M0 108Q16 106 18 116Q20 {chin} 0 {chin + 5}")
        case "chops":
            return within("head", pair(shape("M33 78H45V136H26Q18 122 21 112Q32 104 33 78Z", colour)))
        case "short":
            return within("head", around_the_mouth(f"{_CHEEKS}L45 150L0 150"))
        case "full":
            strands = pair(line("M30 116q0 10 -5 17M16 134l-3 10M4 137v10", strand))
            return around_the_mouth(f"{_CHEEKS}Q44 122 32 139Q20 156 0 156") + strands
        case "wild":
            strands = pair(line("M32 116q2 12 -3 24M19 136q1 10 -4 19M6 138q2 12 -1 24", strand))
            return (
                around_the_mouth(f"{_CHEEKS}Q46 112 43 136L38 133Q38 152 27 162L25 156Q18 172 9 174L7 169L0 180")
                + strands
            )
    return ""
