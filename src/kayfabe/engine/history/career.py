"""Applying the facts of a career."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from kayfabe.engine.history import facts as f
from kayfabe.engine.model.career import Story
from kayfabe.engine.model.state import State

MOST_PAST_STORIES = 40


def _career(state: State, **changes: Any) -> State:
    return replace(state, career=replace(state.career, **changes))


def _ladder_set(state: State, fact: f.LadderSet) -> State:
    marks = tuple(each for each in state.career.marks if each.episode >= state.career.since)
    return _career(state, since=fact.episode, season=fact.season, points=fact.points, marks=marks)


def _points_won(state: State, fact: f.PointsWon) -> State:
    points = state.career.points
    return _career(state, points={**points, fact.who: points.get(fact.who, 0) + fact.by})


def _deal_made(state: State, fact: f.DealMade) -> State:
    standing = (each for each in state.career.deals if each.episode >= state.episode.number)
    return _career(state, deals=(*standing, fact.deal))


def _remembered(state: State, fact: f.Remembered) -> State:
    old = state.career.memory(fact.memory.who, fact.memory.of)
    return _career(state, memories=(*(each for each in state.career.memories if each is not old), fact.memory))


def _intent_saved(state: State, fact: f.IntentSaved) -> State:
    return _career(
        state, intents=(*(each for each in state.career.intents if each.who != fact.intent.who), fact.intent)
    )


def _stories(state: State, stories: list[Story]) -> State:
    forgotten = [each.id for each in stories if each.ending][:-MOST_PAST_STORIES]
    kept = tuple(each for each in stories if each.id not in forgotten)
    return replace(state, office=replace(state.office, stories=kept))


def _story_saved(state: State, fact: f.StorySaved) -> State:
    return _stories(state, list({each.id: each for each in (*state.office.stories, fact.story)}.values()))


def _story_ended(state: State, fact: f.StoryEnded) -> State:
    def ended(story: Story) -> Story:
        return replace(story, ending=fact.ending, ended=state.episode.number) if story.id == fact.id else story

    return _stories(state, list(map(ended, state.office.stories)))


def result_amended(state: State, fact: f.ResultAmended) -> State:
    marks = (
        replace(each, winners=next((side for side in each.sides if set(side) & set(fact.winners)), ()))
        if each.match == fact.match
        else each
        for each in state.career.marks
    )
    return _career(state, marks=tuple(marks))


CHANGES: dict[type, Callable[[State, Any], State]] = {
    f.LadderSet: _ladder_set,
    f.PointsWon: _points_won,
    f.MatchRanked: lambda s, x: _career(s, marks=(*s.career.marks, x.mark)),
    f.DealMade: _deal_made,
    f.Remembered: _remembered,
    f.IntentSaved: _intent_saved,
    f.Inducted: lambda s, x: _career(s, hall=(*s.career.hall, x.inductee)),
    f.StorySaved: _story_saved,
    f.StoryEnded: _story_ended,
}
