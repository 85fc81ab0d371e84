"""Who held each title, and for how long. It is worked out from the results on the record, so amendments carry."""

from collections import Counter
from typing import Literal, NamedTuple

from msgspec import Struct, field

from kayfabe.engine.history.facts import ReignSaved
from kayfabe.season.history import Award, Beat, Bout, History
from kayfabe.text.lists import listed


class Defence(Struct):
    match: int
    episode: int
    against: str
    how: str


class Reign(Struct):
    """`key` names it for amending. The Episode numbers are None for a reign from before Kayfabe."""

    key: str
    holders: tuple[str, ...]
    names: str
    began: str = ""
    ended: str = ""
    how: str = ""
    first_episode: int | None = None
    last_episode: int | None = None
    episodes: int | None = None
    defences: int = 0
    defended: list[Defence] = field(default_factory=list)
    note: str = ""
    current: bool = False
    vacated: bool = False
    amended: bool = False
    place: int = 0
    """Its place among those from before Kayfabe."""
    count: int = 1
    """Which of these holders' reigns it is."""
    began_between_shows: bool = False
    ended_between_shows: bool = False
    """After `last_episode` went off the air, as `began_between_shows` is after `first_episode`."""


class Lineage(Struct):
    """Oldest first. `removed` were played, and Creative has taken them off the record."""

    id: str
    name: str
    retired: bool
    reigns: list[Reign] = field(default_factory=list)
    removed: list[Reign] = field(default_factory=list)

    @property
    def current(self) -> Reign | None:
        return self.reigns[-1] if self.reigns and self.reigns[-1].current else None


class AtStake(Struct):
    """What a match did to its title. `before` held it going in, and `after` coming out. All of them wrestled in it."""

    what: Literal["won", "kept", "nothing"]
    before: tuple[str, ...]
    after: tuple[str, ...]


class _DeskWork(NamedTuple):
    """A title's latest award, and the reign that was running when that award's moment began."""

    award: Award
    found: Reign | None


class Titles:
    def __init__(self, history: History) -> None:
        self._history = history
        self.lineages = {key: Lineage(key, title.name, title.retired) for key, title in history.show.titles.items()}
        self.at_stake: dict[int, AtStake] = {}
        self.void: set[int] = set()
        """Matches that were billed for a title and left it alone, since its holder on the record was not in them."""
        self.news: set[Beat | None] = set()
        """The awards and vacancies that the lineages bear out."""
        self._awards: Counter[tuple[str, int]] = Counter()
        self._desk: dict[str, _DeskWork] = {}
        for event in history.title_events:
            if lineage := self.lineages.get(event.title or ""):
                self._award(lineage, event) if isinstance(event, Award) else self._contest(lineage, event)
        for lineage in self.lineages.values():
            self._amend(lineage, [saved for saved in history.reigns if saved.title == lineage.id])

    def champions(self, episode: int) -> list[tuple[Lineage, Reign]]:
        """Those who held a title as that Episode went off the air."""
        return [
            (lineage, reign)
            for lineage in self.lineages.values()
            for reign in lineage.reigns
            if reign.first_episode is not None and reign.first_episode + reign.began_between_shows <= episode
            if reign.last_episode is None or reign.last_episode + reign.ended_between_shows > episode
        ]

    def _award(self, lineage: Lineage, award: Award) -> None:
        """Of several awards in one moment, the last replaces the others."""
        held, moment = lineage.current, award.moment
        holders = held.holders if held else ()
        if set(award.holders) == set(holders) or award.leaver not in (None, *holders):
            return
        self._awards[lineage.id, moment.episode] += 1
        found = held
        if (earlier := self._desk.get(lineage.id)) and earlier.award.moment == moment:
            found = earlier.found
            self.news.discard(earlier.award.news)
            if held and held is not found:
                lineage.reigns.pop()
        self._desk[lineage.id] = _DeskWork(award, found)
        if set(award.holders) == set(found.holders if found else ()):
            if found:
                self._resume(found)
            return
        self.news.add(award.news)
        if found:
            vacated = found.vacated or not award.holders
            self._end(found, moment.episode, vacated=vacated, between_shows=moment.between_shows)
        if award.holders:
            key = f"award-{moment.episode}-{self._awards[lineage.id, moment.episode]}"
            how = "Awarded the title" if moment.episode else "Held it coming in"
            reign = self._begin(lineage, key, award.holders, moment.episode, how)
            if moment.between_shows:
                reign.began, reign.began_between_shows = f"After Episode {moment.episode}", True

    def _contest(self, lineage: Lineage, bout: Bout) -> None:
        """Applies a title match.

        If the champion on the record was not in it, it counts only if the belt changed hands.
        """
        history, held = self._history, lineage.current
        result = history.outcome(bout)
        assert result is not None
        self._desk.pop(lineage.id, None)
        absent = held is not None and not set(held.holders) & set(bout.wrestlers)
        champions = bout.champions if absent else held.holders if held else ()
        before = tuple(who for who in champions if who in bout.wrestlers)
        if result.moves_title and not set(result.winners) & set(before):
            as_played = bout.crowned and set(bout.crowned) <= set(result.winners)
            holders = bout.crowned if as_played else result.winners if bout.tag_title else result.winners[:1]
            if held:
                self._end(held, bout.episode, vacated=absent)
            how = f"Beat {self._against(bout, result.winners)} {result.phrase}"
            if bout.cash_in and bout.cash_in.who in holders:
                how += f", cashing in the {bout.cash_in.name}"
            self._begin(lineage, f"match-{bout.id}", holders, bout.episode, how, bout.teams.get(holders, ""))
            self.at_stake[bout.id] = AtStake("won", before, holders)
        elif absent:
            self.void.add(bout.id)
        elif held:
            won = set(result.winners) & set(before)
            side = result.winners if won else bout.side_of(before[0])  # Partners may have been on opposite sides.
            before = tuple(who for who in before if who in side)
            verb = "Won" if won else "Lost" if result.winners else "Kept it"
            held.defended.append(Defence(bout.id, bout.episode, self._against(bout, before), f"{verb} {result.phrase}"))
            held.defences += 1
            self.at_stake[bout.id] = AtStake("kept", before, before)
        else:
            self.at_stake[bout.id] = AtStake("nothing", (), ())

    def _against(self, bout: Bout, ours: tuple[str, ...]) -> str:
        others = [self._history.side_name(bout, side) for side in bout.sides if not set(side) & set(ours)]
        return f"{len(others)} others" if len(others) > 3 else listed(others)

    def _names(self, holders: tuple[str, ...], team: str = "") -> str:
        teams = self._history.show.teams.values()
        team = team or next((each.name for each in teams if set(each.members) == set(holders)), "")
        names = " & ".join(map(self._history.name, holders))
        return f"{team} ({names})" if team else names

    def _begin(
        self, lineage: Lineage, key: str, holders: tuple[str, ...], episode: int, how: str, team: str = ""
    ) -> Reign:
        began = f"Episode {episode}" if episode else "Day one"
        reign = Reign(key, holders, self._names(holders, team), began, how=how, first_episode=episode, current=True)
        reign.episodes = len(self._history.nights) - episode
        lineage.reigns.append(reign)
        return reign

    def _end(self, reign: Reign, episode: int, *, vacated: bool, between_shows: bool = False) -> None:
        reign.current, reign.vacated, reign.ended_between_shows = False, vacated, between_shows
        reign.ended, reign.last_episode = f"{'after ' * between_shows}Episode {episode}", episode
        reign.episodes = episode - (reign.first_episode or 0)

    def _resume(self, reign: Reign) -> None:
        reign.current, reign.vacated, reign.ended_between_shows = True, False, False
        reign.ended, reign.last_episode = "", None
        reign.episodes = len(self._history.nights) - (reign.first_episode or 0)

    def _amend(self, lineage: Lineage, amendments: list[ReignSaved]) -> None:
        earlier: list[ReignSaved] = []
        for saved in amendments:
            earlier = [each for each in earlier if each.key != saved.key]
            if saved.place and not saved.removed:
                earlier.insert(saved.place - 1, saved)
        latest = {saved.key: saved for saved in amendments}
        entered = [Reign(saved.key, (), "", place=place) for place, saved in enumerate(earlier, 1)]
        every, lineage.reigns = entered + lineage.reigns, []
        counts: Counter[object] = Counter()
        for reign in every:
            if amendment := latest.get(reign.key):
                self._apply(reign, amendment)
            if amendment and amendment.removed and not reign.current:
                lineage.removed.append(reign)
                continue
            counts[who := frozenset(reign.holders) or reign.names.casefold()] += 1
            reign.count = counts[who]
            lineage.reigns.append(reign)

    def _apply(self, reign: Reign, saved: ReignSaved) -> None:
        if (saved.holders or saved.names) and not reign.current:
            if set(saved.holders) != set(reign.holders):
                reign.how, reign.defended = "", []  # The old holders won those matches.
            reign.holders, reign.names = saved.holders, saved.names or self._names(saved.holders)
        reign.began, reign.note = saved.began or reign.began, saved.note
        reign.ended = "" if reign.current else saved.ended or reign.ended
        reign.defences = max(reign.defences + saved.defences, 0)
        reign.amended = not reign.place and saved != ReignSaved(saved.title, saved.key)
