"""What Creative has On Deck for each person. An idea is noted in secret, and later brought in as a backstage scene."""

from collections.abc import Iterator
from random import Random

from kayfabe.bots.bot_view import Act
from kayfabe.bots.stories import casting
from kayfabe.engine.batches import Batch
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.office import Idea
from kayfabe.engine.model.state import State
from kayfabe.rules import stories
from kayfabe.rules.handbook import handbook
from kayfabe.rules.stories.schema import Scene

POOL = "on_deck"
MOST_IDEAS = 2
"""For one person."""


def ideas(state: State, who: str) -> list[Idea]:
    return [each for each in state.office.on_deck if each.who == who]


def idea_for(state: State, who: str, scene: Scene) -> Idea | None:
    return next((each for each in ideas(state, who) if each.kind == scene.idea), None)


def restock(state: State, rng: Random) -> Iterator[Command]:
    """Everyone with nothing On Deck gets the idea whose scene has rested longest."""
    for each in state.office.on_deck:
        if not (state.wrestlers[each.who].active and state.wrestlers[each.who].player):
            yield Command(f"drop_idea:{each.id}")
    heard, pool = state.office.heard, stories.of_pool(POOL)
    for person in casting.people(state):
        if not ideas(state, person.id):
            fitting = (key for key, scene in pool.items() if casting.holds(state, scene.when, person.id))
            kind = pool[min(fitting, key=lambda key: heard.index(key) if key in heard else -1 - rng.random())].idea
            yield Command(f"add_idea:{person.id}", {"kind": kind, "text": handbook().on_deck[kind].text})


def followed_up(state: State, act: Act) -> Act:
    """A soft or hard move against a person also leaves an idea On Deck, while its kind has a scene not yet heard."""
    action, _, move = act.command.offer.partition(":")
    if action != "creative_move" or not (line := act.command.args.get("line")):
        return act
    who, kind = act.command.args["who"], stories.stock().leads_to.get(move)
    fresh = any(scene.idea == kind and key not in state.office.heard for key, scene in stories.of_pool(POOL).items())
    kinds = [each.kind for each in ideas(state, who)]
    if not (state.wrestlers[who].player and fresh) or kind in kinds or len(kinds) >= MOST_IDEAS:
        return act
    note = Command(f"add_idea:{who}", {"kind": kind, "text": line})
    return act._replace(command=Batch(action, commands=(act.command, note), label="Creative's move"))
