"""Wins, losses and draws, and each wrestler's career. A no contest is a draw."""

from collections import defaultdict
from typing import Literal

from msgspec import Struct, field

from kayfabe.season import angles
from kayfabe.season.history import Bout, History, Missing, Outcome
from kayfabe.season.lineage import Reign, Titles
from kayfabe.text.lists import listed

Verdict = Literal["win", "loss", "draw"]


class Tally(Struct):
    """A wrestler's record, or in a head-to-head their record against this one. `streak` is negative for losses."""

    id: str
    name: str
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws

    def add(self, verdict: Verdict) -> None:
        self.wins += verdict == "win"
        self.losses += verdict == "loss"
        self.draws += verdict == "draw"
        self.streak = {"win": max(self.streak, 0) + 1, "loss": min(self.streak, 0) - 1, "draw": 0}[verdict]


class MatchResult(Struct):
    """A finished match, as the record has it. With no `winners` it was a no contest."""

    id: int
    episode: int
    billing: str
    sides: tuple[tuple[str, ...], ...]
    terms: tuple[str, ...]
    winners: tuple[str, ...]
    method: str
    summary: str
    title: str | None
    title_changed: bool
    amended: bool


class CareerMatch(Struct):
    verdict: Verdict
    match: MatchResult


class Milestone(Struct):
    episode: int
    text: str


class Honour(Struct):
    title: str
    name: str
    reign: Reign


class Career(Struct):
    """Matches and milestones are newest first."""

    record: Tally
    head_to_head: list[Tally]
    honours: list[Honour]
    matches: list[CareerMatch]
    milestones: list[Milestone] = field(default_factory=list)


def verdict(result: Outcome, who: str) -> Verdict:
    return "draw" if not result.winners else "win" if who in result.winners else "loss"


def standings(history: History, *, season: int | None = None, until: int | None = None) -> list[Tally]:
    """Everyone who has wrestled, best record first."""
    tallies: dict[str, Tally] = {}
    for bout, result in _finished(history, season):
        for who in bout.wrestlers if until is None or bout.episode <= until else ():
            if who not in tallies:
                tallies[who] = Tally(who, history.name(who))
            tallies[who].add(verdict(result, who))
    return sorted(tallies.values(), key=lambda each: (each.losses - each.wins, -each.wins, each.name.casefold()))


def head_to_head(history: History, *, season: int | None = None) -> dict[str, dict[str, Tally]]:
    """Each wrestler's record against each opponent. Two who both lost to a third settled nothing between them."""
    found: dict[str, dict[str, Tally]] = defaultdict(dict)
    for bout, result in _finished(history, season):
        for side in bout.sides:
            for who in side:
                mine = verdict(result, who)
                for other in (
                    result.winners if mine == "loss" else (each for each in bout.wrestlers if each not in side)
                ):
                    if other not in found[who]:
                        found[who][other] = Tally(other, history.name(other))
                    found[who][other].add(mine)
    return dict(found)


def match_result(history: History, titles: Titles, bout: Bout) -> MatchResult:
    result, stake = history.outcome(bout), titles.at_stake.get(bout.id)
    assert result is not None
    summary = f"{history.billing(bout)} ended in a no contest"
    if result.winners:
        losers = [history.side_name(bout, side) for side in bout.sides if side != result.winners]
        beaten = f"{len(losers)} others" if len(losers) > 3 else listed(losers)
        summary = f"{history.side_name(bout, result.winners)} beat {beaten} {result.phrase}"
    return MatchResult(
        id=bout.id,
        episode=bout.episode,
        billing=history.billing(bout),
        sides=bout.sides,
        terms=bout.terms,
        winners=result.winners,
        method=result.method,
        summary=summary,
        title=None if bout.id in titles.void else bout.title,
        title_changed=stake is not None and stake.what == "won",
        amended=bout.id in history.amended,
    )


def career(history: History, titles: Titles, who: str) -> Career:
    if who not in history.show.wrestlers:
        raise Missing("There is no such wrestler.")
    record, matches = Tally(who, history.name(who)), []
    for bout, result in _finished(history, None):
        if who in bout.wrestlers:
            record.add(verdict(result, who))
            matches.append(CareerMatch(verdict(result, who), match_result(history, titles, bout)))
    rivals = sorted(head_to_head(history).get(who, {}).values(), key=lambda each: (-each.matches, each.name))
    lineages = titles.lineages.values()
    honours = [Honour(each.id, each.name, reign) for each in lineages for reign in each.reigns if who in reign.holders]
    return Career(record, rivals, honours, matches[::-1], _milestones(history, honours, who)[::-1])


def _finished(history: History, season: int | None) -> list[tuple[Bout, Outcome]]:
    return [
        (bout, result)
        for bout in history.results.values()
        if (result := history.outcome(bout)) and season in (None, history.nights[bout.episode - 1].season)
    ]


def _milestones(history: History, honours: list[Honour], who: str) -> list[Milestone]:
    found: list[Milestone] = []
    for night in history.nights:
        if not found and any(who in segment.who for segment in night.segments):
            found.append(Milestone(night.number, "First appearance"))
        for beat in (*night.beats(), *night.afterwards):
            if beat.kind in angles.KINDS:
                text = angles.milestone(history, beat, who)
            elif beat.who != who and who not in beat.group and (beat.kind, beat.other) != ("feud_end", who):
                continue
            elif beat.kind == "turn" and beat.other:
                text = f"Turned {beat.key} on {history.name(beat.other)}"
            elif beat.tier == "mythic":
                text = f"A Mythic Moment: {beat.manoeuvre or beat.name}"
            elif beat.kind == "feud_end":
                text = f"Ended the feud with {history.name(beat.other if beat.who == who else beat.who)}"
            elif beat.kind == "departure":
                text = {"fired": "Fired", "retired": "Retired"}.get(beat.key, "Left the promotion")
            else:
                text = _MILESTONES.get(beat.kind, "").format(key=beat.key, name=beat.name)
            if text and (not found or found[-1] != Milestone(night.number, text)):
                found.append(Milestone(night.number, text))
    for honour in honours:
        name = history.title_name(honour.title)
        if honour.reign.first_episode:
            found.append(Milestone(honour.reign.first_episode, f"Won the {name}"))
        if honour.reign.last_episode:
            found.append(
                Milestone(honour.reign.last_episode, f"{'Gave up' if honour.reign.vacated else 'Lost'} the {name}")
            )
    return sorted(found, key=lambda each: each.episode)


_MILESTONES = {
    "return": "Came back",
    "turn": "Turned {key}",
    "injury": "Injured",
    "team": "Formed {name}",
    "repackaged": "Took a new Gimmick",
    "top_spot": "Took the Top Spot",
    "want": "Met a Want",
}
