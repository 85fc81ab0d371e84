"""Giving a night to a guest Creative, and what that bars the others from."""

from collections.abc import Iterator

from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import card, places
from kayfabe.engine.actions.registry import Action, action
from kayfabe.engine.actions.roster import signing
from kayfabe.engine.history import facts as f
from kayfabe.engine.history.fold import fold
from kayfabe.engine.history.offices import turned_to
from kayfabe.engine.model.forms import Args, Choice, Offer
from kayfabe.engine.model.league import Announcement
from kayfabe.engine.model.office import FOUNDER, Plan
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.views.creatives import booker, books_tonight, is_sidelined

_REGULAR = "-"
_FOUNDERS_OWN = ("assign_night", "remove_player")
_PREP_THAT_PLAYS = ("creative_move",)


def why_barred(state: State, seat: Seat, wanted: Action) -> str | None:
    """Why one Creative of several may not do what Creative otherwise could."""
    if not (seat.is_creative and state.league.creatives):
        return None
    if seat.guest and wanted.name in _FOUNDERS_OWN:
        return "Only the regular Creative can do that."
    runs_the_show = wanted.kind == "play" or wanted.area not in ("desk", "sheet") or wanted.name in _PREP_THAT_PLAYS
    starts = wanted.name == "start_episode" and not books_tonight(state, seat)
    return whose_night(state) if starts or (runs_the_show and is_sidelined(state, seat)) else None


def whose_night(state: State) -> str:
    tonight = state.episode.upcoming
    return f"{booker(state, tonight)} is Creative for {state.league.listing(tonight).title}."


def merged(whole: State, me: str, play: Play, entry: f.Entry) -> tuple[f.Entry, State]:
    """The entry and the whole state, after a command that was decided on the part that Creative `me` can see."""
    rest = Play(turned_to(after := fold(whole, (entry,)), me), play.seat, play.dice, play.kind)
    for who, each in after.wrestlers.items():
        was_public = who in whole.wrestlers and not whole.wrestlers[who].hidden
        is_new = who not in whole.wrestlers or was_public
        if each.hidden and is_new and me != FOUNDER:
            rest.set_office(signed=(*rest.state.office.signed, who))
        elif not each.hidden and not was_public:
            signing.rename_hidden_namesakes(rest, each.name)
    return replace(entry, facts=(*entry.facts, *rest.facts)), turned_to(rest.state, after.creative)


def _assign_offers(state: State, seat: Seat, only: str = "") -> Iterator[Offer]:
    if state.promotion.auto_creative or not state.players:
        return
    choices = (Choice(_REGULAR, "You"), *fields.named(state.players))
    hint = "A guest books it from their own phone or laptop, and keeps their wrestler. Neither sees the other's plans."
    for episode in card.nights(state):
        if episode > 1 and only in ("", item := str(episode)):
            form = (fields.one_of("player", "Creative", choices, state.league.creative_of(episode) or _REGULAR, hint),)
            on_air = episode == state.episode.number
            warning = "It is on the air. Whoever takes over sees the running match's finish." if on_air else ""
            label = f"Choose who books {state.league.listing(episode).title}"
            yield Offer(f"assign_night:{item}", "assign_night", label, item, fields=form, warning=warning, edits=True)


@action("assign_night", "desk", "creative", _assign_offers, "sheet", _assign_offers)
def _assign_night(play: Play, offer: Offer, args: Args) -> None:
    episode, player = int(offer.item), FOUNDER if args["player"] == _REGULAR else args["player"]
    if player != play.state.league.creative_of(episode):
        play.emit(f.NightAssigned(episode, player))
        play.announce(f"{booker(play.state, episode)} books {play.state.league.listing(episode).title}.")


def _inherited(state: State, told: Announcement) -> Plan | None:
    """A plan that holds only what everyone was told. None if that is not enough to make a match."""
    if tournament := state.league.tournaments.get(told.tournament):
        plan = places.for_tie(state, tournament, told.tie)
    elif len(told.sides) > 1 and all(told.sides):
        plan = Plan(0, 0, "match", sides=told.sides)
    else:
        return None
    return replace(
        plan,
        episode=told.episode,
        label=told.label,
        stipulations=told.stipulations,
        stakes=told.stakes,
        title=told.title,
        announcement=told.id,
    )


def _inherit_offers(state: State, seat: Seat) -> Iterator[Offer]:
    planned, own = {plan.announcement for plan in state.office.card}, card.own_nights(state)
    for told in state.league.announcements:
        if told.episode in own and told.id not in planned and _inherited(state, told):
            hint = "Another Creative announced it. Its finish is yours to book."
            yield Offer(f"inherit_match:{told.id}", "inherit_match", "Put it on the card", str(told.id), hint=hint)


@action("inherit_match", "desk", "creative", _inherit_offers, "prep")
def _inherit_match(play: Play, offer: Offer, args: Args) -> None:
    plan = _inherited(play.state, next(each for each in play.state.league.announcements if str(each.id) == offer.item))
    assert plan is not None
    card.add(play, plan)
