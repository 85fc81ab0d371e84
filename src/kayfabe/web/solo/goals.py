"""A player's place on the ladder, and what they are aiming for. It holds nothing that has not aired."""

from kayfabe.engine.career import prices, scenes
from kayfabe.engine.model.career import Playing, Story
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import State
from kayfabe.engine.show import contracts, ladder
from kayfabe.rules import stories
from kayfabe.text.phrases import capitalised
from kayfabe.web.live.part import Part

_ENDINGS = {"won": "Won", "lost": "Lost", "drawn": "Drawn", "peace": "Made peace", "dropped": "Cut short"}


class Goal(Part, frozen=True):
    text: str
    distance: str
    progress: float
    """From 0 to 1."""


class Rung(Part, frozen=True):
    who: str
    points: int
    opens: str
    """The title for which this is the lowest rank to earn a shot."""


class Feeling(Part, frozen=True):
    who: str
    note: str
    warm: bool


class Chapter(Part, frozen=True):
    """A story that is over."""

    name: str
    ending: str
    won: bool


class Outlook(Part, frozen=True):
    rank: int
    """0 for the top champion."""
    wins: int
    losses: int
    goals: tuple[Goal, ...]
    """The nearest first."""
    promises: tuple[str, ...]
    rungs: tuple[Rung, ...]
    scoring: str
    feelings: tuple[Feeling, ...]
    past: tuple[Chapter, ...]
    """This season's."""
    hall: tuple[str, ...]
    season_over: bool


SCORING = (
    f"A win is {ladder.WIN} points, or {ladder.WIN + ladder.BIG_SHOW} at a big show, and a loss takes "
    f"{-ladder.LOSS} away. Your Audience is added."
)


def outlook(state: State, me: str) -> Outlook:
    points, deeds, episode = ladder.standings(state), stories.stock().deeds, state.episode
    results = [me in mark.winners for mark in ladder.counted(state) if mark.winners and mark.opponents(me)]
    opens = {ladder.cut(state, title): title.name for title in state.titles.values() if not title.retired}
    memories = (each for each in state.career.memories if each.of == me and each.deed in deeds)
    return Outlook(
        rank=ladder.rank(state, me),
        wins=sum(results),
        losses=results.count(False),
        goals=_goals(state, me, points),
        promises=_promises(state, me),
        rungs=tuple(Rung(who, n, opens.get(place, "")) for place, (who, n) in enumerate(points.items(), 1)),
        scoring=SCORING,
        feelings=tuple(
            Feeling(each.who, deeds[each.deed].note, deeds[each.deed].warm)
            for each in memories
            if state.wrestlers[each.who].active
        ),
        past=tuple(
            Chapter(stories.shapes()[story.shape].name, _ENDINGS[ending], ending == "won")
            for story in state.office.stories
            if story.ended >= state.career.since and story.shape in stories.shapes() and me in scenes.leads(story)
            if story.told and (ending := _ending_for(story, me)) in _ENDINGS
        ),
        hall=tuple(each.who for each in state.career.hall),
        season_over=bool(results) and not episode.on_air and state.league.listing(episode.number).finale,
    )


def _ending_for(story: Story, me: str) -> str:
    theirs = {} if me == scenes.leads(story)[0] else {"won": "lost", "lost": "won"}
    return theirs.get(story.ending or "", story.ending or "")


def _when(state: State, episode: int) -> str:
    if state.episode.on_air and episode <= state.episode.number:
        return "Tonight"
    away = episode - state.episode.number
    return "Next Episode" if away <= 1 else f"In {away} Episodes"


def _promises(state: State, me: str) -> tuple[str, ...]:
    deals = tuple(
        f"{_when(state, deal.episode)}: {words}" if deal.other else words
        for deal in ladder.open_deals(state, me)
        if deal.kind != "shot" and (words := prices.deal_words(state, deal.kind, deal.other, deal.terms))
    )
    held = (each for each in contracts.held(state) if each.holder == me)
    return (
        *deals,
        *dict.fromkeys(f"You hold the {each.called}. Cash it in during any show, below your moves." for each in held),
    )


def _goals(state: State, me: str, points: dict[str, int]) -> tuple[Goal, ...]:
    shots = [deal for deal in ladder.open_deals(state, me) if deal.kind == "shot"]
    goals = [
        Goal(capitalised(prices.deal_words(state, "shot", None, each.terms)), _when(state, each.episode), 1)
        for each in shots
    ]
    chased = {each.terms for each in shots}
    for story in scenes.running(state):
        if me in scenes.leads(story) and (scene := stories.scenes().get(story.goal)):
            words = scenes.Words(
                state,
                Playing(
                    id=0,
                    key=story.goal,
                    cast=story.cast,
                    episode=state.episode.number,
                    segment=0,
                    story=story.id,
                    title=story.title,
                ),
            )
            nights = max(story.payoff - story.began, 1) + 1
            progress = min((state.episode.number - story.began + 1) / nights, 1)
            goals.append(Goal(words(scene.goal), _when(state, story.payoff), progress))
            chased.add(story.title or "")
    titles = contracts.singles_titles(state)
    held = next((place for place, title in enumerate(titles) if me in title.holders), len(titles))
    above = [title for title in titles[:held] if title.id not in chased]
    if above and not chased & {title.id for title in titles[:1]}:
        earned = [title for title in above if ladder.has_earned(state, me, title)]
        goals.append(_climb(state, me, earned[0] if earned else above[-1], points))
    elif not goals and titles:
        show = state.league.next_big_show(state.episode.upcoming)
        goals.append(Goal(f"Keep the {_called(titles[0])}", _when(state, show.episode) if show else "Next season", 1))
    return tuple(goals)


def _called(title: Title) -> str:
    return title.name.removeprefix("The ")


def _climb(state: State, me: str, title: Title, points: dict[str, int]) -> Goal:
    if ladder.has_earned(state, me, title):
        return Goal(f"You have earned a shot at the {_called(title)}", "Demand it in a promo", 1)
    cut, order = ladder.cut(state, title), list(points)
    text = f"Reach {'No. 1' if cut == 1 else f'the top {cut}'} for a shot at the {_called(title)}"
    if order.index(me) < cut:
        return Goal(
            f"Hold your rank for another shot at the {_called(title)}",
            _when(state, ladder.next_shot(state, me, title)),
            1,
        )
    holder, signed = order[cut - 1], list(state.wrestlers)
    needed = points[holder] + (signed.index(me) > signed.index(holder))
    short = needed - points[me]
    return Goal(text, f"{short} point{'s' * (short != 1)} to go", max(points[me], 0) / max(needed, 1))
