"""Creative's answer to a promo that asked for something. It goes by the roll, the rankings and who remembers what."""

from kayfabe.bots.stories import casting
from kayfabe.engine.actions.career.choosing import BAD_BLOOD, PROMO
from kayfabe.engine.actions.career.telling import Cueing
from kayfabe.engine.career import scenes
from kayfabe.engine.model.career import Intent, Story
from kayfabe.engine.model.state import State
from kayfabe.engine.show import angles, ladder
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, RIVAL
from kayfabe.text.phrases import slots

_MISS, _HIT, _FULL = range(3)
_STEP_UP = 3
"""How many places above them a contender's opponent is, at best."""


def answer(state: State, intent: Intent) -> Cueing:
    who, roll, title = intent.who, state.roll, state.titles.get(intent.about) if intent.kind == "shot" else None
    tier = roll.tier if roll and (roll.who, roll.move) == (who, PROMO) else "partial"
    strength = {"botch": _MISS, "partial": _HIT}.get(tier, _FULL)
    other = next(iter(title.holders), who) if title else intent.about
    feud = _feud(state, who, other)
    if title:
        pool, other = _shot(state, intent, other, strength, feud)
    else:
        pool = {"challenge": _challenge, "partner": _partner, "peace": _peace}[intent.kind](
            state, who, other, strength, feud
        )
    heard = state.office.heard
    key = min(stories.of_pool(pool), key=lambda key: heard.index(key) if key in heard else -1)
    cast = {HERO: other, "other": who} if pool.endswith("_asked") else {HERO: who, "other": other}
    return Cueing(key, cast, feud.id if feud else 0, title=title.id if title else None, answers=who)


def _feud(state: State, who: str, other: str) -> Story | None:
    """The story in which they are known to be headed for a match."""
    for story in scenes.running(state):
        goal = stories.scenes().get(story.goal)
        known = goal and slots(goal.goal) & {RIVAL, "stable"} and not goal.team
        if known and {who, other} == {story.cast[HERO], story.cast[RIVAL]} and who in scenes.leads(story):
            return story
    return None


def _is_stale(state: State, who: str, other: str) -> bool:
    together = any({who, other} <= set(story.cast.values()) for story in scenes.running(state))
    return ladder.meetings(state, who)[other] >= casting.MOST_MEETINGS - 2 - together


def _challenge(state: State, who: str, other: str, strength: int, feud: Story | None) -> str:
    if strength == _MISS:
        return "challenge_ignored"
    if feud:
        return "challenge_booked"
    if _is_stale(state, who, other):
        return "challenge_stale"
    if state.wrestlers[other].player or any(each.who == other for each in state.career.hall):
        return "challenge_made"
    step_up = 0 < ladder.rank(state, other) < ladder.rank(state, who)
    return "challenge_raised" if strength == _FULL and step_up else "challenge_taken"


def _shot(state: State, intent: Intent, champion: str, strength: int, feud: Story | None) -> tuple[str, str]:
    who, title = intent.who, state.titles[intent.about]
    if strength == _MISS:
        return "shot_ignored", champion
    if feud and feud.title == title.id:
        return "shot_booked", champion
    if ladder.has_earned(state, who, title):
        theirs = (story for story in scenes.running(state) if champion in story.cast.values())
        taken = any(state.wrestlers[story.cast[HERO]].player or story.payoff <= intent.episode + 1 for story in theirs)
        taken |= any(deal.terms == title.id and deal.episode >= intent.episode for deal in state.career.deals)
        worn = ladder.meetings(state, who)[champion] >= casting.MOST_MEETINGS - 1
        return "shot_wait" if taken or worn or champion == who else "shot_granted", champion
    order, place = list(ladder.standings(state)), ladder.rank(state, who)
    free = set(casting.supporting(state)) - casting.in_stories(state) - {each.who for each in state.career.hall}
    free -= {
        other
        for plan in state.office.card
        if plan.episode == intent.episode and who in plan.cast
        for other in plan.cast
    }
    free -= {mate for team in angles.teams_of(state, who) for mate in team.members}
    above = [each for each in order[: max(place - 1, 0)] if each in free and not _is_stale(state, who, each)]
    return ("shot_climb", above[-_STEP_UP:][0]) if above else ("shot_wait", champion)


def _partner(state: State, who: str, other: str, strength: int, feud: Story | None) -> str:
    if state.wrestlers[other].player:
        return "partner_asked"
    feeling = casting.feeling(state, other, who) or -(state.wrestlers[who].heat.get(other, 0) >= BAD_BLOOD)
    against = any({who, other} <= set(story.cast.values()) for story in scenes.running(state))
    willing = strength + feeling >= _HIT and not against and not angles.teams_of(state, other)
    return "partner_found" if willing else "partner_refused"


def _peace(state: State, who: str, other: str, strength: int, feud: Story | None) -> str:
    if state.wrestlers[other].player:
        return "peace_asked"
    if strength == _MISS:
        return "peace_refused"
    if not feud:
        return "peace_made"
    in_time = state.episode.number < feud.payoff and not feud.title
    return "peace_ends_it" if strength == _FULL and in_time else "peace_too_late"
