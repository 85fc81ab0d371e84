"""Stories that cannot reach their payoff. One that has been on the air is closed by a scene that says why."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from kayfabe.bots.stories import casting, prizes
from kayfabe.engine.career import scenes
from kayfabe.engine.model.career import Slot, Story
from kayfabe.engine.model.state import State
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import CLOSED, HERO

POOL = "cut_short"
MOST_OVERDUE = 2
"""In Episodes."""


def why_spoilt(state: State, story: Story) -> tuple[str, str] | None:
    """The name of the scene that would close it, and whom that is about. None if it can go on."""
    shape, title, hero = stories.shapes().get(story.shape), state.titles.get(story.title or ""), story.cast[HERO]
    if shape is None or {HERO, *shape.cast} != set(story.cast):
        return "shelved", hero
    for part, who in story.cast.items():
        wrestler, person = state.wrestlers[who], shape.hero != "roster" and who in scenes.leads(story)
        if shape.cast.get(part) == "legend" and not story.told:
            continue
        if not wrestler.active:
            return "hero_gone" if part == HERO else "gone", who
        if wrestler.too_hurt and (not person or state.episode.number > story.payoff + MOST_OVERDUE):
            return "hurt", who
        if person != bool(wrestler.player):
            return "shelved", who
    if title and (title.retired or not title.holders or not set(title.holders) <= set(story.cast.values())):
        return "title", hero
    if shape.bracket and not prizes.final_is_on(state, story):
        return "bracket", hero
    return ("shelved", hero) if state.episode.number > story.payoff + MOST_OVERDUE else None


def slots(state: State, rng: Random) -> Iterator[Slot]:
    """A person's story waits for them, and is closed in front of whomever they now play."""
    here = casting.people(state)
    for story in state.office.stories:
        if story.ending == "dropped" and story.told and CLOSED not in story.flags:
            players = {state.wrestlers[who].player for who in scenes.leads(story)} & set(state.players)
            witnesses = [each.id for each in here if each.player in players]
            if not players:
                witnesses = [who for who in story.cast.values() if state.wrestlers[who].available]
                witnesses += [each.id for each in here]
            if witnesses:
                yield Slot("before", witnesses[0], rng.random(), story.id, pool=POOL)


def scene(state: State, slot: Slot, story: Story) -> Slot:
    name, who = why_spoilt(state, story) or ("shelved", story.cast[HERO])
    return replace(slot, scene=f"{POOL}.{name}", cast=story.cast | {"other": who})
