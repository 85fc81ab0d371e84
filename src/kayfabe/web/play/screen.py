"""The player's screen."""

from kayfabe.engine.model.forms import Offer
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.live.roles import PLAYERS
from kayfabe.web.live.screen import Screen
from kayfabe.web.play.backstage import Backstage, backstage
from kayfabe.web.play.diary import Diary, diary
from kayfabe.web.play.dock import Dock, dock
from kayfabe.web.play.sheet import OwnMove, own_moves
from kayfabe.web.play.turn import SecondSeat, Turn, second_seat, turn
from kayfabe.web.seats.switching import way_to_creative
from kayfabe.web.solo.cue import Cue, cue
from kayfabe.web.solo.host import HostControls, host_controls
from kayfabe.web.table.accounts import accounts
from kayfabe.web.table.buttons import Button, buttons
from kayfabe.web.table.moves import Moves, moves
from kayfabe.web.table.prompt import Prompt, prompt


class Options(Part, frozen=True):
    """What the player can do when no move is in progress."""

    moves: Moves | None
    say: Offer | None
    accounts: tuple[Offer, ...]
    """Empty while they are on screen, when their moves need the room."""
    ringside: tuple[Button, ...]
    contracts: tuple[Button, ...]
    backstage: Backstage
    diary: Diary
    own_moves: tuple[OwnMove, ...]


class Play(Part, frozen=True):
    me: str | None
    act_for: str | None
    turn: Turn | None
    prompt: Prompt | None
    dock: Dock | None
    options: Options
    cue: Cue | None
    host: HostControls | None
    second: SecondSeat | None
    to_creative: str


def play(context: Context, before: Play | None) -> Play:
    # A move in progress closes nearly every offer for a moment. Showing that would shuffle the buttons on every phone
    # at every roll, so they stay as they were, and the browser greys them.
    waits = context.resolving and before is not None and (before.me, before.act_for) == (context.me, context.act_for)
    return Play(
        me=context.me,
        act_for=context.act_for,
        turn=turn(context),
        prompt=prompt(context, context.act_for),
        dock=dock(context),
        options=before.options if before and waits else _options(context),
        cue=cue(context),
        host=host_controls(context),
        second=second_seat(context),
        to_creative=way_to_creative(context),
    )


def _options(context: Context) -> Options:
    me, segment = context.show.wrestlers.get(context.me or ""), context.show.episode.segment
    return Options(
        moves=moves(context, context.act_for),
        say=context.offer("say"),
        accounts=() if segment and context.me in segment.who else accounts(context),
        ringside=buttons(context.offers_of("ask_for_finish") + context.offers_of("give_mic")),
        contracts=buttons(context.offers_of("ask_cash_in")),
        backstage=backstage(context),
        diary=diary(context),
        own_moves=context.memo(own_moves, me, context.show.lasting, context.book, key=me.id) if me else (),
    )


SCREEN = Screen("play", "", play, PLAYERS, body_class="player tabbed")
