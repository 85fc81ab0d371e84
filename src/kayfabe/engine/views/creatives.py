"""What one Creative may know of a promotion that has several."""

import msgspec
from msgspec.structs import replace

from kayfabe.engine.history.offices import turned_to
from kayfabe.engine.model.office import FOUNDER, Hold, Office
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State


def seen_by(state: State, seat: Seat) -> State:
    """The state without the other Creatives' offices and hidden NPWs. For any other seat it is unchanged.

    A Creative's views, offers and commands are all worked out from this, so nothing in them can depend on the rest.
    """
    me = seat.guest or FOUNDER
    if not seat.is_creative or (me == state.creative and not state.other_offices):
        return state
    state = turned_to(state, me)
    unknown = _unknown(state)
    return replace(
        state,
        office=replace(state.office, others_holds=_shared_holds(state)),
        other_offices={},
        wrestlers={who: each for who, each in state.wrestlers.items() if who not in unknown},
        timed=tuple(each for each in state.timed if each.who not in unknown),
    )


def _shared_holds(state: State) -> tuple[Hold, ...]:
    """They lose their ids, which count their owner's secrets."""
    holds = (each for office in state.other_offices.values() for each in office.holds if each.shared)
    known = (
        each for each in holds if all(who in state.wrestlers and not state.wrestlers[who].hidden for who in each.who)
    )
    return tuple(replace(each, id=0) for each in known)


def _unknown(state: State) -> set[str]:
    """A hidden NPW is the founder's unless a guest signed them. Undo can hide one whom another has booked since."""
    hidden = {who for who, each in state.wrestlers.items() if each.hidden}
    if state.creative == FOUNDER:
        hidden &= {who for office in state.other_offices.values() for who in office.signed}
    return hidden - named_in(state.office, hidden)


def named_in(office: Office, ids: set[str]) -> set[str]:
    written = msgspec.json.encode(office) if ids else b""
    return {who for who in ids if msgspec.json.encode(who) in written}


def books_tonight(state: State, seat: Seat) -> bool:
    return seat.is_creative and state.league.creative_of(state.episode.upcoming) == (seat.guest or FOUNDER)


def is_sidelined(state: State, seat: Seat) -> bool:
    """Whether a Creative may only prepare, because the night is another's. Between shows the founder never is."""
    return seat.is_creative and not books_tonight(state, seat) and (state.episode.on_air or seat.guest is not None)


def guest_nights(state: State, player: str | None) -> list[int]:
    """The Episodes to come that a player books."""
    tonight = state.episode.upcoming
    return sorted(episode for episode, each in state.league.creatives.items() if each == player and episode >= tonight)


def booker(state: State, episode: int) -> str:
    """The name of whoever books it."""
    player = state.players.get(state.league.creative_of(episode))
    return player.name if player else "The regular Creative"
