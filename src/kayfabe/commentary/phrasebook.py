"""The phrase lists, and filling a phrase in.

Slots: `{a}` is whoever the line is about and `{b}` the other; `{he}`, `{him}`, `{his}` and `{himself}` follow the
pronouns of `a`, and `{b_him}` and `{b_his}` those of `b`; `<is|are>` agrees with `{he}`. `{m}` is the manoeuvre (`{M}`
shouts it) and `{f}` the finisher. The rest are `{team}`, `{how}`, `{title}`, `{gimmick}`, `{stipulation}`
and `{promotion}`.
"""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from kayfabe.engine.model.roster import Wrestler
from kayfabe.formats.shipped import read_shipped
from kayfabe.text.names import short_name
from kayfabe.text.phrases import capitalised, fill, slots
from kayfabe.text.pronouns import pronouns

Voice = Literal["play_by_play", "hands_off", "colour"]

_VERB = re.compile(r"<(\w+)\|(\w+)>")
_SENTENCE_START = re.compile(r"(^|(?<!\.\.)[.!?] )$")


class Phrase(NamedTuple):
    text: str
    slots: frozenset[str]

    def fits(self, words: Mapping[str, str]) -> bool:
        """Whether the words fill this phrase. A name replaces a pronoun only once: never "Rex shakes Rex's head"."""
        lacking = self.slots.difference(words)
        return not lacking or all(self._stand_in(slot, words) for slot in lacking)

    def _stand_in(self, slot: str, words: Mapping[str, str]) -> str | None:
        who, form = ("b", slot[2:]) if slot.startswith("b_") else ("a", slot)
        if form not in ("he", "him") or who in self.slots or self.text.count(f"{{{slot}}}") > 1:
            return None
        return words.get(who)

    def fill(self, words: Mapping[str, str]) -> str:
        def word(slot: str, before: str) -> str:
            text = words.get(slot) or self._stand_in(slot, words) or ""
            as_typed = slot in ("a", "b", "team") or slot not in words
            if slot in ("a", "b") and slot in slots(before):
                short = short_name(text, [words.get("b" if slot == "a" else "a", "")])
                text, as_typed = short, short == text
            return capitalised(text) if not as_typed and _SENTENCE_START.search(before) else text

        return fill(_VERB.sub(r"\2" if words.get("he") == "they" else r"\1", self.text), word)


@cache
def phrases(voice: Voice) -> dict[str, tuple[Phrase, ...]]:
    blocks: dict[str, str] = read_shipped(files("kayfabe.commentary") / f"{voice}.yaml")
    return {key: tuple(Phrase(line, slots(line)) for line in block.splitlines()) for key, block in blocks.items()}


def people(a: Wrestler | None, b: Wrestler | None) -> dict[str, str]:
    """Names, and pronouns where they are stated."""
    words = {}
    for slot, prefix, wrestler in (("a", "", a), ("b", "b_", b)):
        if wrestler:
            words[slot] = wrestler.name
            if stated := pronouns(wrestler.pronouns):
                words |= {prefix + key: form for key, form in stated._asdict().items()}
    return words
