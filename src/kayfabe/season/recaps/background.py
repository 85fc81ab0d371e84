"""What a match meant: what was at stake, what had gone before, and what its result ended."""

from collections.abc import Iterator
from itertools import pairwise

from kayfabe.engine.model.bracket import FINAL, Bracket, round_name
from kayfabe.engine.model.league import ShotTaken
from kayfabe.season import angles
from kayfabe.season.history import Beat, Bout, History, Night, Segment
from kayfabe.season.lineage import Reign, Titles
from kayfabe.season.recaps.wording import Side, Subject, Writer, quoted
from kayfabe.text.lists import listed
from kayfabe.text.plurals import ordinal, spelled

MEMORY = 8
"""How many Episodes back a grievance is recalled."""
STREAK = 3
_GRIEVANCES = (
    "betrayal",
    "forfeit",
    "turn",
    "cash_in",
    "tag_turn",
    "walk_out",
    "run_in",
    "work_real_stiff",
    "call_out",
)
"""Gravest first."""


def side_subject(history: History, bout: Bout, side: tuple[str, ...]) -> Subject:
    return side[0] if len(side) == 1 else Side(_team(bout, side) or listed(map(history.name, side)))


def _team(bout: Bout, side: tuple[str, ...]) -> str:
    return next((name for team, name in bout.teams.items() if set(team) == set(side)), "")


def rivals_subject(history: History, bout: Bout, ours: tuple[str, ...]) -> Subject:
    others = [side for side in bout.sides if not set(side) & set(ours)]
    if len(others) == 1:
        return side_subject(history, bout, others[0])
    names = [history.side_name(bout, side) for side in others]
    return Side(listed(names) if len(names) <= 3 else f"{spelled(len(names))} others")


class Background:
    def __init__(self, writer: Writer, titles: Titles, night: Night, segment: Segment, bout: Bout) -> None:
        self._writer, self._history, self._titles = writer, writer.history, titles
        self._night, self._segment, self._bout = night, segment, bout
        self._earlier = [each for each in self._history.results.values() if each.id < bout.id]
        sides = set(map(frozenset, bout.sides))
        self._meetings = [each for each in self._earlier if set(map(frozenset, each.sides)) == sides]

    def before(self) -> list[str]:
        """In the order that it happened: their earlier matches, what has passed between them since, and tonight."""
        said = [self._series() or self._question(), self._grievance(), *self._stakes(), *self._newcomers()]
        return list(filter(None, said))

    def after(self) -> list[str]:
        return list(filter(None, [self._title_result() or self._run_ended()]))

    def _when(self, episode: int) -> str:
        if episode == self._night.number:
            return "earlier in the night"
        if name := self._history.show.league.listing(episode).name:
            return f"at {name}"
        return "on the last show" if episode == self._night.number - 1 else f"in Episode {episode}"

    def _side(self, side: tuple[str, ...]) -> Subject:
        return side_subject(self._history, self._bout, side)

    # What had gone before

    def _series(self) -> str:
        if not self._meetings or len(self._bout.sides) != 2:
            return ""
        say, last = self._writer.say, self._meetings[-1]
        winners = [set(result.winners) for each in self._meetings if (result := self._history.outcome(each))]
        one, other = map(self._side, self._bout.sides)
        when, stake = self._when(last.episode), self._titles.at_stake.get(last.id)
        if stake and stake.what == "won" and stake.before:
            title = self._history.title_name(last.title)
            return say("past.title", a=self._side(stake.after), b=self._side(stake.before), title=title, when=when)
        if not winners[-1]:
            return say("past.no_contest", a=one, b=other, when=when)
        behind, ahead = sorted(self._bout.sides, key=lambda side: winners.count(set(side)))
        won, lost = winners.count(set(ahead)), winners.count(set(behind))
        if won + lost == 1:
            return say("past.once", a=self._side(ahead), b=self._side(behind), when=when)
        if won == lost:
            return say("past.level", a=one, b=other, wins=f"{spelled(won)} win{'s' * (won > 1)}")
        key = "past.lead" if lost else "past.unbeaten"
        times = "twice" if won == 2 else f"{spelled(won)} times"
        return say(key, a=self._side(ahead), b=self._side(behind), won=spelled(won), lost=spelled(lost), times=times)

    def _question(self) -> str:
        """The Heat question that began it, the first time that two wrestlers meet."""
        pair = self._bout.wrestlers
        if len(pair) != 2 or self._meetings:
            return ""
        for who, other in (pair, pair[::-1]):
            asker = self._night.roster.get(who)
            for answer in asker.answers if asker else ():
                line = self._history.lines.get(answer.line)
                if answer.who == other and line and line.episode <= self._night.number:
                    return self._writer.say("past.question", a=who, b=other, question=quoted(line.text), needed=False)
        return ""

    def _grievance(self) -> str:
        """The gravest thing that one side has done to another since they last met, and the latest of its kind."""
        found = [each for each in self._since_they_met() if self._are_opposed(each[2], each[3])]
        if not found or len(self._bout.sides) > 4:
            return ""
        kind, episode, who, other, beat = min(reversed(found), key=lambda each: _GRIEVANCES.index(each[0]))
        key = f"past.forfeit.{beat.key}" if kind == "forfeit" else f"past.{kind}"
        return self._writer.say(key, a=who, b=other, when=self._when(episode))

    def _are_opposed(self, who: str | None, other: str | None) -> bool:
        ours, theirs = self._bout.side_of(who), self._bout.side_of(other)
        return bool(ours and theirs and ours != theirs)

    def _since_they_met(self) -> Iterator[tuple[str, int, str | None, str | None, Beat]]:
        """Deeds as (kind, Episode, by whom, to whom, beat). The segment just before has only now been told."""
        number = self._night.number
        aired = [(night, each) for night in self._history.nights[:number][-MEMORY:] for each in night.segments]
        end = next(at for at, (_, each) in enumerate(aired) if each is self._segment)
        last = self._meetings[-1] if self._meetings else None
        start = next((at for at, (_, each) in enumerate(aired) if last and each.bout is last), 0)
        for night, segment in aired[start : end - 1]:
            for played in segment.beats:
                if (beat := angles.on_record(self._history, played)) and not (segment.bout is last and _in_it(beat)):
                    yield from ((kind, night.number, who, other, beat) for kind, who, other in _deeds(beat))

    # What was at stake

    def _stakes(self) -> Iterator[str]:
        say, bout = self._writer.say, self._bout
        for tournament in self._history.show.league.tournaments.values():
            for tie in Bracket(tournament).ties.values():
                if tie.match == bout.id:
                    key = "stake.final" if tie.number == FINAL else "stake.tie"
                    following = round_name(max(tie.number // 2, FINAL)).lower()
                    yield say(key, name=tournament.name.removeprefix("The "), round=following)
            for shot in (each for each in tournament.events if isinstance(each, ShotTaken) and each.match == bout.id):
                if side := bout.side_of(Bracket(tournament).entrants[shot.seed][0]):
                    yield say("stake.shot", a=self._side(side), name=tournament.name.removeprefix("The "))
        stake, title = self._titles.at_stake.get(bout.id), self._history.show.titles.get(bout.title or "")
        holders = stake.before if stake else title.holders if title and self._night.on_air and not bout.played else ()
        name = self._history.title_name(bout.title)
        if champions := next((side for side in bout.sides if set(side) & set(holders)), ()):
            reign, _ = self._reigns()
            kept = reign.defences - sum(each.match >= bout.id for each in reign.defended) if reign else 0
            key = "stake.defence.again" if kept > 0 else "stake.defence"
            yield say(key, a=self._side(champions), title=name, nth=ordinal(kept + 1))
        elif stake:
            yield say("stake.vacant", title=name)
        yield from (say(f"stake.{key}") for key in bout.stakes)

    def _reigns(self) -> tuple[Reign | None, Reign | None]:
        """The reign that was at stake, and the one that this match began."""
        bout, lineage = self._bout, self._titles.lineages.get(self._bout.title or "")
        if lineage is None or not bout.played:
            return lineage.current if lineage else None, None
        stake = self._titles.at_stake.get(bout.id)
        for before, reign in pairwise([None, *lineage.reigns]):
            if reign and any(each.match == bout.id for each in reign.defended):
                return reign, None
            if reign and reign.key == f"match-{bout.id}":
                return before if before and stake and set(before.holders) == set(stake.before) else None, reign
        return None, None

    def _newcomers(self) -> Iterator[str]:
        writer, debuts = self._writer, self._segment.debuts
        for team, name in self._bout.teams.items():
            if not any(name in each.teams.values() for each in self._earlier):
                yield writer.say("team.first", name=name, names=writer.names(team))
        if 0 < len(debuts) <= 3:
            yield writer.say("debut", a=debuts[0] if len(debuts) == 1 else Side(writer.names(debuts)))

    # What it ended

    def _title_result(self) -> str:
        stake, result = self._titles.at_stake.get(self._bout.id), self._history.outcome(self._bout)
        if not stake or not result or stake.what == "nothing":
            return ""
        say, champions, title = self._writer.say, self._side(stake.after), self._history.title_name(self._bout.title)
        if stake.what == "kept":
            key = "title.escaped" if result.winners else "title.kept"
            return "" if set(result.winners) & set(stake.before) else say(key, a=champions, title=title)
        old, new = self._reigns()
        if new and new.count > 1:
            return say("title.regained", a=champions, title=title, nth=ordinal(new.count))
        if old and old.first_episode and not old.began_between_shows:
            return say("title.ended", a=self._side(stake.before), when=self._when(old.first_episode))
        return ""

    def _run_ended(self) -> str:
        result = self._history.outcome(self._bout)
        if not result or not result.winners or len(self._bout.wrestlers) != 2:
            return ""
        (winner,) = result.winners
        (loser,) = set(self._bout.wrestlers) - {winner}
        if (run := self._run(loser, won=True)) >= STREAK:
            return self._writer.say("run.wins", a=loser, count=spelled(run))
        if (run := self._run(winner, won=False)) >= STREAK:
            return self._writer.say("run.losses", a=winner, count=spelled(run))
        return ""

    def _run(self, who: str, *, won: bool) -> int:
        results = [self._history.outcome(each) for each in reversed(self._earlier) if who in each.wrestlers]
        broken = (at for at, each in enumerate(results) if not (each and each.winners and (who in each.winners) == won))
        return next(broken, len(results))


def _in_it(beat: Beat) -> bool:
    """Whether it is part of a match, and so is told by that match's result."""
    return beat.kind == "cash_in" or beat.key == "work_real_stiff"


def _deeds(beat: Beat) -> Iterator[tuple[str, str | None, str | None]]:
    if beat.kind == "betrayal":
        yield from (("betrayal", beat.who, other) for other in beat.group)
    elif beat.kind == "forfeit":
        yield "forfeit", beat.other, beat.who
    elif beat.kind in ("turn", "cash_in"):
        yield beat.kind, beat.who, beat.other
    elif beat.kind == "move" and beat.tier not in ("botch", "rolling"):
        if beat.key in _GRIEVANCES:
            yield beat.key, beat.who, beat.other
        yield from (("call_out", beat.who, named or beat.other) for option, named in beat.picks if option == "call_out")
