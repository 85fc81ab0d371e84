"""Everything that a seat can do. `offers` is the only statement of what is legal, and `decide` checks against it."""

# ruff: noqa: F401  Importing a module registers its actions.
from functools import cache
from typing import get_args

from kayfabe.engine.actions import edits, moments, secrets
from kayfabe.engine.actions.angles import cashing_in, playing, plotting
from kayfabe.engine.actions.career import choosing, telling
from kayfabe.engine.actions.league import attendance, board, calendar, creatives, tournaments
from kayfabe.engine.actions.match import falls, lineup, referee
from kayfabe.engine.actions.moves import declaring, explanations, prompts, reactions, stroke
from kayfabe.engine.actions.prep import card, content, drafts, planning
from kayfabe.engine.actions.registry import ACTIONS, Action
from kayfabe.engine.actions.roster import (
    advances,
    corrections,
    imports,
    looks,
    music,
    promotion,
    seating,
    sheets,
    signing,
    wants,
)
from kayfabe.engine.actions.show import (
    accounts,
    annals,
    broadcast,
    creative_moves,
    first_night,
    hosting,
    segments,
    todos,
)
from kayfabe.engine.actions.validation import read_args
from kayfabe.engine.errors import Illegal, Malformed, Refused, Stale, WrongSeat
from kayfabe.engine.history.facts import Entry
from kayfabe.engine.history.offices import turned_to
from kayfabe.engine.model.forms import Area, Command, Offer
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Dice, Play
from kayfabe.engine.resolve import flow
from kayfabe.engine.views.creatives import guest_nights, is_sidelined, seen_by
from kayfabe.engine.views.cues import waiting


def acting(state: State, seat: Seat, act_for: str | None) -> Seat:
    """The seat whose offers apply: the sender's with its wrestler looked up, or the one that it acts for."""
    if seat.guest and not guest_nights(state, seat.guest):
        raise WrongSeat("You are not the Creative of any show to come.")
    if seat.kind == "player" and seat.player and (wrestler := state.wrestler_of(seat.player)) != seat.wrestler:
        seat = Seat("player", seat.player, wrestler, seat.host)
    if act_for is not None and act_for != seat.wrestler:
        if not seat.runs_table:
            raise WrongSeat("Only Creative can act for someone else.")
        if is_sidelined(state, seat):
            raise WrongSeat(creatives.whose_night(state))
        seat = Seat.of(act_for)
    if seat.wrestler is not None and not seat.player:
        found = state.wrestlers.get(seat.wrestler)
        if found is None or found.hidden:
            raise Illegal("There is no such wrestler.")
        if found.npw:
            raise Illegal(f"{found.name} is an NPW, and NPWs make no moves of their own.")
    return seat


@cache
def _open_to(seat: Seat, areas: tuple[Area, ...]) -> tuple[Action, ...]:
    if strays := [area for area in areas if area not in get_args(Area)]:
        raise ValueError(f"There is no area called {strays[0]!r}. The areas are {', '.join(get_args(Area))}.")
    return tuple(each for each in ACTIONS.values() if (not areas or each.area in areas) and each.admits(seat))


def offers(state: State, seat: Seat, *areas: Area) -> list[Offer]:
    kind_of_seat = Seat(seat.kind, None, seat.wrestler and "", seat.host)
    found = (
        offer
        for each in _open_to(kind_of_seat, areas)
        if not creatives.why_barred(state, seat, each)
        for offer in moments.stamped(state, each.lasts, each.offers(state, seat))
    )
    return secrets.marked(state, seat, found)


def offers_of(state: State, seat: Seat, name: str, item: str = "", *, brief: bool = False) -> list[Offer]:
    """The seat's offers of one action, or for one item of it. With `brief`, see `Action.brief`."""
    if (found := ACTIONS.get(name)) is None or not found.admits(seat) or creatives.why_barred(state, seat, found):
        return []
    if item:
        offered = found.one(state, seat, item) if found.one else found.offers(state, seat)
        wanted = [offer for offer in offered if offer.item == item]
    else:
        wanted = list((found.brief if brief and found.brief else found.offers)(state, seat))
    return secrets.marked(state, seat, moments.stamped(state, found.lasts, wanted)) if wanted else []


def find(state: State, seat: Seat, offer_id: str) -> Offer:
    offer = _find_unstamped(state, seat, offer_id)
    (stamped,) = secrets.marked(state, seat, moments.stamped(state, ACTIONS[offer.action].lasts, (offer,)))
    return stamped


def _find_unstamped(state: State, seat: Seat, offer_id: str) -> Offer:
    wanted = moments.unstamped(offer_id)
    name, _, rest = wanted.partition(":")
    item = rest.partition(":")[0]
    if (found := ACTIONS.get(name)) and found.admits(seat) and not creatives.why_barred(state, seat, found):
        moments.check(state, found.lasts, offer_id)
        for offer in found.one(state, seat, item) if found.one else found.offers(state, seat):
            if offer.id == wanted:
                return offer
    raise missing(state, seat, name, item, wanted)


def missing(state: State, seat: Seat, name: str, item: str, offer_id: str = "") -> Refused:
    """The refusal to raise for an offer that this seat does not have."""
    if (found := ACTIONS.get(name)) is None:
        return Illegal("There is nothing to undo.") if name == "undo" else Malformed("Kayfabe has no such command.")
    if seat.kind == "spectator":
        return WrongSeat("You are watching. Join the table to play.")
    if not found.admits(seat):
        own = found.open_to == "wrestler"
        return WrongSeat("That is for a wrestler's player to do." if own else "Only Creative can do that.")
    if barred := creatives.why_barred(state, seat, found):
        return WrongSeat(barred)
    if name == "move":
        return declaring.missing(state, seat, item, offer_id)
    if found.area != "prompt":
        return Illegal(_why_not_now(state, name))
    others = [] if seat.is_creative else offers_of(state, Seat("creative", guest=state.creative or None), name)
    if any(offer_id in ("", moments.unstamped(offer.id)) for offer in others):
        return WrongSeat(f"That is not yours to answer. {waiting(state).text}.")
    if not offer_id and (mine := offers_of(state, seat, name)):
        return Illegal(f"That is not on offer. The choices are {', '.join(offer.item for offer in mine)}.")
    return Stale("That moment has passed." if offer_id else "Nothing is waiting for that answer.")


# Actions that need a running match, and the reason that each gives once it has ended.
_IN_A_MATCH = {
    "ring_bell": "The bell has already rung.",
    "reveal": "That finish has already been revealed.",
    "give_control": "Only someone in the ring can have control.",
    "enter": "They are not waiting to enter.",
    "ask_for_finish": "You have no finish to ask for.",
    "change_terms": "The stipulations are fixed once the bell has rung.",
    **dict.fromkeys(("finish", "rebook"), "That fall is over, or has no booking."),
    **dict.fromkeys(("declare", "call_off", "substitute", "correct_match"), "That match is over."),
}


def _why_not_now(state: State, name: str) -> str:
    if name in _IN_A_MATCH:
        if state.match is None:
            return "No match is running."
        return _IN_A_MATCH[name] if state.match.bell else "The bell has not rung."
    if name == "stroke" and not state.book.edition.stroke:
        return f"The {state.book.edition.name.lower()} has no Stroke."
    if name == "next_entrance":
        return "That entrance is over, or is someone else's."
    if name == "start_episode" and state.episode.on_air:
        return f"Episode {state.episode.number} is still on the air."
    if name in ("end_episode", "stroke", "call_roll") and not state.episode.on_air:
        return "The show is not on the air."
    if name in ("stroke", "call_roll") and state.episode.phase == "opening":
        return "The rolls that open the show come first."
    return "That cannot be done right now."


def decide(whole: State, sender: Seat, command: Command, dice: Dice, seq: int) -> tuple[Entry, State]:
    """The entry that a command would make, and the state after it. Raises `Refused` if it is not allowed."""
    state = seen_by(whole, sender)
    sender = acting(state, sender, None)
    seat = acting(state, sender, command.act_for)
    offer = _find_unstamped(state, seat, command.offer)
    if offer.why_not is not None:
        raise Illegal(offer.why_not)
    args = read_args(offer, edits.changed_args(offer, command))
    chosen = ACTIONS[offer.action]
    # A change of content must also update other Creatives' hidden NPWs. Its refusals never mention them.
    play = Play(
        turned_to(whole, state.creative) if content.changes_content(command) else state, seat, dice, chosen.kind, whole
    )
    _log_stand_in(play, sender, offer)
    chosen.perform(play, offer, args)
    if play.kind == "play":
        flow.run(play)
    entry = Entry(
        seq=seq,
        action=offer.action,
        kind=play.kind,
        facts=play.close(),
        command=command.id,
        by=sender.wrestler,
        label=play.label,
    )
    return (entry, play.state) if state is whole else creatives.merged(whole, state.creative, play, entry)


def _log_stand_in(play: Play, sender: Seat, offer: Offer) -> None:
    """Logs that someone acted for a wrestler who has a player. On a one-screen night no wrestler has one."""
    if offer.by is None or offer.by == sender.wrestler or ACTIONS[offer.action].open_to in ("creative", "table"):
        return
    if (wrestler := play.wrestler(offer.by)).player and not wrestler.bot and offer.action not in secrets.UNLOGGED:
        play.announce(f"{'Creative' if sender.is_creative else 'The host'} acts for {wrestler.name}.")
