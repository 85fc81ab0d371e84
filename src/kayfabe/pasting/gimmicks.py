"""Drafting a Gimmick from the parts of its sheet that are not moves."""

import re
from typing import Any, NamedTuple

from kayfabe.formats.problems import Path
from kayfabe.pasting.blocks import Block, Kind, titled
from kayfabe.pasting.clauses import SENTENCE_END, Setting, as_prose
from kayfabe.pasting.draft import LONGEST_NAME, LONGEST_TEXT, Notes
from kayfabe.pasting.lines import Line, unwrapped
from kayfabe.pasting.passages import NOTHING, Passage, joined, pattern
from kayfabe.pasting.standing import standing_rule
from kayfabe.pasting.words import COUNT, STAT, STAT_VALUE, VALUE_STAT, basis, number
from kayfabe.rules.checking.pack_problems import MOST_ITEMS
from kayfabe.rules.schema import Adjustment, Gimmick, Move, Outcome, Patch, Stats
from kayfabe.rules.vocabulary import HIGHEST_BASE, HIGHEST_STAT, LOWEST_STAT, STATS

UNNAMED = "Unnamed Gimmick"
_FEWEST_STATS = 3
_MOST_BOXES = 8

_WHICH = (
    r"(?:any|one|a|another)(?: one| other| different)? stat(?: of your choice)?"
    rf"|{STAT}(?:(?:,| or|, or) {STAT}){{0,3}}"
)
_ADJUSTMENT = pattern(
    r"(?:then |also )?(?:(?:add |take |give )?(?P<amount>[-+]?[1-3]) (?:to|in)"
    r"|(?:subtract|take) -?(?P<loss>[1-3]) from)"
    rf" (?:either )?(?P<stats>{_WHICH}|another|(?:any )?one)[.!]?"
)
_AND = pattern(r",? (?:and|then|and then) (?=add|take|give|subtract|[-+][1-3])|, (?=add|take|subtract|[-+][1-3])")
_EARNS = pattern(r"(?:you )?(?:also )?(?:take|gain|earn|get|mark) an advance(?: when(?:ever)?| if)?:? ?")
_USUAL_ADVANCE = pattern(r"\b(?:audience|top spot|wants?\b(?! to)|championship|feud)")
_BASE = pattern(
    r"(?:(?:you )?start and reset (?:to|at)|(?:your )?audience starts and resets (?:to|at)|(?:base|starting) audience)"
    r":? (?:audience )?\+?(?P<base>[0-9])\b(?: audience)?\.?"
)
_BOXES = pattern(rf"(?:if|when|once) you (?:have|take|mark) (?P<count>{COUNT}) (?:injury )?(?:checks|injuries|boxes)\b")
_OUT_OF_ACTION = pattern(r",? you (?:can no longer|cannot|can't) (?:compete|wrestle)\.?")
_WHILE_HURT = pattern(r"(?:while|when|as long as) you(?:'re| are) (?:hurt|injured),? ")
_LABEL = pattern(r"(?:you )?start with:?|(?:pick|choose) (?:one|1)[.:]?|[-+0-9 ]+")
_BLANK = pattern(r"(?:(?:elsewhere|other|something else|somewhere else)\W*|[\W_]*|.*:[ _]*)")
_LISTS: dict[Kind, int] = {
    "home_towns": LONGEST_NAME,
    "entrances": LONGEST_TEXT,
    "questions": LONGEST_TEXT,
    "wants": LONGEST_TEXT,
}
"""The sections that fill the Gimmick's field of the same name, with the longest that an item may be."""


class Sheet(NamedTuple):
    """A Gimmick with no moves yet, and the move that it holds while injured."""

    gimmick: Gimmick
    injured: Move | None


def has_stats(blocks: list[Block]) -> bool:
    text = " ".join(line.words.text for block in blocks if block.kind != "move" for line in block.lines)
    return len({basis(found["stat"]) for found in _stats_in(text)}) >= _FEWEST_STATS


def title_of(blocks: list[Block]) -> Passage:
    """The sheet's name: a heading that begins with "The", or else a short first line."""
    headings = [block.title for block in blocks if block.kind == "heading" and block.title]
    if named := next((title for title in headings if title.text.startswith("THE ")), None):
        return named
    first = blocks[0].title or blocks[0].lines[0].words
    return (
        first if blocks[0].kind == "heading" and len(first.text) <= 40 and first.text[-1:] not in ".,:" else Passage()
    )


def gimmick_name(blocks: list[Block]) -> str:
    return titled(title_of(blocks).text)[:LONGEST_NAME] or UNNAMED


def draft_sheet(path: Path, injured_path: Path, blocks: list[Block], setting: Setting, notes: Notes) -> Sheet:
    title = title_of(blocks)
    fields: dict[str, Any] = {"name": gimmick_name(blocks)}
    stats: dict[str, int] = {}
    story: list[Passage] = []
    hurt: list[Passage] = []
    for block in blocks:
        if block.kind == "move":
            continue
        describes = block.kind == "heading" and (block.title == title or (block is blocks[0] and not block.title))
        if block.kind == "heading" and block.title and not describes:
            notes.doubt("left_out", path, block.title, "this heading is not one of a Gimmick's")
        if block.kind == "advances":
            _advance_trigger(path, block, fields, notes)
            continue
        if block.kind == "injury":
            _count_boxes(path, block, fields, notes)
        for item in _items(block, title):
            if block.kind in _LISTS and _listed(path, block.kind, item, fields, notes):
                continue
            for sentence in item.words.split(SENTENCE_END):
                if _fact(path, sentence, fields, stats, notes) or _LABEL.fullmatch(sentence.text):
                    continue
                if block.kind == "injury":
                    hurt.append(sentence)
                elif describes and not item.mark:
                    story.append(sentence)
                elif not _BLANK.fullmatch(sentence.text):
                    notes.doubt("left_out", path, sentence, "not understood")
    whole = joined(block.whole() for block in blocks)
    notes.source(path, whole)
    if not Gimmick("", stats=Stats(**stats), adjustments=fields.get("adjustments", ())).ways_to_adjust():
        fields.pop("adjustments", None)
    _assumptions(path, title or whole[:40], fields, stats, notes)
    gimmick = Gimmick(text=notes.fitted((*path, "text"), joined(story)), stats=Stats(**stats), **fields)
    return Sheet(gimmick, _injured(injured_path, gimmick.name, hurt, setting, notes) if hurt else None)


def _stats_in(text: str) -> list[re.Match[str]]:
    """The stats in the text, read as "Look +1" or as "+1 Look", whichever finds more."""
    return max(list(STAT_VALUE.finditer(text)), list(VALUE_STAT.finditer(text)), key=len)


def _items(block: Block, title: Passage) -> list[Line]:
    lines = [line for line in block.lines if not (title and line.words == title)]
    if block.kind not in _LISTS or any(line.mark for line in lines):
        return [each for each in Block(block.kind, block.title, lines=lines).paragraphs() if each.words]
    # The bullets were lost, so a capital begins each item.
    runs: list[list[Passage]] = []
    for line in lines:
        if not runs or line.words.text[0].isupper():
            runs.append([])
        runs[-1].append(line.words)
    return [Line(unwrapped(run), "bullet") for run in runs]


def _listed(path: Path, kind: Kind, item: Line, fields: dict[str, Any], notes: Notes) -> bool:
    """Adds the item to the Gimmick's list, and says whether that is all there was to do with it."""
    if _BLANK.fullmatch(item.words.text) or _LABEL.fullmatch(item.words.text):
        return True
    held = fields.get(kind, ())
    if not item.mark or len(held) >= MOST_ITEMS or (kind == "questions" and "?" not in item.words.text):
        return False
    at = (*path, kind, len(held))
    notes.source(at, item.words)
    fields[kind] = (*held, notes.fitted(at, item.words.strip(" _"), _LISTS[kind]))
    return True


def _fact(path: Path, sentence: Passage, fields: dict[str, Any], stats: dict[str, int], notes: Notes) -> bool:
    """Takes any stats, adjustment, base Audience or injury boxes, and says whether that was the whole sentence."""
    if base := _BASE.search(sentence.text):
        fields["base"] = min(int(base["base"]), HIGHEST_BASE)
        notes.source((*path, "base"), sentence[base.start() : base.end()])
        if int(base["base"]) > HIGHEST_BASE:
            notes.doubt("assumed", (*path, "base"), sentence, f"base Audience can be {HIGHEST_BASE} at most")
        sentence = sentence.without(base)
    if (boxes := _BOXES.match(sentence.text)) and _OUT_OF_ACTION.match(sentence.text, boxes.end()):
        fields["injury_boxes"] = min(number(boxes["count"]), _MOST_BOXES)
        notes.source((*path, "injury_boxes"), sentence)
        return bool(_OUT_OF_ACTION.fullmatch(sentence.text, boxes.end()))
    values = _stats_in(sentence.text)
    if len(values) >= 2 or (values and values[0][0] == sentence.text.strip(" .,")):
        for found in values:
            stat, value = basis(found["stat"]), number(found["value"])
            if stat not in stats:
                stats[stat] = max(LOWEST_STAT, min(value, HIGHEST_STAT))
                notes.source((*path, "stats", stat), sentence[found.start() : found.end()])
            if stats[stat] != value:
                words = sentence[found.start() : found.end()]
                notes.doubt("assumed", (*path, "stats", stat), words, f"this stat is drafted as {stats[stat]:+}")
        sentence = sentence[values[-1].end() :].strip(" .,;")
    changes = [_ADJUSTMENT.fullmatch(part.text) for part in sentence.split(_AND)]
    if changes and all(changes) and len(changes) + len(fields.get("adjustments", ())) <= len(STATS):
        fields["adjustments"] = (*fields.get("adjustments", ()), *map(_adjustment, filter(None, changes)))
        notes.source((*path, "adjustments"), sentence)
        return True
    return not sentence


def _adjustment(found: re.Match[str]) -> Adjustment:
    amount = number(found["amount"]) if found["amount"] else -number(found["loss"])
    stats = tuple(stat for stat in STATS if stat in map(basis, re.findall(STAT, found["stats"].lower())))
    return Adjustment(amount, stats or STATS)


def _advance_trigger(path: Path, block: Block, fields: dict[str, Any], notes: Notes) -> None:
    """Drafts the Advance trigger: the listed way to earn an Advance that not every wrestler has."""
    listing = False
    for item in block.paragraphs():
        earns = _EARNS.match(item.words.text)
        way = item.words[earns.end() :] if earns else item.words if listing and item.mark == "bullet" else NOTHING
        listing = bool(earns) or (listing and item.mark == "bullet")
        if way and not _USUAL_ADVANCE.search(way.text) and "advance_trigger" not in fields:
            fields["advance_trigger"] = notes.fitted((*path, "advance_trigger"), as_prose([way]))
            notes.source((*path, "advance_trigger"), way)
        elif way or (item.words and not earns):
            notes.doubt("left_out", (*path, "advances"), item.words, "the edition's own Advances are used")


def _count_boxes(path: Path, block: Block, fields: dict[str, Any], notes: Notes) -> None:
    if count := sum(line.mark == "box" and not line.words for line in block.lines):
        fields.setdefault("injury_boxes", min(count, _MOST_BOXES))
        notes.source((*path, "injury_boxes"), block.title)


def _assumptions(path: Path, title: Passage, fields: dict[str, Any], stats: dict[str, int], notes: Notes) -> None:
    if fields["name"] == UNNAMED:
        notes.doubt("assumed", (*path, "name"), title, "no name was found")
    for stat in STATS:
        if stat not in stats:
            notes.doubt("assumed", (*path, "stats", stat), title, f"{stat.title()} was not found, so it is 0")
    for name, message in (
        ("adjustments", "no adjustment was understood, so a new wrestler adds 1 to any stat"),
        ("base", "base Audience was not found, so it is 1"),
        ("injury_boxes", "the number of injury boxes was not found, so it is 3"),
    ):
        if name not in fields:
            notes.doubt("assumed", (*path, name), title, message)


def _injured(path: Path, gimmick: str, sentences: list[Passage], setting: Setting, notes: Notes) -> Move:
    notes.source(path, joined(sentences))
    standing: list[Patch] = []
    prose: list[Passage] = []
    for sentence in sentences:
        hurt = _WHILE_HURT.match(sentence.text)
        if hurt and (patch := standing_rule(sentence[hurt.end() :], setting)) and len(standing) < MOST_ITEMS:
            notes.source((*path, "standing", len(standing)), sentence)
            standing.append(patch)
        else:
            notes.doubt("rule", path, sentence, "not understood, so kept as prose")
            prose.append(sentence)
    return Move(
        name=f"{gimmick[: LONGEST_NAME - 10]}, Injured",
        kind="granted",
        when=notes.fitted((*path, "when"), as_prose(prose)) or "You are injured.",
        standing=tuple(standing),
        result=None if standing else Outcome(),
    )
