"""The `state` that a script's output shows and its expectations name, built from one seat's view."""

from collections.abc import Collection
from typing import Any

from kayfabe.engine.model.match import Finish, Match
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.views import CreativeView, View
from kayfabe.formats.problems import shown, unknown
from kayfabe.rules.vocabulary import BODY

Outlook = dict[str, Any]

_SHEET = (
    *("name", "audience", "base", "momentum", "injuries", "advances", "role", "advanced_role", "icon_move", "npw"),
    *("look", "power", "real", "work", "next_roll", "client", "status", "present", "away", "gimmick", "finisher"),
    "want",
)
_MATCH = ("control", "king", "timer", "price", "announcer", "revealed")
_ANY = "*"

# Every path there is. A leaf is None, and a name in capitals stands for any id of that kind.
_PATHS: dict[str, Any] = {
    "wrestlers": {
        "WRESTLER": {
            **dict.fromkeys((*_SHEET, "fired", "top_spot", "moves", "locked", "lasting", "owes")),
            "heat": {"WRESTLER": None},
            "counters": {_ANY: None},
        }
    },
    "roll": dict.fromkeys(("total", "tier", "dice", "bonus", "by")),
    "match": {
        **dict.fromkeys((*_MATCH, "booked", "method", "legal", "in_ring")),
        "warnings": {"WRESTLER": None},
        "falls": {"WRESTLER": None},
        "counters": {"WRESTLER": {_ANY: None}},
    },
    "result": dict.fromkeys(("winner", "method")),
    "titles": {"TITLE": None},
    "stroke": dict.fromkeys(("winner",)),
    "promotion": dict.fromkeys(("growth", "mythic", "episode", "crowd")),
    "todo": {"TODO": None},
    "waiting": None,
    "segment": dict.fromkeys(("who", "out")),
}
_COUNTS = frozenset(("heat", "counters", "warnings", "falls", "todo"))


def outlook(view: View, before: Outlook) -> Outlook:
    """A script's `state`. It keeps the latest roll, result and Stroke scene from `before` once a view drops them."""
    show = view.show
    roll, result, stroke = show.roll, show.result, show.stroke
    secrets = view if isinstance(view, CreativeView) else None
    kinds = [todo.kind for todo in secrets.office.todos] if secrets else []
    rolled = roll and {
        "total": roll.total,
        "tier": roll.tier,
        "dice": list(roll.dice),
        "bonus": roll.bonus,
        "by": roll.who,
    }
    scene = None if show.match else show.episode.segment
    ended = result and {"winner": next(iter(result.winners), None), "method": result.method}
    return {
        "wrestlers": {key: _sheet(view, each) for key, each in show.wrestlers.items()},
        "roll": rolled or before.get("roll"),
        "match": show.match and _match(show.match, secrets.booked if secrets else show.match.finish),
        "result": ended or before.get("result"),
        "titles": {
            key: list(each.holders) if each.tag else next(iter(each.holders), None) for key, each in show.titles.items()
        },
        "stroke": {"winner": stroke.winner} if stroke else before.get("stroke"),
        "promotion": {
            "growth": show.promotion.growth,
            "mythic": list(show.promotion.mythic),
            "episode": show.episode.number,
            "crowd": show.episode.crowd or None,
        },
        "todo": {kind: kinds.count(kind) for kind in sorted(kinds)},
        "waiting": show.waiting.kind or None,
        "segment": {"who": sorted(scene.who if scene else ()), "out": sorted(scene.out if scene else ())},
    }


def _sheet(view: View, wrestler: Wrestler) -> Outlook:
    timed = (each.effect for each in view.show.timed if each.who == wrestler.id and each.running)
    return {
        **{name: getattr(wrestler, name) for name in _SHEET},
        "fired": wrestler.status == "fired",
        "top_spot": wrestler.id in view.show.top_spot,
        "heat": dict(sorted(wrestler.heat.items())),
        "counters": wrestler.counters,
        "moves": sorted(wrestler.moves),
        "locked": sorted({*wrestler.locked, *(each.what for each in timed if each.effect == "lock")}),
        "lasting": sorted(each.kind for each in view.show.lasting if each.who == wrestler.id),
        "owes": sorted(each.move for each in view.show.owed if each.who == wrestler.id),
    }


def _match(match: Match, booked: Finish | None) -> Outlook:
    return {
        **{name: getattr(match, name) for name in _MATCH},
        "booked": booked and booked.winner,
        "method": booked and booked.method,
        "legal": sorted(filter(match.has_in_ring, match.legal)),
        "in_ring": sorted(match.in_ring),
        "warnings": {who: held["warning"] for who, held in match.counters.items() if "warning" in held},
        "falls": {side[0]: won for side in match.sides if (won := match.falls_won(side[0]))},
        "counters": match.counters,
    }


def _keys(path: str) -> list[str]:
    keys = path.split(".")
    keys = keys if keys[0] in _PATHS else ["wrestlers", *keys]
    return [*keys[:2], "power"] if keys[0] == "wrestlers" and keys[2:] == [BODY] else keys


def path_fault(path: str, wrestlers: Collection[str], titles: Collection[str], todos: Collection[str]) -> str | None:
    kinds = {"WRESTLER": ("wrestler", wrestlers), "TITLE": ("title", titles), "TODO": ("kind of to-do", todos)}
    level: dict[str, Any] | None = _PATHS
    for key in _keys(path):
        if level is None:
            return f"there is nothing inside {shown(path.rpartition('.')[0])}"
        slot = next(iter(level))
        what, among = kinds.get(slot, ("state key", level))
        if slot != _ANY and key not in among:
            return f"{unknown(key, what, among)} (in {shown(path)})"
        level = level[slot if slot in kinds or slot == _ANY else key]
    return None


def look_up(state: Outlook, path: str) -> Any:
    """An absent count reads as 0, and anything else that is absent as null."""
    keys, found = _keys(path), state
    for key in keys:
        if not isinstance(found, dict) or key not in found:
            return 0 if _COUNTS.intersection(keys[:-1]) else None
        found = found[key]
    return found
