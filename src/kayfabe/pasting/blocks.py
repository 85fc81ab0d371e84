"""Dividing lines into blocks: a move, a section of a Gimmick sheet, or other text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from kayfabe.pasting.lines import Line, Mark, unwrapped
from kayfabe.pasting.passages import NOTHING, Passage, joined, pattern
from kayfabe.pasting.words import COUNT, STAT, TIER, WHEN

Kind = Literal[
    "move", "heading", "facts", "home_towns", "entrances", "questions", "wants", "injury", "advances", "moves", "pick"
]  # fmt: skip

BULLET = "• "
"""Begins each list item in a block's body."""

_SECTIONS: dict[Kind, str] = {
    "home_towns": r"hailing from|home ?towns?",
    "entrances": r"(?:your )?entrances?",
    "questions": r"heat(?: questions)?|questions",
    "wants": r"(?:your )?wants?",
    "injury": r"injury|injuries",
    "advances": r"advances?|advancements?",
    "moves": r"(?:your |gimmick |starting )?moves|you (?:start with|have|get) (?:this|these)(?: moves?)?",
    "pick": rf"(?:and |then )?(?:pick|choose) {COUNT}(?: more)?(?: of these| of the following)?(?: moves?)?",
    "facts": r"(?:starting )?stats|audience|momentum|role|name",
}
_SECTION = pattern(
    "(?:" + "|".join(f"(?P<{kind}>{words})" for kind, words in _SECTIONS.items()) + r")(?: ?\([^()]{1,40}\))?(?:$|:)"
)
_FACT = pattern(
    rf"(?:you )?start (?:with:|and resets? )|(?:your )?audience starts|(?:base|starting) audience\b"
    rf"|{STAT}:? ?[-+]?[0-9](?:$|,? {STAT})"
)
_NAMED = re.compile(r"(?P<name>[^\W_][^:.,;]{0,59}(?:[.,][^:.,;]{1,20})?) ?(?::| —| - (?=When|Once))")
_RUN_IN_HEADING = re.compile(r"(?P<name>[A-Z][A-Z' -]{2,59})\.(?= (?:When|Once|Twice)\b)")
_NOT_A_NAME = pattern(rf"(?:on an?|when|whenever|if) (?:you|10|7|botch|miss)|.*\b(?:pick|choose)s?(?: {COUNT}.*)?$")
OPENING = pattern(rf"(?:{WHEN}|(?:once|twice) (?:per|an?|each)|at the (?:start|end|top)|roll ?\+|spend [0-9])")
_TERMS = pattern(rf" \((?:(?:costs?|spend) {COUNT} momentum|(?:once|twice) (?:per|an?|each) [a-z]+)\)$")
_SMALL_WORDS = {"a", "an", "and", "at", "by", "for", "from", "in", "is", "it", "of", "on", "or", "the", "to", "with"}


@dataclass
class Block:
    """`title` is a move's name or a heading, and may be empty."""

    kind: Kind
    title: Passage
    mark: Mark = ""
    lines: list[Line] = field(default_factory=list)
    resumed: Passage = NOTHING
    """Where a move went on after something else had cut into it."""

    def paragraphs(self) -> Iterator[Line]:
        """Each paragraph or list item as one line."""
        run: list[Line] = []
        for line in self.lines:
            if run and (line.mark or (line.apart and not _runs_on(run, line))):
                yield run[0]._replace(words=unwrapped([each.words for each in run]))
                run = []
            run.append(line)
        if run:
            yield run[0]._replace(words=unwrapped([each.words for each in run]))

    def body(self) -> Passage:
        """The paragraphs, one to a line, with `BULLET` before each list item."""
        return joined((_bulleted(each) for each in self.paragraphs() if each.words), "\n")

    def whole(self) -> Passage:
        return joined([self.title, self.body()])


def read_blocks(lines: list[Line]) -> list[Block]:
    blocks = [Block("heading", Passage())]
    last_move: Block | None = None
    block, before = blocks[0], Line(Passage())
    for line, after in zip(lines, [*lines[1:], Line(Passage())], strict=False):
        if begun := _begun(line, before, after, block):
            blocks.append(block := begun)
            last_move = begun if begun.kind == "move" else None if begun.kind == "heading" else last_move
        else:
            if last_move and block is not last_move and TIER.match(line.words.text):
                block = last_move
                block.resumed = line.words
            block.lines.append(line)
        before = line
    return [each for each in blocks if each.title or each.lines]


def titled(name: str) -> str:
    """A name printed in capitals or small letters, as it would be written."""
    if not (name.isupper() or name.islower()):
        return name[:1].title()[:1] + name[1:]
    words = name.lower().split()
    return " ".join(
        word if 0 < index < len(words) - 1 and word in _SMALL_WORDS else "-".join(map(str.capitalize, word.split("-")))
        for index, word in enumerate(words)
    )


def _begun(line: Line, before: Line, after: Line, block: Block) -> Block | None:
    """The block that this line begins, if it begins one."""
    words, text = line.words, line.words.text
    boxed = line.mark in ("box", "ticked")
    fresh = line.apart or not block.lines or before.words.text.endswith((".", "!", "?", ")", '"', "”"))
    if not line.mark and (section := _section(line, after, block, fresh)):
        return section
    if _FACT.match(text) and block.kind != "facts" and (fresh or before.mark or block.kind != "move"):
        return Block("facts", Passage(), lines=[line])
    if TIER.match(text):
        return None
    named = (fresh and _RUN_IN_HEADING.match(text)) or _NAMED.match(text)
    if named and not _NOT_A_NAME.match(name := named["name"].strip()):
        rest = words[named.end() :].strip()
        opens = bool(OPENING.match(rest.text or after.words.text))
        if line.mark == "bullet":
            is_name = opens or (block.kind in ("moves", "pick")) or (block.mark == "bullet" and _title_case(name))
        elif block.kind in ("move", "heading", "moves", "pick"):
            is_name = boxed or name.isupper() or ((fresh or bool(before.mark)) and (opens or _title_case(name)))
        else:
            is_name = (opens and block.kind != "advances") or (name.isupper() and not line.mark and len(rest.text) > 20)
        if is_name:
            return _move(words[: len(name)], line.mark, rest)
    if boxed and not text.strip(": _") and block.kind == "move":  # A blank, for a move of the player's own.
        return Block("heading", Passage())
    if line.mark != "bullet" and len(text) <= 60 and text[-1:] not in ".,-":
        names_a_move = text.isupper() or (_title_case(_TERMS.sub("", text)) and (fresh or boxed))
        if names_a_move and OPENING.match(after.words.text) and not after.mark:
            return _move(words, line.mark, NOTHING)
        if text.isupper() and not line.mark and (fresh or before.mark) and block.kind != "facts":
            return Block("heading", words)
    unnamed = block.kind == "move" and not block.title
    if line.apart and not line.mark and text.startswith("When") and (block.kind == "heading" or unnamed):
        return Block("move", Passage(), lines=[line])
    return None


def _move(title: Passage, mark: Mark, rest: Passage) -> Block:
    """A cost or a limit in brackets after the name goes into the body."""
    if terms := _TERMS.search(title.text):
        title, rest = title[: terms.start()], joined([title[terms.start() + 1 :], rest])
    return Block("move", title, mark, [Line(rest)] if rest else [])


def _section(line: Line, after: Line, block: Block, fresh: bool) -> Block | None:
    if not (found := _SECTION.match(line.words.text)):
        return None
    kind = next(kind for kind in _SECTIONS if found[kind])
    if kind == "pick":
        # The same words bring in a list inside a move. On a sheet, named moves follow them.
        if not (after.mark != "bullet" and _NAMED.match(after.words.text)) and not (found[0].isupper() and fresh):
            return None
        if after.mark == "bullet" and block.kind == "move" and not _NAMED.match(after.words.text):
            return None
    elif not (found[kind].isupper() or fresh or (block.kind != "move" and found[0][0].isupper())):
        return None
    rest = line.words[found.end() :].strip()
    return Block(kind, line.words[: found.end()], lines=[Line(rest)] if rest else [])


def _runs_on(run: list[Line], line: Line) -> bool:
    """Whether a blank line fell in the middle of a sentence. List items often have no full stop."""
    first, last = line.words.text[:1], run[-1].words.text[-1:]
    return first.islower() or (last not in '.!?:)"”' and (not run[0].mark or not first.isupper()))


def _title_case(name: str) -> bool:
    words = name.split()
    return 0 < len(words) <= 8 and all(not word[0].islower() or word in _SMALL_WORDS for word in words)


def _bulleted(line: Line) -> Passage:
    return joined([Passage(BULLET, line.words.origins[:1] * len(BULLET)), line.words], "") if line.mark else line.words
