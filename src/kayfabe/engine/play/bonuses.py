"""What is added to the dice."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Modifier
from kayfabe.engine.play import casting, conditions
from kayfabe.engine.play.repertoire import StandingRule, bears_on, lenders, source_name
from kayfabe.rules.schema import Move, Patch
from kayfabe.rules.vocabulary import Basis


class Way(NamedTuple):
    """One way to roll a move: `asked` is the stat that the move names, and `stat` the one really rolled."""

    asked: Basis
    stat: Basis
    bonus: int
    sources: tuple[str, ...] = ()
    """The wrestler's standing moves that it draws on."""
    patched: tuple[tuple[Patch, int], ...] = ()
    """Each patch that adds to it, and by how much."""


def ways(state: State, cast: Cast, move: Move, standing: list[StandingRule]) -> list[Way]:
    """Every way that this wrestler could roll the move. There is one unless the roller has a choice."""
    wrestler = state.wrestlers[cast.me]
    standing = [each for each in standing if bears_on(each.patch, wrestler, cast.move)]
    bases = list(move.roll)
    for _, patch in standing:
        adds = patch.stat if patch.patch == "add_stat" and patch.stat not in bases else None
        if adds and conditions.hold(state, cast, patch.when):
            bases.append(adds)
    found = [_way(state, cast, move, basis, standing) for basis in bases]
    return [max(found, key=lambda way: way.bonus)] if move.take in ("higher", "stable") else found


def _way(state: State, cast: Cast, move: Move, asked: Basis, standing: list[StandingRule]) -> Way:
    wrestler = state.wrestlers[cast.me]
    stat, bonus = asked, wrestler.next_roll
    sources: tuple[str, ...] = ()
    patched: tuple[tuple[Patch, int], ...] = ()
    for source, patch in standing:
        instead = patch.instead if patch.patch == "swap_stat" and patch.stat == asked else None
        if instead and conditions.hold(state, cast, patch.when):
            stat, sources = instead, (source,)
    for source, patch in standing:
        applies = patch.patch == "bonus" and patch.stat in (None, stat)
        if applies and conditions.hold(state, replace(cast, stat=stat), patch.when):
            amount = patch.amount + max((wrestler.value(basis, cast.target) for basis in patch.higher), default=0)
            bonus += amount
            sources += (source,)
            patched += ((patch, amount),)
    rollers = (cast.me, *casting.stablemates(state, cast.me)) if move.take == "stable" else (cast.me,)
    toward = cast.helper or cast.target
    own = max(state.wrestlers[who].value(stat, toward) for who in (*rollers, *lenders(state, cast, stat)))
    if stat == "heat":
        own = max([own, *(effect.amount for effect in move.before if effect.effect == "spark")])
    return Way(asked, stat, own + bonus, sources, patched)


def modifiers(state: State, wrestler: Wrestler, way: Way) -> tuple[Modifier, ...]:
    """All of the bonus but the stat, added up by where it comes from."""
    amounts = Counter({"": wrestler.next_roll})
    for patch, amount in way.patched:
        amounts[source_name(state, wrestler, patch)] += amount
    return tuple(Modifier(amount, source) for source, amount in amounts.items() if amount)
