"""Applying the facts of the calendar, of attendance and of tournaments."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.history.offices import handed_over, in_every_office
from kayfabe.engine.history.places import refilled
from kayfabe.engine.model.league import BracketEvent, Fought, Listing, Side, Tournament
from kayfabe.engine.model.match import Result
from kayfabe.engine.model.office import Plan, PlanResult
from kayfabe.engine.model.state import State


def _league(state: State, **changes: Any) -> State:
    return replace(state, league=replace(state.league, **changes))


def _results(state: State, results: tuple[PlanResult, ...]) -> State:
    return replace(state, office=replace(state.office, results=results))


def _listed(state: State, fact: f.ShowListed) -> State:
    listings = {**state.league.listings, fact.listing.episode: fact.listing}
    return _league(state, listings={key: each for key, each in sorted(listings.items()) if each != Listing(key)})


def _moved(state: State, fact: f.ShowMoved) -> State:
    """Who is coming is not moved, since a player answers for the next night, whichever show that is."""
    league, number = state.league, fact.number

    def plans(card: tuple[Plan, ...]) -> tuple[Plan, ...]:
        return tuple(replace(each, episode=number(each.episode)) for each in card)

    def in_office(state: State) -> State:
        office, draft = state.office, state.office.draft
        if draft:
            draft = replace(draft, episode=number(draft.episode), before=plans(draft.before), after=plans(draft.after))
        holds = tuple(replace(each, episode=number(each.episode)) for each in office.holds)
        office = replace(office, card=plans(office.card), shelved=plans(office.shelved), holds=holds, draft=draft)
        return replace(state, office=office)

    listings = {number(key): replace(each, episode=number(key)) for key, each in league.listings.items()}
    moved = _league(
        in_every_office(state, in_office),
        listings=dict(sorted(listings.items())),
        announcements=tuple(replace(each, episode=number(each.episode)) for each in league.announcements),
        tournaments={key: replace(each, final=number(each.final)) for key, each in league.tournaments.items()},
        creatives={number(key): player for key, player in league.creatives.items()},
    )
    return handed_over(moved)


def _title_unbooked(state: State, fact: f.TitleUnbooked) -> State:
    def in_office(state: State) -> State:
        office = state.office

        def plans(card: tuple[Plan, ...]) -> tuple[Plan, ...]:
            return tuple(
                replace(each, title=None, stakes=without_title(each.stakes))
                if each.title == fact.title and each.episode >= state.episode.upcoming and each.id not in office.aired
                else each
                for each in card
            )

        draft = office.draft and replace(
            office.draft, before=plans(office.draft.before), after=plans(office.draft.after)
        )
        holds = tuple(each for each in office.holds if each.title != fact.title)
        office = replace(office, card=plans(office.card), shelved=plans(office.shelved), holds=holds, draft=draft)
        return replace(state, office=office)

    return in_every_office(state, in_office)


def without_title(stakes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each for each in stakes if each != "championship")


def _announced(state: State, fact: f.MatchAnnounced) -> State:
    announcements = {each.id: each for each in (*state.league.announcements, fact.announcement)}
    return _league(state, announcements=tuple(announcements.values()))


def _without_announcement(state: State, key: int) -> State:
    return _league(state, announcements=tuple(each for each in state.league.announcements if each.id != key))


def _plan_aired(state: State, fact: f.PlanAired) -> State:
    state = _without_announcement(state, fact.announcement) if fact.announcement else state
    return _results(state, (*state.office.results, PlanResult(fact.plan, fact.match)))


def _replied(state: State, fact: f.Replied) -> State:
    replies = {(each.episode, each.who): each for each in (*state.league.replies, fact.reply)}
    return _league(state, replies=tuple(replies.values()))


def _tournament_saved(state: State, fact: f.TournamentSaved) -> State:
    """Saves a tournament and keeps its events, which are separate facts so that undo can take them back."""
    tournaments = dict(state.league.tournaments)
    if fact.tournament is None:
        tournaments.pop(fact.id, None)
    else:
        events = tournaments[fact.id].events if fact.id in tournaments else ()
        tournaments[fact.id] = replace(fact.tournament, events=events)
    return in_every_office(_league(state, tournaments=tournaments), refilled)


def _bracket_changed(state: State, fact: f.BracketChanged) -> State:
    if (tournament := state.league.tournaments.get(fact.tournament)) is None:
        return state
    event, events = fact.event, tournament.events
    if isinstance(event, Fought):
        events = tuple(each for each in events if not (isinstance(each, Fought) and each.match == event.match))
    changed = replace(tournament, events=(*events, event))
    return in_every_office(_league(state, tournaments={**state.league.tournaments, changed.id: changed}), refilled)


def match_ended(state: State, result: Result) -> State:
    return in_every_office(state, lambda each: _result_noted(each, result))


def _result_noted(state: State, result: Result) -> State:
    results = state.office.results
    if not results or results[-1].match != result.match:
        return state
    return refilled(_results(state, (*results[:-1], replace(results[-1], sides=result.sides, winners=result.winners))))


def with_amendment(tournament: Tournament, match: int, winners: Side, moves_title: bool) -> Tournament:
    def amended(event: BracketEvent) -> BracketEvent:
        if not (isinstance(event, Fought) and event.over and event.match == match):
            return event
        return replace(event, winners=winners, title_stayed=event.for_title and not moves_title)

    return replace(tournament, events=tuple(map(amended, tournament.events)))


def result_amended(state: State, fact: f.ResultAmended) -> State:
    def followed(tournament: Tournament) -> Tournament:
        return with_amendment(tournament, fact.match, fact.winners, state.book.method(fact.method).moves_title)

    def rewon(result: PlanResult) -> PlanResult:
        side = next((side for side in result.sides if set(side) & set(fact.winners)), ())
        return replace(result, winners=side) if result.match == fact.match else result

    state = _league(state, tournaments={key: followed(each) for key, each in state.league.tournaments.items()})
    return in_every_office(state, lambda each: refilled(_results(each, tuple(map(rewon, each.office.results)))))


def episode_started(state: State) -> State:
    """Forgets the replies, announcements and results that no night to come can need."""
    league, office, number = state.league, state.office, state.episode.number
    needed = {plan.id for plan in office.card if plan.episode >= number - 1}
    needed |= {place.plan for plan in office.card for place in plan.places}
    return _league(
        _results(state, tuple(each for each in office.results if each.plan in needed)),
        replies=tuple(each for each in league.replies if each.episode >= number),
        announcements=tuple(each for each in league.announcements if each.episode >= number),
    )


CHANGES: dict[type, Callable[[State, Any], State]] = {
    f.ShowListed: _listed,
    f.ShowMoved: _moved,
    f.TitleUnbooked: _title_unbooked,
    f.MatchAnnounced: _announced,
    f.AnnouncementWithdrawn: lambda s, x: _without_announcement(s, x.id),
    f.PlanAired: _plan_aired,
    f.Replied: _replied,
    f.TournamentSaved: _tournament_saved,
    f.BracketChanged: _bracket_changed,
}
