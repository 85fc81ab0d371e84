"""What each effect does. Its wording and its checks are in `rules/effects.py`."""

from typing import assert_never, get_args
from typing import cast as as_type

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.match import NO_CONTEST
from kayfabe.engine.model.steps import Apply, BookResult, Cast, Do, Pick, Window
from kayfabe.engine.play import Play, casting, conditions, durations, lasting, move_start, numbers, questions
from kayfabe.engine.resolve import open_roll
from kayfabe.engine.show import careers, finishes, ring
from kayfabe.rules import describe
from kayfabe.rules.schema import Effect, Option
from kayfabe.rules.vocabulary import OwedMatch, TodoKind


def perform(play: Play, step: Do) -> None:
    cast, effect = step.cast, step.effect
    if conditions.hold(play.state, cast, effect.when):
        for who in (step.who,) if step.who else casting.resolve(play.state, cast, effect.who):
            apply(play, cast, effect, who)


def injure(play: Play, cast: Cast, who: str, amount: int = 1) -> None:
    if amount > 0 and not numbers.let_through(play, cast, who, "injury"):
        return
    if numbers.shift(play, who, "injuries", amount) <= 0:
        return
    culprit = _other_party(play, cast, who)
    if play.wrestler(who).npw:
        play.add_todo("npw_injury", "Say what this injury means. It is a good time for a Hard Move", who, culprit)
    move_start.fire(play, "injured", (who,), culprit)


def unanswered(play: Play, window: Window) -> None:
    """Applies a window's threat, once everyone has passed."""
    cast = window.cast
    if window.kind in ("kick_out", "false_finish"):
        finishes.victory_stands(play, cast.me)
    elif window.kind == "stay_in":
        ring.about_to_go(play, cast)
    elif window.kind == "bad_shit" and cast.target:
        play.emit(f.WentIn(cast.target, cast.me))
        had_room = not play.wrestler(cast.target).too_hurt
        injure(play, cast, cast.target)
        if had_room and play.wrestler(cast.target).too_hurt and play.match.format.bad_shit_ends:
            finishes.decide(play, None)
        numbers.momentum(play, cast, cast.target, 1 + play.wrestler(cast.target).injuries)
        ring.give_control(play, cast.target)


def _other_party(play: Play, cast: Cast, who: str) -> str | None:
    other = cast.me if who != cast.me else cast.target or (play.state.match.control if play.state.match else None)
    return other if other != who else None


def _others(play: Play, cast: Cast, effect: Effect, who: str) -> list[str]:
    return [other for other in casting.resolve(play.state, cast, effect.other) if other != who]


def _give(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    for other in _others(play, cast, effect, who):
        numbers.shift(play, who, "momentum", -effect.amount)
        numbers.momentum(play, cast, other, effect.amount)


def _heat(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    for other in _others(play, cast, effect, who):
        numbers.heat(play, cast, who, other, effect.amount)
        if effect.effect == "heat_both":
            numbers.heat(play, cast, other, who, effect.amount)


def _spark(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    for other in _others(play, cast, effect, who):
        numbers.set_heat(play, who, other, max(effect.amount, play.wrestler(who).heat.get(other, 0)))


def _heal(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    numbers.shift(play, who, "injuries", -max(min(effect.amount, play.wrestler(who).injuries - effect.floor), 0))


def _counter(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    numbers.set_counter(play, who, effect.what, conditions.counter(play.state, who, effect.what) + effect.amount)
    held = (each.effect for each in play.state.timed if each.who == who and each.running)
    if effect.until and not any((each.effect, each.what) == ("counter", effect.what) for each in held):
        durations.begin(play, cast, effect, who)
    if effect.amount > 0:
        questions.ask_about(play, who, effect.what)
        move_start.fire(play, "counted", (who,), _other_party(play, cast, who))


def _next_roll(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if not (wrestler := play.wrestler(who)).npw:
        play.set_sheet(who, next_roll=wrestler.next_roll + effect.amount)
        play.note(f"{wrestler.name} has {effect.amount:+} on their next roll.", who)


def _lock(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    key, wrestler = effect.what, play.wrestler(who)
    if key not in play.book.moves or wrestler.npw:
        return
    if effect.until in (None, "episode"):
        if key not in wrestler.locked:
            play.set_sheet(who, locked=(*wrestler.locked, key))
            play.note(f"{wrestler.name} cannot use {play.book.moves[key].name} again tonight.", who)
    elif not any(each.who == who and each.effect == replace(effect, when=()) for each in play.state.timed):
        _for_a_while(play, cast, effect, who)


def _unlock(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    before = play.state
    play.set_sheet(who, locked=tuple(key for key in play.wrestler(who).locked if effect.what not in ("", key)))
    durations.end(
        play, lambda each: (each.who, each.effect.effect) == (who, "lock") and effect.what in ("", each.effect.what)
    )
    if play.state is not before:
        _tell(play, cast, effect, who)


def _tell(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    other = casting.one(play.state, cast, effect.other)
    clause = describe.clause(
        play.book, effect, play.state.name(who), play.state.name(other) if other else "their rival"
    )
    play.note(describe.sentences([clause]), who)


def _for_a_while(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if not play.wrestler(who).npw:
        durations.begin(play, cast, effect, who)
        _tell(play, cast, effect, who)


def _stat(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if effect.until:
        _for_a_while(play, cast, effect, who)
    elif effect.stat and not play.wrestler(who).npw:
        numbers.shift_stat(play, who, effect.stat, effect.amount)


def _result_of(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    move, roll, chain = play.book.moves.get(effect.what), play.state.roll, f"{who}:result_of:{effect.what}"
    if move is None or not move.roll or chain in play.fired:
        return
    play.fired += (chain,)
    theirs = Cast(who, effect.what, move.name, casting.rival(play.state, replace(cast, me=who)))
    tier = roll.tier if roll and roll.tier != "mythic" else "full"
    play.push(Apply(theirs, move_start.results_of(play.state, theirs, move), tier))


def _join(play: Play, who: str) -> None:
    """Brings a wrestler into the segment. During a match, or with nothing on screen, they only turn up."""
    state = play.state
    segment = state.episode.segment
    if not play.wrestler(who).available or (segment and who in segment.who):
        return
    play.emit(f.Joined(who))
    if segment and not state.match:
        play.set_episode(segment=replace(segment, who=(*segment.who, who)))
        move_start.meet(play, (*segment.who, who))
    play.set_sheet(who, last_seen=state.episode.segments)
    move_start.appear(play, (who,))


def _new_want(play: Play, who: str) -> None:
    if (wrestler := play.wrestler(who)).want:
        play.emit(f.WantChosen(who, ""))
        play.set_sheet(who, claims=tuple(claim for claim in wrestler.claims if claim != "want"))
        play.note(f"{wrestler.name} must choose a new Want.", who)


def _crowd(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    crowds = play.book.crowds
    if not effect.what:
        options = {key: Option("", (Effect("crowd", what=key),)) for key in crowds}
        play.push(Pick(play.next_id(), replace(cast, must_override=False), cast.me, options))
    elif effect.what in crowds and effect.what != play.state.episode.crowd:
        play.emit(f.CrowdChanged(effect.what))


def _add_stipulation(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    """Adds a stipulation to the running match. If it cannot take one on, Creative gets a to-do."""
    match, stipulation = ring.live(play), play.book.stipulations.get(effect.what)
    wrestling = match is not None and bool(match.side_of(who))
    if stipulation is None or (match and wrestling and effect.what in match.stipulations):
        return
    if not (wrestling and ring.add_stipulation(play, effect.what)):
        _todo(play, cast, Effect("todo", what=effect.what, text=f"Add the stipulation {stipulation.name}"), who)


def _todo(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    against = next(iter(_others(play, cast, effect, who)), None)
    text, what = effect.text or cast.name, effect.what
    if what in get_args(TodoKind):
        play.add_todo(as_type("TodoKind", what), text, who, against)
    else:
        play.add_todo("book_match" if what in get_args(OwedMatch) else "stipulation", text, who, against, terms=what)


def _owe(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    chain = f"{who}:owe:{effect.what}"
    if effect.what in play.book.moves and chain not in play.fired:
        play.fired += (chain,)
        other = _other_party(play, cast, who)
        move_start.owe(play, who, effect.what, (other,) if other else ())


def _miss_episode(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if not (wrestler := play.wrestler(who)).npw:
        play.set_sheet(who, away=max(wrestler.away, effect.amount))


def _take_client(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if who != cast.me:
        play.set_sheet(cast.me, client=who)
        play.note(f"{play.state.name(cast.me)} now manages {play.state.name(who)}.", cast.me)


def _control(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    ring.give_control(play, who)
    window = ring.pending_window(play)
    if window and window.kind in ("kick_out", "false_finish", "stay_in") and who in window.open_to:
        ring.escape(play, window, who)


def _override(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    finishes.override(play, cast.me, None if effect.what == NO_CONTEST else who, effect.what)


def _book_result(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if ring.live(play):
        play.push(BookResult(play.next_id(), Cast(who, cast.move, cast.name, cast.target)))


def _tick(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if (match := ring.live(play)) and match.timer is not None:
        play.set_match(timer=max(match.timer - effect.amount, 0))


def _tag(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    for other in _others(play, cast, effect, who)[:1]:
        ring.tag(play, who, other)


def _bad_shit(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    if (match := ring.live(play)) and cast.target and match.has_in_ring(cast.target):
        ring.open_window(play, "bad_shit", cast, (cast.target,))


def apply(play: Play, cast: Cast, effect: Effect, who: str) -> None:
    """Makes an effect happen to one wrestler, whatever its conditions."""
    if effect.due and (effect.due != "match_end" or ring.live(play)):
        durations.begin(play, cast, effect, who)
        return
    match effect.effect:
        case "prose":
            play.note(effect.text, who)
        case "momentum":
            numbers.momentum(play, cast, who, effect.amount)
        case "give":
            _give(play, cast, effect, who)
        case "heat" | "heat_both":
            _heat(play, cast, effect, who)
        case "spark":
            _spark(play, cast, effect, who)
        case "audience":
            numbers.audience(play, cast, who, effect.amount)
        case "base":
            numbers.shift(play, who, "base", effect.amount)
        case "injury":
            injure(play, cast, who, effect.amount)
        case "heal":
            _heal(play, cast, effect, who)
        case "advance":
            numbers.shift(play, who, "advances", effect.amount)
        case "counter":
            _counter(play, cast, effect, who)
        case "clear_counter":
            numbers.set_counter(play, who, effect.what, 0)
        case "next_roll":
            _next_roll(play, cast, effect, who)
        case "lock":
            _lock(play, cast, effect, who)
        case "todo":
            _todo(play, cast, effect, who)
        case "lasting":
            lasting.begin(play, effect.what, who, next(iter(_others(play, cast, effect, who)), None))
        case "owe":
            _owe(play, cast, effect, who)
        case "miss_episode":
            _miss_episode(play, cast, effect, who)
        case "leave_town":
            careers.depart(play, who, "left")
        case "take_role":
            careers.take_role(play, who, cast.named or "")
        case "take_client":
            _take_client(play, cast, effect, who)
        case "drop_mic":
            careers.drop_mic(play, who)
        case "control":
            _control(play, cast, effect, who)
        case "override":
            _override(play, cast, effect, who)
        case "method":
            finishes.force_method(play, who, effect.what)
        case "book_result":
            _book_result(play, cast, effect, who)
        case "fall":
            finishes.win_fall(play, cast, who, effect.what)
        case "end_match":
            finishes.decide(play, who, effect.what, conclusive=True)
        case "tag":
            _tag(play, cast, effect, who)
        case "eliminate" if play.state.match is None:
            ring.knock_out(play, who)
        case "eliminate":
            ring.threaten_elimination(play, cast, who)
        case "enter":
            ring.enter(play, who)
        case "crown":
            ring.crown(play, who)
        case "tick":
            _tick(play, cast, effect, who)
        case "victory_attempt":
            finishes.attempt_victory(play, who, casting.one(play.state, cast, effect.other))
        case "false_finish":
            finishes.near_fall(play, cast)
        case "bad_shit":
            _bad_shit(play, cast, effect, who)
        case "drain":
            numbers.shift(play, who, "momentum", -play.wrestler(who).momentum)
        case "stat":
            _stat(play, cast, effect, who)
        case "lend":
            _for_a_while(play, cast, replace(effect, until="roll"), who)
        case "tier":
            open_roll.lift(play, who, effect.amount)
        case "reroll":
            open_roll.reroll(play, who)
        case "unlock":
            _unlock(play, cast, effect, who)
        case "result_of":
            _result_of(play, cast, effect, who)
        case "fire":
            careers.depart(play, who, "fired")
        case "new_want":
            _new_want(play, who)
        case "crowd":
            _crowd(play, cast, effect, who)
        case "calm_crowd":
            if play.state.crowd:
                _for_a_while(play, cast, replace(effect, until="segment"), who)
        case "add_stipulation":
            _add_stipulation(play, cast, effect, who)
        case "join":
            _join(play, who)
        case "walk_out":
            ring.walk_out(play, who)
        case _:
            assert_never(effect.effect)
