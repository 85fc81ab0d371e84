"""The few SVG elements that a portrait is made of. x is 0 down the middle of the face, and y is 85 at the eyes."""

import re

INK = "#1a1118"


def shape(path: str, fill: str) -> str:
    """Filled and outlined."""
    return f'<path d="{path}" fill="{fill}"/>'


def patch(path: str, fill: str, opacity: float = 1) -> str:
    """Filled, with no outline."""
    return f'<path d="{path}" fill="{fill}" stroke="none"{_faded(opacity)}/>'


def line(path: str, colour: str = INK, width: float = 1.6, opacity: float = 1) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}"{_faded(opacity)}/>'


def cord(path: str, colour: str, width: float) -> str:
    """A thick line with an outline."""
    return line(path, INK, width + 3) + line(path, colour, width)


def piped(path: str, fill: str, edge: str, width: float = 2.5) -> str:
    """Filled, and outlined in a colour."""
    return f'<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width="{width}"/>'


def disc(x: float, y: float, radius: float) -> str:
    """The path of a circle."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def whole(half: str) -> str:
    """A symmetrical path, from its right half. That is drawn with M, L, Q and C alone."""
    points: list[tuple[float, float]] = []
    letters = []
    for letter, numbers in re.findall("([MLQC])([^MLQC]+)", half):
        values = [float(each) for each in numbers.split()]
        points += zip(values[::2], values[1::2], strict=True)
        letters.append(letter)
    back = iter(f"{-x:g} {y:g}" for x, y in reversed(points))
    steps = ("L", *reversed(letters[1:]))
    return half + "".join(each + " ".join(next(back) for _ in range("LQC".index(each) + 1)) for each in steps) + "Z"


def moved(drawing: str, transform: str) -> str:
    return f'<g transform="{transform}">{drawing}</g>'


def mirrored(drawing: str) -> str:
    return moved(drawing, "scale(-1 1)")


def pair(drawing: str) -> str:
    return drawing + mirrored(drawing)


def clip(name: str, path: str) -> str:
    return f'<clipPath id="{name}"><path d="{path}"/></clipPath>'


def within(name: str, drawing: str) -> str:
    """Only the part inside the `clip` of that name."""
    return f'<g clip-path="url(#{name})">{drawing}</g>' if drawing else ""


def mix(one: str, other: str, share: float) -> str:
    """The colour that is `share` of the way from one to the other."""
    channels = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def _faded(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity}"'
