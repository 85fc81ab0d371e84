"""What each seat may know. A view names every field it takes, so a new secret is private until it is listed."""

from kayfabe.engine.model.angles import Contract, Ringsider
from kayfabe.engine.model.league import League
from kayfabe.engine.model.match import Finish, Match, Result
from kayfabe.engine.model.office import Office, Plan
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.roster import Lasting, Owed, Player, Team, Title, Wrestler
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import Episode, Promotion, State, Stroke
from kayfabe.engine.model.steps import Roll, Timed
from kayfabe.engine.play.conditions import counter, counter_label
from kayfabe.engine.show import contracts
from kayfabe.engine.show.angles import ringsiders
from kayfabe.engine.views.creatives import seen_by
from kayfabe.engine.views.cues import Cue, Waiting, cues, waiting
from kayfabe.rules.vocabulary import Until


class Score(Record, frozen=True):
    """A counter that is being kept for a while, to be shown on the stage and the TV."""

    who: str
    label: str
    count: int
    until: Until


class Show(Record, frozen=True):
    """What everyone may know."""

    promotion: Promotion
    episode: Episode
    players: dict[str, Player]
    wrestlers: dict[str, Wrestler]
    titles: dict[str, Title]
    teams: dict[str, Team]
    lasting: tuple[Lasting, ...]
    owed: tuple[Owed, ...]
    match: Match | None
    roll: Roll | None
    result: Result | None
    stroke: Stroke | None
    waiting: Waiting
    timed: tuple[Timed, ...] = ()
    scores: tuple[Score, ...] = ()
    top_spot: tuple[str, ...] = ()
    """Who holds it, whichever way the edition reckons that."""
    league: League = League()
    contracts: tuple[Contract, ...] = ()
    ringside: tuple[Ringsider, ...] = ()


class View(Record, frozen=True):
    """A player's or a spectator's view. `me` is the player's wrestler."""

    show: Show
    me: str | None


class CreativeView(View, frozen=True):
    office: Office
    roster: dict[str, Wrestler]
    """Hidden NPWs included."""
    card: tuple[Plan, ...]
    """Tonight's."""
    booked: Finish | None
    cues: tuple[Cue, ...]


def scores(state: State) -> tuple[Score, ...]:
    return tuple(
        Score(each.who, counter_label(state, effect.what), counter(state, each.who, effect.what), effect.until)
        for each in state.timed
        if each.running and (effect := each.effect).effect == "counter" and effect.until
        if not state.wrestlers[each.who].hidden
    )


def show(state: State) -> Show:
    return Show(
        promotion=state.promotion,
        episode=state.episode,
        players=state.players,
        wrestlers={key: wrestler for key, wrestler in state.wrestlers.items() if not wrestler.hidden},
        titles=state.titles,
        teams=state.teams,
        lasting=state.lasting,
        owed=state.owed,
        match=state.match,
        roll=state.roll,
        result=state.result,
        stroke=state.stroke,
        waiting=waiting(state),
        timed=tuple(each for each in state.timed if not state.wrestlers[each.who].hidden),
        scores=scores(state),
        top_spot=tuple([each.id for each in state.player_wrestlers() if state.holds_top_spot(each.id)]),
        league=state.league,
        contracts=contracts.held(state),
        ringside=ringsiders(state),
    )


def creative_view(state: State, public: Show | None = None) -> CreativeView:
    """Creative's view. Pass `public` to save working out `show(state)` again."""
    tonight = state.episode.upcoming
    card = tuple(plan for plan in state.office.card if plan.episode == tonight)
    return CreativeView(
        show=public or show(state),
        me=None,
        office=state.office,
        roster=state.wrestlers,
        card=card,
        booked=state.booked,
        cues=cues(state),
    )


def view(state: State, seat: Seat) -> View:
    if seat.is_creative:
        return creative_view(seen_by(state, seat))
    return View(show(state), seat.wrestler or state.wrestler_of(seat.player))
