"""The scene on screen, and its words."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.engine.model.career import Parts, Playing, Slot, Story
from kayfabe.engine.model.league import Tournament
from kayfabe.engine.model.state import State
from kayfabe.engine.show import angles, ladder
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, RIVAL, Line, Scene
from kayfabe.text.names import short_name
from kayfabe.text.phrases import capitalised, fill, slots


class Spoken(NamedTuple):
    who: str | None
    """None for narration."""
    text: str


def current(state: State) -> Playing | None:
    """None once its segment is over, or if this version no longer has the scene."""
    playing, episode = state.office.scene, state.episode
    if not playing or not episode.segment or playing.key not in stories.scenes():
        return None
    return playing if (playing.episode, playing.segment) == (episode.number, episode.segment.number) else None


def due(state: State) -> Slot | None:
    """The slot of a segment that has started, until its scene is played."""
    segment, office = state.episode.segment, state.office
    plan = next((each for each in office.card if each.id in office.aired[-1:]), None)
    if not (segment and plan and plan.slot and plan.slot.scene in stories.scenes()):
        return None
    return plan.slot if (plan.kind, plan.label) == (segment.kind, segment.label) and not current(state) else None


def deciding(state: State) -> tuple[str, ...]:
    """The wrestlers who have yet to answer the scene's decision."""
    if (playing := current(state)) is None or not stories.scenes()[playing.key].options:
        return ()
    return tuple(who for who in playing.asked if who not in playing.chosen and state.wrestlers[who].available)


def story_of(state: State, key: int) -> Story | None:
    return next((each for each in state.office.stories if each.id == key), None)


def running(state: State) -> list[Story]:
    return [each for each in state.office.stories if not each.ending]


def leads(story: Story) -> tuple[str, ...]:
    """The story's hero, and its rival too if it is a story for two people."""
    pair = story.shape in stories.shapes() and stories.shapes()[story.shape].hero == "pair"
    return (story.cast[HERO], story.cast[RIVAL]) if pair else (story.cast[HERO],)


def cup_of(state: State, who: str) -> Tournament | None:
    """The latest that they were drawn in."""
    return next((each for each in reversed(state.league.tournaments.values()) if (who,) in each.entrants), None)


def seen_by(playing: Playing, who: str) -> Playing:
    """The scene from `who`'s side. If they are its rival, they and the hero swap parts."""
    if playing.cast.get(RIVAL) != who:
        return playing
    return replace(playing, cast=playing.cast | {HERO: who, RIVAL: playing.cast[HERO]})


def parts_in(lines: Iterable[Line]) -> set[str]:
    """Every part that speaks, and every slot that the narration names."""
    return {part for line in lines for part in (slots(line) if isinstance(line, str) else line)}


def on_screen(state: State, scene: Scene, cast: Parts) -> list[str]:
    named = parts_in(scene.lines) | ({RIVAL} if scene.both else set())
    return [who for part, who in cast.items() if (part == HERO or part in named) and state.wrestlers[who].available]


def show_name(state: State, playing: Playing) -> str:
    story, league = story_of(state, playing.story), state.league
    show = league.listing(max(story.payoff, playing.episode)) if story else league.next_big_show(playing.episode)
    return show.title if show else "the next big show"


class Words:
    """Fills a scene's slots. Someone is named in full once, and after that by their short name."""

    def __init__(self, state: State, playing: Playing) -> None:
        self._state, self._playing = state, playing
        self._named: set[str] = set()

    def __call__(self, phrase: str) -> str:
        return fill(phrase, self._word)

    def _word(self, slot: str, before: str) -> str:
        word = self._name(who) if (who := self._playing.cast.get(slot)) else self._thing(slot)
        return capitalised(word) if not before or before.endswith((". ", "? ", "! ", "“")) else word

    def _name(self, who: str) -> str:
        name = self._state.name(who)
        if who not in self._named:
            self._named.add(who)
            return name
        return short_name(name, (self._state.name(other) for other in self._playing.cast.values() if other != who))

    def _thing(self, slot: str) -> str:
        state, playing = self._state, self._playing
        hero = state.wrestlers[playing.cast[HERO]]
        match slot:
            case "show":
                return show_name(state, playing)
            case "title":
                title = state.titles.get(playing.title or "")
                return title.name.removeprefix("The ") if title else "title"
            case "cup":
                cup = cup_of(state, hero.id)
                return cup.name.replace("The ", "the ", 1) if cup else "the tournament"
            case "stable":
                theirs = angles.teams_of(state, playing.cast.get(RIVAL, ""))
                return next((team.name for team in theirs if team.stable), "the stable")
            case "finisher":
                return hero.finisher_name.removeprefix("The ") or "finisher"
            case "rank":
                return str(ladder.rank(state, hero.id))
            case "promotion":
                return state.promotion.name
        raise KeyError(slot)

    def lines(self, lines: Iterable[Line]) -> list[Spoken]:
        """The lines, filled in. Those of a player's wrestler are left out, even if they took over the part later."""
        state, cast, found = self._state, self._playing.cast, []
        for line in lines:
            if isinstance(line, str):
                found.append(Spoken(None, self(line)))
                continue
            for part, text in line.items():
                if not state.wrestlers[cast[part]].player:
                    self._named.add(cast[part])
                    found.append(Spoken(cast[part], self(text)))
        return found

    def opening(self) -> list[Spoken]:
        """The scene's own lines, with what anyone brings up ahead of their first."""
        recalled, lines = dict(self._playing.recalled), list[Line]()
        for line in stories.scenes()[self._playing.key].lines:
            for part in () if isinstance(line, str) else line:
                if deed := stories.stock().deeds.get(recalled.pop(part, "")):
                    lines.append({part: deed.line})
            lines.append(line)
        return self.lines(lines)
