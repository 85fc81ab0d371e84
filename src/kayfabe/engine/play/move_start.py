"""Starting a move, whether a player declares it or a trigger sets it off."""

from collections.abc import Iterable

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.roster import Owed
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Apply, Cast, Pick, Resolve, Results, Throw, Window
from kayfabe.engine.play import Play, bonuses, casting, conditions, numbers, repertoire
from kayfabe.rules.schema import Cost, Effect, Move, Option
from kayfabe.rules.vocabulary import Basis, Tier, Trigger, parse_condition
from kayfabe.text.lists import listed

_TIERS: tuple[Tier, ...] = ("botch", "partial", "full", "mythic")


def cannot_pay(state: State, who: str, cost: Cost) -> str | None:
    wrestler = state.wrestlers[who]
    if wrestler.momentum < cost.momentum:
        return f"It costs {cost.momentum} Momentum, and you have {wrestler.momentum}."
    if wrestler.advances < cost.advances:
        return f"It costs {'an Advance' if cost.advances == 1 else f'{cost.advances} Advances'}."
    for name, price in cost.counters.items():
        if (held := conditions.counter(state, who, name)) < price:
            return f"It costs {price} {conditions.counter_label(state, name)}, and you have {held}."
    return None


def priced(state: State, cast: Cast, move: Move, standing: list[repertoire.StandingRule]) -> tuple[Move, list[str]]:
    """The move with its present cost, and the standing moves that changed that cost."""
    if not standing or not (changes := repertoire.applying(state, cast, standing, "cost")):
        return move, []
    momentum = max(move.cost.momentum + sum(each.patch.amount for each in changes), 0)
    return replace(move, cost=replace(move.cost, momentum=momentum)), [each.source for each in changes]


def begin(play: Play, cast: Cast, move: Move, *, manoeuvre: str = "", pay_with: str = "") -> None:
    """Pays for a move and lays out its steps. `cast.stat` is the stat asked for, if the roller has a choice."""
    me, passive = cast.me, bool(move.trigger) and not (move.roll or move.waits)
    move, discounts = priced(play.state, cast, move, repertoire.standing_rules(play.state, play.wrestler(me)))
    for source in discounts:
        repertoire.count_use(play, me, source)
    if cast.move in play.book.asking_first_time and cast.move not in play.wrestler(me).made:
        cast = replace(cast, first_time=True)
        play.set_sheet(me, made=(*play.wrestler(me).made, cast.move))
    if move.roll:
        cast = _lay_out_roll(play, replace(cast, manoeuvre=manoeuvre), move)
    elif move.result:
        results = results_of(play.state, cast, move)
        play.push(Apply(cast, results) if any(each.result for each in results.patches) else Resolve(cast, move.result))
    play.push_effects(cast, move.before)
    play.emit(f.MoveMade(me, cast.move, cast.name, cast.target, cast.stat, manoeuvre, passive))
    repertoire.count_use(play, me, cast.move)
    if pay_with:
        play.push_effects(cast, (Effect("counter", what=pay_with),))
    else:
        _pay(play, me, move.cost)
    if not passive:
        play.moved = True
        meet(play, (me, cast.target))
        if move.trigger not in ("episode_start", "episode_end"):
            appear(play, (me,))


def _lay_out_roll(play: Play, cast: Cast, move: Move) -> Cast:
    state, wrestler = play.state, play.wrestler(cast.me)
    standing = repertoire.standing_rules(state, wrestler)
    ways = bonuses.ways(state, cast, move, standing)
    if move.take == "creative":
        play.push(_creatives_choice(play, cast, move, ways))
        return replace(cast, stat=None)
    way = next((way for way in ways if way.asked == cast.stat), ways[0])
    cast = replace(cast, stat=way.stat)
    rival = state.wrestlers.get(cast.target or "") if move.opposed else None
    opposed = rival is not None and not rival.npw and rival.present
    if rival and opposed:
        theirs = Cast(rival.id, cast.move, cast.name, cast.me)
        best = max(
            bonuses.ways(state, theirs, move, repertoire.standing_rules(state, rival)), key=lambda way: way.bonus
        )
        play.push(_throw(play, theirs, move, best))
    for source in way.sources:
        repertoire.count_use(play, cast.me, source)
    play.push(replace(_throw(play, cast, move, way), opposed=opposed))
    if answers := _counter_moves(state, cast, move):
        assert cast.target is not None
        play.push(Window(play.next_id(), cast, "answer", (cast.target,), answers))
    return cast


def _throw(play: Play, cast: Cast, move: Move, way: bonuses.Way) -> Throw:
    state, cast = play.state, replace(cast, stat=way.stat)
    modifiers = bonuses.modifiers(state, state.wrestlers[cast.me], way)
    return Throw(play.next_id(), cast, results_of(state, cast, move), way.bonus, modifiers)


def _creatives_choice(play: Play, cast: Cast, move: Move, ways: list[bonuses.Way]) -> Pick:
    options = {str(way.asked): Option(f"Roll on {play.book.labels[way.asked]}, at {way.bonus:+}") for way in ways}
    throws = {str(way.asked): _throw(play, cast, move, way) for way in ways}
    return Pick(play.next_id(), replace(cast, must_override=False), None, options, throws=throws)


def results_of(state: State, cast: Cast, move: Move) -> Results:
    wrestler = state.wrestlers[cast.me]
    patches = [
        each
        for each in repertoire.standing_rules(state, wrestler)
        if each.patch.patch in ("replace", "add", "add_options")
        and repertoire.bears_on(each.patch, wrestler, cast.move)
    ]
    own = {tier: outcome for tier in _TIERS if (outcome := move.outcome(tier))}
    return Results(own, tuple(each.patch for each in patches), tuple(each.source for each in patches), move.result)


def _counter_moves(state: State, cast: Cast, move: Move) -> tuple[str, ...]:
    """The moves with which the target could cut this one off before the dice."""
    if not move.answered_by or cast.target is None:
        return ()
    theirs, moves = repertoire.held(state, state.wrestlers[cast.target]), state.book.moves
    reply = Cast(cast.target, target=cast.me)
    return tuple(
        key
        for key in move.answered_by
        if key in theirs and key in moves and conditions.hold(state, reply, moves[key].needs)
    )


def _pay(play: Play, who: str, cost: Cost) -> None:
    if cost.momentum:
        numbers.shift(play, who, "momentum", -cost.momentum)
    if cost.advances:
        numbers.shift(play, who, "advances", -cost.advances)
    for name, price in cost.counters.items():
        numbers.set_counter(play, who, name, conditions.counter(play.state, who, name) - price)


def meet(play: Play, everyone: Iterable[str | None]) -> None:
    """Records that these wrestlers had to do with each other tonight, so that their Heat does not cool."""
    group = [who for who in everyone if who in play.state.wrestlers]
    for who in group:
        wrestler = play.wrestler(who)
        if wrestler.npw and not play.state.settings.npws_keep_numbers:
            continue
        if new := sorted({other for other in group if other != who and other not in wrestler.met}):
            play.set_sheet(who, met=(*wrestler.met, *new))


def appear(play: Play, everyone: Iterable[str]) -> None:
    first_time = [who for who in everyone if not play.wrestler(who).appeared]
    for who in first_time:
        play.set_sheet(who, appeared=True, hidden=False)
    fire(play, "first_appearance", first_time)


def counter_warning(state: State, who: str, counter: str, by: int = 1) -> str:
    """Names the moves that raising this counter would set off, such as a third Public Warning. Empty if none."""
    wrestler, triggered = state.wrestlers[who], state.book.triggered["counted"]
    reached = conditions.counter(state, who, counter) + by
    names = []
    for key in dict.fromkeys(repertoire.held(state, wrestler)):
        if key in triggered and not repertoire.spent(state, wrestler, key, move := state.book.moves[key]):
            needs = {each: parse_condition(each) for each in move.needs}
            limits = {
                each: int(argument.partition(":")[2] or 1)
                for each, (wanted, name, argument) in needs.items()
                if wanted and name == "counter" and argument.partition(":")[0] == counter
            }
            others = tuple(each for each in needs if each not in limits)
            if limits and reached >= max(limits.values()) and conditions.hold(state, Cast(who, key, move.name), others):
                names.append(move.name)
    return f"This sets off {listed(names)}." if names else ""


def fire(play: Play, trigger: Trigger, everyone: Iterable[str], target: str | None = None) -> None:
    """Sets off these wrestlers' moves with this trigger, each at most once in a move."""
    if not (triggered := play.book.triggered[trigger]):
        return
    due = [
        (who, key)
        for who in everyone
        for key in dict.fromkeys(repertoire.held(play.state, play.wrestler(who)))
        if key in triggered
    ]
    for who, key in reversed(due):
        state, wrestler, move = play.state, play.wrestler(who), play.book.moves[key]
        against = _trigger_targets(state, who, move)
        cast = Cast(who, key, move.name, target or (against[0] if against else None))
        if (
            f"{who}:{key}" in play.fired
            or repertoire.why_barred(state, wrestler, key, repertoire.standing_rules(state, wrestler))
            or repertoire.spent(state, wrestler, key, move)
            or cannot_pay(state, who, move.cost)
            or not conditions.hold(state, cast, move.needs)
        ):
            continue
        play.fired += (f"{who}:{key}",)
        if move.roll or move.waits:
            owe(play, who, key, (target,) if target else against, lapses=trigger == "first_appearance")
        else:
            begin(play, cast, move)


def _trigger_targets(state: State, who: str, move: Move) -> tuple[str, ...]:
    """Whom a triggered move is aimed at. At the end of a match that takes in opponents who are already out."""
    if move.target not in (None, "opponents", "client_opponents"):
        return casting.members(state, who, move.target)
    if (match := state.match) is None:
        return ()
    mine = match.side_of(who) or match.side_of(casting.client_of(state, who))
    others = (other for other in match.wrestlers if mine and other not in mine)
    return tuple(dict.fromkeys((*casting.opponents(state, who), *others)))


def owe(
    play: Play, who: str, key: str, targets: tuple[str, ...] = (), *, lapses: bool = False, stat: Basis | None = None
) -> None:
    owed = play.state.owed
    if not play.wrestler(who).npw and not any(each.who == who and each.move == key for each in owed):
        play.emit(f.OwedChanged((*owed, Owed(who, key, targets, stat, lapses, play.fired))))


def forgive(play: Play, who: str, key: str | None = None) -> None:
    """Clears one roll that a wrestler owes, or all."""
    left = tuple(each for each in play.state.owed if each.who != who or key not in (None, each.move))
    if left != play.state.owed:
        play.emit(f.OwedChanged(left))
