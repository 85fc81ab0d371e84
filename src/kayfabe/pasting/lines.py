"""Undoing what a PDF does to text: ligatures, columns, bullets, tick boxes, odd capitals and broken words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from kayfabe.pasting.passages import Passage, joined

Mark = Literal["", "bullet", "box", "ticked"]

BOXES = "❏❐❑❒☐□▢◻⬜\uf06f\uf071\uf0a8"
_TICKED = "☑☒■◼⬛\uf0fe"
_BULLETS = "•◦‣⁃∙▪▸►▶●○◆◇❖✦✧✶✷✱➠➢➤➔➜\uf0a7\uf0b7\uf0d8"
_MARK = re.compile(
    rf"(?P<box>[{BOXES}]|\[ ?\])|(?P<ticked>[{_TICKED}]|^[✓✔✅✗✘]|\[[xX]\])"
    rf"|(?P<bullet>[{_BULLETS}]|^[»›·★☆→⇒]|^(?:[*>]|-(?! [0-9])|[1-9][.)])(?= |$))"
)
_SAME = dict.fromkeys("‐‑‒–−", "-") | dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("\r\v\x85\u2028\u2029", "\n")
_RETYPED = re.compile("[\ufb00-\ufb06\uff01-\uff5e]")
_WORD = re.compile(r"\S+")
_ODD_CAPITALS = re.compile(r"\b(?!Ma?c[A-Z]|[DL][aei][A-Z][a-z]+\b)(?=[A-Za-z]{0,20}[a-z][A-Z])[A-Za-z]+")
_GAME_WORDS = {"look", "power", "body", "real", "work", "heat", "audience", "momentum", "creative"}
_COMPOUNDS = {"off-camera", "on-camera", "no-contest", "run-in", "count-out", "in-ring", "tag-team", "non-wrestling"}
_GAP = re.compile(r"(?<=\S) {3,}(?=\S)")
_FEWEST_ROWS = 3
"""How many rows must share a gap before it counts as the gutter between two columns."""
_MOST_COLUMNS = 4


class Line(NamedTuple):
    """`apart` is whether a blank line comes before it."""

    words: Passage
    mark: Mark = ""
    apart: bool = False


def read_lines(text: str) -> list[Line]:
    """The lines that hold anything, in reading order."""
    lines: list[Line] = []
    apart = True
    for page in _pages(text):
        for row in _in_reading_order(page, _MOST_COLUMNS):
            words = joined(row[found.start() : found.end()] for found in _WORD.finditer(row.text))
            if words:
                lines += _marked(Passage(_ODD_CAPITALS.sub(_evened, words.text), words.origins), apart)
            apart = not words
    return lines


def unwrapped(lines: list[Passage]) -> Passage:
    """Lines as running text, with words that were broken at a line's end made whole."""
    parts: list[Passage] = []
    for line, following in zip(lines, [*lines[1:], Passage()], strict=False):
        last, first = line.text.rpartition(" ")[2], following.text.partition(" ")[0]
        if not first or len(last) < 2 or last[-1] != "-":
            parts += [line, Passage(" ", line.origins[-1:] or (0,))]
        elif last[-2].isdigit() and not first[0].isdigit():  # "On a 6-"
            parts += [line, Passage(" ", line.origins[-1:])]
        else:
            broken = first[0].islower() or (last.isupper() and first.isupper())
            parts.append(line[:-1] if broken and (last + first).lower().strip(".,:;") not in _COMPOUNDS else line)
    return joined(parts, "").strip()


def _pages(text: str) -> Iterator[list[Passage]]:
    paged = "\f" in text
    rows: list[Passage] = []
    letters: list[str] = []
    origins: list[int] = []
    for offset, letter in enumerate(text + "\f"):
        if text.startswith("\r\n", offset):
            continue
        if letter == "\xad" and text.startswith(("\n", "\r"), offset + 1):
            letter = "-"
        letter = _SAME.get(letter, letter)
        if letter in "\n\f":
            rows.append(Passage("".join(letters), tuple(origins)))
            letters, origins = [], []
            if letter == "\f":
                yield _without_page_number(rows) if paged else rows
                rows = []
        else:
            plain = _plain(letter)
            letters += plain
            origins += [offset] * len(plain)


def _without_page_number(rows: list[Passage]) -> list[Passage]:
    rows = _without_margins(rows)
    return [row for index, row in enumerate(rows) if not (index in (0, len(rows) - 1) and row.text.strip().isdigit())]


def _plain(letter: str) -> str:
    if letter.isspace():
        return letter if letter == "\t" else " "
    if _RETYPED.match(letter):
        return unicodedata.normalize("NFKC", letter)
    return "" if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Cn") and letter != "\u200d" else letter


def _in_reading_order(rows: list[Passage], most_columns: int) -> list[Passage]:
    """Columns that stand side by side, one after the other. A row that crosses the gutter ends both."""
    if most_columns == 1 or (cuts := _tab_cuts(rows) or _gutter_cuts(rows)) is None:
        return rows
    ordered: list[Passage] = []
    left: list[Passage] = []
    right: list[Passage] = []
    for row, cut in zip([*rows, Passage()], [*cuts, None], strict=True):
        if cut is None:
            for column in filter(None, (left, right)):
                ordered += _in_reading_order(_without_margins(column), most_columns - 1)
            ordered.append(row)
            left, right = [], []
        else:
            left.append(row[:cut])
            right.append(row[cut + 1 :])
    return ordered


def _without_margins(column: list[Passage]) -> list[Passage]:
    """The column without blank rows at its ends, so that a sentence can run on into the next column."""
    filled = [index for index, row in enumerate(column) if row.text.strip()]
    return column[filled[0] : filled[-1] + 1] if filled else []


def _tab_cuts(rows: list[Passage]) -> list[int | None] | None:
    cuts = [row.text.find("\t") for row in rows]
    pairs = [(row.text[:cut], row.text[cut:]) for row, cut in zip(rows, cuts, strict=True) if cut > 0]
    if sum(_two_columns(*pair) for pair in pairs) < _FEWEST_ROWS:
        return None
    return [len(row.text) if cut < 0 else cut for row, cut in zip(rows, cuts, strict=True)]


def _gutter_cuts(rows: list[Passage]) -> list[int | None] | None:
    gaps: Counter[int] = Counter()
    for row in rows:
        for gap in _GAP.finditer(row.text):
            if _two_columns(row.text[max(gap.start() - 20, 0) : gap.start()], row.text[gap.end() : gap.end() + 20]):
                gaps.update(range(gap.start() + 1, gap.end() - 1))
    if not gaps:
        return None
    ink = Counter(column for row in rows for column, letter in enumerate(row.text) if letter != " ")
    gutter = max(gaps, key=lambda column: gaps[column] - sum(ink[column + step] for step in (-1, 0, 1)))
    shared = gaps[gutter]
    cuts = [None if row.text[gutter - 1 : gutter + 2].strip() else gutter for row in rows]
    return cuts if shared >= _FEWEST_ROWS and shared > cuts.count(None) else None


def _two_columns(left: str, right: str) -> bool:
    """Whether these are two columns, and not a mark and its item, a label and its value, or tick boxes."""
    left, right = left.strip(), right.strip()
    label = left.endswith(":") and right.startswith(("When", "Once"))
    return len(left) > 3 and len(right) > 3 and not label and not (left[0] in BOXES and right[0] in BOXES)


def _marked(words: Passage, apart: bool) -> Iterator[Line]:
    """A row as one line for each mark in it."""
    mark: Mark = ""
    start = 0
    for found in _MARK.finditer(words.text):
        before = words[start : found.start()].strip()
        if before or mark == "box":
            yield Line(before, mark, apart)
            apart = False
        mark, start = "box" if found["box"] else "ticked" if found["ticked"] else "bullet", found.end()
    yield Line(words[start:].strip(), mark, apart)


def _evened(found: re.Match[str]) -> str:
    word = found[0]
    return word.capitalize() if word.lower() in _GAME_WORDS else word[0] + word[1:].lower()
