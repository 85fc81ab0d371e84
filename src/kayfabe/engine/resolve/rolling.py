"""Throwing the dice, weighing them, and finding the results that are in force."""

from msgspec.structs import replace

from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.history import held_dice
from kayfabe.engine.model.odds import MYTHIC_AT, tier_of
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Resolve, Results, Roll, Throw, Weigh
from kayfabe.engine.play import Play, conditions, numbers, repertoire
from kayfabe.engine.resolve import picking
from kayfabe.rules.schema import Effect, Outcome
from kayfabe.rules.vocabulary import FINISHER, Tier


def throw(play: Play, step: Throw, typed: tuple[int, int] | None = None) -> None:
    cast, me = step.cast, step.cast.me
    held = None
    if release := held_dice.release(play.state, me, cast.move):
        held = play.state.held_dice[release.key]
        play.emit(release)
    dice = typed or held or play.dice()
    if len(dice) != 2 or not all(type(die) is int and 1 <= die <= 6 for die in dice):
        raise Illegal("A roll is two dice, each from 1 to 6.")
    total = sum(dice) + step.bonus
    roll = Roll(step.id, me, cast.move, cast.name, dice, step.bonus, total, tier_of(total), cast.stat, cast.target)
    play.emit(f.Rolled(replace(roll, typed=bool(typed), modifiers=step.modifiers, manoeuvre=cast.manoeuvre)))
    play.set_sheet(me, next_roll=0)
    if cast.move == FINISHER and play.state.match and play.match.earned:
        play.set_match(earned=None)
    play.push(Weigh(step.id, cast, step.results))


def rate(state: State) -> int:
    """The Momentum that +1 on a roll costs."""
    return 2 if state.settings.two_for_one else 1


def why_not_mythic(state: State, step: Weigh) -> str | None:
    """Empty if the roll was never in the running."""
    roll = state.roll
    assert roll is not None
    if "mythic" not in step.results.own or not (roll.total >= MYTHIC_AT or (roll.dice == (6, 6) and roll.bonus < 0)):
        return ""
    if roll.move in state.promotion.mythic:
        return f"{roll.name} has had its Mythic Moment, until the promotion grows."
    return None if state.wrestlers[roll.who].momentum else "A Mythic Moment takes at least 1 Momentum."


def accept(play: Play, step: Weigh, spend: int) -> None:
    roll = play.state.roll
    assert roll is not None
    total = roll.total + spend // rate(play.state)
    _settle(play, step, replace(roll, spent=spend, total=total, tier=tier_of(total, roll.put_over), settled=True))


def make_mythic(play: Play, step: Weigh) -> None:
    roll = play.state.roll
    assert roll is not None
    play.set_promotion(mythic=tuple(sorted((*play.state.promotion.mythic, roll.move))))
    _settle(play, step, replace(roll, spent=play.wrestler(roll.who).momentum, tier="mythic", settled=True))


def _settle(play: Play, step: Weigh, roll: Roll) -> None:
    play.emit(f.RollSettled(roll))
    numbers.shift(play, roll.who, "momentum", -roll.spent)
    outcomes, sources = in_force(play.state, step.cast, step.results, roll.tier)
    for source in sources:
        if source in play.book.moves:
            repertoire.count_use(play, roll.who, source)
    play.push(*(Resolve(step.cast, outcome) for outcome in outcomes))


def in_force(state: State, cast: Cast, results: Results, tier: Tier) -> tuple[list[Outcome], list[str]]:
    """The tier's result after patches and then whatever rides on it; and the standing moves that had a say."""
    main = results.own.get(tier)
    riders, added, sources = [], {}, []
    for source, patch in zip(results.sources, results.patches, strict=True):
        # A Mythic Moment replaces the full result, but what rides on a full hit still does.
        outcome = patch.outcome(tier) or (patch.outcome("full") if tier == "mythic" and patch.patch == "add" else None)
        if outcome is None or not conditions.hold(state, cast, patch.when):
            continue
        sources.append(source)
        if patch.patch == "add":
            riders.append(outcome)
        elif patch.patch == "add_options":
            added.update(outcome.options)
        elif not outcome.options or picking.any_allowed(state, cast, outcome.options):
            main = outcome
    if main is None:
        owed = Effect("todo", what="hard_move", text=f"Make a Hard Move: they botched {cast.name}")
        main = Outcome(do=(owed,) if tier == "botch" else ())
    if added:
        main = replace(main, options={**main.options, **added})
    return [main, *riders], sources
