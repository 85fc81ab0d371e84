"""Where everything goes in the season's pictures. A template turns these into SVG."""

import math
import textwrap
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from kayfabe.season.history import History, Missing, Night

MOST_ARROWS = 36
"""Beyond this, the map starts by leaving out the coolest Heat."""
_ROW = 46
_PHONE = 340
Point = tuple[float, float]


class Heat(Struct):
    """`who` has this much Heat with `toward`."""

    who: str
    toward: str
    heat: int


class Node(NamedTuple):
    """`box` is the x, y, width and height of what can be tapped."""

    who: str
    at: Point
    label: tuple[str, ...]
    label_at: Point
    anchor: str
    box: tuple[float, float, float, float]


class Arrow(NamedTuple):
    heat: Heat
    path: str
    heads: list[str]
    badge: Point | None = None


class Graph(NamedTuple):
    width: int
    height: int
    nodes: list[Node]
    arrows: list[Arrow]


def heat_map(history: History) -> list[Heat]:
    """Every Heat among those on the roster today, hottest first."""
    active = {who: each for who, each in history.show.wrestlers.items() if each.active}
    found = [Heat(who, other, heat) for who, each in active.items() for other, heat in each.heat.items()]
    return sorted((each for each in found if each.toward in active), key=lambda each: -each.heat)


def legible_floor(heat: list[Heat]) -> int:
    """The least Heat to draw so that the arrows can still be followed."""
    return min(heat[MOST_ARROWS].heat + 1, heat[0].heat) if len(heat) > MOST_ARROWS else 1


def ring(history: History, heat: list[Heat]) -> Graph:
    """Everyone on a circle, for a wide screen. Arrows bend to their own right, so a pair never overlaps."""
    order = _order(heat)
    radius = max(170, min(len(order) * 19, 480))
    width, height = 2 * radius + 400, 2 * radius + 150
    nodes = {}
    for at, who in enumerate(order):
        angle = 2 * math.pi * (at + 0.5) / len(order) - math.pi / 2
        across, down = math.cos(angle), math.sin(angle)
        x, y = width / 2 + radius * across, height / 2 + radius * down
        anchor = "start" if across > 0.05 else "end" if across < -0.05 else "middle"
        label_at = (x + 40 * across, y + (32 + 16 * down**8) * down)
        nodes[who] = Node(who, (x, y), _wrap(history.name(who), 17), label_at, anchor, (x - 24, y - 24, 48, 48))
    arrows = []
    for each, mutual in _paired(heat):
        (x1, y1), (x2, y2) = nodes[each.who].at, nodes[each.toward].at
        (mx, my), length = ((x1 + x2) / 2, (y1 + y2) / 2), math.hypot(x2 - x1, y2 - y1)
        pull, bend = 0.3, 0 if mutual else 26 / length
        control = (mx + (width / 2 - mx) * pull - (y2 - y1) * bend, my + (height / 2 - my) * pull + (x2 - x1) * bend)
        start, end = _toward((x1, y1), control, 34), _toward((x2, y2), control, 34)
        arrows.append(_arrow(each, start, [control], end, mutual=mutual))
    return Graph(width, height, list(nodes.values()), arrows)


def column(history: History, heat: list[Heat]) -> Graph:
    """One name a row, for a phone. Each arrow loops out on whichever side is less crowded."""
    order, middle, half = _order(heat), _PHONE / 2, 62
    rows = {who: _ROW * (at + 0.5) for at, who in enumerate(order)}
    nodes = [
        Node(
            who, (middle, y), _wrap(history.name(who), 16), (middle, y), "middle", (middle - half, y - 21, 2 * half, 42)
        )
        for who, y in rows.items()
    ]
    arrows = []
    spans: dict[int, list[Point]] = {1: [], -1: []}
    for each, mutual in _paired(heat):
        y1, y2 = rows[each.who], rows[each.toward]
        top, bottom = sorted((y1, y2))
        side = min(spans, key=lambda side: sum(low < bottom and top < high for low, high in spans[side]))
        spans[side].append((top, bottom))
        # A long arrow swings wide and lands further out on the name, so that it nests around the short ones.
        share = ((bottom - top) / (_ROW * len(order))) ** 0.6
        x, reach, inset = middle + side * (half + 2), 14 + 124 * share, math.copysign(19 - 32 * share, y2 - y1)
        y1, y2 = y1 + inset, y2 - inset
        arrows.append(_arrow(each, (x, y1), [(x + side * reach, y1), (x + side * reach, y2)], (x, y2), mutual=mutual))
    return Graph(_PHONE, _ROW * len(order), nodes, arrows)


def ladder(history: History, heat: list[Heat], who: str) -> Graph:
    """One wrestler down the left, and a rung for each rival with the Heat that goes each way."""
    theirs = [each for each in heat if who in (each.who, each.toward)]
    rivals = list(dict.fromkeys(each.toward if each.who == who else each.who for each in theirs))
    step, left, right = 62, 96, _PHONE - 118
    height = step * max(len(rivals), 1)
    rows = {other: step * (at + 0.5) for at, other in enumerate(rivals)}
    top = (left / 2, min(height / 2, step * 1.5))
    nodes = [Node(who, top, _wrap(history.name(who), 11, 3), top, "middle", (1, 4, left - 2, height - 8))]
    for other, y in rows.items():
        at = ((right + _PHONE) / 2, y)
        nodes.append(Node(other, at, _wrap(history.name(other), 15), at, "middle", (right, y - 27, 117, 54)))
    arrows = []
    for each in theirs:
        out = each.who == who
        y = rows[each.toward] - 13 if out else rows[each.who] + 13
        ends = ((left + 2, y), (right - 4, y)) if out else ((right - 2, y), (left + 3, y))
        middle = ((left + right) / 2, y)
        arrows.append(_arrow(each, ends[0], [middle], ends[1])._replace(badge=(middle[0] + (-14 if out else 14), y)))
    return Graph(_PHONE, height, nodes, arrows)


def _order(heat: list[Heat]) -> list[str]:
    """Each wrestler is followed by their hottest rival yet to be placed, which keeps the thick arrows short."""
    between: dict[str, dict[str, int]] = {}
    for each in heat:
        for one, other in ((each.who, each.toward), (each.toward, each.who)):
            rivals = between.setdefault(one, {})
            rivals[other] = rivals.get(other, 0) + each.heat
    order: list[str] = []
    while left := [who for who in between if who not in order]:
        order.append(max(left, key=lambda who: between[order[-1]].get(who, 0) if order else 0))
    return order


def _toward(point: Point, target: Point, distance: float) -> Point:
    share = distance / (math.dist(point, target) or 1)
    return point[0] + (target[0] - point[0]) * share, point[1] + (target[1] - point[1]) * share


def _points(*points: Point) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _paired(heat: list[Heat]) -> list[tuple[Heat, bool]]:
    """Coolest first, so the hottest are drawn on top. Two who are level share one arrow with two heads."""
    level = {(each.who, each.toward): each.heat for each in heat}
    pairs = [(each, level.get((each.toward, each.who)) == each.heat) for each in reversed(heat)]
    return [(each, mutual) for each, mutual in pairs if not mutual or each.who < each.toward]


def _arrow(heat: Heat, start: Point, controls: list[Point], end: Point, *, mutual: bool = False) -> Arrow:
    heads = []

    def head(tip: Point, control: Point) -> Point:
        x, y = _toward(tip, control, 8 + min(heat.heat, 4))
        dx, dy = (tip[0] - x) * 0.5, (tip[1] - y) * 0.5
        heads.append(_points(tip, (x - dy, y + dx), (x + dy, y - dx)))
        return x, y

    start, end = head(start, controls[0]) if mutual else start, head(end, controls[-1])
    return Arrow(heat, f"M{_points(start)} {'QC'[len(controls) - 1]}{_points(*controls, end)}", heads)


def _wrap(name: str, width: int, most: int = 2) -> tuple[str, ...]:
    return tuple(textwrap.wrap(name, width, max_lines=most, placeholder="…"))


class Following(Struct):
    """A wrestler's Audience as each Episode closed, or None while they were not on the roster."""

    id: str
    name: str
    audience: list[int | None]


class AudienceHistory(Struct):
    """`average` is over the player wrestlers, and `growth` lists the Episodes in which the promotion grew."""

    episodes: list[int]
    most: int
    average: list[float | None]
    growth: list[int]
    wrestlers: list[Following]


def audience_history(history: History, season: int | None = None) -> AudienceHistory:
    nights = [night for night in history.nights if season in (None, night.season)]
    if season is not None and not nights:
        raise Missing(f"There is no Season {season}.")
    rows = [_closing_audience(night) for night in nights]
    everyone = dict.fromkeys(who for row in rows for who in row)
    wrestlers = [Following(who, history.name(who), [row.get(who) for row in rows]) for who in everyone]
    wrestlers.sort(key=lambda each: -1 if each.audience[-1] is None else each.audience[-1], reverse=True)
    return AudienceHistory(
        [night.number for night in nights],
        max([history.show.promotion.settings.audience_cap, *(value for row in rows for value in row.values())]),
        [round(sum(row.values()) / len(row), 2) if row else None for row in rows],
        [night.number for night in nights if night.grew],
        wrestlers,
    )


def _closing_audience(night: Night) -> dict[str, int]:
    """Each player wrestler's Audience as the show closed, including those who left or were fired that night."""
    left = {beat.who for beat in night.news if beat.kind == "departure"}
    return {who: each.audience for who, each in night.roster.items() if (each.active or who in left) and not each.npw}


def steps(values: Sequence[float | None], most: int) -> tuple[str, str]:
    """The line and the area of a stepped chart, one unit wide for each value and `most` high."""
    line, area = [], []
    for present, group in groupby(enumerate(values), key=lambda each: each[1] is not None):
        if present:
            run = list(group)
            tops = "".join(f"V{most - (value or 0):g}H{at + 1}" for at, value in run)
            line.append(f"M{run[0][0]},{most - (run[0][1] or 0):g}{tops}")
            area.append(f"M{run[0][0]},{most}{tops}V{most}Z")
    return "".join(line), "".join(area)
