"""Which stories begin, and which have to be dropped."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

import msgspec

from kayfabe.booking import storylines, surprise
from kayfabe.bots.stories import casting, closing, on_deck, prizes
from kayfabe.bots.stories.casting import NEWCOMER, Caster
from kayfabe.engine.actions.roster.signing import why_no_room
from kayfabe.engine.career import scenes
from kayfabe.engine.model.bracket import Bracket
from kayfabe.engine.model.career import Parts, Story
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import State
from kayfabe.engine.show import contracts, ladder
from kayfabe.engine.table import Table
from kayfabe.engine.views import creative_view
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, RIVAL, Shape

LONGEST = 3
"""In Episodes."""
MOST_STORIES = 3
"""With more people than this, they are paired off."""
HOT = 3
"""The Heat at which two people get a story together anyway."""
_SELDOM_CASTABLE = {"legend", "grudge"}
"""A shape with such a part is told more readily when it can be."""

Pitch = tuple[str, Parts, Title | None]


def plot(table: Table, rng: Random) -> Iterator[Command]:
    """Each command must be submitted to the table before the next is asked for."""
    yield from prizes.forfeits(table.state)
    yield from on_deck.restock(table.state, rng)
    for story in scenes.running(table.state):
        if closing.why_spoilt(table.state, story):
            yield Command(f"drop_story:{story.id}")
    tonight = table.state.episode.number
    show = table.state.league.next_big_show(tonight)
    if show is None or not 0 < show.episode - tonight < LONGEST:
        return
    while pitch := _for_people(table.state, rng) or _for_the_roster(table.state, rng):
        shape, cast, title = pitch
        for part in [part for part, who in cast.items() if who == NEWCOMER]:
            role = "heel" if part != HERO else "babyface"
            signing = surprise.npw(creative_view(table.state), rng, role)
            yield Command(signing.offer, signing.args | {"hidden": True, "audience": 2})
            cast[part] = next(reversed(table.state.wrestlers))
        story = Story(0, shape, cast, tonight, show.episode, title.id if title else None)
        yield Command("begin_story", {"data": msgspec.to_builtins(story)})
        if stories.shapes()[shape].bracket:
            yield prizes.draw(table.state, story)


def _in_turn(state: State, rng: Random, hero: str) -> list[tuple[str, Shape]]:
    """The shapes for that kind of hero, with those that have rested longest first."""
    last = {each.shape: each.began for each in state.office.stories if each.told or not each.ending}

    def turn(key: str) -> tuple[int, float]:
        rare = _SELDOM_CASTABLE & set(stories.shapes()[key].cast.values())
        return last.get(key, 0), rng.random() * (0.6 if rare else 1)

    keys = sorted((key for key, shape in stories.shapes().items() if shape.hero == hero), key=turn)
    return [(key, stories.shapes()[key]) for key in keys]


def _pitch(state: State, rng: Random, key: str, given: Parts, title: Title | None = None) -> Pitch | None:
    shape = stories.shapes()[key]
    if HERO in given and not casting.holds(state, shape.when, given[HERO]):
        return None
    # A bracket needs a night for each round, and a roster with no other.
    hurried = state.league.listing(state.episode.number + 1).big
    if shape.bracket and (hurried or not all(Bracket(each).finished for each in state.league.tournaments.values())):
        return None
    if "newcomer" in shape.cast.values() and why_no_room(state):
        return None
    promised = {deal.other or "" for deal in state.career.deals if deal.episode >= state.episode.number}
    cast = Caster(state, rng, casting.in_stories(state) | promised, title).cast(shape.cast, given)
    return (key, cast, title) if cast else None


def _for_people(state: State, rng: Random) -> Pitch | None:
    busy = casting.in_stories(state)
    waiting = [each.id for each in casting.people(state) if each.id not in busy and not each.too_hurt]
    told = sum(bool(state.wrestlers[story.cast[HERO]].player) for story in scenes.running(state))
    earned = {who: _earned(state, who) for who in waiting}
    for who in waiting:
        for title in earned[who]:
            if pitch := _for_a_title(state, rng, who, title, waiting):
                return pitch
    fresh = [pair for pair in combinations(waiting, 2) if ladder.meetings(state, pair[0])[pair[1]] < 2]
    if pairs := fresh or list(combinations(waiting, 2)):
        pair = max(pairs, key=lambda pair: storylines.heat(state.wrestlers, *pair) + rng.random())
        hot = pair in fresh and storylines.heat(state.wrestlers, *pair) >= HOT
        if (hot or told + len(waiting) > MOST_STORIES) and (pitch := _for_a_pair(state, rng, *pair)):
            return pitch
    return next(filter(None, (_for_one(state, rng, who) for who in waiting)), None)


def _earned(state: State, who: str) -> list[Title]:
    """A first shot is at the lesser title."""
    titles = [title for title in contracts.singles_titles(state) if ladder.has_earned(state, who, title)]
    return titles if any(mark.title and mark.opponents(who) for mark in state.career.marks) else titles[::-1]


def _for_a_pair(state: State, rng: Random, one: str, other: str) -> Pitch | None:
    pitches = (_pitch(state, rng, key, {HERO: one, RIVAL: other}) for key, _ in _in_turn(state, rng, "pair"))
    return next(filter(None, pitches), None)


def _for_a_title(state: State, rng: Random, who: str, title: Title, waiting: list[str]) -> Pitch | None:
    if title.holders and title.holders[0] in waiting:
        return _for_a_pair(state, rng, who, title.holders[0])
    keys = (key for key, shape in _in_turn(state, rng, "person") if shape.title == "earned")
    return next(filter(None, (_pitch(state, rng, key, {HERO: who}, title) for key in keys)), None)


def _for_one(state: State, rng: Random, who: str) -> Pitch | None:
    held = next((title for title in ladder.held_by(state, who) if not title.tag), None)
    tag = next((t for t in state.titles.values() if t.tag and not t.retired and ladder.has_earned(state, who, t)), None)
    titles = {"held": held, "tag": tag}
    told = {each.shape for each in state.office.stories}
    shapes = _in_turn(state, rng, "person")
    shapes.sort(key=lambda each: each[0] in told or each[1].title is None or rng.random() < 0.4)
    for key, shape in shapes:
        title = titles.get(shape.title or "")
        if (title or not shape.title) and (pitch := _pitch(state, rng, key, {HERO: who}, title)):
            return pitch
    return None


def _for_the_roster(state: State, rng: Random) -> Pitch | None:
    """The top title's story, and then one more, as far as the people's own leave room."""
    running = scenes.running(state)
    if len(running) >= MOST_STORIES or not casting.people(state):
        return None
    world = next(iter(contracts.singles_titles(state)), None)
    shapes = sorted(_in_turn(state, rng, "roster"), key=lambda each: each[1].title is None)
    plain = any(stories.shapes()[each.shape].hero == "roster" and not each.title for each in running)
    pitches = (
        _pitch(state, rng, key, {}, world if shape.title else None) for key, shape in shapes if shape.title or not plain
    )
    return next(filter(None, pitches), None)
