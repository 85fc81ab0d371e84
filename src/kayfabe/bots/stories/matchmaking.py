"""One night's card: each story's next chapter, the matches that were promised, and something for everyone else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations
from random import Random

from kayfabe.booking import obligations, storylines
from kayfabe.booking.night import A_FACE, A_HEEL, Night
from kayfabe.bots.stories import casting, closing, prizes
from kayfabe.engine.career import scenes
from kayfabe.engine.model.bracket import round_name
from kayfabe.engine.model.career import Deal, Slot, Story
from kayfabe.engine.model.roster import Title
from kayfabe.engine.model.state import State
from kayfabe.engine.show import angles, contracts, episodes, ladder
from kayfabe.engine.views import creative_view
from kayfabe.rules import stories
from kayfabe.rules.stories.schema import HERO, OPEN_PLACES, RIVAL, Bout, Chapter, ChapterId

FOE, FRIEND = OPEN_PLACES
OPENER, UNDERCARD, FEATURE, MAIN_EVENT = 0, 1, 2, 3
"""Billings."""
USUAL, SHOT, DEFENCE = 0.65, 0.3, 0.7
"""The chance that the first side is booked to win: a person, a challenger and a champion."""
MOST_MATCHES = 2
"""For one person in a night."""
SMALL_TABLE = 2
"""With more people than this, those in no story wrestle one another."""


@dataclass
class Item:
    """A segment that is not yet a plan."""

    slot: Slot
    sides: list[list[str]] = field(default_factory=list)
    label: str = ""
    title: str | None = None
    corner: dict[str, str] = field(default_factory=dict)
    settles: list[int] = field(default_factory=list)
    tie: str = ""
    """A tournament's id and the tie's number, as an offer has them."""


def chapter_due(state: State, story: Story) -> ChapterId | None:
    if not story.told:
        return "cause"
    if state.episode.number >= story.payoff:
        return "payoff"
    return None if "rise" in story.told else "rise"


class Card:
    def __init__(self, state: State, rng: Random) -> None:
        self._state, self._rng, self._tonight = state, rng, state.episode.number
        self._night = Night(creative_view(state), state.book, rng, self._tonight, None)
        self._ranks = {who: place for place, who in enumerate(ladder.standings(state), 1)}
        self._people = [each.id for each in casting.people(state)]
        self._blocks: list[tuple[float, list[Item]]] = []
        self._load = [who for plan in self._night.matches for who in plan.cast]
        self._staked = {plan.title for plan in self._night.matches}
        obligations.blood_feuds(self._night)
        obligations.owed_matches(self._night)
        self._owed = self._night.bouts

    def whole(self) -> list[Item]:
        """In running order."""
        state, told = self._state, set[str]()
        for story in sorted(scenes.running(state), key=lambda story: story.cast[HERO] not in self._people):
            if (chapter := chapter_due(state, story)) and all(map(self._is_ready, story.cast.values())):
                self._tell(story, chapter)
                told.update(scenes.leads(story))
        self._ties()
        self._without_a_story([who for who in self._people if who not in told])
        for who in self._people:
            self._promised(who)
        self._for_the_roster()
        self._blocks += [(OPENER - 2, [Item(slot)]) for slot in closing.slots(state, self._rng)]
        items = [item for _, block in sorted(self._blocks, key=lambda each: each[0]) for item in block]
        if len(self._people) == 1:
            items = _bookended(items, self._people[0])
        last = next((item for item in reversed(items) if item.sides), None)
        if last and sum(bool(item.sides) for item in items) > 1 and not last.label:
            last.label = "Main event"
        return items

    def late(self) -> list[Item]:
        """For anyone who came late or lost an opponent, has called for a match tonight, or is facing the sack."""
        for who in filter(self._can_wrestle, self._people):
            todos = {todo.id for todo in self._state.office.todos if todo.terms in ("match_tonight", "main_event")}
            self._owed = [bout for bout in self._owed if todos & set(bout.settles)]
            wanted = self._owed_to(who) if self._load.count(who) < MOST_MATCHES else None
            if item := wanted or (None if who in self._load else self._match(who, [[who], [FOE]])):
                return [item]
        slots = (plan.slot for plan in self._state.office.card if plan.slot and plan.episode == self._tonight)
        had = {slot.hero for slot in slots if slot.pool == "last_chance"}
        cold = (who for who in self._people if episodes.faces_the_sack(self._state, who))
        return [self._scene("after", who, "last_chance") for who in cold if who not in had][:1]

    def _is_ready(self, who: str) -> bool:
        """A legend is brought back as their first scene starts."""
        return self._state.wrestlers[who].status == "retired" or self._can_wrestle(who)

    def _can_wrestle(self, who: str) -> bool:
        return casting.fit(self._state, who) and who not in self._night.bindings.excused

    def _billing(self, who: str) -> float:
        place = self._ranks.get(who, 0)
        return (FEATURE if place <= ladder.SECOND_CUT else OPENER) + 0.5 - place / 100

    def _scene(self, part: str, hero: str, pool: str = "", other: str | None = None) -> Item:
        before = part == "before"
        return Item(Slot("before" if before else "after", hero, self._rng.random(), pool=pool or part, other=other))

    def _tell(self, story: Story, key: ChapterId) -> None:
        shape, hero = stories.shapes()[story.shape], story.cast[HERO]
        chapter, alone = shape.chapter(key), shape.hero == "person"
        bout = next((each for each in chapter.match if casting.holds(self._state, each.when, hero, story)), None)
        match = self._story_match(story, key, chapter, bout or Bout()) if bout or alone else None
        before = [Item(Slot("before", hero, self._rng.random(), story.id, key))] if chapter.before else []
        after = [Item(Slot("after", hero, self._rng.random(), story.id, key))] if chapter.after else []
        if alone and match and not before:
            before = [self._scene("before", hero, "big_night" if match.title else "")]
        if alone and not after:
            after = [self._scene("after", hero)]
        elif alone and key == "payoff":
            after.append(self._scene("after", hero, "aftermath"))
        if shape.hero != "roster":
            billing = max(map(self._billing, scenes.leads(story)))
        else:
            billing = UNDERCARD + self._rng.random() / 2
        if match and match.title:
            top = [match.title] == [title.id for title in contracts.singles_titles(self._state)[:1]]
            billing = MAIN_EVENT if top else FEATURE + 0.6
        self._blocks.append((billing, [*before, *([match] if match else []), *after]))

    def _story_match(self, story: Story, key: ChapterId, chapter: Chapter, bout: Bout) -> Item | None:
        hero, options = story.cast[HERO], [option for scene in chapter.before for option in scene.options]
        bargained = any(option.finish or option.stipulation for option in options)
        if bout == Bout() and not bargained and (wanted := self._wanted(hero)):
            return wanted
        sides = [[story.cast.get(part, part) for part in side] for side in bout.sides]
        if (item := self._match(hero, sides, bout.win, bout.label)) is None:
            return None
        item.slot = Slot("match", hero, item.slot.luck, story.id, key, win=bout.win)
        item.corner = {story.cast[part]: story.cast.get(whom, item.sides[1][0]) for part, whom in bout.corner.items()}
        if key == "payoff":
            item.title = story.title or self._title_between(hero, story.cast[RIVAL])
            self._staked.add(item.title)
        return self._in_the_bracket(item)

    def _in_the_bracket(self, item: Item) -> Item:
        for tournament, tie in prizes.open_ties(self._state):
            if sorted(map(list, tie.sides)) == sorted(item.sides):
                item.tie = f"{tournament.id}-{tie.number}"
                item.label = f"{tournament.name} {round_name(tie.number).lower()}"
        return item

    def _ties(self) -> None:
        """Those that no story is saving for a chapter of its own. A story's rival is booked to reach the final."""
        theirs = [story for story in scenes.running(self._state) if stories.shapes()[story.shape].bracket]
        for _, tie in prizes.open_ties(self._state):
            cast = [*chain(*tie.sides)]
            if all(map(self._is_free, cast)) and not any(story.cast[HERO] in cast for story in theirs):
                win = 1.0 if any(story.cast[RIVAL] == cast[0] for story in theirs) else 0.5
                if item := self._match(cast[0], [list(side) for side in tie.sides], win):
                    self._blocks.append((FEATURE, [self._in_the_bracket(item)]))

    def _title_between(self, one: str, other: str) -> str | None:
        """A person defends at a payoff against anyone on the roster, and against a person who has earned it."""
        state = self._state
        for holder, challenger in ((one, other), (other, one)):
            for title in contracts.singles_titles(state):
                worthy = challenger not in self._people or ladder.has_earned(state, challenger, title)
                if title.holders == (holder,) and holder in self._people and worthy:
                    return title.id
        return None

    def _without_a_story(self, everyone: list[str]) -> None:
        state, able = self._state, list(filter(self._can_wrestle, everyone))
        for who in everyone:
            if who not in able:
                self._blocks.append((UNDERCARD, [self._scene("before", who, "sidelined")]))
        loose = [who for who in able if not ladder.open_deals(state, who)]
        while len(loose) > 1 and len(self._people) > SMALL_TABLE:
            one, other = max(combinations(loose, 2), key=lambda pair: self._appeal(*pair))
            loose = [who for who in loose if who not in (one, other)]
            able = [who for who in able if who not in (one, other)]
            if match := self._match(one, [[one], [other]], 0.5):
                self._blocks.append((self._billing(one), [self._scene("before", one, "pair", other), match]))
        for who in able:
            new = ladder.latest(state, who) is None and state.wrestlers[who].first_episode >= self._tonight
            if match := self._wanted(who) or self._match(who, [[who], [FOE]]):
                before = self._scene("before", who, "big_night" if match.title else "debut" if new else "")
                billing = MAIN_EVENT if match.title else OPENER if new else self._billing(who)
                self._blocks.append((billing, [before, match, self._scene("after", who)]))

    def _appeal(self, one: str, other: str) -> float:
        met = ladder.meetings(self._state, one)[other]
        return storylines.heat(self._state.wrestlers, one, other) - 3 * met + self._rng.random()

    def _promised(self, who: str) -> None:
        """Whatever did not fit in their own part of the night. A match with no date waits until after a payoff."""
        slots = (each.slot for _, block in self._blocks for each in block)
        if paying_off := any(slot.chapter == "payoff" and slot.hero == who for slot in slots):
            self._owed = [bout for bout in self._owed if who not in bout.cast or not bout.settles]
        while self._can_wrestle(who) and self._load.count(who) < MOST_MATCHES and (item := self._owed_to(who)):
            theirs = max((billing for billing, block in self._blocks if block[0].slot.hero == who), default=OPENER)
            billing = MAIN_EVENT + 1 if item.title else OPENER - 1 if paying_off else max(theirs + 0.1, FEATURE)
            self._blocks.append((billing, [item]))

    def _wanted(self, who: str) -> Item | None:
        """What they would wrestle tonight in place of an ordinary match."""
        if item := self._owed_to(who):
            return item
        belts = next((title for title in ladder.held_by(self._state, who) if title.tag), None)
        if belts and belts.id not in self._staked and all(map(self._is_free, belts.holders)):
            partners = [other for other in belts.holders if other != who]
            return self._match(who, [[who, *partners], [FOE] * len(belts.holders)], DEFENCE, title=belts.id)
        return None

    def _is_free(self, who: str) -> bool:
        return self._can_wrestle(who) and who not in self._load

    def _owed_to(self, who: str) -> Item | None:
        for deal in ladder.open_deals(self._state, who):
            if deal.episode == self._tonight and deal.other and (item := self._keep(deal, deal.other)):
                return item
        for bout in [bout for bout in self._owed if who in bout.cast]:
            self._owed.remove(bout)
            others = [other for other in bout.cast if other != who and other not in (A_FACE, A_HEEL)]
            if bout.settles and not all(self._may_meet(who, other) for other in others):
                continue
            ours, theirs = sorted(bout.sides, key=lambda side: who not in side)
            sides = [[who, *(each for each in ours if each != who)], [FOE if o not in others else o for o in theirs]]
            if item := self._match(who, sides, label=bout.label):
                item.settles = bout.settles
                return item
        return None

    def _may_meet(self, who: str, other: str) -> bool:
        """A story's own meetings are saved for it, and nobody is met all season long."""
        together = any({who, other} <= set(story.cast.values()) for story in scenes.running(self._state))
        stale = ladder.meetings(self._state, who)[other] >= casting.MOST_MEETINGS - 2
        return other not in self._load and not together and not stale

    def _keep(self, deal: Deal, other: str) -> Item | None:
        who, title = deal.who, self._state.titles.get(deal.terms)
        if deal.kind == "shot":
            if not title or len(title.holders) != 1 or who in title.holders or title.id in self._staked:
                return None
            other = title.holders[0]
        booked = (chain(*item.sides) for _, block in self._blocks for item in block)
        if not self._can_wrestle(other) or any({who, other} <= set(cast) for cast in booked):
            return None
        if deal.kind == "tag":
            return self._match(who, [[who, other], [FOE, FOE]])
        if title:
            return self._match(who, [[who], [other]], SHOT, title=title.id)
        return self._match(who, [[who], [other]], 0.55, "Contender's match" if deal.kind == "contender" else "")

    def _for_the_roster(self) -> None:
        """A vacant title is filled, and a short card gets one more match."""
        state = self._state
        free = [who for who in self._ranks if who in self._spare() and who not in casting.in_stories(state)]
        titles = [title for title in state.titles.values() if not title.retired and title.id not in self._staked]
        vacant = [title for title in titles if not title.holders]
        short = sum(bool(item.sides) for _, block in self._blocks for item in block) < 2
        due = [title for title in titles if title.holders and set(title.holders) <= set(free)]
        defended = due[self._tonight % len(due) :][:1] if due and short and self._tonight % 3 == 2 else []
        for title in (vacant or defended) if self._tonight > 1 else ():
            sides = [list(title.holders), *self._challengers(title, free)][0 if title.holders else 1 :][:2]
            if len(sides) == 2 and (item := self._match(sides[0][0], sides, DEFENCE, title=title.id)):
                self._blocks.append((FEATURE, [item]))
                return
        if short and free:
            rested = {who: mark.episode if (mark := ladder.latest(state, who)) else 0 for who in free}
            who = min(free, key=lambda who: rested[who] + 2 * state.wrestlers[who].npw + self._rng.random())
            if item := self._match(who, [[who], [FOE]], 0.55):
                self._blocks.append((UNDERCARD + 0.6, [item]))

    def _challengers(self, title: Title, free: Sequence[str]) -> Iterator[list[str]]:
        able = [who for who in free if not ladder.held_by(self._state, who)]
        if not title.tag:
            yield from ([who] for who in able)
            return
        for team in self._state.teams.values():
            if len(members := [who for who in team.members if who in able][:2]) == 2:
                able = [who for who in able if who not in members]
                yield members

    def _spare(self) -> list[str]:
        bound = self._night.bindings.rivals
        promised = {deal.other for deal in self._state.career.deals if deal.episode == self._tonight}
        return [w for w in casting.supporting(self._state) if self._is_free(w) and w not in (*bound, *promised)]

    def _match(
        self, hero: str, sides: list[list[str]], win: float = USUAL, label: str = "", title: str | None = None
    ) -> Item | None:
        """Fills the open places. None if there is nobody left for one."""
        for side in sides:
            for at, place in enumerate(side):
                if place in OPEN_PLACES:
                    if (found := self._best(hero, sides, side)) is None:
                        return None
                    side[at] = found
        self._load += [who for side in sides for who in side]
        self._staked.add(title)
        return Item(Slot("match", hero, self._rng.random(), win=win), sides, label, title)

    def _best(self, hero: str, sides: list[list[str]], side: list[str]) -> str | None:
        state, cast, friend = self._state, [*chain(*sides)], hero in side
        across = [who for other in sides if other is not side for who in other if who in state.wrestlers]
        met = [ladder.meetings(state, who) for who in across]
        mates = {m for who in side if who in state.wrestlers for t in angles.teams_of(state, who) for m in t.members}
        theirs = {mate for who in across for team in angles.teams_of(state, who) for mate in team.members}
        own = {who for story in scenes.running(state) if hero in story.cast.values() for who in story.cast.values()}
        busy = casting.in_stories(state)

        def cost(who: str) -> float:
            times = max((each[who] for each in met), default=0)
            gap = abs(self._ranks.get(who, 0) - self._ranks.get(hero, 0)) / 3
            aisle = 2 * ((state.is_face(who) == state.is_face(hero)) != friend)
            needed = 4 * (who in busy) + 20 * (who in own) + 4 * len(ladder.held_by(state, who))
            return (
                3 * times * times + gap + aisle + needed - 5 * (who in mates) + 8 * (who in theirs) + self._rng.random()
            )

        return min((who for who in self._spare() if who not in cast), key=cost, default=None)


def _bookended(items: list[Item], who: str) -> list[Item]:
    """Someone who plays alone opens the show, and a scene from later in their night closes it."""
    theirs = [item for item in items if item.slot.hero == who]
    first = [item for item in theirs[:1] if item.slot.part == "before"]
    last = [item for item in theirs if item.slot.pool in ("after", "aftermath")]
    return [*first, *(item for item in items if item not in (*first, *last)), *last]
