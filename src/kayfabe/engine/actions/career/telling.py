"""What an automated Creative does to run a career. A person who is Creative is offered none of it."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from kayfabe.engine.actions import fields
from kayfabe.engine.actions.prep import card
from kayfabe.engine.actions.registry import Offers, action
from kayfabe.engine.actions.roster import signing
from kayfabe.engine.career import outcomes, scenes
from kayfabe.engine.errors import Illegal, Malformed
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.career import Ending, Inductee, Parts, Playing, Slot, Story
from kayfabe.engine.model.forms import Args, Field, Offer
from kayfabe.engine.model.record import Record
from kayfabe.engine.model.seats import Seat
from kayfabe.engine.model.state import State
from kayfabe.engine.play import Play
from kayfabe.engine.show import staging
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, RIVAL, ChapterId, Scene
from kayfabe.text.phrases import fill

T = TypeVar("T")
MOST_HEARD = 120
_DATA = (Field("data", "data", "Details", required=True),)


class Cueing(Record, frozen=True):
    """Which scene to play, and with whom."""

    key: str
    cast: Parts
    story: int = 0
    chapter: ChapterId | None = None
    title: str | None = None
    ending: Ending | None = None
    answers: str | None = None
    """The wrestler whose promo it answers."""


def _in_a_career(state: State) -> bool:
    return state.promotion.auto_creative and bool(state.players)


def _while_live(name: str, label: str) -> Offers:
    def offers(state: State, seat: Seat) -> Iterator[Offer]:
        if _in_a_career(state) and state.episode.phase == "live":
            yield Offer(name, name, label, fields=_DATA, why_not=fields.busy(state))

    return offers


def _read(args: Args, kind: type[T]) -> T:
    try:
        return msgspec.convert(args["data"], kind)
    except msgspec.ValidationError as problem:
        raise Malformed(f"Those details cannot be read: {problem}.") from None


def _check_people(state: State, everyone: Iterable[str]) -> None:
    if any(who not in state.wrestlers for who in everyone):
        raise Illegal("There is no such wrestler.")


@action("set_ladder", "desk", "creative", _while_live("set_ladder", "Set the rankings"))
def _set_ladder(play: Play, offer: Offer, args: Args) -> None:
    _check_people(play.state, points := _read(args, dict[str, int]))
    play.emit(f.LadderSet(play.state.episode.number, play.state.episode.season, points))


@action("begin_story", "desk", "creative", _while_live("begin_story", "Begin a story"), "prep")
def _begin_story(play: Play, offer: Offer, args: Args) -> None:
    story = _read(args, Story)
    _check_people(play.state, story.cast.values())
    if (shape := stories.shapes().get(story.shape)) is None or set(story.cast) != {HERO, *shape.cast}:
        raise Illegal("There is no shape of story with those parts.")
    play.emit(f.StorySaved(replace(story, id=play.secret_id())))


def _drop_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in scenes.running(state):
        yield Offer(f"drop_story:{each.id}", "drop_story", "Drop the story", str(each.id))


@action("drop_story", "desk", "creative", _drop_offers, "prep")
def _drop_story(play: Play, offer: Offer, args: Args) -> None:
    play.emit(f.StoryEnded(int(offer.item), "dropped"))


def _slot_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for plan in card.unaired(state) if _in_a_career(state) else ():
        yield Offer(f"fill_slot:{plan.id}", "fill_slot", "Say what it is for", str(plan.id), fields=_DATA)


@action("fill_slot", "desk", "creative", _slot_offers, "prep")
def _fill_slot(play: Play, offer: Offer, args: Args) -> None:
    slot, plans = _read(args, Slot), play.state.office.card
    _check_people(play.state, filter(None, (slot.hero, slot.other)))
    play.set_office(card=tuple(replace(each, slot=slot) if str(each.id) == offer.item else each for each in plans))


@action("play_scene", "desk", "creative", _while_live("play_scene", "Play a scene"))
def _play_scene(play: Play, offer: Offer, args: Args) -> None:
    cue, state = _read(args, Cueing), play.state
    scene, segment = stories.scenes().get(cue.key), state.episode.segment
    _check_people(state, cue.cast.values())
    if scene is None or HERO not in cue.cast:
        raise Illegal("There is no such scene.")
    if segment is None or state.match:
        raise Illegal("A scene needs a segment that is not a match.")
    for who in scenes.on_screen(state, scene, cue.cast):
        if who not in segment.who:
            staging.add(play, who)
    leads = (cue.cast[HERO], cue.cast[RIVAL]) if scene.both else (cue.cast[HERO],)
    recalled = _recalled(state, scene, cue)
    playing = Playing(
        id=play.next_id(),
        key=cue.key,
        cast=cue.cast,
        episode=state.episode.number,
        segment=segment.number,
        story=cue.story,
        title=cue.title,
        recalled=recalled,
        asked=leads if scene.options else (),
    )
    news = (cue.key, *(_recollection(cue.cast, part, deed) for part, deed in recalled.items()))
    play.set_office(scene=playing, heard=(*(key for key in state.office.heard if key not in news), *news)[-MOST_HEARD:])
    for line in scenes.Words(play.state, playing).opening():
        play.say(*line)
    outcomes.happen(play, playing, scene)
    _move_on(play, cue, scene)


def _recollection(cast: Parts, part: str, deed: str) -> str:
    return f"{cast[part]}:{cast[HERO]}:{deed}"


def _recalled(state: State, scene: Scene, cue: Cueing) -> Parts:
    """The first speaker with a memory of the hero that is older than this story and not yet aired, and its deed."""
    story = scenes.story_of(state, cue.story)
    before = story.began if story else state.episode.number
    for part in (part for line in scene.lines if isinstance(line, dict) for part in line):
        memory = state.career.memory(cue.cast[part], cue.cast[HERO])
        if not memory or not memory.deed or memory.episode >= before or scene.cast.get(part) == "debt":
            continue
        if _recollection(cue.cast, part, memory.deed) not in state.office.heard:
            return {part: memory.deed}
    return {}


def _move_on(play: Play, cue: Cueing, scene: Scene) -> None:
    for intent in play.state.career.intents:
        if intent.who == cue.answers:
            play.emit(f.IntentSaved(replace(intent, answered=True)))
    if (story := scenes.story_of(play.state, cue.story)) and cue.chapter:
        told = tuple(dict.fromkeys((*story.told, cue.chapter)))
        play.emit(f.StorySaved(replace(story, told=told, goal=cue.key if scene.goal else story.goal)))
        if cue.ending:
            play.emit(f.StoryEnded(story.id, cue.ending))


def _induct_offers(state: State, seat: Seat) -> Iterator[Offer]:
    honoured = {each.who for each in state.career.hall}
    for each in state.wrestlers.values() if state.career.since else ():
        if each.status == "retired" and not each.hidden and each.id not in honoured:
            yield Offer(f"induct:{each.id}", "induct", f"Induct {each.name}", each.id, why_not=fields.busy(state))


@action("induct", "desk", "creative", _induct_offers)
def _induct(play: Play, offer: Offer, args: Args) -> None:
    lines = stories.stock().inductions
    play.say(None, fill(lines[len(play.state.career.hall) % len(lines)], {"who": play.state.name(offer.item)}))
    play.emit(f.Inducted(Inductee(offer.item, play.state.episode.number)))


def _return_offers(state: State, seat: Seat) -> Iterator[Offer]:
    for each in (state.wrestlers[inductee.who] for inductee in state.career.hall):
        if each.status == "retired" and state.wrestler_of(each.player) != each.id:
            why_not = signing.why_name_taken(state, each.name, hidden_too=True) or signing.why_no_room(state)
            label = f"Bring {each.name} back as an NPW"
            yield Offer(f"bring_back:{each.id}", "bring_back", label, each.id, why_not=why_not or fields.busy(state))


@action("bring_back", "desk", "creative", _return_offers)
def _bring_back(play: Play, offer: Offer, args: Args) -> None:
    play.set_sheet(offer.item, status="active", npw=True, player=None, bot=False, injuries=0, momentum=0, advances=0)
