"""Draws an `Appearance` as an SVG. It has no script, style or text, so it is safe anywhere and prints sharply."""

from kayfabe.engine.model.appearance import Appearance, Build
from kayfabe.web.drawing import face, hair, masks
from kayfabe.web.drawing.body import body
from kayfabe.web.drawing.palette import BACKDROPS, SKINS, WHITE
from kayfabe.web.drawing.pen import INK, clip, disc, line, mix, moved, pair, patch, within

_HEAD_WIDTHS: dict[Build, float] = {"lean": 1, "athletic": 1.03, "muscular": 1.05, "heavy": 1.14, "giant": 1.11}


def svg(look: Appearance) -> str:
    width = f"scale({_HEAD_WIDTHS[look.build]} 1)"
    behind = masks.behind(look) if masks.covers_hair(look) else hair.behind(look)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-104 4 208 208" width="208" height="208">'
        f'<g fill="none" stroke="{INK}" stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">'
        f"{_backdrop(look)}{moved(behind, width)}{body(look)}{moved(_head(look), width)}</g></svg>"
    )


def _backdrop(look: Appearance) -> str:
    """The backdrop. It is lighter behind the head, so that dark hair and skin stand out as well as pale."""
    ground = BACKDROPS[look.colour]
    rays = pair(patch("M0 100L14 -10H48ZM0 100L92 -10H150ZM0 100L110 52V84ZM0 100L110 116V150Z", WHITE, 0.07))
    return patch("M-110 -4H110V220H-110Z", ground) + rays + patch(disc(0, 92, 72), mix(ground, WHITE, 0.4), 0.5)


def _head(look: Appearance) -> str:
    outline, hooded = face.head_outline(look), masks.covers_hair(look)
    surface = face.complexion(look) + masks.paint(look) + masks.mask(look) + face.shading()
    layers = (
        clip("head", outline),
        "" if hooded else face.ears(look),
        patch(outline, SKINS[look.skin]),
        within("head", surface),
        line(outline, width=2),
        "" if hooded else hair.beard(look, face.chin(look)),
        face.eyes(look),
        face.brows(look) if look.mask == "none" else "",
        "" if hooded else face.nose(look),
        face.mouth(look),
        "" if hooded else hair.in_front(look),
        face.extra(look),
    )
    return "".join(layers)
