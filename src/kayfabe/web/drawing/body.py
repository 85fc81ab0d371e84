"""The neck, the shoulders and what is worn on them."""

from typing import assert_never

from kayfabe.engine.model.appearance import Appearance, Build
from kayfabe.web.drawing.palette import GOLD, RING, SHADOW, SKINS, WHITE
from kayfabe.web.drawing.pen import INK, clip, cord, disc, line, mix, pair, patch, piped, shape, whole, within

# Half of the neck's width, half of the shoulders', and the height at which the neck meets them.
_BUILDS: dict[Build, tuple[int, int, int]] = {
    "lean": (23, 84, 146),
    "athletic": (27, 94, 140),
    "muscular": (31, 104, 131),
    "heavy": (35, 104, 135),
    "giant": (37, 118, 120),
}
_SLIGHTER = {"masculine": 0, "androgynous": 3, "feminine": 5}


def body(look: Appearance) -> str:
    neck, wide, top = _BUILDS[look.build]
    less = _SLIGHTER[look.figure]
    neck, wide, top = neck - less, wide - 2 * less, top + less
    tip = top // 2 + 88
    outline = whole(
        f"M0 100L{neck} 100L{neck} {top - 8}Q{neck} {top} {neck + 9} {top + 4}L{wide - 30} {tip}"
        f"C{wide - 10} {tip - 1} {wide} {tip + 12} {wide} {tip + 30}L{wide + 2} 222L0 222"
    )
    muscles = f"M7 168Q16 163 {wide - 40} {tip + 4}M{neck - 5} 140L7 162M{wide - 36} {tip + 10}q10 10 10 26"
    if look.figure == "masculine" and look.build != "heavy" and look.gear in ("bare", "one_strap", "vest", "cape"):
        muscles += f"M0 178V204Q4 213 {wide - 44} 212q12 -1 17 -9"
    skin = (
        patch("M-40 100H40V134Q16 158 0 156T-40 128Z", SHADOW, 0.25)
        + pair(line(muscles, SHADOW, 1.6, 0.42))
        + line(f"M{12 - wide} {tip + 18}q4 -10 15 -11", WHITE, 3, 0.3)
        + (pair(_tattoo(wide - 15, tip + 24)) if look.extra == "tattoos" else "")
    )
    arms = pair(line(f"M{wide - 25} 198q2 10 0 24", INK, 1.6, 0.7))
    shade = patch(f"M{wide - 22} {tip - 4}q16 26 8 70h30v-80Z", SHADOW, 0.18)
    worn, collar = _gear(look, neck, wide, top)
    return (
        clip("body", outline)
        + patch(outline, SKINS[look.skin])
        + within("body", skin + worn + arms + shade)
        + line(outline, width=2)
        + collar
        + (_chain(neck, top) if look.extra == "chain" else "")
    )


def _tattoo(x: int, y: int) -> str:
    waves = "".join(f"M{x - 12} {y + down}l6 -6l6 6l6 -6l6 6l6 -6" for down in (12, 19, 26))
    return line(disc(x, y - 6, 7) + disc(x, y - 6, 2) + waves, "#14202e", 2.4, 0.75)


def _chain(neck: int, top: int) -> str:
    return cord(f"M{-neck - 2} {top}C{-neck} 190 {neck} 190 {neck + 2} {top}", GOLD, 2.5) + shape(disc(0, 186, 7), GOLD)


def _gear(look: Appearance, neck: int, wide: int, top: int) -> tuple[str, str]:
    """What lies on the body, and what stands out from it."""
    main, trim, dark = RING[look.colour], RING[look.trim], "#25232e"
    n, arm = neck + 2, wide - 27

    def edged(path: str, fill: str = main) -> str:
        return line(path, INK, 6.5) + piped(path, fill, trim, 3.5)

    def under(fill: str) -> str:
        return shape(whole(f"M0 180Q{n} 180 {n + 6} 120L{arm} 120L{arm} 230L0 230"), fill)

    star = patch("M0 188l4 9l10 1l-8 7l3 10l-9 -6l-9 6l3 -10l-8 -7l10 -1Z", trim)
    covered = look.figure != "masculine"
    match look.gear:
        case "bare" if not covered:
            return "", ""
        case "singlet":
            front = f"M0 {186 if covered else 196}Q{n + 6} 194 {n + 8} 120L{n + 22} 120Q{n + 18} 190 {arm} 204"
            return edged(whole(f"{front}L{arm} 230L0 230")), ""
        case "one_strap":
            strap = f"M{-arm} 230V202Q{n} 196 {n + 8} 120h18Q{n + 22} 190 {arm} 204V230Z"
            return (under(dark) if covered else "") + edged(strap), ""
        case "top" | "bare":
            halter = whole(f"M0 168Q{n - 2} 166 {n} {top - 6}L{n + 9} {top - 4}Q{n + 12} 186 {arm} 200L{arm} 230L0 230")
            return edged(halter) + line("M-24 192L0 205L24 192M-24 202L0 215L24 202", trim, 4), ""
        case "shirt":
            return edged(whole(f"M0 170Q{n} 170 {n + 3} {top - 8}L130 110L130 230L0 230")) + star, ""
        case "vest":
            side = edged(f"M{n + 3} 120Q{n + 2} 180 18 230H{arm + 2}Q{arm - 6} 190 {arm + 2} 120Z")
            studs = "".join(disc(n + 13 - step, 174 + step * 12, 2) for step in range(4))
            return (under(dark) if covered else "") + pair(side + patch(studs, trim)), ""
        case "jacket":
            side = shape(f"M{n} 120Q{n} 180 14 230H130V120Z", main) + line(f"M{arm} 150q22 20 18 80", trim, 5)
            lapel = shape(f"M{n - 1} {top - 10}l17 6l9 26l-13 1l7 11L15 214Q{n} 176 {n - 1} {top - 10}Z", trim)
            return under(dark) + pair(side), pair(lapel)
        case "robe":
            side = shape(f"M{n} 120Q{n} 170 -4 208V230H130V120Z", main)
            sequins = "".join(disc(arm + x, y, 1.5) for x, y in ((0, 180), (12, 190), (-6, 198), (6, 208), (-18, 210)))
            lapel = shape(f"M{n - 1} {top - 9}q18 0 19 18Q{n + 12} 196 0 226V200Q{n} 172 {n - 1} {top - 9}Z", trim)
            return pair(side + patch(sequins, trim)), pair(lapel)
        case "cape":
            side = edged(f"M{n} 120Q{n} 166 10 174Q{arm - 8} 186 {arm} 230H130V120Z")
            wing = shape(f"M{n} {top + 6}L{n + 8} 122L{n + 40} 112Q{n + 28} 150 10 174Z", trim)
            return (under(dark) if covered else "") + pair(side), pair(wing) + shape(disc(0, 175, 8), GOLD)
        case "suit":
            shirt = shape(whole(f"M0 166L{n} {top - 6}L60 120L60 230L0 230"), WHITE)
            tie = shape(whole("M0 166L7 169L4 178L9 222L0 222"), trim) + pair(
                shape(f"M0 166L{n} {top - 6}l3 12L13 178Z", WHITE)
            )
            side = shape(f"M{n + 3} 120Q{n + 3} 180 6 230H130V120Z", main)
            lapel = shape(f"M{n + 3} {top}l15 24l-8 5l7 7L8 226Q{n} 186 {n + 3} {top}Z", mix(main, INK, 0.3))
            return shirt + tie + pair(side + lapel), ""
        case _:
            assert_never(look.gear)
