"""From pasted text to a draft."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from kayfabe.formats.problems import Path, refusal
from kayfabe.pasting.blocks import Block, read_blocks
from kayfabe.pasting.clauses import Setting
from kayfabe.pasting.draft import Notes, PasteDraft
from kayfabe.pasting.gimmicks import draft_sheet, gimmick_name, has_stats
from kayfabe.pasting.lines import read_lines
from kayfabe.pasting.moves import draft_move, is_finisher, move_name, prose_move
from kayfabe.pasting.passages import pattern
from kayfabe.pasting.words import COUNT, TIER, WHEN, move_names, number
from kayfabe.rules.book import Rulebook, rulebook
from kayfabe.rules.checking import pack_from_data
from kayfabe.rules.checking.pack_problems import MOST_ITEMS, problems
from kayfabe.rules.editing import plain
from kayfabe.rules.schema import PACK_FORMAT, Cost, Gimmick, Move, Outcome, Pack
from kayfabe.rules.vocabulary import CHOSEN, FINISHER, FIRST, EditionId
from kayfabe.text.slugs import slug

MOST_CHARACTERS = 100_000
MOST_MOVES = 200
MOST_GIMMICKS = 30

_SIGN_OF_A_MOVE = pattern(rf"(?:^|[.!,] ){WHEN} (?:you|someone|anyone)\b|\byou (?:get|take|gain) [-+][1-9]\b")
_SECOND_EDITION = pattern(r"\+ ?body\b|\bbody:? [-+]?[0-9]|^wants:?$")
_COUNT = pattern(rf"\b{COUNT}")
_NO_MOVE = 'no move was found: a move begins with its name and a colon, as in "Big Boot: When you ..., roll +Power"'


def read_paste(text: str, packs: tuple[Pack, ...] = (), edition: EditionId | None = None) -> PasteDraft:
    """Drafts the moves and Gimmicks in `text`, under ids that are not in use at a table that holds `packs`.

    With no `edition`, text that speaks of Body or Wants is taken for the second.
    Raises `FileError` if the text is past a limit or holds no move.
    """
    if len(text) > MOST_CHARACTERS:
        raise refusal(f"the text is too long: the limit is {MOST_CHARACTERS:,} characters, so paste it in parts")
    lines = read_lines(text)
    edition = edition or ("second" if any(_SECOND_EDITION.search(line.words.text) for line in lines) else FIRST)
    drafter = _Drafter(rulebook(packs, edition))
    for blocks in _sheets(read_blocks(lines)):
        if has_stats(blocks):
            drafter.gimmick(blocks)
        else:
            drafter.loose_moves(blocks)
    if not drafter.moves:
        raise refusal(_NO_MOVE)
    only = [each.name for each in (drafter.gimmicks or drafter.moves).values()]
    name = only[0] if len(only) == 1 else "From our book"
    key = slug(f"pasted {name}" if len(only) == 1 else "pasted", {pack.id for pack in packs}, "pasted")
    pack = Pack(key, name, PACK_FORMAT, moves=drafter.moves, gimmicks=drafter.gimmicks, rules=edition)
    return PasteDraft(
        pack_from_data(plain(pack), packs, edition),
        tuple(sorted(drafter.notes.sources, key=lambda source: (source.span.start, len(source.path)))),
        tuple(sorted(dict.fromkeys(drafter.notes.doubts), key=lambda doubt: doubt.span.start)),
    )


def _sheets(blocks: list[Block]) -> Iterator[list[Block]]:
    """The blocks, divided at each title that has stats both before it and after it."""
    parts: list[list[Block]] = [[]]
    for block in blocks:
        if block.kind == "heading" and block.title.text.startswith("THE "):
            parts.append([])
        parts[-1].append(block)
    sheet: list[Block] = []
    begun = False
    for part in parts:
        stats = has_stats(part)
        if stats and begun:
            yield sheet
            sheet = []
        sheet += part
        begun |= stats
    yield sheet


class _Drafter:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.names = move_names(self.book)
        self.taken = {*self.book.moves, FINISHER, CHOSEN}
        self.moves: dict[str, Move] = {}
        self.gimmicks: dict[str, Gimmick] = {}
        self.notes = Notes()

    def loose_moves(self, blocks: list[Block]) -> None:
        for block in blocks:
            if block.kind == "move" and self.move(block, move_name(block), sure=bool(block.mark)):
                continue
            if block.kind not in ("moves", "pick") or block.lines:
                self.left_out(block)

    def gimmick(self, blocks: list[Block]) -> None:
        if len(self.gimmicks) == MOST_GIMMICKS:
            raise refusal(f"there are more than {MOST_GIMMICKS} Gimmicks here: paste them in parts")
        name = gimmick_name(blocks)
        key = slug(re.sub("^The ", "", name), {*self.book.gimmicks, *self.gimmicks}, "gimmick")
        path, injured_key = ("gimmicks", key), slug(f"{key} injured", self.taken, "injured")
        self.taken.add(injured_key)
        fields = self.gimmick_moves(path, key, blocks)
        gimmick, injured = draft_sheet(path, ("moves", injured_key), blocks, Setting(self.names), self.notes)
        if injured:
            if fault := self.fault(injured):
                self.notes.doubt("rule", ("moves", injured_key), blocks[0].whole(), f"kept as prose, because {fault}")
                injured = replace(injured, standing=(), result=Outcome())
            self.moves[injured_key], fields["injured"] = injured, injured_key
        self.gimmicks[key] = replace(gimmick, **fields)

    def gimmick_moves(self, path: Path, gimmick: str, blocks: list[Block]) -> dict[str, Any]:
        """Moves after "Pick 2" are optional unless ticked. The first finisher is the Gimmick's."""
        fields: dict[str, Any] = {"moves": (), "optional": ()}
        pick: Block | None = None
        picking = listing = False
        for block in blocks:
            if block.kind in ("moves", "pick"):
                listing, picking = True, bool(_COUNT.search(block.title.text))
                pick = block if picking else pick
            if block.kind != "move":
                continue
            name = f"{gimmick} finisher" if is_finisher(block) else move_name(block)
            if not (key := self.move(block, name, sure=listing or bool(block.mark))):
                self.left_out(block)
            elif self.moves[key].kind == "finisher":
                if fields.setdefault("finisher", key) != key:
                    self.notes.doubt("assumed", ("moves", key), block.title, "a Gimmick has only its first finisher")
            elif len(fields[held := "optional" if picking and block.mark != "ticked" else "moves"]) < MOST_ITEMS:
                fields[held] += (key,)
            else:
                self.notes.doubt("left_out", path, block.title, f"a Gimmick can list only {MOST_ITEMS} moves")
        if pick and (count := _COUNT.search(pick.title.text)):
            fields["choose"] = min(number(count[0]), len(fields["optional"]))
            self.notes.source((*path, "choose"), pick.title)
            if fields["choose"] < number(count[0]):
                self.notes.doubt("assumed", (*path, "choose"), pick.title, "fewer moves than this were found")
        if "finisher" not in fields:
            message = "no finisher was found, so it has the house finisher"
            self.notes.doubt("assumed", (*path, "finisher"), blocks[0].whole()[:40], message)
        return fields

    def move(self, block: Block, name: str, *, sure: bool) -> str | None:
        """Drafts the block and returns its id. Unless `sure`, a block with no sign of being a move is passed over."""
        if not (body := block.body()):
            return None
        key = slug(name, self.taken, "unnamed")
        path, notes = ("moves", key), Notes()
        move = draft_move(path, block, self.names, notes)
        if fault := self.fault(move):
            notes = Notes()
            move = prose_move(path, block, notes, fault)
        does_something = (
            move.roll
            or move.on_learning
            or move.standing
            or move.limit
            or move.cost != Cost()
            or move.result != Outcome()
        )
        if not (sure or does_something or _SIGN_OF_A_MOVE.search(body.text) or TIER.search(body.text)):
            return None
        if len(self.moves) >= MOST_MOVES:
            raise refusal(f"there are more than {MOST_MOVES} moves here: paste them in parts")
        notes.source(path, block.whole())
        if not block.title:
            notes.doubt("assumed", (*path, "name"), body[:40], "no name was found")
        self.notes.add(notes)
        self.taken.add(key)
        self.moves[key] = move
        return key

    def fault(self, move: Move) -> str:
        found = problems(Pack("pasted", "Pasted", PACK_FORMAT, moves={"pasted": move}), self.book)
        return found[0][1] if found else ""

    def left_out(self, block: Block) -> None:
        if words := block.whole():
            self.notes.doubt("left_out", (), words, "this is not a move")
