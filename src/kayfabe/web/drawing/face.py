"""The head and its features. Eyes and mouth are in the same place on everyone, so any mask or paint fits."""

from kayfabe.engine.model.appearance import Appearance, Eyes, Jaw, Mood, Nose
from kayfabe.web.drawing.hair import natural_colour
from kayfabe.web.drawing.palette import GOLD, RING, SHADOW, SKINS, WHITE
from kayfabe.web.drawing.pen import (
    INK,
    clip,
    cord,
    disc,
    line,
    mirrored,
    mix,
    moved,
    pair,
    patch,
    piped,
    shape,
    whole,
    within,
)  # fmt: skip

# The corner of the jaw, then half of the chin's width and its height.
_JAWS: dict[Jaw, tuple[int, int, int, int]] = {
    "oval": (31, 117, 6, 140),
    "heart": (29, 116, 4, 139),
    "round": (37, 117, 10, 141),
    "square": (35, 122, 13, 141),
    "long": (32, 123, 10, 145),
}
# How far the lids open above and below, and how far the outer corner lifts.
_EYES: dict[Eyes, tuple[float, float, float]] = {
    "almond": (6.4, 4, 1.2),
    "round": (7.6, 5, 0),
    "narrow": (5, 3, 1),
    "hooded": (5.4, 4.2, -0.4),
}
# Half of its width, and the height of its tip.
_NOSES: dict[Nose, tuple[float, float]] = {
    "straight": (7, 104),
    "small": (5.8, 102),
    "broad": (9, 104),
    "long": (6.8, 106),
    "broken": (8, 104),
}
# The height of each brow's inner end and of its arch: the left of the picture, then the right.
_BROWS: dict[Mood, tuple[tuple[int, int], tuple[int, int]]] = {
    "steady": ((77, 72), (77, 72)),
    "smile": ((75, 70), (75, 70)),
    "grin": ((75, 69), (75, 69)),
    "smirk": ((78, 73), (75, 67)),
    "scowl": ((80, 72), (80, 72)),
    "roar": ((80, 70), (80, 70)),
}


def chin(look: Appearance) -> int:
    return _JAWS[look.jaw][3]


def head_outline(look: Appearance) -> str:
    x, y, tip, low = _JAWS[look.jaw]
    if look.figure == "feminine":
        x, y, tip, low = x - 2, y - 2, tip // 2, low - 2
    return whole(
        f"M0 32C22 32 37 44 37 70L37 88C37 100 {x + 3} {y - 8} {x} {y}"
        f"C{x - 4} {y + 9} {tip + 9} {low - 1} {tip} {low}L0 {low}"
    )


def ears(look: Appearance) -> str:
    ear = shape("M35 84C38 75 46 77 44 88Q43 101 35 102Z", SKINS[look.skin]) + line(
        "M41 84q-3 4 -2 11", SHADOW, 1.4, 0.5
    )
    return pair(ear + (cord(disc(41, 106, 5), GOLD, 1.6) if look.extra == "earrings" else ""))


def complexion(look: Appearance) -> str:
    """Light, colour and age, to go inside the head's outline."""
    marks = line("M-22 54Q-14 47 -2 47", WHITE, 5, 0.16) + pair(patch(disc(24, 103, 8), "#e0453f", 0.09))
    if look.age == "veteran":
        lines = "M0 59q10 0 18 2M0 64q8 0 13 1M29 86l4 -1M28 89l4 2M11 93q7 3 13 -1M12 105q7 6 8 16"
        marks += pair(line(lines, SHADOW, 1.1, 0.45))
    elif look.age == "prime" and look.build != "heavy":
        marks += pair(patch("M37 98Q25 106 25 121Q29 109 37 106Z", SHADOW, 0.14))
    return marks + line("M-5 131q5 -2 10 0", SHADOW, 1.4, 0.3)


def shading() -> str:
    return patch("M18 30Q34 54 29 80Q34 104 22 124Q14 138 -6 146H50V30Z", SHADOW, 0.17)


def eyes(look: Appearance) -> str:
    up, down, lift = _EYES[look.eyes]
    up -= 0.8 * (look.mood in ("scowl", "grin"))
    lid = f"M8.5 86C11 {85 - up:g} 21 {85 - up - lift / 2:g} 25.5 {85 - lift:g}"
    opening = f"{lid}C22 {85 + down:g} 13 {85.6 + down:g} 8.5 86Z"
    iris = {"porcelain": "#4f8a6b", "fair": "#4a7fb5", "peach": "#66727f", "olive": "#6b6a2c"}.get(look.skin, "#55301b")
    ball = patch(disc(16.5, 84.4, 4.1), iris) + patch(disc(16.5, 84.4, 2.1), INK)
    eye = patch("M7 84Q14 73 28 81L26 86Z", SHADOW, 0.16) + piped(opening, WHITE, INK, 0.7) + within("eye", ball)
    eye += line(lid, width=1.9)
    if look.figure == "feminine":
        eye += line(lid, width=2.5) + patch(f"M21 {81 - lift:g}L31 {80.5 - lift:g}L25 {86.4 - lift:g}Z", INK)
    if look.eyes == "hooded":
        eye += line("M11 79q9 -3 16 3", SHADOW, 1.1, 0.6)
    return clip("eye", opening) + pair(eye) + patch(disc(15.2, 83.2, 1) + disc(-17.8, 83.2, 1), WHITE)


def brows(look: Appearance) -> str:
    thick = {"feminine": 2.6, "androgynous": 3.6, "masculine": 5}[look.figure]
    colour = mix(natural_colour(look), "#24140c", 0.2 if look.hair_colour == "grey" else 0.45)
    left, right = (
        piped(
            f"M6 {y}L23 {arch + 1}L31 {arch + 4}L24 {arch + 1.6 - thick:g}Q15 {arch - thick + 1:g} 6.5 {y - thick:g}Z",
            colour,
            colour,
            0.8,
        )
        for y, arch in _BROWS[look.mood]
    )
    frown = pair(line("M3 73l-0.6 6", SHADOW, 1.1, 0.5)) if look.mood in ("scowl", "roar") else ""
    return mirrored(left) + right + frown


def nose(look: Appearance) -> str:
    wide, tip = _NOSES[look.nose]
    wide -= look.figure == "feminine"
    bridge = "L7 91L4 95" if look.nose == "broken" else "L4.5 92"
    side = patch(f"M4 81{bridge}L{wide + 1:g} {tip}Q0 {tip + 7} {1 - wide:g} {tip + 1}Q4 {tip + 1} 2 94Z", SHADOW, 0.2)
    base = f"M0 {tip + 2}Q2 {tip + 2} 3.5 {tip + 0.5}L{wide - 1:g} {tip + 0.5}q3 -2.5 -0.3 -6"
    return side + pair(line(base, mix(SKINS[look.skin], INK, 0.7), 1.4)) + line(f"M-1.5 91V{tip - 4}", WHITE, 2, 0.22)


def mouth(look: Appearance) -> str:
    made_up = look.figure == "feminine"
    lips = mix(SKINS[look.skin], "#96203c", 0.58 if made_up else 0.24)
    if look.mood == "grin":
        smile = "M-14 115Q0 118 14 115Q10 126 0 126T-14 115Z"
        return line(smile, lips, 4.6 if made_up else 3.4) + piped(smile, WHITE, "#4a1622", 1.3)
    if look.mood == "roar":
        wide = whole("M0 114Q10 113 12 119Q14 130 7 129L0 129")
        inside = patch("M-9 114.5H9l1 4H-10Z", WHITE) + patch("M-7 128.5q7 -7 14 0Z", "#c8505c")
        return line(wide, lips, 4) + piped(wide, "#3d111c", INK, 1.2) + inside
    left, middle, right = {
        "steady": (118, 118, 118),
        "smile": (115, 120, 115),
        "smirk": (118, 119, 114),
        "scowl": (120, 117, 120),
    }[look.mood]
    full = 1.4 if made_up else 0
    top, low = middle - 3.4 - full, middle + 6.6 + full
    both = (
        f"M-12 {left}Q-5 {top:g} -2.5 {top + 0.4:g}L0 {top + 1.2:g}L2.5 {top + 0.4:g}Q5 {top:g} 12 {right}"
        f"C7 {low:g} -7 {low:g} -12 {left}Z"
    )
    parting = f"M-13 {left}Q-6 {middle} 0 {middle}T13 {right}"
    return patch(both, lips) + line(parting, "#3d111c", 1.6) + line(f"M-3 {middle + 3}h4", WHITE, 1.2, 0.3)


def extra(look: Appearance) -> str:
    """What is worn on the face, or has happened to it."""
    lens = "M4 79Q17 76 31 79Q32 94 19 94Q6 94 4 79Z"
    frame = "M0 81L4 80M31 80L38 79"
    match look.extra:
        case "shades":
            glint = line("M12 88l6 -7M-23 88l6 -7", WHITE, 2, 0.5)
            return pair(piped(lens, "#191724", RING[look.trim], 1.8) + line(frame, RING[look.trim], 2)) + glint
        case "glasses":
            return pair(line(lens + frame, width=2))
        case "headband":
            band = shape("M-38 58Q0 48 38 58L39 69Q0 59 -39 69Z", RING[look.colour])
            return band + line("M-37 63.5Q0 53.5 37 63.5", RING[look.trim], 2.4)
        case "scar" if look.mask == "none":
            return line("M-25 66l2 10M-22 93l3 14M-24 99l6 -1M-23 104l6 -1", mix(SKINS[look.skin], "#7a1428", 0.5), 1.6)
        case "tape" if look.mask == "none":
            return moved(piped("M-10 91h20v5.5h-20Z", WHITE, "#b9a99a", 0.8), "rotate(-8 0 94)")
    return ""
