"""Changes to some of a record's fields, as facts store them.

Storing only the fields that changed lets an undo leave a later edit of another field alone. Each `TypedDict` lists
what an action may set directly, so that mypy checks the names and the values.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypedDict, TypeVar

import msgspec
from msgspec.structs import FieldInfo, fields, replace

from kayfabe.engine.model.angles import CashIn, Loss
from kayfabe.engine.model.appearance import Appearance, Theme
from kayfabe.engine.model.career import Playing
from kayfabe.engine.model.match import Finish, Question, Result, Sides
from kayfabe.engine.model.office import Absence, Draft, Hold, Idea, PastMatch, Plan, Storyline, Todo
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.roster import Answer, Claim
from kayfabe.engine.model.state import Clocked, FirstNightStep, Phase, Segment, Settings
from kayfabe.rules.stipulations import MatchRules

Changes = dict[str, Any]
"""New values, by the stored name of each field."""

R = TypeVar("R", bound=Record)


class SheetChanges(TypedDict, total=False):
    name: str
    npw: bool
    player: str | None
    bot: bool
    hidden: bool
    status: Literal["active", "fired", "retired", "left"]
    gimmick: str
    role: str
    advanced_role: str | None
    icon_move: str | None
    pronouns: str
    home_town: str
    entrance: str
    look_text: str
    real_name: str
    signature_moves: str
    portrait: str
    theme: Theme | None
    clip: str
    appearance: Appearance | None
    finisher: str
    finisher_name: str
    moves: tuple[str, ...]
    client: str | None
    manager: str
    want: str
    claims: tuple[Claim, ...]
    boxes: dict[str, int]
    look: int
    power: int
    real: int
    work: int
    audience: int
    base: int
    momentum: int
    injuries: int
    injury_boxes: int
    advances: int
    advances_spent: int
    heat: dict[str, int]
    counters: dict[str, int]
    next_roll: int
    debuted: bool
    asked: tuple[str, ...]
    introduced: bool
    asking: bool | None
    answers: tuple[Answer, ...]
    introductions: tuple[str, ...] | None
    last_week: str
    last_week_line: int
    asked_lines: tuple[int, ...]
    away: int
    missed: int
    season_uses: dict[str, int]
    present: bool
    played: bool
    sitting_out: bool
    stand_in: bool
    appeared: bool
    peaked: bool
    gained_audience: bool
    made: tuple[str, ...]
    last_seen: int
    met: tuple[str, ...]
    uses: dict[str, int]
    locked: tuple[str, ...]
    lost_mask: Loss | None
    lost_hair: Loss | None


class MatchChanges(TypedDict, total=False):
    sides: Sides
    legal: tuple[str, ...]
    stipulations: tuple[str, ...]
    stakes: tuple[str, ...]
    title: str | None
    rules: MatchRules
    bell: bool
    unsigned: tuple[str, ...]
    arrived: tuple[str, ...]
    control: str | None
    opener: str | None
    exchanges: int
    announcer: str | None
    put_over: tuple[str, ...]
    waiting: tuple[str, ...]
    out: tuple[str, ...]
    king: str | None
    timer: int | None
    price: int | None
    paid: tuple[str, ...]
    counters: dict[str, dict[str, int]]
    uses: dict[str, dict[str, int]]
    falls: tuple[Finish, ...]
    asked_for_finish: tuple[str, ...]
    stopped: bool
    over: Result | None
    finish: Finish | None
    method: str | None
    revealed: bool
    called: bool
    earned: str | None
    decided: Finish | None
    conclusive: bool
    surprises: int
    walked: tuple[str, ...]


class EpisodeChanges(TypedDict, total=False):
    season: int
    phase: Phase
    step: FirstNightStep
    segment: Segment | None
    segments: int
    spared: tuple[str, ...]
    carried_on: tuple[str, ...]
    questions: tuple[Question, ...]


class PromotionChanges(TypedDict, total=False):
    name: str
    description: str
    tags: tuple[str, ...]
    troubles: tuple[str, ...]
    growth: int
    mythic: tuple[str, ...]
    clock: tuple[Clocked, ...]
    settings: Settings
    auto_creative: bool
    paused: bool


class OfficeChanges(TypedDict, total=False):
    card: tuple[Plan, ...]
    aired: tuple[int, ...]
    finishes: tuple[Finish | None, ...]
    entry_order: tuple[str, ...]
    todos: tuple[Todo, ...]
    answered: int
    storylines: tuple[Storyline, ...]
    on_deck: tuple[Idea, ...]
    notes: dict[str, str]
    serial: int
    past: tuple[PastMatch, ...]
    surprises: tuple[str, ...]
    draft: Draft | None
    absences: tuple[Absence, ...]
    sprung: tuple[int, ...]
    cash_ins: tuple[CashIn, ...]
    holds: tuple[Hold, ...]
    signed: tuple[str, ...]
    scene: Playing | None
    heard: tuple[str, ...]


def stored(kind: type[Record], changes: Mapping[str, object]) -> Changes:
    """Changes by attribute, as changes by stored name."""
    names = _stored_names(kind)
    return {names[name]: value for name, value in changes.items()}


def patched(record: R, changes: Changes) -> R:
    """A copy of the record with the changes made."""
    known = _fields(type(record))
    values = {}
    for name, value in changes.items():
        field = known[name]
        # Read back from JSON, tuples and records arrive as lists and dicts.
        values[field.name] = msgspec.convert(value, field.type) if type(value) in (list, dict) else value
    return replace(record, **values)


@cache
def _fields(kind: type[Record]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in fields(kind)}


@cache
def _stored_names(kind: type[Record]) -> dict[str, str]:
    return {field.name: field.encode_name for field in fields(kind)}
