"""Lucha masks and face paint, in the wrestler's ring colours."""

from kayfabe.engine.model.appearance import Appearance
from kayfabe.web.drawing.palette import RING, SKINS, WHITE
from kayfabe.web.drawing.pen import INK, disc, line, mirrored, moved, pair, patch, piped, shape, whole

_EYE_HOLE = "M6 88Q8 76 20 77L29 79Q29 92 18 92Q10 92 6 88Z"
_OPEN_CHIN = whole("M0 109L14 107L23 114L21 160L0 160")
_STAR = "M0 -14L4 -5L14 -4L6 3L9 13L0 7L-9 13L-6 3L-14 -4L-4 -5Z"


def covers_hair(look: Appearance) -> bool:
    return look.mask not in ("none", "half")


def behind(look: Appearance) -> str:
    """What stands out from a mask."""
    main, trim = RING[look.colour], RING[look.trim]
    match look.mask:
        case "cat":
            return pair(shape("M12 38L38 17Q44 38 36 60Z", main) + patch("M23 37L35 27Q38 38 34 48Z", trim))
        case "wings":
            return pair(shape("M34 94Q52 84 51 72L46 74Q57 62 55 50L49 56Q55 42 50 28Q44 46 32 56Z", trim))
    return ""


def mask(look: Appearance) -> str:
    """To go inside the head's outline. Eyes and mouth are drawn over it."""
    if look.mask == "none":
        return ""
    main, trim, skin = RING[look.colour], RING[look.trim], SKINS[look.skin]
    holes = pair(piped(_EYE_HOLE, skin, INK, 1.2))
    if look.mask == "half":
        cloth = whole("M0 70Q16 66 40 54L40 98Q24 104 10 96L0 92")
        return line(cloth, INK, 5) + piped(cloth, main, trim) + holes

    def sewn(path: str) -> str:
        return piped(path, trim, INK, 1)

    designs = {
        "classic": pair(sewn("M2 90Q2 70 18 68Q30 66 36 54Q40 98 18 98Q8 98 2 90Z"))
        + sewn(whole("M0 30L7 30L4 56L0 66")),
        "flame": pair(sewn("M3 90Q0 74 9 62Q10 68 14 68Q12 54 22 42Q21 56 26 61Q28 54 35 50Q32 62 36 74Q38 98 18 98Z"))
        + sewn("M0 60Q-10 50 -2 42L0 34Q10 50 0 60Z"),
        "star": moved(sewn(_STAR), "translate(0 53) scale(1.2)")
        + pair(sewn("M2 88L10 72L38 66L32 84L38 104L16 98Z") + line("M24 112l14 6M23 121l12 8", trim, 3)),
        "wings": pair(
            sewn("M0 80Q10 62 38 52L33 65L39 64L33 78L39 79Q34 99 16 97L0 92Z")
            + line("M0 58L16 42M0 48L10 37", trim, 3)
        ),
        "cat": pair(
            sewn("M3 90Q6 70 35 68Q36 98 16 97Z")
            + patch("M0 40L18 44L0 47ZM0 52L22 55L0 59ZM40 100L22 107L40 107ZM40 112L23 116L38 120Z", trim)
        )
        + sewn("M-6 98H6L0 105Z"),
        "skull": sewn(whole("M0 42C24 42 34 56 34 78Q37 102 24 106L0 112"))
        + pair(patch("M3 88Q2 70 18 70T32 86Q30 98 17 97Q6 96 3 88Z", main))
        + line("M6 43l-4 9l6 5l-3 7M-13 102v5M-7 104v4M7 104v4M13 102v5", main, 1.6)
        + patch("M0 91L5 102L0 100L-5 102Z", main),
        "bolt": patch("M8 28L-8 56L5 55L-4 100V150H45V28Z", trim)
        + line("M8 28L-8 56L5 55L-4 100V150", INK, 1)
        + line(_EYE_HOLE, main, 8)
        + mirrored(line(_EYE_HOLE, trim, 8)),
    }
    mouth = line(_OPEN_CHIN, trim, 5) + piped(_OPEN_CHIN, skin, INK, 1.2)
    sheen = line("M-28 54Q-24 42 -12 38", WHITE, 3, 0.35) + line("M-6 103Q0 107 6 103", INK, 1.2, 0.4)
    return patch("M-50 20H50V160H-50Z", main) + designs[look.mask] + holes + mouth + sheen


def paint(look: Appearance) -> str:
    """To go inside the head's outline."""
    main, trim = RING[look.colour], RING[look.trim]
    match look.paint:
        case "stripes":
            return pair(line("M13 96L31 94", main, 4) + line("M15 103L30 101", trim, 3.5))
        case "band":
            return patch("M-40 72H40V95L28 98L24 108L21 97L0 94L-20 97L-25 112L-29 98L-40 95Z", main) + line(
                "M-40 71H40", trim, 2.5
            )
        case "bolt":
            return piped("M-8 46L-34 90L-22 90L-29 122L-3 80L-14 80L2 46Z", main, trim, 1.6)
        case "star":
            return moved(piped(_STAR, main, trim, 0.8), "translate(-18 84) rotate(-14) scale(1.7)") + patch(
                disc(26, 99, 2) + disc(21, 104, 1.4), trim
            )
        case "diamonds":
            return pair(piped("M17 56L29 84L17 112L6 84Z", main, trim, 1.6))
        case "claws":
            return "".join(
                piped(f"M{x} 52Q{x - 4} 90 {x - 26} 122Q{x - 14} 86 {x} 52Z", main, trim, 0.8) for x in (14, 26, 38)
            )
        case "split":
            return patch("M0 20H-45V150H0l5 -16l-8 -14l7 -18l-7 -16l8 -18l-8 -16Z", main) + patch(
                "M-5 88L-12 70L-36 62L-30 94L-20 110L-15 96Z", trim
            )
        case "bones":
            skull = patch(whole("M0 30L40 30L40 98Q26 104 23 114L21 134L0 138"), WHITE, 0.92)
            sockets = pair(patch(disc(17, 84, 13), main) + line("M4 112v14M11 111v14", INK, 1.1))
            return skull + sockets + patch("M0 93L6 105H-6Z", main)
    return ""
