"""A player's career on their phone: the scene that they are in, its decision, and where they stand."""

from kayfabe.engine.career import prices, scenes
from kayfabe.engine.model.career import Playing
from kayfabe.engine.model.forms import Offer
from kayfabe.engine.model.state import State
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, Outcome
from kayfabe.web.live.context import Context
from kayfabe.web.live.part import Part
from kayfabe.web.solo.goals import Outlook, outlook
from kayfabe.web.table.buttons import Button, button, button_if, buttons


class SceneLine(Part, frozen=True):
    who: str | None
    """None for narration."""
    text: str


class PriceTag(Part, frozen=True):
    text: str
    good: bool | None


class Alternative(Part, frozen=True):
    offer: Button
    prices: tuple[PriceTag, ...]


class SceneCard(Part, frozen=True):
    id: int
    lines: tuple[SceneLine, ...]
    ask: str
    alternatives: tuple[Alternative, ...]
    """Empty unless the decision is theirs, and still to be made."""
    chosen: str
    prices: tuple[PriceTag, ...]
    """What a scene with no decision has brought them."""


class CareerPanel(Part, frozen=True):
    who: str
    act_for: str | None
    scene: SceneCard | None
    intents: tuple[Button, ...]
    outlook: Outlook | None
    retire: Button | None


def career_panel(context: Context) -> CareerPanel | None:
    """None where there are no rankings."""
    state = context.table.state
    act_for = context.act_for if context.act_for != context.me else None
    me = context.show.wrestlers.get(act_for or context.me or "")
    if not state.career.since or me is None or me.npw:
        return None
    playing, segment = scenes.current(state), state.episode.segment
    on_screen = playing and segment and me.id in segment.who
    return CareerPanel(
        who=me.id,
        act_for=act_for,
        scene=_card(state, playing, me.id, context.offers_of("decide", act_for=act_for))
        if playing and on_screen
        else None,
        intents=buttons(context.offers_of("intent", act_for=act_for)),
        outlook=outlook(state, me.id) if me.active else None,
        retire=button_if(context.offer("retire")),
    )


def _tags(state: State, playing: Playing, outcome: Outcome) -> tuple[PriceTag, ...]:
    return tuple(PriceTag(*price) for price in prices.prices(state, playing, outcome))


def _card(state: State, playing: Playing, me: str, offers: list[Offer]) -> SceneCard:
    scene, mine = stories.scenes()[playing.key], scenes.seen_by(playing, me)
    place = playing.chosen.get(me, len(scene.options))
    option = scene.options[place] if place < len(scene.options) else None
    lines = scenes.Words(state, playing).opening()
    words = scenes.Words(state, mine)
    words.opening()
    own = playing.cast[HERO] == me and not offers
    return SceneCard(
        id=playing.id,
        lines=tuple(SceneLine(*line) for line in (words.lines(option.lines) if option else lines)),
        ask=words(scene.ask) if offers else "",
        alternatives=tuple(Alternative(button(o), _tags(state, mine, scene.options[int(o.item)])) for o in offers),
        chosen=words(option.label) if option else "",
        prices=_tags(state, playing, scene) if own and not option else (),
    )
