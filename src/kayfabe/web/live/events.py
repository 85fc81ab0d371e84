"""What the room has just seen happen, for motion and sound. Only the facts named here make an event."""

from collections.abc import Callable
from typing import Any

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.steps import WindowKind
from kayfabe.rules.vocabulary import Tier
from kayfabe.web.live.part import Part


class _Event(Part, frozen=True, tag_field="event"):
    pass


class Bell(_Event, frozen=True, tag="bell"):
    pass


class Dice(_Event, frozen=True, tag="dice"):
    who: str
    dice: tuple[int, int]


class Outcome(_Event, frozen=True, tag="outcome"):
    who: str
    tier: Tier


class Control(_Event, frozen=True, tag="control"):
    who: str


class Threat(_Event, frozen=True, tag="threat"):
    kind: WindowKind
    by: str


class Escape(_Event, frozen=True, tag="escape"):
    kind: WindowKind
    who: str


class Reveal(_Event, frozen=True, tag="reveal"):
    """A finish is made public: as it was booked, or by a `swerve`."""

    winner: str | None
    swerve: bool


class Fall(_Event, frozen=True, tag="fall"):
    winner: str | None
    method: str
    last: bool


class TitleChange(_Event, frozen=True, tag="title_change"):
    title: str
    holders: tuple[str, ...]


Event = Bell | Dice | Outcome | Control | Threat | Escape | Reveal | Fall | TitleChange


def events_of(entry: f.Entry) -> tuple[Event, ...]:
    """Prep and corrections make none."""
    return tuple(filter(None, map(_event, entry.facts))) if entry.kind == "play" else ()


def _event(fact: f.Fact) -> Event | None:
    make = _EVENTS.get(type(fact))
    return make(fact) if make else None


_EVENTS: dict[type, Callable[[Any], Event]] = {
    f.BellRang: lambda fact: Bell(),
    f.Rolled: lambda fact: Dice(fact.roll.who, fact.roll.dice),
    f.RollSettled: lambda fact: Outcome(fact.roll.who, fact.roll.tier),
    f.ControlTaken: lambda fact: Control(fact.who),
    f.Threatened: lambda fact: Threat(fact.kind, fact.by),
    f.Escaped: lambda fact: Escape(fact.kind, fact.who),
    f.Revealed: lambda fact: Reveal(fact.finish.winner, swerve=False),
    f.Overridden: lambda fact: Reveal(fact.finish.winner, swerve=True),
    f.FallWon: lambda fact: Fall(fact.finish.winner, fact.finish.method, fact.last),
    f.TitleWon: lambda fact: TitleChange(fact.title, fact.holders),
}
