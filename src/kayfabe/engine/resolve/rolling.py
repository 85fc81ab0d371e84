"""Throwing the dice, spending on them, and finding the results that are in force."""

from msgspec.structs import replace

from kayfabe.engine.errors import Illegal
from kayfabe.engine.history import facts as f
from kayfabe.engine.history import held_dice
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Apply, Cast, Resolve, Results, Roll, Throw, Weigh
from kayfabe.engine.play import Play, conditions, durations, move_start, numbers, repertoire
from kayfabe.engine.resolve import picking
from kayfabe.rules.odds import MYTHIC_AT, tier_of
from kayfabe.rules.schema import Effect, Move, Outcome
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
    roll = Roll(
        id=step.id,
        who=me,
        move=cast.move,
        name=cast.name,
        dice=dice,
        bonus=step.bonus,
        total=total,
        tier=tier_of(total),
        stat=cast.stat,
        target=cast.target,
    )
    play.emit(f.Rolled(replace(roll, typed=bool(typed), modifiers=step.modifiers, manoeuvre=cast.manoeuvre)))
    play.set_sheet(me, next_roll=0)
    durations.end(play, lambda each: each.who == me and each.effect.until == "roll")
    if cast.move == FINISHER and play.state.match and play.match.earned:
        play.set_match(earned=None)
    weigh = Weigh(step.id, cast, step.results)
    if step.opposed:
        # Both throw before either spends.
        second = play.stack.pop()
        assert isinstance(second, Throw)
        play.push(replace(second, first=replace(weigh, roll=play.state.roll)))
    elif step.first:
        _turn_to(play, step.first, replace(weigh, roll=play.state.roll))
    elif step.rival:
        _turn_to(play, replace(weigh, roll=play.state.roll), step.rival)
    else:
        play.push(weigh)


def _turn_to(play: Play, spender: Weigh, rival: Weigh) -> None:
    assert spender.roll is not None and rival.roll is not None
    play.emit(f.RollShown(replace(spender.roll, against=rival.roll.total)))
    play.push(replace(spender, rival=rival, roll=None))


def most_to_spend(state: State, step: Weigh) -> int:
    wrestler = state.wrestlers[step.cast.me]
    caps = repertoire.applying(state, step.cast, repertoire.standing_rules(state, wrestler), "cap_spend")
    return min((wrestler.momentum, *(each.patch.amount for each in caps)))


def rate(state: State) -> int:
    """The Momentum that +1 on a roll costs."""
    return 2 if state.settings.two_for_one else 1


def why_not_mythic(state: State, step: Weigh) -> str | None:
    """Why this roll cannot be a Mythic Moment, or None if it can.

    An empty string means that it should not be offered.
    """
    roll = state.roll
    assert roll is not None
    if step.rival or not state.settings.mythic_moments:
        return ""
    if "mythic" not in step.results.own or not (roll.total >= MYTHIC_AT or (roll.dice == (6, 6) and roll.bonus < 0)):
        return ""
    if roll.move in state.promotion.mythic:
        return f"{roll.name} has had its Mythic Moment, until the promotion grows."
    return None if state.wrestlers[roll.who].momentum else "A Mythic Moment takes at least 1 Momentum."


def accept(play: Play, step: Weigh, spend: int) -> None:
    roll = play.state.roll
    assert roll is not None
    total = roll.total + spend // rate(play.state)
    _settle(play, step, replace(roll, spent=spend, total=total, tier=roll.tier_at(total), settled=True))


def make_mythic(play: Play, step: Weigh) -> None:
    roll = play.state.roll
    assert roll is not None
    play.set_promotion(mythic=tuple(sorted((*play.state.promotion.mythic, roll.move))))
    _settle(play, step, replace(roll, spent=play.wrestler(roll.who).momentum, tier="mythic", settled=True))


def _settle(play: Play, step: Weigh, roll: Roll) -> None:
    play.emit(f.RollSettled(roll))
    numbers.shift(play, roll.who, "momentum", -roll.spent)
    if (rival := step.rival) and rival.roll:
        if not rival.roll.settled:
            _turn_to(play, rival, replace(step, rival=None, roll=roll))
            return
        # The rival started the opposed roll, and so wins a tie.
        if rival.roll.total >= roll.total:
            step, roll = rival, replace(rival.roll, against=roll.total)
            play.emit(f.RollShown(roll))
        play.note(f"{play.state.name(roll.who)} has the better of it.", roll.who)
    apply(play, Apply(step.cast, step.results, roll.tier))


def apply(play: Play, step: Apply) -> None:
    outcomes, sources = in_force(play.state, step.cast, step.results, step.tier)
    for source in sources:
        if source in play.book.moves:
            repertoire.count_use(play, step.cast.me, source)
    play.push(*(Resolve(step.cast, outcome) for outcome in outcomes))


def as_patched(state: State, cast: Cast, move: Move) -> Move:
    """A move that has no roll, with the result that is in force for this wrestler."""
    results = move_start.results_of(state, cast, move)
    return replace(move, result=in_force(state, cast, results, None)[0][0])


def in_force(state: State, cast: Cast, results: Results, tier: Tier | None) -> tuple[list[Outcome], list[str]]:
    """The tier's outcomes after patches, with those added before and after it; and the moves that changed them."""
    main = results.own.get(tier) if tier else results.unrolled
    leaders, riders, added, sources = [], [], {}, []
    for source, patch in zip(results.sources, results.patches, strict=True):
        # A borrowed result has no stat, and nothing that comes with the roll itself.
        if tier and cast.stat and patch.result and patch.patch == "add" and conditions.hold(state, cast, patch.when):
            leaders.append(patch.result)
            sources.append(source)
        # A Mythic Moment replaces the full result, but whatever patches add to a full hit still applies.
        outcome = patch.outcome(tier) if tier else patch.result
        if outcome is None and tier == "mythic" and patch.patch == "add":
            outcome = patch.outcome("full")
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
        main = Outcome(do=(owed,) if tier == "botch" and state.book.edition.unlisted_botch_owes else ())
    if added:
        main = replace(main, options={**main.options, **added})
    return [*leaders, main, *riders], list(dict.fromkeys(sources))
