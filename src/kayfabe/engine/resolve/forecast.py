"""What effects would do as things stand, found by running them on a scratch copy that holds no secret."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, NoReturn

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import Match
from kayfabe.engine.model.office import Office
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Do, Happening, Resolve, Window
from kayfabe.engine.play import Play, casting, conditions, numbers, repertoire
from kayfabe.engine.resolve import effects
from kayfabe.engine.resolve.option_words import called
from kayfabe.engine.show import finishes, ring
from kayfabe.rules import describe
from kayfabe.rules.effects import EFFECTS, YOU, EffectKind
from kayfabe.rules.labels import GAINS
from kayfabe.rules.schema import Effect

NOBODY = "There is nobody to aim it at."

_NO_SECRETS = Office()
_KINDS: dict[f.Number, EffectKind] = {
    "momentum": "momentum",
    "audience": "audience",
    "base": "base",
    "injuries": "injury",
    "advances": "advance",
}


class Idle(NamedTuple):
    """An effect that would change nothing, and why. `stopped` is set if only the end of a track is in its way."""

    effect: Effect
    reason: str
    stopped: Happening | None = None


class Forecast(NamedTuple):
    """What the effects would do. Moves that they would set off are left out, since each is announced separately."""

    happenings: tuple[Happening, ...]
    idle: tuple[Idle, ...]
    after: State


def rehearse(state: State, cast: Cast, do: Sequence[Effect], you: str | None = None) -> Forecast:
    """Runs `do` on a scratch copy, and returns what changed. Reasons are addressed to the wrestler `you`."""
    play = Play(replace(state, office=_NO_SECRETS), CREATIVE, _no_dice, "play")
    happenings: list[Happening] = []
    idle = []
    for effect in do:
        if not conditions.hold(play.state, cast, effect.when):
            idle.append(Idle(effect, conditions.why_not(play.state, cast, effect.when) or ""))
        elif found := _run(play, cast, effect):
            happenings += found
        else:
            idle.append(_idle(play.state, cast, effect, you))
    return Forecast(tuple(happenings), tuple(idle), play.state)


def remark(text: str, who: str) -> Happening:
    return Happening(Effect("prose", text=text), who)


def _no_dice() -> NoReturn:
    raise AssertionError("No effect rolls dice.")


def _run(play: Play, cast: Cast, effect: Effect) -> list[Happening]:
    found: list[Happening] = []
    for who in casting.resolve(play.state, cast, effect.who):
        before, facts, depth = play.state, len(play.facts), len(play.stack)
        effects.apply(play, cast, effect, who)
        told, pushed = play.facts[facts:], play.stack[depth:]
        del play.stack[depth:]
        changed = pushed or play.state != before or any(isinstance(fact, f.Noted) for fact in told)
        if changed and (effect.due or not EFFECTS[effect.effect].measured):
            found.append(Happening(replace(effect, when=()), who, casting.one(before, cast, effect.other)))
        found += _numbers(before, told, effect)
        if before.match and play.state.match:
            found += _match_changes(before.match, play.state.match, effect, who)
        for step in reversed(pushed):
            if isinstance(step, Window) and step.kind == "stay_in":
                found.append(remark("unless they Interrupt to stay in", who))
            elif isinstance(step, Resolve) and step.cast.converted:
                found.append(remark(f"{before.name(who)} has a choice to make first", who))
            elif (
                isinstance(step, Do)
                and step.cast.converted
                and conditions.hold(play.state, step.cast, step.effect.when)
            ):
                found += _run(play, step.cast, step.effect)
    return found


def _numbers(before: State, facts: Sequence[f.Fact], effect: Effect) -> list[Happening]:
    found: list[Happening] = []
    for fact in facts:
        match fact:
            case f.MoveMade():
                break
            case f.TopSpotChanged():
                verb = "takes" if fact.held else "loses"
                found.append(remark(f"{before.name(fact.who)} {verb} the Top Spot", fact.who))
            case f.NumberChanged(number="injuries") if fact.by < 0:
                found.append(Happening(Effect("heal", amount=-fact.by), fact.who))
            case f.NumberChanged():
                found.append(Happening(Effect(_KINDS[fact.number], amount=fact.by), fact.who))
            case f.Counted() if effect.effect == "counter":
                by = fact.to - conditions.counter(before, fact.who, fact.counter)
                found.append(Happening(Effect("counter", amount=by, what=fact.counter, until=effect.until), fact.who))
            case f.HeatChanged() if found[-1:] == [Happening(Effect("heat", amount=fact.by), fact.toward, fact.who)]:
                found[-1] = replace(found[-1], effect=Effect("heat_both", amount=fact.by))
            case f.HeatChanged():
                found.append(Happening(Effect("heat", amount=fact.by), fact.who, fact.toward))
    return found


def _match_changes(before: Match, after: Match, effect: Effect, who: str) -> Iterator[Happening]:
    """The changes to the match itself between two states."""
    if after.decided and after.decided != before.decided:
        kind: EffectKind = "end_match" if after.conclusive else "fall"
        yield Happening(Effect(kind, what=after.decided.method), who)
    if after.finish and after.finish != before.finish:
        winner = who if who in after.side_of(after.finish.winner) else after.finish.winner or who
        yield Happening(Effect("override", what=after.finish.method), winner)
    elif before.finish and not after.finish:
        yield remark("the booked finish is off", who)
    if after.method and after.method != before.method:
        yield Happening(Effect("method", what=after.method), who)
    if after.king and after.king != before.king and effect.effect != "crown":
        yield Happening(Effect("crown"), after.king)
    if after.control and after.control != before.control:
        yield Happening(Effect("control"), after.control)
    if ticks := (before.timer or 0) - (after.timer or 0):
        yield Happening(Effect("tick", amount=ticks), who)


def _idle(state: State, cast: Cast, effect: Effect, you: str | None) -> Idle:
    meaning = EFFECTS[effect.effect]
    who, other = casting.one(state, cast, effect.who), casting.one(state, cast, effect.other)
    if who is None or (meaning.two_sided and other in (None, who)):
        return Idle(effect, NOBODY)
    if meaning.gain and effect.amount > 0:
        if barred := numbers.in_the_way(state, cast, who, meaning.gain, other if meaning.two_sided else None):
            source = repertoire.source_name(state, state.wrestlers[who], barred[0].patch)
            return Idle(effect, f"{source} rules out {GAINS[meaning.gain]} here.")
        if meaning.gain in ("momentum", "heat") and state.wrestlers[who].npw and not state.settings.npws_keep_numbers:
            return Idle(effect, f"NPWs hold no {GAINS[meaning.gain]}.")
    if meaning.group == "The match" and (reason := _why_not_in_the_ring(state, effect, who, you)):
        return Idle(effect, reason)
    reason = describe.sentences([describe.idle(state.book, effect, called(state, who, you), called(state, other, you))])
    on_a_track = meaning.group == "Numbers" and meaning.measured and meaning.negative
    return Idle(effect, reason, Happening(replace(effect, when=()), who, other, stopped=True) if on_a_track else None)


def _why_not_in_the_ring(state: State, effect: Effect, who: str, you: str | None) -> str | None:
    name, match = called(state, who, you), state.match
    subject, has = ("You are", "you have") if name == YOU else (f"{name} is", f"{name} has")
    if match is None or match.over:
        return "No match is running."
    if match.decided:
        return "This fall is decided."
    if effect.effect != "enter" and who not in finishes.contenders(match):
        return f"{subject} not in the match."
    if effect.effect == "eliminate" and ring.protected(state, who):
        return ring.PROTECTED
    only_control = effect.effect == "override" and finishes.mode(match) == "open" and not match.finish
    if not match.bell and (only_control or effect.effect == "control"):
        return "The bell has not rung."
    return f"In this match an override only gives control, and {has} it already." if only_control else None
