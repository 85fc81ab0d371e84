"""A test roll: one move, made through the real engine at a scratch table."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from kayfabe.engine.chance import system_dice
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Command, Offer
from kayfabe.engine.model.roster import Owed, Wrestler
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.model.state import TOP, Promotion, Settings, State
from kayfabe.engine.model.steps import Roll
from kayfabe.engine.table import Snapshot, Table
from kayfabe.engine.views.log import Line
from kayfabe.rules import editing
from kayfabe.rules.editing import Draft, Packs
from kayfabe.rules.editions import editions
from kayfabe.rules.schema import Move
from kayfabe.rules.vocabulary import FIRST, HIGHEST_STAT, LOWEST_STAT, STATS, EditionId
from kayfabe.web.table.stage import ShownRoll, shown_roll

Die = Annotated[int, Meta(ge=1, le=6)]

TESTER = "tester"
_CAST = {TESTER: "The Tester", "rival": "The Rival", "ally": "The Ally", "bystander": "The Bystander"}
_MOMENTUM = 2
_MOST_PROMPTS = 60


class Trial(Struct, forbid_unknown_fields=True):
    """Makes `move` with the draft in force. To answer `choices`, send the same dice again with one more pick."""

    draft: Draft
    move: str
    bonus: Annotated[int, Meta(ge=LOWEST_STAT, le=HIGHEST_STAT)] = 0
    dice: Annotated[list[Die], Meta(max_length=2)] = []
    picks: Annotated[list[str], Meta(max_length=_MOST_PROMPTS)] = []


class Tried(Struct):
    """`lines` tell what changed. `todos` are what Creative would owe, and `chooser` has the `choices`."""

    dice: tuple[int, int]
    setting: str
    roll: Roll | None
    lines: list[Line]
    todos: list[str]
    chooser: str = ""
    choices: list[Offer] = []
    shown: ShownRoll | None = None


def run(trial: Trial, packs: Packs, edition: EditionId = FIRST) -> Tried:
    """Raises `FileError` for a draft with problems. The move's conditions are waived, and its cost is lent."""
    packs = editing.with_draft(trial.draft, packs, edition)
    empty = State(Promotion(edition=edition, settings=Settings.of(editions()[edition])), packs=packs)
    book = empty.book
    if (move := book.moves.get(trial.move)) is None or not (move.roll or move.result):
        raise Illegal("That is not a move that can be made.")
    dice = (trial.dice[0], trial.dice[1]) if len(trial.dice) == 2 else system_dice()
    state, setting = _set_the_scene(trial, move, empty)
    table = Table(snapshot=Snapshot(0, _ready(state, trial, move)), dice=lambda: dice)
    table.do(CREATIVE if move.kind == "npw" else Seat.of(TESTER), "move", trial.move)
    choices = _play_out(table, iter(trial.picks))
    after = table.state
    lines = [line for line in table.log() if line.tone not in ("roll", "table")]
    todos = [todo.text for todo in after.office.todos if todo not in state.office.todos]
    chooser = after.name(choices[0].by) if choices else ""
    roll = after.roll if move.roll else None
    return Tried(
        dice=dice,
        setting=setting,
        roll=roll,
        lines=lines,
        todos=todos,
        chooser=chooser,
        choices=choices,
        shown=shown_roll(roll, book) if roll else None,
    )


def _set_the_scene(trial: Trial, move: Move, empty: State) -> tuple[State, str]:
    """A match with the Tester in control, unless the move is for somewhere else."""
    cast = {
        who: Wrestler(who, name, audience=2, role="heel" if who == "rival" else "babyface")
        for who, name in _CAST.items()
    }
    cast[TESTER] = replace(cast[TESTER], npw=move.kind == "npw", client="ally")
    table = Table(snapshot=Snapshot(0, replace(empty, wrestlers=cast)))
    table.do(CREATIVE, "start_episode")
    _answer_prompts(table)
    segment = next((need.partition(":")[2] for need in move.needs if need.startswith("segment:")), None)
    elsewhere = segment not in (None, "match") or {"not in_match", "not match_running"} & set(move.needs)
    if elsewhere and move.kind != "npw":
        table.do(CREATIVE, "start_now", "segment", kind=segment or "interview", who=[TESTER, "rival"])
        _answer_prompts(table)
        return table.state, "On screen with the Rival, outside a match."
    book = table.state.book
    terms = [trial.draft.key] if trial.draft.section == "stipulations" else []
    terms += [need.partition(":")[2] for need in move.needs if need.startswith("stipulation:")]
    terms += [key for key, each in book.stipulations.items() if trial.move in each.moves]
    tagging = move.target in ("partners", "tag_partners") or "has_partner" in move.needs
    teams = tagging and all(book.stipulations[key].format.teams for key in terms[:1])
    sides = [[TESTER, "ally"] if teams else [TESTER], ["rival"]]
    table.do(CREATIVE, "start_now", "match", sides=sides, stipulations=terms[:1], control=TESTER)
    _answer_prompts(table)
    assert table.state.match is not None
    table = Table(snapshot=Snapshot(0, replace(table.state, match=replace(table.state.match, unsigned=()))))
    table.do(CREATIVE, "ring_bell")
    _answer_prompts(table)
    kind = f" ({book.stipulations[terms[0]].name})" if terms else ""
    return table.state, f"In control of a match against the Rival{kind}."


def _answer_prompts(table: Table) -> None:
    """Clears away whatever the table's own triggers set off while the scene was being set."""
    for _ in range(_MOST_PROMPTS):
        pending = [offer for action in ("cancel", "waive") for offer in table.offers_of(CREATIVE, action)]
        if not (pending := [offer for offer in pending if offer.enabled]):
            return
        table.submit(CREATIVE, Command(pending[0].id))


def _ready(state: State, trial: Trial, move: Move) -> State:
    """A state in which the Tester owes the move, since an owed move can be made whatever its conditions."""
    bonus, held = trial.bonus, trial.draft.content.get("moves", {})
    standing = tuple(key for key in held if key in state.book.standing)
    counters = dict(move.cost.counters)
    me = replace(
        state.wrestlers[TESTER],
        **dict.fromkeys(STATS, bonus),
        moves=standing,
        momentum=0 if move.kind == "npw" else _MOMENTUM + move.cost.momentum,
        advances=move.cost.advances,
        counters=counters,
        audience=min(max(bonus, 0), TOP) if "audience" in move.roll else 2,
        heat={"rival": bonus} if "heat" in move.roll and bonus > 0 else {},
    )
    rival = replace(state.wrestlers["rival"], momentum=_MOMENTUM)
    match = state.match and replace(state.match, counters={TESTER: counters})
    owed = Owed(TESTER, trial.move, ("rival",) if move.trigger and not move.target else ())
    return replace(state, wrestlers={**state.wrestlers, TESTER: me, "rival": rival}, match=match, owed=(owed,))


def _play_out(table: Table, picks: Iterator[str]) -> list[Offer]:
    """Answers prompts until the move ends, or a choice is needed. Nobody spends, and nobody reacts."""
    for _ in range(_MOST_PROMPTS):
        offers = table.offers(CREATIVE, "prompt")
        choices = [offer for offer in offers if offer.action in ("accept", "mythic", "pick", "name_helper")]
        ready = [offer for offer in choices if offer.enabled]
        if len(ready) > 1:
            if (pick := next(picks, None)) is None:
                return choices
            if not (ready := [offer for offer in ready if pick == (offer.item or offer.action)]):
                raise Illegal("That pick is not on offer. Roll again.")
        if not (ready := ready or [offer for offer in offers if offer.enabled and offer.action == "pass"]):
            break
        table.submit(CREATIVE, Command(ready[0].id))
    return []
