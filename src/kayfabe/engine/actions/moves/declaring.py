"""Making a move: a player's own, one that the rules call for, or what Creative has an NPW do."""

from collections.abc import Iterable

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.moves.reach import Reach
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal, Refused, Stale
from kayfabe.engine.model.forms import Args, Choice, Field, Offer
from kayfabe.engine.model.roster import Owed, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Weigh, Window
from kayfabe.engine.play import Play, bonuses, casting, conditions, move_start, repertoire
from kayfabe.engine.play.repertoire import StandingRule
from kayfabe.engine.resolve import idle_moves, rolling
from kayfabe.engine.show import finishes, ring
from kayfabe.rules.book import bends_roll
from kayfabe.rules.schema import Move
from kayfabe.rules.vocabulary import FINISHER

_ABSENT = "You are not on tonight's show."
_NPW_BASICS = ("npw_control", "npw_tag")
_MANOEUVRE = Field("manoeuvre", "text", "Manoeuvre", high=fields.LONGEST_NAME)
_TARGET_LABELS = {"opponents": "Opponent", "partners": "Partner", "tag_partners": "Partner"}
_PERIODS = {"match": "this match", "episode": "tonight", "season": "this season"}
_ANSWERS = {
    "kick_out": "Only a move that takes control or changes the finish can kick out.",
    "false_finish": "Only an Interrupt can stop the finisher from winning.",
    "stay_in": "Only an Interrupt can keep you in.",
    "bad_shit": "First pay to stop short of the Bad Shit, or go in.",
    "answer": "First go along with their move, or refuse it.",
}


def _declarable(state: State, wrestler: Wrestler) -> list[str]:
    book = state.book
    if wrestler.npw:
        granted = (*_NPW_BASICS, *repertoire.extra_moves(state, wrestler))
        return [key for key in granted if key in book.declared and book.moves[key].kind == "npw"]
    keys = dict.fromkeys(repertoire.held(state, wrestler))
    return [*(key for key in keys if key in book.declared and book.moves[key].kind != "npw"), FINISHER]


def _movers(state: State, seat: Seat) -> list[Wrestler]:
    if seat.wrestler:
        return [state.wrestlers[seat.wrestler]]
    in_ring = state.match.in_ring if seat.is_creative and state.match else ()
    return [state.wrestlers[who] for who in in_ring if state.wrestlers[who].npw]


def _offers(state: State, seat: Seat, only: str | None = None) -> Iterable[Offer]:
    found = []
    for wrestler in _movers(state, seat):
        owed = {each.move: each for each in state.owed if each.who == wrestler.id and each.move in state.book.moves}
        keys = [*owed, *(key for key in _declarable(state, wrestler) if key not in owed)]
        held_up = _why_no_moves(state, wrestler)
        standing = [] if held_up and not owed else repertoire.standing_rules(state, wrestler)
        reach = Reach(state, wrestler.id)
        for key in keys if only is None else [key for key in keys if key == only]:
            # Someone who left during their match may still owe a roll for it, and the show waits for that.
            barred = None if held_up == _ABSENT and key in owed else held_up
            found.append(_offer(state, wrestler, key, owed.get(key), barred, standing, reach))
    return found


def _why_no_moves(state: State, wrestler: Wrestler) -> str | None:
    """Why this wrestler can make no move at all."""
    if not wrestler.active:
        return "You are no longer with the promotion."
    if not state.episode.on_air:
        return "The show is not on the air."
    if state.flow.stack and not isinstance(state.prompt, Window) and not _may_change_roll(state, wrestler):
        return fields.BUSY
    if not wrestler.available and not (state.match and state.match.has_in_ring(wrestler.id)):
        return _ABSENT
    return None


def _may_change_roll(state: State, wrestler: Wrestler) -> bool:
    """Whether a roll is open, and they have a move that could change it."""
    changing_rolls = state.book.changing_rolls
    return (
        bool(changing_rolls)
        and isinstance(state.prompt, Weigh)
        and not changing_rolls.isdisjoint(repertoire.held(state, wrestler))
    )


def _as_it_stands(state: State, wrestler: Wrestler, key: str, standing: list[StandingRule]) -> Move:
    """The move with the cost and the options that it has now."""
    move, cast = repertoire.move_of(state.book, wrestler, key), Cast(wrestler.id, key)
    if move.result and any(patch.result and patch.move == key for _, patch in standing):
        move = rolling.as_patched(state, cast, move)
    return move_start.priced(state, cast, move, standing)[0]


def _offer_id(state: State, who: str, key: str) -> str:
    # Two Interrupts sent at once must not both be charged, so each names the spell of control that it cuts off.
    if state.match and key in state.book.interrupts:
        return f"move:{key}:{who}:{state.match.id}.{state.match.exchanges}"
    return f"move:{key}:{who}"


def _unavailable(offer_id: str, name: str, key: str, who: str, when: str, why_not: str) -> Offer:
    return Offer(offer_id, "move", name, key, who, when, why_not=why_not)


def _offer(
    state: State,
    wrestler: Wrestler,
    key: str,
    owed: Owed | None,
    held_up: str | None,
    standing: list[StandingRule],
    reach: Reach,
) -> Offer:
    book, me = state.book, wrestler.id
    move = _as_it_stands(state, wrestler, key, standing)
    name = (key == FINISHER and wrestler.finisher_name) or move.name
    offer_id = _offer_id(state, me, key)
    if why_not := held_up or _why_not_now(state, wrestler, key, move, owed, standing):
        return _unavailable(offer_id, name, key, me, move.when, why_not)

    targets = owed.targets if owed and owed.targets else reach.targets(move)
    cast = Cast(me, key, name, targets[0] if owed and len(owed.targets) == 1 else reach.likeliest(move, targets))
    if owed is None and move.needs:
        why_not = conditions.why_not(state, cast, move.needs)
        if targets and conditions.ask_about_target(move.needs):
            targets = tuple(who for who in targets if conditions.hold(state, Cast(me, key, name, who), move.needs))
            if why_not and targets:
                cast, why_not = Cast(me, key, name, targets[0]), None
        if why_not:
            return _unavailable(offer_id, name, key, me, move.when, why_not)
    must_override = owed is None and _lacks_control(state, wrestler, key, move)
    payments = _payments(state, cast, move, standing) if owed is None else ()
    if must_override and (wrestler.npw or key not in book.overriding):
        why_not = _no_control(state)
    elif owed is None and not any(choice.why_not is None for choice in payments):
        why_not = move_start.cannot_pay(state, me, move.cost)
    if not why_not and owed is None and move.target and not targets and not move.target_optional:
        why_not = "There is nobody to aim it at."
    cast = replace(cast, must_override=must_override)
    idle = {} if why_not or owed else idle_moves.by_target(state, cast, move, targets)
    if cast.target in idle:
        cast = replace(cast, target=next((who for who in targets if who not in idle), None))
        why_not = None if cast.target else idle[targets[0] if targets else None]
    winners = _new_winners(state, cast, move) if move.swerve and not why_not else ()
    if must_override and winners and all(each.why_not for each in winners):
        why_not = winners[0].why_not
    if why_not:
        return _unavailable(offer_id, name, key, me, move.when, why_not)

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
    if winners:
        hint = "Swerve the finish. It holds on a 7 or more."
        form.append(Field("winner", "choice", "New winner", winners, None, must_override, hint=hint))
    if move.roll and "in_match" in move.needs:
        form.append(_MANOEUVRE)
    form.append(fields.LINE)
    hint = "Without control, only to change the finish." if must_override else move.when
    if (usual := repertoire.move_of(book, wrestler, key).cost) != move.cost:
        hint = f"It costs {move.cost.momentum} Momentum now, not {usual.momentum}. {hint}"
    leaves = move.result is not None and any(effect.effect == "walk_out" for effect in move.result.do)
    warning = "Leave your team, and give the match to the other side?" if leaves else ""
    # One tap pays in the first way that is open.
    warning = warning or next((each.hint for each in payments if each.why_not is None), "")
    urgent = owed is not None or _is_due(state, me, key)
    return Offer(
        offer_id,
        "move",
        name,
        item=key,
        by=me,
        hint=hint,
        fields=tuple(form),
        urgent=urgent,
        warning=warning,
        bonus=ways[0].bonus if ways else None,
    )


def _helpers(state: State, cast: Cast, move: Move) -> Field | None:
    if not (state.match and state.match.format.helpers and "heat" in move.roll and len(move.roll) > 1):
        return None
    others, heat = casting.members(state, cast.me, "others_in_ring"), state.wrestlers[cast.me].heat
    best = max(others, key=lambda who: (who != cast.target, heat.get(who, 0)), default=None)
    choices = tuple(Choice(who, state.name(who), f"Heat {heat.get(who, 0)}") for who in others)
    return fields.one_of("helper", "Helper", choices, best, "Only for a roll on Heat.") if len(others) > 1 else None


def _new_winners(state: State, cast: Cast, move: Move) -> tuple[Choice, ...]:
    contenders = finishes.contenders(state.match) if state.match else ()
    return tuple(
        Choice(who, state.name(who), why_not=idle_moves.why_no_swerve(state, cast, move, who)) for who in contenders
    )


def _stat(state: State, way: bonuses.Way) -> Choice:
    labels = state.book.labels
    swapped = f"Rolled on {labels[way.stat]}" if way.stat != way.asked else ""
    return Choice(way.asked, labels[way.asked], swapped, None, way.bonus)


def _why_not_now(
    state: State, wrestler: Wrestler, key: str, move: Move, owed: Owed | None, standing: list[StandingRule]
) -> str | None:
    bends = isinstance(state.prompt, Weigh) and move.result is not None and bends_roll(move.result)
    if state.flow.stack and not bends and not _answers_window(state, wrestler.id, key):
        window = state.prompt
        return _ANSWERS[window.kind] if isinstance(window, Window) and wrestler.id in window.open_to else fields.BUSY
    if owed:
        return None
    if state.episode.phase != "live":
        return "The rolls that open the show come first." if state.episode.phase == "opening" else "The show is ending."
    if key == FINISHER:
        # A finisher that is due can always be rolled, or the match could not end.
        return finishes.why_no_finisher(state, wrestler.id)
    if barred := repertoire.why_barred(state, wrestler, key, standing):
        return barred
    if not bends and move.result and not move.result.options and bends_roll(move.result):
        return "It is for when the dice are down, before the spend."
    if move.limit and repertoire.spent(state, wrestler, key, move):
        return f"You have used it up for {_PERIODS[move.limit.per]}."
    if (match := state.match) and match.earned and key not in state.book.overriding:
        kicks_out = wrestler.npw and key in state.book.interrupts and wrestler.id in match.opponents(match.earned)
        if match.has_in_ring(wrestler.id) and not kicks_out:
            return f"{state.name(match.earned)} has a finisher to roll."
    return None


def _answers_window(state: State, who: str, key: str) -> bool:
    window, book = state.prompt, state.book
    if not isinstance(window, Window):
        return False
    if window.kind == "kick_out":
        return (who in window.open_to and key in book.taking_control) or (
            who != window.cast.me and key in book.overriding
        )
    if window.kind == "answer":
        return who in window.open_to and key in window.moves
    return window.kind != "bad_shit" and who in window.open_to and key in book.interrupts


def _is_due(state: State, who: str, key: str) -> bool:
    if isinstance(window := state.prompt, Window):
        return who in window.open_to
    return key == FINISHER and state.match is not None and finishes.mode(state.match) != "open"


def _lacks_control(state: State, wrestler: Wrestler, key: str, move: Move) -> bool:
    match = state.match
    if match is None or not match.bell or not move.needs_control or key == FINISHER or isinstance(state.prompt, Weigh):
        return False
    # Creative may always give an NPW control.
    return match.has_in_ring(wrestler.id) and (match.stopped or (match.control != wrestler.id and not wrestler.npw))


def _no_control(state: State) -> str:
    stopped = state.match is not None and state.match.stopped
    return "An injury has stopped the match. Only the finish is left." if stopped else "You do not have control."


def _payments(state: State, cast: Cast, move: Move, standing: list[StandingRule]) -> tuple[Choice, ...]:
    """The ways to pay, if there is more than one. One with a hint should be confirmed first."""
    wrestler = state.wrestlers[cast.me]
    others = [
        Choice(
            patch.counter,
            f"{conditions.counter_label(state, patch.counter)} +1",
            move_start.counter_warning(state, cast.me, patch.counter),
        )
        for _, patch in standing
        if patch.patch == "pay_with"
        and patch.move == cast.move
        and not wrestler.npw
        and conditions.hold(state, cast, patch.when)
    ]
    if not others:
        return ()
    short = move_start.cannot_pay(state, cast.me, move.cost)
    return (Choice("momentum", f"{move.cost.momentum} Momentum", why_not=short), *others)


def missing(state: State, seat: Seat, key: str, offer_id: str) -> Refused:
    """The refusal to raise for a move that is not among a seat's offers."""
    if (move := state.book.moves.get(key)) is None and key != FINISHER:
        return Illegal("There is no such move.")
    if seat.wrestler is None and (move is None or move.kind != "npw"):
        return Illegal("Creative never rolls: act for a wrestler." if seat.is_creative else "Make a wrestler first.")
    who = offer_id.split(":")[2] if offer_id.count(":") > 1 else seat.wrestler
    if any(offer.by == who for offer in _offers(state, seat, key)):
        return Stale("Too late: control has just changed hands. You were not charged.")
    if seat.wrestler and who != seat.wrestler:
        return Illegal("That is another wrestler's move.")
    name = move.name if move else "That"
    return Illegal(f"{name} is not due now." if move and move.trigger else f"You do not have {name} right now.")


@action("move", "moves", "anyone", _offers, one=_offers)
def _make(play: Play, offer: Offer, args: Args) -> None:
    assert offer.by is not None
    state, wrestler, key = play.state, play.wrestler(offer.by), offer.item
    move = repertoire.move_of(play.book, wrestler, key)
    owed = next((each for each in state.owed if (each.who, each.move) == (wrestler.id, key)), None)
    stat = args.get("stat") or (owed.stat if owed else None)
    helper = args.get("helper") if stat == "heat" else None
    must_override = owed is None and _lacks_control(state, wrestler, key, move)
    cast = Cast(
        me=wrestler.id,
        move=key,
        name=offer.label,
        target=args.get("target"),
        helper=helper,
        winner=args.get("winner"),
        stat=stat,
        must_override=must_override,
    )
    if owed:
        play.fired = tuple(dict.fromkeys((*play.fired, *owed.fired)))
        move_start.forgive(play, wrestler.id, key)
    if isinstance(window := state.prompt, Window) and window.kind == "answer":
        ring.escape(play, window, wrestler.id)
        play.stack.pop()  # the dice of the move that was cut off
    if wrestler.npw and state.match and state.match.earned:
        play.set_match(earned=None)
    pay_with = args.get("pay", "momentum")
    move_start.begin(
        play, cast, move, manoeuvre=args.get("manoeuvre", ""), pay_with="" if pay_with == "momentum" else pay_with
    )
    play.say(wrestler.id, args["line"])
    play.label = play.state.whose(wrestler.id, offer.label) if not wrestler.npw else f"{wrestler.name}'s action"
