"""Who plays each part of a story or a scene, and whether its moment has come."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from kayfabe.engine.career import scenes
from kayfabe.engine.model.career import Parts, Story
from kayfabe.engine.model.office import Plan
from kayfabe.engine.model.roster import Team, Title, Wrestler
from kayfabe.engine.model.state import State
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.engine.show import angles, ladder
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, Casting

MOST_MEETINGS = 4
"""The Episodes of a season in which a person faces any one opponent."""
NEWCOMER = "?newcomer"
"""Stands for someone who has yet to be signed."""


def people(state: State) -> list[Wrestler]:
    """The wrestlers of those who are here tonight, whether or not a bot is minding them."""
    return [each for each in state.player_wrestlers() if each.player and each.present]


def fit(state: State, who: str) -> bool:
    wrestler = state.wrestlers[who]
    return wrestler.available and not wrestler.too_hurt


def supporting(state: State) -> list[str]:
    """Those whom Creative may use as it likes."""
    everyone = state.wrestlers.values()
    return [each.id for each in everyone if not each.player and not each.hidden and fit(state, each.id)]


def in_stories(state: State) -> set[str]:
    return {who for story in scenes.running(state) for who in story.cast.values()}


def tag_team(state: State, who: str) -> Team | None:
    return next((team for team in angles.teams_of(state, who) if not team.stable), None)


def feeling(state: State, who: str, toward: str) -> int:
    """1 for a debt, and -1 for a grudge."""
    memory = state.career.memory(who, toward)
    deed = stories.stock().deeds.get(memory.deed) if memory else None
    return 0 if deed is None else 1 if deed.warm else -1


def next_match(state: State, who: str) -> Plan | None:
    tonight = (plan for plan in state.office.card if plan.episode == state.episode.number and not plan.skipped)
    return next((plan for plan in tonight if who in sum(plan.sides, ()) and plan.id not in state.office.aired), None)


def holds(state: State, when: Iterable[str], hero: str, story: Story | None = None) -> bool:
    return all(_is(state, word.removeprefix("not "), hero, story) != word.startswith("not ") for word in when)


def _is(state: State, word: str, hero: str, story: Story | None) -> bool:
    wrestler, mark, held = state.wrestlers[hero], ladder.latest(state, hero), ladder.held_by(state, hero)
    match word:
        case "won" | "lost":
            return bool(mark and mark.winners) and (word == "won") == (hero in (mark.winners if mark else ()))
        case "champion":
            return any(story is None or title.id == story.title for title in held)
        case "tag_champion":
            return any(title.tag for title in held)
        case "teamed":
            return tag_team(state, hero) is not None
        case "hurt":
            return wrestler.injuries > 0
        case "unshorn":
            return not (wrestler.has_lost("mask") or wrestler.has_lost("hair"))
        case "plain":
            plan = next_match(state, hero)
            return plan is not None and len(plan.cast) == 2 and not (plan.stipulations or plan.stakes)
    return story is not None and word in story.flags


class Caster:
    """Casts around one hero. Nobody in `busy` is chosen, but for tonight's `opponent`."""

    def __init__(
        self, state: State, rng: Random, busy: Collection[str], title: Title | None = None, opponent: str | None = None
    ) -> None:
        self._state, self._rng, self._title, self._opponent = state, rng, title, opponent
        # Anyone in the Hall of Fame may have been a person's, and so is given no lines.
        self._famous = {each.who for each in state.career.hall}
        self._free = [who for who in supporting(state) if who not in busy and who not in self._famous]
        self._ranks = {who: place for place, who in enumerate(ladder.standings(state), 1)}

    def cast(self, parts: Mapping[str, Casting], given: Parts) -> Parts | None:
        """None if a part cannot be filled."""
        cast = dict(given)
        for part, kind in parts.items():
            if part not in cast:
                found = [who for who in self._suited(kind, cast) if who not in cast.values()]
                if not found:
                    return None
                cast[part] = found[0]
        return cast

    def _suited(self, kind: Casting, cast: Parts) -> list[str]:
        """The best first."""
        state, hero = self._state, cast.get(HERO, "")
        met = ladder.meetings(state, hero)
        free = [who for who in self._free if met[who] <= MOST_MEETINGS - 2]
        untitled = [who for who in free if not ladder.held_by(state, who)]
        self._rng.shuffle(untitled)
        match kind:
            case "newcomer":
                return [NEWCOMER]
            case "opponent":
                known = self._opponent and self._opponent not in self._famous
                return [who for who in supporting(state) if known and who == self._opponent]
            case "champion":
                return [who for who in (self._title.holders if self._title else ()) if who in free]
            case "contender":
                return sorted((who for who in untitled if not self._just_lost(who)), key=self._ranks.__getitem__)
            case "elder":
                settled = (who for who in untitled if state.wrestlers[who].npw and not angles.teams_of(state, who))
                return sorted(settled, key=lambda who: (state.wrestlers[who].first_episode, not state.is_face(who)))
            case "legend":
                gone = (state.wrestlers[each.who] for each in reversed(state.career.hall))
                return [w.id for w in gone if w.status == "retired" and state.wrestler_of(w.player) != w.id]
            case "stable":
                stables = (team for team in state.teams.values() if team.stable and hero not in team.members)
                return next(([who for who in team.members if who in free] for team in stables), [])
            case "team":
                teams = (team for team in state.teams.values() if not team.stable and set(team.members) <= {*untitled})
                return next((list(team.members) for team in teams), [])
            case "person":
                return []
        return self._around(kind, hero, untitled)

    def _just_lost(self, who: str) -> bool:
        return self._title is not None and ladder.next_shot(self._state, who, self._title) > self._state.episode.number

    def _around(self, kind: Casting, hero: str, free: list[str]) -> list[str]:
        state, met, place = self._state, ladder.meetings(self._state, hero), self._ranks.get(hero, 0)
        face = hero == NEWCOMER or state.is_face(hero)
        mates = {who for team in angles.teams_of(state, hero) for who in team.members}
        loners = [who for who in free if not angles.teams_of(state, who)]
        foes = sorted(
            (who for who in free if who not in mates and feeling(state, who, hero) <= 0),
            key=lambda who: 2 * met[who] + 3 * (state.is_face(who) == face) + feeling(state, who, hero),
        )
        friends = sorted(
            (who for who in free if feeling(state, who, hero) >= 0),
            key=lambda who: state.is_face(who) != face,
        )
        team = tag_team(state, hero)
        return {
            "foe": foes,
            "friend": friends,
            "loner": [who for who in foes if who in loners],
            "partner": [who for who in friends if who in (team.members if team else loners)],
            "above": [who for who in foes if 0 < place - self._ranks[who] <= 6],
            "masked": [who for who in foes if appearance_of(state.wrestlers[who]).mask != "none"],
            "grudge": [who for who in foes if feeling(state, who, hero) < 0],
            "debt": [who for who in friends if feeling(state, who, hero) > 0],
        }[kind]
