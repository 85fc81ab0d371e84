"""The form of a move that can be made: whom to aim at, what to roll, and how to pay."""

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.moves.openings import Opening, new_winners
from kayfabe.engine.actions.moves.reach import Reach
from kayfabe.engine.model.forms import Choice, Field
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast
from kayfabe.engine.play import bonuses, casting
from kayfabe.rules.schema import Move

_MANOEUVRE = Field("manoeuvre", "text", "Manoeuvre", high=fields.LONGEST_NAME)
_TARGET_LABELS = {"opponents": "Opponent", "partners": "Partner", "tag_partners": "Partner"}


def form_and_bonus(
    state: State, opening: Opening, reach: Reach, *, whole: bool
) -> tuple[tuple[Field, ...], int | None]:
    """The fields, and the bonus with their defaults. Unless it is `whole`, it lacks a swerve that is optional."""
    cast, move, owed, standing, targets, idle, payments = opening
    form = []
    if targets:
        label = _TARGET_LABELS.get(move.target or "", "Aimed at")
        choices = reach.choices(targets)
        if idle:
            choices = tuple(replace(each, why_not=idle.get(each.id)) for each in choices)
        form.append(Field("target", "choice", label, choices, cast.target, bool(idle) or not move.target_optional))
    if helpers := _helpers(state, cast, move):
        cast = replace(cast, helper=helpers.default)
    ways = bonuses.ways(state, cast, move, standing) if move.roll else []
    if owed and owed.stat:
        ways = [way for way in ways if way.asked == owed.stat] or ways
    if len(ways) > 1 and move.take != "creative":
        form.append(Field("stat", "choice", "Roll", tuple(_stat(state, way) for way in ways), ways[0].asked, True))
    if helpers:
        form.append(helpers)
    if payments:
        form.append(fields.one_of("pay", "Pay with", payments))
    if move.swerve and (whole or cast.must_override) and (winners := new_winners(state, opening.cast, move)):
        hint = "Swerve the finish. It holds on a 7 or more."
        form.append(Field("winner", "choice", "New winner", winners, None, cast.must_override, hint=hint))
    if move.roll and "in_match" in move.needs:
        form.append(_MANOEUVRE)
    form.append(fields.LINE)
    return tuple(form), ways[0].bonus if ways else None


def _helpers(state: State, cast: Cast, move: Move) -> Field | None:
    if not (state.match and state.match.format.helpers and "heat" in move.roll and len(move.roll) > 1):
        return None
    others, heat = casting.members(state, cast.me, "others_in_ring"), state.wrestlers[cast.me].heat
    best = max(others, key=lambda who: (who != cast.target, heat.get(who, 0)), default=None)
    choices = tuple(Choice(who, state.name(who), f"Heat {heat.get(who, 0)}") for who in others)
    return fields.one_of("helper", "Helper", choices, best, "Only for a roll on Heat.") if len(others) > 1 else None


def _stat(state: State, way: bonuses.Way) -> Choice:
    labels = state.book.labels
    swapped = f"Rolled on {labels[way.stat]}" if way.stat != way.asked else ""
    return Choice(way.asked, labels[way.asked], swapped, None, way.bonus)
