"""Creative's screen: the booth from which the night is run."""

from msgspec.structs import replace

from kayfabe.engine.model.forms import Offer
from kayfabe.engine.views.cues import Cue
from kayfabe.web.creative.acting import Acting, acting, npw_moves
from kayfabe.web.creative.angles import WaitingAngle, waiting_angles
from kayfabe.web.creative.card import RunningOrder, running_order
from kayfabe.web.creative.director import OffAir, OnAir, off_air, on_air
from kayfabe.web.creative.first_night import FirstNight, first_night
from kayfabe.web.creative.reading import discreet, too_early
from kayfabe.web.creative.ring import MatchControls, match_controls
from kayfabe.web.creative.roster import LockerRoom, OpenSheet, locker_room, open_sheet
from kayfabe.web.creative.todos import Todos, todos
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.live.screen import Screen
from kayfabe.web.seats import seating
from kayfabe.web.seats.screen import Seats, seats
from kayfabe.web.seats.switching import Booker, as_booker
from kayfabe.web.solo import pacing
from kayfabe.web.table.accounts import accounts
from kayfabe.web.table.buttons import Button, button, button_if, buttons
from kayfabe.web.table.moves import Moves, moves


class Choices(Part, frozen=True):
    """What Creative can do on the air when no move is in progress."""

    director: OnAir
    npws: dict[str, tuple[Button, ...]]
    angles: tuple[WaitingAngle, ...]


class AdvanceClaim(Part, frozen=True):
    uphold: Button
    deny: Button


class Bots(Part, frozen=True):
    pause: Button
    mood: pacing.Mood


class Booth(Part, frozen=True):
    first_night: FirstNight | None
    booker: Booker | None
    door: Seats | None
    claims: tuple[seating.Claim, ...]
    off_air: OffAir | None
    choices: Choices | None
    undo: Button | None
    accounts: tuple[Offer, ...]
    cues: tuple[Cue, ...]
    advance_claims: tuple[AdvanceClaim, ...]
    set_crowd: Button | None
    timed: tuple[Button, ...]
    """What ends each timed effect."""
    acting: Acting
    moves: Moves | None
    match: MatchControls | None
    bots: Bots | None
    card: RunningOrder | None
    """None until the first night reaches the booking."""
    todos: Todos
    ideas: int
    """How many are On Deck."""
    locker_room: LockerRoom
    sheet: OpenSheet | None


def booth(context: Context, before: Booth | None) -> Booth:
    view, live = context.creative, context.show.episode.on_air
    early, acted = too_early(view), acting(context)
    # A move in progress closes nearly every offer for a moment. The buttons stay put, and the browser greys them.
    held = before if context.resolving else None
    if held and held.moves and held.moves.who == acted.played:
        theirs: Moves | None = held.moves
    else:
        theirs = moves(context, acted.played) if acted.played else None
    pause = context.offer("pause_bots") if live else None
    return Booth(
        first_night=first_night(context),
        booker=as_booker(context),
        door=None if live else seats(context, None),
        claims=seating.claims_for(context.room, context.seat),
        off_air=None if live or early else off_air(context),
        choices=((held and held.choices) or Choices(on_air(context), npw_moves(context), waiting_angles(context)))
        if live
        else None,
        undo=replace(button(undo), hint="") if (undo := context.offer("undo")) else None,
        accounts=accounts(context),
        cues=tuple(cue for cue in view.cues if cue.kind != "claim"),
        advance_claims=_advance_claims(context) if any(cue.kind == "claim" for cue in view.cues) else (),
        set_crowd=held.set_crowd if held else button_if(context.offer("set_crowd")),
        timed=tuple(map(discreet, context.offers_of("end_timed"))) if context.table.state.timed else (),
        acting=acted,
        moves=theirs,
        match=match_controls(context),
        bots=Bots(button(pause), pacing.mood(context.room)) if pause else None,
        card=None if early else running_order(context),
        todos=todos(context),
        ideas=len(view.office.on_deck),
        locker_room=locker_room(context),
        sheet=open_sheet(context),
    )


def _advance_claims(context: Context) -> tuple[AdvanceClaim, ...]:
    answers = (buttons(context.offers_of(action)) for action in ("uphold_claim", "deny_claim"))
    return tuple(map(AdvanceClaim, *answers))


SCREEN = Screen("creative", "Creative", booth, CREATIVE_ONLY, body_class="tabbed")
