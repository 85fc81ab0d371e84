"""Finding which quotation in a hand-edited recap is which typed line. Two people may have typed the same words."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

_UNMISTAKABLE = 12
"""A line this long is taken to be the same line each time that its Episode's recap quotes it."""


class Typed(NamedTuple):
    """`who` is None for Creative. Only a line typed `with_move` is ever quoted inside a paragraph."""

    id: int
    who: str | None
    text: str
    with_move: bool


class _Quotation(NamedTuple):
    start: int
    end: int
    block: bool
    speakers: frozenset[str | None]
    """Whom a block is credited to, if it names anyone known. Otherwise, everyone named in the paragraph so far."""


class Edit(NamedTuple):
    """A recap as it was saved, with what had been typed in its Episode by then, and each name that anyone had had."""

    markdown: str
    lines: tuple[Typed, ...]
    names: frozenset[tuple[str, str]]
    already_struck: frozenset[int]

    def without(self, struck: Container[int]) -> str:
        """The recap without its quotations of these lines. Words outside a quotation are never touched."""
        cuts: list[_Quotation] = []
        for core in {_core(line.text) for line in self.lines if line.id in struck} - {""}:
            alike = [line for line in self.lines if _core(line.text) == core]
            # An editor shows no struck line, so one struck before the edit gets only a quotation that is left over.
            unstruck = [line for line in alike if line.id not in self.already_struck]
            found = self._quotations(core)
            owners = _pair(found, unstruck)
            owners |= _pair([each for each in found if each not in owners], [x for x in alike if x not in unstruck])
            cuts += (each for each, line in owners.items() if line.id in struck)
            if len(core) >= _UNMISTAKABLE and all(line.id in struck for line in alike):
                cuts += (each for each in found if any(_could_be(each, line) for line in alike))
        return _cut(self.markdown, cuts) if cuts else self.markdown

    def _quotations(self, core: str) -> list[_Quotation]:
        """Every quotation of these words in the recap, however it was escaped or wrapped."""
        words = r"[\s>]+".join("".join(rf"\\?{re.escape(letter)}" for letter in word) for word in core.split())
        words = rf'[“"]?{words}(?:\\?[.!?,”"])*'
        pattern = (
            rf'(?P<block>^> *(?:[“"]{words}[”"](?: — (?P<credit>.*))?|(?P<bare>{words})) *(?:\n+|\Z))'
            rf'| ?[“"]{words}[”"]'
        )
        found = []
        for match in re.finditer(pattern, self.markdown, flags=re.IGNORECASE | re.MULTILINE):
            speakers: Iterable[str | None]
            if match["block"]:
                credit = (match["credit"] or "").replace("\\", "").strip().removesuffix(", on commentary")
                speakers = [None] if match["bare"] else (who for who, name in self.names if name == credit)
            else:
                paragraph = self.markdown[: match.start()].rpartition("\n\n")[2].replace("\\", "")
                speakers = (who for who, name in self.names if any(word in paragraph for word in name.split()[-1:]))
            found.append(_Quotation(match.start(), match.end(), bool(match["block"]), frozenset(speakers)))
        return found


def _core(text: str) -> str:
    text = text.strip('“”" ') or text
    return " ".join((text.rstrip(".!?, ") or text).lower().split())


def _could_be(quotation: _Quotation, line: Typed) -> bool:
    return not (quotation.block and quotation.speakers) or line.who in quotation.speakers


def _likeness(quotation: _Quotation, line: Typed) -> int:
    named = line.who in quotation.speakers
    return 2 * (named and not line.with_move) + 4 * named if quotation.block else 2 * line.with_move + named


def _pair(quotations: Sequence[_Quotation], lines: Sequence[Typed]) -> dict[_Quotation, Typed]:
    """One line for each quotation: the likeliest pairs first, and equals in the order that they were typed."""
    pairs = [(each, line) for each in quotations for line in lines if _could_be(each, line)]
    owners: dict[_Quotation, Typed] = {}
    placed: set[int] = set()
    for each, line in sorted(pairs, key=lambda pair: -_likeness(*pair)):
        if each not in owners and line.id not in placed:
            owners[each] = line
            placed.add(line.id)
    return owners


def _cut(markdown: str, cuts: Iterable[_Quotation]) -> str:
    kept, at = [], 0
    for each in sorted(cuts, key=lambda each: each.start):
        kept.append(markdown[at : each.start])
        at = max(at, each.end)
    return "".join([*kept, markdown[at:]]).strip()
