"""What an amended result would change, found by telling the history both ways."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

import msgspec
from msgspec import Struct

from kayfabe.engine.history.league import with_amendment
from kayfabe.engine.model.bracket import Bracket, round_name
from kayfabe.season import recaps, records
from kayfabe.season.history import Bout, History, Outcome
from kayfabe.season.lineage import Reign, Titles
from kayfabe.text.lists import listed


class Effect(Struct):
    """One thing that depends on the result. An `advance` or a `recap` is one that will not follow it."""

    kind: Literal["match", "reign", "belt", "advance", "forfeit", "recap", "bracket"]
    text: str
    episode: int | None = None
    match: int | None = None


class Preview(Struct):
    """The belt comes first, then the oldest effect. Send `digest` back as `seen`, to amend only if this holds."""

    summary: str
    effects: list[Effect]
    digest: str


class Amendment:
    """A result that is not on the record yet."""

    def __init__(self, history: History, bout: Bout, result: Outcome) -> None:
        self.bout, self.result = bout, result
        amended = {**history.amended, bout.id: result}
        if bout.played and result[:2] == bout.played[:2]:
            del amended[bout.id]
        self._old = history
        self._new = replace(history, amended=amended, title_events=history.events_to_amend(bout.title))
        self._was, self._now = Titles(self._old), Titles(self._new)
        self._title = history.show.titles.get(bout.title or "")
        self._belt = history.title_name(bout.title)

    @property
    def holders(self) -> tuple[str, ...]:
        """Who would hold the match's title today."""
        if self._title is None or (reign := self._now.lineages[self._title.id].current) is None:
            return ()
        can_take_it = not self._title.retired and all(self._old.show.wrestlers[who].active for who in reign.holders)
        return reign.holders if can_take_it or set(reign.holders) == set(self._title.holders) else ()

    @property
    def moves_belt(self) -> bool:
        return self._title is not None and set(self.holders) != set(self._title.holders)

    @property
    def owed(self) -> dict[str, tuple[str, ...]]:
        """Who would come to owe each forfeit. Like any to-do, one lapses once its Episode is in the past."""
        history, bout, winners = self._old, self.bout, self.result.winners
        if not winners or not self._changes_winners or bout.episode < len(history.nights):
            return {}
        owed = {}
        for key in bout.stakes:
            paid = {who for each in history.forfeits if (each.match, each.key) == (bout.id, key) for who in each.group}
            if self._has_forfeit(key) and (losers := [who for who in bout.wrestlers if who not in (*winners, *paid)]):
                owed[key] = tuple(losers)
        return owed

    def preview(self) -> Preview:
        summary = records.match_result(self._new, self._now, self.bout).summary
        effects = [*self._matches(), *self._reigns(), *self._holders(), *self._advances(), *self._forfeits()]
        effects += self._contracts()
        effects = sorted(
            [*effects, *self._brackets(), *self._recaps()], key=lambda each: (each.kind != "belt", each.episode or 0)
        )
        return Preview(summary, effects, hashlib.sha256(msgspec.json.encode([summary, effects])).hexdigest()[:16])

    @property
    def _changes_winners(self) -> bool:
        recorded = self._old.outcome(self.bout)
        return recorded is None or recorded.winners != self.result.winners

    def _has_forfeit(self, key: str) -> bool:
        stakes = self._old.book.stakes.get(key)
        return bool(stakes and stakes.needs_settling)

    def _names(self, ids: tuple[str, ...]) -> str:
        return listed(map(self._old.name, ids))

    def _matches(self) -> Iterator[Effect]:
        for bout in self._old.results.values():
            was, now = self._was.at_stake.get(bout.id), self._now.at_stake.get(bout.id)
            if was == now:
                continue
            if now is None:
                change = f"keeps its result, but is no longer for the {self._belt}, since the champion was not in it"
            elif now.what == "won":
                change = f"gives the {self._belt} to {self._names(now.after)}"
                change += f", from {self._names(now.before)}" if now.before else ", which was vacant"
            elif now.what == "kept":
                change = f"becomes a defence of the {self._belt} by {self._names(now.before)}"
            else:
                change = f"leaves the {self._belt} vacant"
            subject = "This match" if bout is self.bout else self._old.billing(bout)
            yield Effect("match", f"{subject} {change}.", bout.episode, bout.id)

    def _reigns(self) -> Iterator[Effect]:
        if self._title is None:
            return
        was, now = (
            {(each.key, each.holders): each for each in titles.lineages[self._title.id].reigns}
            for titles in (self._was, self._now)
        )
        for key, reign in (was | now).items():
            if change := _reign_change(was.get(key), now.get(key)):
                yield Effect("reign", f"The reign of {reign.names} {change}.", reign.first_episode or None)

    def _holders(self) -> Iterator[Effect]:
        if self._title and self.moves_belt:
            old, new = self._names(self._title.holders), self._names(self.holders)
            change = f"goes {f'from {old} ' if old else ''}to {new}" if new else f"leaves {old} and is vacant"
            yield Effect("belt", f"The {self._belt} {change}.")

    def _advances(self) -> Iterator[Effect]:
        """An effect for each title Advance that the amendment would make undeserved, or leave ungiven."""
        for bout in self._old.results.values():
            was, now = _crowned(self._was, bout), _crowned(self._now, bout)
            for who in dict.fromkeys((*was, *now)):
                earned, wrestler = who in bout.crowned, self._old.show.wrestlers.get(who)
                if wrestler and not wrestler.npw and (who in was) == earned != (who in now):
                    change = "keeps the Advance" if earned else "is given no Advance"
                    text = f"{wrestler.name} {change} for winning the title. You can correct that on the sheet."
                    yield Effect("advance", text, bout.episode, bout.id)

    def _forfeits(self) -> Iterator[Effect]:
        history, bout, owed = self._old, self.bout, self.owed
        for beat in history.forfeits:
            if history.stands(beat) and not self._new.stands(beat):
                text = f"The recap drops the forfeit that was paid by {self._names(beat.group)}."
                if (stakes := history.book.stakes.get(beat.key)) and stakes.forfeit:
                    text += " The mask or hair is given back."
                if gone := tuple(who for who in beat.group if not history.show.wrestlers[who].active):
                    text += f" To bring back {self._names(gone)}, go to the desk."
                yield Effect("forfeit", text, bout.episode, bout.id)
        for key in filter(self._has_forfeit, bout.stakes if self._changes_winners else ()):
            change = f"the to-do is now for {self._names(owed[key])}" if key in owed else "nobody will owe the forfeit"
            yield Effect("forfeit", f"{history.book.stakes[key].name}: {change}.", bout.episode, bout.id)

    def _brackets(self) -> Iterator[Effect]:
        for tournament in self._old.show.league.tournaments.values():
            was = Bracket(tournament)
            now = Bracket(with_amendment(tournament, self.bout.id, self.result.winners, self.result.moves_title))
            for tie in now.in_order():
                before = was.ties[tie.number]
                if (before.settled, before.winner) == (tie.settled, tie.winner):
                    continue
                if side := now.through(tie.number):
                    change = f"goes to {self._names(side)}"
                else:
                    change = "has to be settled again" + (
                        ", so its result no longer counts" * (before.seeds != tie.seeds)
                    )
                text = f"{tournament.name}: the {round_name(tie.number).lower()} {change}."
                yield Effect("bracket", text, before.episode or None, before.match or None)
            if was.champion and was.champion != now.champion:
                yield from self._prize(was)

    def _prize(self, was: Bracket) -> Iterator[Effect]:
        """What a tournament's winner has had from it, once they are no longer its winner."""
        tournament, winner = was.tournament, self._names(was.champion)
        title = self._old.show.titles.get(tournament.title or "")
        if title is None or self.bout.title == title.id:
            return
        belt = self._old.title_name(title.id)
        if tournament.prize == "shot":
            change = "loses the shot" if was.shot_owed else "has already had the shot"
            stands = "" if was.shot_owed else ", and that match stands"
            yield Effect("belt", f"{winner} {change} at the {belt} that {tournament.name} gave{stands}.")
        elif set(title.holders) == set(was.champion):
            text = f"The {belt} stays with {winner}, although {tournament.name} gave it."
            yield Effect("belt", f"{text} Vacate it at the desk, and it goes to whoever wins the tournament.")
        elif any(set(each.holders) == set(was.champion) for each in self._now.lineages[title.id].reigns):
            yield Effect("reign", f"The reign of {winner} with the {belt} stays, although {tournament.name} gave it.")

    def _contracts(self) -> Iterator[Effect]:
        bout, winners = self.bout, self.result.winners
        if self._old.book.awards_contract(bout.stakes) and self._changes_winners:
            won = (beat for beat in self._old.night(bout.episode).beats() if beat.match == bout.id)
            if casher := next(filter(None, (self._old.cashed_by.get(beat.contract) for beat in won)), None):
                text = f"{self._old.name(casher)} has already cashed in the contract, and that stands."
            else:
                text = f"The contract, unless it was torn up, goes to {self._names(winners[:1]) or 'nobody'}."
            yield Effect("forfeit", text, bout.episode, bout.id)

    def _recaps(self) -> Iterator[Effect]:
        for night in self._old.nights[self.bout.episode - 1 :]:
            if not self._old.transcript.recap(night.number):
                continue
            if recaps.written(self._old, self._was, night) != recaps.written(self._new, self._now, night):
                text = "Its recap was edited by hand, and will not follow. Edit it, or go back to the written one."
                yield Effect("recap", text, night.number)


def _crowned(titles: Titles, bout: Bout) -> tuple[str, ...]:
    stake = titles.at_stake.get(bout.id)
    return stake.after if stake and stake.what == "won" else ()


def _reign_change(was: Reign | None, now: Reign | None) -> str:
    if now is None:
        return "leaves the lineage" + (", with your corrections to it" if was and was.amended else "")
    end = f"{now.ended}, when the title is vacated" if now.vacated else now.ended
    if was is None:
        return f"joins the lineage{f', and lasts until {end}' if end else ''}"
    return f"lasts until {end}" if end and (was.ended, was.vacated) != (now.ended, now.vacated) else ""
