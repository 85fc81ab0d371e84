"""A table with bots: handing Creative's job to one, pausing them, and telling them that you are done."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import card
from kayfabe.engine.actions.registry import action
from kayfabe.engine.career.scenes import deciding
from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Args, Offer
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import finishes


def automated(state: State, wrestler: Wrestler) -> bool:
    """Whether a bot decides for this player wrestler. An automated Creative covers for anyone with nobody there."""
    uncovered = state.promotion.auto_creative and (wrestler.player is None or not wrestler.present)
    return not wrestler.npw and (wrestler.bot or uncovered)


def _narration(state: State) -> tuple[str, tuple[str, ...], str]:
    """What is being narrated now, by whom, and what their button says."""
    segment, match = state.episode.segment, state.match
    if segment is None or (match and match.over):
        return "", (), ""
    if match is None:
        return f"{segment.number}", segment.who, "I'm done: carry on"
    if not match.bell:
        return f"{segment.number}.entrance", match.in_ring, "I'm ready for the bell"
    fall = f"{segment.number}.{len(match.falls)}"
    if match.called and match.finish:
        winners = match.side_of(match.finish.winner)
        # The losers narrate last, since they may still override the finish.
        losers = tuple(who for who in match.in_ring if who not in winners)
        return f"{fall}.{match.finish.winner}", losers, "Go along with the finish"
    if match.control and not match.stopped and not (match.earned and finishes.mode(match) == "earned"):
        return f"{fall}.{match.exchanges}", (match.control,), "I'm done: hand over control"
    return "", (), ""


def floor(state: State) -> tuple[str, ...]:
    """The people whom an automated Creative waits for, until each says to carry on."""
    if not state.promotion.auto_creative:
        return ()
    moment, speakers, _ = _narration(state)
    people = (who for who in speakers if not (each := state.wrestlers[who]).npw and not automated(state, each))
    return tuple(who for who in people if f"{who}@{moment}" not in state.episode.carried_on or who in deciding(state))


def _carry_on_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if seat.wrestler in floor(state) and seat.wrestler not in deciding(state):
        moment, _, label = _narration(state)
        hint = "The show waits for you until you say so."
        yield Offer(f"carry_on:{moment}", "carry_on", label, by=seat.wrestler, hint=hint, why_not=fields.busy(state))


@action("carry_on", "show", "wrestler", _carry_on_offers)
def _carry_on(play: Play, offer: Offer, args: Args) -> None:
    moment = f"@{_narration(play.state)[0]}"
    others = (each for each in play.state.episode.carried_on if each.endswith(moment))
    play.set_episode(carried_on=(*others, f"{offer.by}{moment}"))
    play.label = f"{play.state.name(offer.by)}'s go-ahead"


def _automate_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if not state.promotion.auto_creative and state.episode.phase == "first_night" and not state.players:
        yield Offer("automate_creative", "automate_creative", "Let a bot be Creative")


@action("automate_creative", "desk", "creative", _automate_offers, "sheet")
def _automate_creative(play: Play, offer: Offer, args: Args) -> None:
    play.set_promotion(auto_creative=True)


def _pause_offers(state: State, seat: Seat) -> Iterator[Offer]:
    if state.promotion.paused:
        yield Offer("pause_bots:resume", "pause_bots", "Resume the bots", "resume", urgent=True)
    elif state.promotion.auto_creative or any(each.bot for each in state.player_wrestlers()):
        yield Offer("pause_bots:pause", "pause_bots", "Pause the bots", "pause")


@action("pause_bots", "show", "table", _pause_offers, "sheet")
def _pause_bots(play: Play, offer: Offer, args: Args) -> None:
    play.set_promotion(paused=offer.item == "pause")
    play.announce("The bots are paused." if offer.item == "pause" else "The bots play on.")


def _skip_offers(state: State, seat: Seat) -> Iterator[Offer]:
    """The offer to skip a segment. It does not depend on the card, which the host may not know."""
    if state.promotion.auto_creative and state.episode.phase == "live" and not state.episode.segment:
        warning = "Whatever is next on the card will not air. Skip it?"
        yield Offer(f"skip_segment:{state.serial}", "skip_segment", "Skip the next segment", warning=warning)


@action("skip_segment", "desk", "table", _skip_offers, "sheet")
def _skip_segment(play: Play, offer: Offer, args: Args) -> None:
    tonight = (plan for plan in card.unaired(play.state) if plan.episode == play.state.episode.number)
    if (chosen := next((plan for plan in tonight if not plan.skipped), None)) is None:
        raise Illegal("Nothing is waiting on the card.")
    plans = play.state.office.card
    play.set_office(card=tuple(replace(plan, skipped=True) if plan is chosen else plan for plan in plans))
    play.next_id()  # The offer's id moves on, so a second tap does not skip another.
    play.announce("The host skips the next segment.")


def _recast_offers(state: State, seat: Seat) -> Iterator[Offer]:
    roster = (each for each in state.wrestlers.values() if each.active and not each.hidden)
    free = fields.people(state, (each.id for each in roster if not each.bot and not each.player))
    for each in state.wrestlers.values() if free and not state.episode.on_air else ():
        if each.bot and not each.active and not each.player:
            form = (fields.one_of("wrestler", "Now plays", free),)
            yield Offer(f"recast_bot:{each.id}", "recast_bot", f"Recast {each.name}'s bot", each.id, fields=form)


@action("recast_bot", "desk", "creative", _recast_offers, "sheet")
def _recast_bot(play: Play, offer: Offer, args: Args) -> None:
    play.set_sheet(offer.item, bot=False)
    audience = max(play.wrestler(args["wrestler"]).audience, 1)
    play.set_sheet(args["wrestler"], bot=True, npw=False, audience=audience)
    play.announce(f"{play.state.name(args['wrestler'])} takes {play.state.name(offer.item)}'s place on the roster.")
