"""Wants and a Gimmick's own Advance trigger: the player claims one, and Creative answers."""

from collections.abc import Iterator

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.registry import action
from kayfabe.engine.actions.roster import signing
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.roster import Claim, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play, numbers

_LABELS: dict[Claim, str] = {"want": "I met my Want", "story": "My Advance trigger happened"}
_REASONS: dict[Claim, str] = {"want": "meeting a Want", "story": "living up to their Gimmick"}
_WAITING = "Creative has yet to answer your claim."


def _text(state: State, me: Wrestler, claim: Claim) -> str:
    if claim == "want":
        return me.want
    return gimmick.advance_trigger if (gimmick := state.book.gimmicks.get(me.gimmick)) else ""


def _choose_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    if me.active and (form := signing.want_field(state, state.book.gimmicks.get(me.gimmick), me.want)):
        label, why_not = "Swap my Want" if me.want else "Choose a Want", _WAITING if "want" in me.claims else None
        yield Offer("choose_want", "choose_want", label, by=me.id, fields=form, why_not=why_not, edits=True)


@action("choose_want", "sheet", "wrestler", _choose_offers, "sheet")
def _choose_want(play: Play, offer: Offer, args: Args) -> None:
    if args["want"] != (me := play.wrestler(offer.by or "")).want:
        play.emit(f.WantChosen(me.id, args["want"]))


def _why_not_claim(state: State, me: Wrestler, claim: Claim) -> str | None:
    if claim in me.claims:
        return _WAITING
    if not _text(state, me, claim):
        return "Choose a Want first."
    if not me.played:
        return "Claim it on a night when you are on the show."
    if claim == "want" and (state.result is None or (state.match and state.match.side_of(me.id))):
        return "A Want is claimed after a match."
    return fields.busy(state)


def _claim_offers(state: State, seat: Seat) -> Iterator[Offer]:
    me = state.wrestlers[seat.wrestler or ""]
    for claim, label in _LABELS.items():
        text = _text(state, me, claim)
        if me.active and claim in state.book.edition.earned and (text or claim == "want"):
            offer_id = f"claim_advance:{claim}:{me.advances + me.advances_spent}"
            yield Offer(offer_id, "claim_advance", label, claim, me.id, text, why_not=_why_not_claim(state, me, claim))


@action("claim_advance", "sheet", "wrestler", _claim_offers, lasts="episode")
def _claim(play: Play, offer: Offer, args: Args) -> None:
    me = play.wrestler(offer.by or "")
    claim: Claim = "want" if offer.item == "want" else "story"
    play.set_sheet(me.id, claims=(*me.claims, claim))
    play.emit(f.Claimed(me.id, claim, offer.hint))
    play.label = f"{me.name}'s claim"


def _answer_offers(state: State, name: str, label: str) -> Iterator[Offer]:
    for me in state.wrestlers.values():
        for claim in me.claims:
            item, hint = f"{me.id}.{claim}", f"{me.name} claims to have done it: “{_text(state, me, claim)}”"
            offer_id = f"{name}:{item}:{me.advances + me.advances_spent}"
            yield Offer(offer_id, name, label, item, me.id, hint, why_not=fields.busy(state))


def _answer(play: Play, offer: Offer, upheld: bool) -> None:
    me = play.wrestler(offer.by or "")
    claim = next(each for each in me.claims if offer.item == f"{me.id}.{each}")
    play.set_sheet(me.id, claims=tuple(each for each in me.claims if each != claim))
    play.emit(f.Claimed(me.id, claim, _text(play.state, me, claim), upheld))
    play.label = f"the answer to {me.name}'s claim"
    if upheld:
        numbers.earn(play, me.id, claim, _REASONS[claim])
        if claim == "want":
            play.emit(f.WantChosen(me.id, ""))


@action("uphold_claim", "todo", "creative", lambda state, _: _answer_offers(state, "uphold_claim", "Give the Advance"))
def _uphold(play: Play, offer: Offer, args: Args) -> None:
    _answer(play, offer, True)


@action("deny_claim", "todo", "creative", lambda state, _: _answer_offers(state, "deny_claim", "Not yet"))
def _deny(play: Play, offer: Offer, args: Args) -> None:
    _answer(play, offer, False)
