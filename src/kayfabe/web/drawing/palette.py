"""The colours of skin, hair and ring gear."""

from kayfabe.engine.model.appearance import Appearance, Colour, HairColour, Skin

WHITE = "#fbf7f0"
SHADOW = "#3a0f1e"
GOLD = "#f5c542"

SKINS: dict[Skin, str] = {
    "porcelain": "#fbe0d0", "fair": "#f5cdb0", "peach": "#efb896", "sand": "#e6bd8e", "olive": "#d2a372",
    "tan": "#c98d5e", "bronze": "#b0744a", "brown": "#96603c", "umber": "#7d4d32", "ebony": "#643e2c",
}  # fmt: skip
HAIR: dict[HairColour, str] = {
    "black": "#27212b", "dark_brown": "#38231c", "brown": "#6b442a", "auburn": "#8a3722", "ginger": "#c9642a",
    "blond": "#e0b457", "platinum": "#f2e6c4", "grey": "#bfbcb8", "red": "#d4233a", "pink": "#f56fb0",
    "purple": "#8a4fd6", "blue": "#2f8fe0", "green": "#35b56a",
}  # fmt: skip
DYES = ("red", "pink", "purple", "blue", "green")
RING: dict[Colour, str] = {
    "red": "#e02434", "orange": "#f5791f", "gold": "#ffc83d", "lime": "#a9e034", "green": "#17994f",
    "teal": "#10a5a5", "sky": "#6fd0ff", "blue": "#2559e0", "purple": "#803ad6", "pink": "#f549a0",
    "wine": "#961a45", "white": "#f6f4ef", "silver": "#bcc4d2", "black": "#2b2a36",
}  # fmt: skip
BACKDROPS: dict[Colour, str] = {
    "red": "#7d1a2c", "orange": "#17506b", "gold": "#363a52", "lime": "#245c3c", "green": "#12503c",
    "teal": "#115c68", "sky": "#2a6396", "blue": "#1e3788", "purple": "#492885", "pink": "#8c2468",
    "wine": "#57183a", "white": "#465078", "silver": "#454b60", "black": "#a02c34",
}  # fmt: skip
"""Behind each ring colour. Darkened gold and orange would be the colour of skin, so they stand on cool ones."""


def lights(look: Appearance) -> tuple[str, str]:
    """The ring colours as stage lights. No lamp shines black, so white makes up the pair."""
    first, second, *_ = (RING[each] for each in (look.colour, look.trim, "white", "white") if each != "black")
    return first, second
