"""Choosing words that have not been used yet."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, count
from random import Random

from kayfabe.commentary.phrasebook import Phrase, Voice, phrases

_WEEKLY = ("on_air", "opening", "off_air")
"""Lists that are used once a night. Their phrases take turns, so that none comes round again soon."""
_STRIDE = 0.382
"""How far round each other list a night starts from the last. The golden ratio keeps the next few nights apart."""


class Announcers:
    """The two voices, through one Episode. The same requests in the same order always get the same lines."""

    def __init__(self, promotion: str, episode: int = 0) -> None:
        self.rng = Random(f"{promotion} {episode}")
        self._week = episode + Random(promotion).randrange(100)
        self._tonight: Counter[str] = Counter()
        self._this_segment: Counter[str] = Counter()
        self._spoken: set[str] = set()

    def new_segment(self) -> None:
        self._this_segment.clear()
        self._spoken.clear()

    def is_new(self, line: str) -> bool:
        """True the first time that a segment hears this line."""
        new = line not in self._spoken
        self._spoken.add(line)
        return new

    def call(self, keys: Sequence[str], words: Mapping[str, str], voice: Voice = "play_by_play") -> str | None:
        """A line of play-by-play from these lists, unlike any other in the segment."""
        if not (ranked := self._ranked(voice, keys, words)):
            return None
        for lead in chain([""], (f"{each.text} " for each in phrases("play_by_play")["again"])):
            for phrase in ranked:
                if self.is_new(line := lead + phrase.fill(words)):
                    return self._use(phrase, line)
        # Every phrase has been used, so a time check makes an old one new.
        timed = (f"{minutes} minutes gone! {ranked[0].fill(words)}" for minutes in count(len(self._spoken) // 3))
        return self._use(ranked[0], next(filter(self.is_new, timed)))

    def remark(self, keys: Sequence[str], words: Mapping[str, str]) -> str | None:
        """A line of colour. A joke is told once a night, so there may be none."""
        for phrase in self._ranked("colour", keys, words):
            if not self._tonight[phrase.text] and self.is_new(line := phrase.fill(words)):
                return self._use(phrase, line)
        return None

    def _ranked(self, voice: Voice, keys: Sequence[str], words: Mapping[str, str]) -> list[Phrase]:
        """The phrases that fit, the least used first. Among equals, the earlier lists are likelier."""
        lists, here, tonight = phrases(voice), self._this_segment, self._tonight
        if keys and keys[0] in _WEEKLY:
            rota = lists[keys[0]]
            return [rota[self._week % len(rota)]]
        wear = {
            phrase: (here[phrase.text], tonight[phrase.text], self._turn(key, at, voice) * (1 + 2 * place))
            for place, key in enumerate(keys)
            for at, phrase in enumerate(lists.get(key, ()))
            if phrase.fits(words)
        }
        return sorted(wear, key=wear.__getitem__)

    def _turn(self, key: str, at: int, voice: Voice) -> float:
        """From 0 to 1: how far a phrase is from where tonight starts in its list."""
        return (at / len(phrases(voice)[key]) - self._week * _STRIDE) % 1

    def _use(self, phrase: Phrase, line: str) -> str:
        self._tonight[phrase.text] += 1
        self._this_segment[phrase.text] += 1
        return line
