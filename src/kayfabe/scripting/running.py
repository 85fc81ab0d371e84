"""Running a script from top to bottom, and checking what it expects."""

import json
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.errors import Refused
from kayfabe.engine.history.facts import Entry, Fact
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Snapshot, Table
from kayfabe.engine.views.log import tell
from kayfabe.scripting.outlook import Outlook, look_up, outlook
from kayfabe.scripting.script import Script, Step
from kayfabe.scripting.steps import StepPlayer


class Played(NamedTuple):
    """What one step came to. `error`, `state` and `told` are as the viewer would have them."""

    number: int
    line: int
    error: str | None
    state: Outlook
    told: list[str]
    failures: list[str]
    facts: list[Fact]


def run(script: Script, viewer: Seat = CREATIVE) -> Iterator[Played]:
    """Plays each step. Expectations are checked against what Creative knows, whoever the viewer is."""
    table = Table(snapshot=Snapshot(0, script.start))
    known: Outlook = {}
    for number, (step, line) in enumerate(zip(script.steps, script.lines, strict=True), 1):
        table, entries, error = _attempt(table, step)
        if error and (aimed := _aimed_by_pick(step)) and (again := _attempt(table, aimed))[2] is None:
            table, entries, error = again
        known = outlook(table.view(CREATIVE), known)
        failures = list(_failures(step, error, known))
        if error and not viewer.is_creative and step.by is None:
            error = "Creative's step was refused."
        facts = [fact for entry in entries if entry.kind != "prep" for fact in entry.facts]
        told = [said[0] for fact in facts if (said := tell(fact, table.state))]
        seen = known if viewer.is_creative else outlook(table.view(viewer), known)
        yield Played(number, line, error, seen, told, failures, facts)


def _attempt(table: Table, step: Step) -> tuple[Table, list[Entry], str | None]:
    """Plays the step on a copy. Returns the copy and its entries, or else the untouched table and the refusal."""
    trial, entries = copy(table), list[Entry]()
    trial.entries, trial.on_entry = list(table.entries), entries.append
    try:
        StepPlayer(trial, step).play()
    except Refused as refusal:
        return table, [], str(refusal)
    return trial, entries, None


def _aimed_by_pick(step: Step) -> Step | None:
    """A phone asks for the target before the dice, but a script may name them only in its pick."""
    named = (names[0] for picked in step.pick if not isinstance(picked, str) for names in picked.values() if names)
    target = next(named, None)
    return replace(step, target=target) if target and step.target is None else None


def _failures(step: Step, error: str | None, state: Outlook) -> Iterator[str]:
    if step.refused and error is None:
        yield f"{step.do} should have been refused, but was allowed"
    if error is not None and not step.refused:
        yield f"{step.do} was refused: {error}"
    for path, expected in step.expect.items():
        found = look_up(state, path)
        if found != expected or isinstance(found, bool) != isinstance(expected, bool):
            yield f"{path} should be {_written(expected)}, but is {_written(found)}"


def _written(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
