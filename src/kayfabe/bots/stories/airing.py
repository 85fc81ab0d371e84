"""Putting a card on the books, and settling what each of its segments holds as it starts."""

from collections.abc import Iterable, Iterator
from random import Random

import msgspec
from msgspec.structs import replace

from kayfabe.bots.stories import casting, closing, on_deck
from kayfabe.bots.stories.matchmaking import Item
from kayfabe.engine.actions.career.telling import Cueing
from kayfabe.engine.career import scenes
from kayfabe.engine.model.career import Ending, Parts, Slot, Story
from kayfabe.engine.model.forms import Args, Command
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.state import State
from kayfabe.engine.show import ladder
from kayfabe.engine.table import Table
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, RIVAL, Scene

EDGE = 0.15
"""What each step of a story's `edge` adds to the chance of being booked to win."""
_FOLLOWS_FROM_THE_PAST = {"debt", "grudge"}
BROUGHT_IN = 0.4
"""The share of loose scenes after a match that give way to an idea from On Deck."""


def with_data(offer: str, data: object) -> Command:
    return Command(offer, {"data": msgspec.to_builtins(data)})


def book(table: Table, items: Iterable[Item]) -> Iterator[Command]:
    """Each command must be submitted to the table before the next is asked for."""
    for item in items:
        if item.sides:
            winner = item.sides[item.slot.luck >= item.slot.win][0]
            args: Args = {"winner": winner, "label": item.label, "title": item.title}
            args |= {"settles": list(map(str, item.settles)), "announcer": _announcer(table.state, item)}
            if item.tie:
                yield Command(f"plan_next:{item.tie}", args)
            else:
                yield Command("plan:match", args | {"sides": item.sides})
        else:
            yield Command("plan:segment", {"kind": "vignette", "who": [item.slot.hero]})
        plan = max(each.id for each in table.state.office.card)
        yield with_data(f"fill_slot:{plan}", item.slot)
        for who, corner in item.corner.items():
            yield Command(f"plan_angle:{plan}-ringside", {"who": who, "job": "enforcer", "other": corner})


def _announcer(state: State, item: Item) -> str | None:
    """People take turns on the mic at one another's matches, and at any that is for a title."""
    cast = [who for side in item.sides for who in side]
    free = [each.id for each in casting.people(state) if each.id not in cast]
    watched = item.title or any(state.wrestlers[who].player for who in cast)
    turns = [plan.announcer for plan in state.office.card if plan.episode == state.episode.number]
    return min(free, key=turns.count, default=None) if watched else None


def is_off(state: State, plan: Plan) -> bool:
    """Whether it was for a story that is over, and has no point without it."""
    story = scenes.story_of(state, plan.slot.story) if plan.slot and plan.slot.pool != closing.POOL else None
    return bool(story and story.ending and (plan.kind != "match" or story.cast[RIVAL] in plan.cast) and not plan.tie)


def terms(state: State, plan: Plan, slot: Slot) -> Args:
    """The changes to a match that its story and tonight's deals call for."""
    story, book = scenes.story_of(state, slot.story), state.book
    paying_off = story is not None and slot.chapter == "payoff"
    deals = [deal for who in plan.cast for deal in ladder.open_deals(state, who) if deal.episode == plan.episode]
    wanted = [*([story.terms] if story and paying_off else ()), *(d.terms for d in deals if d.kind == "stipulation")]
    stipulations = [key for key in wanted if key in book.stipulations][-1:] or list(plan.stipulations)
    stakes = [key for key in wanted if key in book.stakes and key != "championship"]
    winner = next((finish.winner for finish in reversed(plan.finishes) if finish), None)
    bound = {rule.binds for each in state.lasting if each.who in plan.cast and (rule := book.lasting.get(each.kind))}
    if story and paying_off and not bound & {"win", "lose"}:
        winner = plan.sides[slot.luck >= min(max(slot.win + EDGE * story.edge, 0.1), 0.9)][0]
    for deal in deals:
        if deal.kind in ("win", "lose"):
            winner = next(side[0] for side in plan.sides if (deal.who in side) == (deal.kind == "win"))
    if paying_off or any(deal.kind in ("win", "lose") for deal in deals):
        stipulations = [key for key in stipulations if book.stipulations[key].format.bookable]
        winner = winner or plan.sides[slot.luck >= slot.win][0]
    formats = [book.stipulations[key].format for key in stipulations]
    loser = next(side[0] for side in plan.sides if winner not in side)
    falls = [*[winner, loser] * (max((each.falls for each in formats), default=1) - 1), winner]
    booked = winner and all(each.bookable for each in formats)
    names = ["winner", *(f"winner_{fall}" for fall in range(2, max(len(falls), len(plan.finishes)) + 1))]
    winners = dict.fromkeys(names) | dict(zip(names, falls if booked else (), strict=False))
    return {"stipulations": stipulations, **({"stakes": stakes} if stakes else {}), **winners}


def choose(state: State, slot: Slot) -> Slot | None:
    """The slot with its scene and cast, or None if nothing fits it now."""
    story = scenes.story_of(state, slot.story)
    if not state.wrestlers[slot.hero].available:
        return None
    if story and slot.pool == closing.POOL:
        return closing.scene(state, slot, story)
    if not story or not slot.chapter:
        pools = {"debut": ["debut", "before"], on_deck.POOL: [on_deck.POOL, "after"]}.get(slot.pool, [slot.pool])
        if slot.pool == "after" and slot.luck < BROUGHT_IN:
            pools.insert(0, on_deck.POOL)
        return next(filter(None, (_from_pool(state, slot, pool) for pool in pools)), None)
    written = stories.of_chapter(story.shape, slot.chapter, slot.part)
    if (slot.chapter, slot.part) == ("payoff", "after"):
        if _ending(state, story) is None:
            return None
        written |= stories.of_pool("unsettled")
    key = next((key for key, scene in written.items() if casting.holds(state, scene.when, slot.hero, story)), None)
    return replace(slot, scene=key, cast=story.cast) if key else None


def _from_pool(state: State, slot: Slot, pool: str) -> Slot | None:
    """What follows from the hero's past comes first, unless it was played lately. Then what has rested longest."""
    rng, hero, heard = Random(slot.luck), slot.hero, state.office.heard
    plan, mark = casting.next_match(state, hero), ladder.latest(state, hero)
    if slot.part == "before" and pool != "sidelined" and plan is None:
        return None
    across = [who for side in plan.sides if hero not in side for who in side] if plan else []
    if slot.part == "after":
        across = list(mark.opponents(hero)) if mark and mark.episode == state.episode.number else []
    busy = casting.in_stories(state) | set(across)
    caster = casting.Caster(state, rng, busy, opponent=next(iter(across), None))
    tonight = {p.slot.scene for p in state.office.card if p.slot and p.id in state.office.aired}

    def turn(key: str, scene: Scene) -> tuple[int, float]:
        due = "hurt" in scene.when or _FOLLOWS_FROM_THE_PAST & set(scene.cast.values())
        return heard.index(key) if key in heard else -1, rng.random() - bool(due)

    given: Parts = {HERO: hero, **({RIVAL: slot.other} if slot.other else {})}
    for key, scene in sorted(stories.of_pool(pool).items(), key=lambda each: turn(*each)):
        noted = not scene.idea or on_deck.idea_for(state, hero, scene)
        fits = noted and key not in tonight and casting.holds(state, scene.when, hero)
        if fits and (cast := caster.cast(scene.cast, given)):
            return replace(slot, scene=key, cast=cast)
    return None


def set_the_scene(table: Table, plan: Plan, slot: Slot) -> Iterator[Command]:
    """For a slot whose scene is chosen."""
    scene = stories.scenes()[slot.scene]
    named = {slot.cast.get(part) for part in scenes.parts_in(scene.lines)}
    for each in table.state.career.hall if slot.pool != closing.POOL else ():
        if each.who in named and not table.state.wrestlers[each.who].active:
            yield Command(f"bring_back:{each.who}")
    if idea := on_deck.idea_for(table.state, slot.hero, scene):
        yield Command(f"use_idea:{idea.id}")
    who = list(dict.fromkeys((*scenes.on_screen(table.state, scene, slot.cast), slot.hero)))
    yield Command(f"edit_plan:{plan.id}", {"who": who, "label": scene.label})
    yield with_data(f"fill_slot:{plan.id}", slot)


def _ending(state: State, story: Story) -> Ending | None:
    """None unless the two have just met."""
    hero, mark = story.cast[HERO], ladder.latest(state, story.cast[HERO])
    if not mark or mark.episode != state.episode.number or story.cast[RIVAL] not in mark.opponents(hero):
        return None
    return "won" if hero in mark.winners else "lost" if mark.winners else "drawn"


def play(state: State, slot: Slot) -> Iterator[Command]:
    """The scene of the segment that has started. A payoff's last also ends a person's feud."""
    story = scenes.story_of(state, slot.story)
    ending = _ending(state, story) if story and (slot.chapter, slot.part) == ("payoff", "after") else None
    pair = [slot.cast[part] for part in (HERO, RIVAL)] if ending else []
    if pair and state.wrestlers[slot.hero].player and all(state.wrestlers[who].active for who in pair):
        yield Command("end_feud", {"who": pair[0], "other": pair[1]})
    title = story.title if story else None
    yield with_data("play_scene", Cueing(slot.scene, slot.cast, slot.story, slot.chapter, title, ending))
