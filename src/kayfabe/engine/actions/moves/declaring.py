"""Making a move: a player's own, one that the rules call for, or what Creative has an NPW do."""

from collections.abc import Iterable, Iterator

from kayfabe.engine.actions.moves import openings
from kayfabe.engine.actions.moves.move_forms import form_and_bonus
from kayfabe.engine.actions.moves.reach import Reach
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal, Refused, Stale
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.roster import Owed, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.model.steps import Cast, Window
from kayfabe.engine.play import Play, move_start, repertoire
from kayfabe.engine.show import finishes, ring
from kayfabe.rules.vocabulary import FINISHER

_NPW_BASICS = ("npw_control", "npw_tag")


def _declarable(state: State, wrestler: Wrestler) -> list[str]:
    book = state.book
    if wrestler.npw:
        granted = (*_NPW_BASICS, *repertoire.extra_moves(state, wrestler))
        return [key for key in granted if key in book.declared and book.moves[key].kind == "npw"]
    held = repertoire.held(state, wrestler)
    return [key for key in held if key in book.declared and book.moves[key].kind != "npw"] + [FINISHER]


def _movers(state: State, seat: Seat) -> list[Wrestler]:
    if seat.wrestler:
        return [state.wrestlers[seat.wrestler]]
    in_ring = state.match.in_ring if seat.is_creative and state.match else ()
    return [state.wrestlers[who] for who in in_ring if state.wrestlers[who].npw]


def _openings(
    state: State, wrestler: Wrestler, keys: Iterable[str], reach: Reach
) -> Iterator[tuple[str, openings.Opening | str]]:
    """Each move with its opening, or with the reason why it has none."""
    owed = _owed(state, wrestler)
    held_up = openings.why_no_moves(state, wrestler)
    standing = [] if held_up and not owed else repertoire.standing_rules(state, wrestler)
    for key in keys:
        # Someone who left during their match may still owe a roll for it, and the show waits for that.
        barred = None if held_up == openings.ABSENT and key in owed else held_up
        yield key, barred or openings.opening(state, wrestler, key, owed.get(key), standing, reach)


def _owed(state: State, wrestler: Wrestler) -> dict[str, Owed]:
    return {each.move: each for each in state.owed if each.who == wrestler.id and each.move in state.book.moves}


def _offers(state: State, seat: Seat, only: str | None = None) -> Iterator[Offer]:
    for wrestler in _movers(state, seat):
        keys = dict.fromkeys((*_owed(state, wrestler), *_declarable(state, wrestler)))
        reach = Reach(state, wrestler.id)
        for key, found in _openings(state, wrestler, keys if only is None else keys.keys() & {only}, reach):
            if isinstance(found, str):
                move = repertoire.move_of(state.book, wrestler, key)
                name = (key == FINISHER and wrestler.finisher_name) or move.name
                yield Offer(
                    _offer_id(state, wrestler.id, key), "move", name, key, wrestler.id, move.when, why_not=found
                )
            else:
                yield _open_offer(state, found, reach, whole=True)


def _brief_offers(state: State, seat: Seat) -> Iterator[Offer]:
    """Only the moves that can be made, with no more of their forms than a button needs."""
    for wrestler in _movers(state, seat):
        keys = _declarable(state, wrestler)
        if not (state.match and state.match.has_in_ring(wrestler.id)):
            in_ring_only = state.book.in_ring_only
            keys = [key for key in keys if key not in in_ring_only]
        reach = Reach(state, wrestler.id)
        for _, found in _openings(state, wrestler, dict.fromkeys((*_owed(state, wrestler), *keys)), reach):
            if not isinstance(found, str):
                yield _open_offer(state, found, reach, whole=False)


def _offer_id(state: State, who: str, key: str) -> str:
    # Two Interrupts sent at once must not both be charged, so each names the spell of control that it cuts off.
    if state.match and key in state.book.interrupts:
        return f"move:{key}:{who}:{state.match.id}.{state.match.exchanges}"
    return f"move:{key}:{who}"


def _open_offer(state: State, opening: openings.Opening, reach: Reach, *, whole: bool) -> Offer:
    cast, move = opening.cast, opening.move
    form, bonus = form_and_bonus(state, opening, reach, whole=whole)
    hint = "Without control, only to change the finish." if cast.must_override else move.when
    if (
        opening.standing
        and (usual := repertoire.move_of(state.book, state.wrestlers[cast.me], cast.move).cost) != move.cost
    ):
        hint = f"It costs {move.cost.momentum} Momentum now, not {usual.momentum}. {hint}"
    warning = ""
    if move.result and any(effect.effect == "walk_out" for effect in move.result.do):
        warning = "Leave your team, and give the match to the other side?"
    elif opening.payments:  # One tap pays in the first way that is open.
        warning = next((each.hint for each in opening.payments if each.why_not is None), "")
    return Offer(
        _offer_id(state, cast.me, cast.move),
        "move",
        cast.name,
        item=cast.move,
        by=cast.me,
        hint=hint,
        fields=form,
        urgent=opening.owed is not None or _is_due(state, cast.me, cast.move),
        warning=warning,
        bonus=bonus,
    )


def _is_due(state: State, who: str, key: str) -> bool:
    if isinstance(window := state.prompt, Window):
        return who in window.open_to
    return key == FINISHER and state.match is not None and finishes.mode(state.match) != "open"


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


@action("move", "moves", "anyone", _offers, one=_offers, brief=_brief_offers)
def _make(play: Play, offer: Offer, args: Args) -> None:
    assert offer.by is not None
    state, wrestler, key = play.state, play.wrestler(offer.by), offer.item
    move = repertoire.move_of(play.book, wrestler, key)
    owed = next((each for each in state.owed if (each.who, each.move) == (wrestler.id, key)), None)
    stat = args.get("stat") or (owed.stat if owed else None)
    helper = args.get("helper") if stat == "heat" else None
    must_override = owed is None and openings.lacks_control(state, wrestler, key, move)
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
