"""Making a move: a player's own, one that the rules call for, or what Creative has an NPW do."""

from collections.abc import Iterator
from functools import partial

from kayfabe.engine.actions.moves import openings
from kayfabe.engine.actions.moves.move_forms import form_and_bonus
from kayfabe.engine.actions.moves.reach import Reach
from kayfabe.engine.actions.registry import action
from kayfabe.engine.errors import Illegal, Refused, Stale
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.roster import Wrestler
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
    keys = dict.fromkeys(repertoire.held(state, wrestler))
    return [*(key for key in keys if key in book.declared and book.moves[key].kind != "npw"), FINISHER]


def _movers(state: State, seat: Seat) -> list[Wrestler]:
    if seat.wrestler:
        return [state.wrestlers[seat.wrestler]]
    in_ring = state.match.in_ring if seat.is_creative and state.match else ()
    return [state.wrestlers[who] for who in in_ring if state.wrestlers[who].npw]


def _offers(state: State, seat: Seat, only: str | None = None, *, whole: bool = True) -> Iterator[Offer]:
    book = state.book
    for wrestler in _movers(state, seat):
        me = wrestler.id
        owed = {each.move: each for each in state.owed if each.who == me and each.move in book.moves}
        keys = [*owed, *(key for key in _declarable(state, wrestler) if key not in owed)]
        held_up = openings.why_no_moves(state, wrestler)
        standing = [] if held_up and not owed else repertoire.standing_rules(state, wrestler)
        reach = Reach(state, me)
        for key in keys if only is None else [key for key in keys if key == only]:
            # Someone who left during their match may still owe a roll for it, and the show waits for that.
            barred = None if held_up == openings.ABSENT and key in owed else held_up
            found = barred or openings.opening(state, wrestler, key, owed.get(key), standing, reach)
            offer_id = f"move:{key}:{me}"
            if state.match and key in book.interrupts:
                # Two Interrupts sent at once must not both be charged, so each names the spell of control that it ends.
                offer_id += f":{state.match.id}.{state.match.exchanges}"
            if isinstance(found, str):
                move = repertoire.move_of(book, wrestler, key)
                name = (key == FINISHER and wrestler.finisher_name) or move.name
                yield Offer(offer_id, "move", name, key, me, move.when, why_not=found)
            else:
                yield _open_offer(state, offer_id, found, reach, whole)


def _open_offer(state: State, offer_id: str, opening: openings.Opening, reach: Reach, whole: bool) -> Offer:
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
        offer_id,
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


@action("move", "moves", "anyone", _offers, one=_offers, brief=partial(_offers, whole=False))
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
