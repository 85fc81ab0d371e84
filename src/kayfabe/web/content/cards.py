"""An entry that is not a move, as the editors show it."""

from msgspec import Struct

from kayfabe.rules import describe, labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.effects import signed
from kayfabe.rules.schema import (
    Adjustment,
    CreativeMove,
    Crowd,
    Gimmick,
    LastingResult,
    Method,
    Role,
    Stakes,
    Stipulation,
)
from kayfabe.text.phrases import fill
from kayfabe.text.plurals import counted

_STAND_INS = {"who": "The Tester", "winners": "The Tester", "other": "The Rival", "losers": "The Rival"}

Entry = Gimmick | Stipulation | Stakes | Method | Role | LastingResult | CreativeMove | Crowd


class EntryCard(Struct):
    name: str
    text: str
    tags: list[str] = []
    lines: list[str] = []
    stats: list[tuple[str, int]] = []


def entry_card(book: Rulebook, entry: Entry) -> EntryCard:
    match entry:
        case Gimmick():
            return _gimmick(book, entry)
        case Stipulation() | Crowd():
            counters = list(entry.counters.values()) if isinstance(entry, Stipulation) else []
            return EntryCard(entry.name, entry.text, counters, list(describe.patches(book, entry.patches)))
        case Stakes():
            lines = (
                entry.method and f"It is won {book.method(entry.method).phrase}.",
                entry.consequence and f"Afterwards: {fill(entry.consequence, _STAND_INS)}.",
                f"If you lose: {describe.effects(book, entry.losers, 'the winner')}" if entry.losers else "",
            )
            return EntryCard(entry.name, entry.text, lines=list(filter(None, lines)))
        case Method():
            return EntryCard(entry.name, f"The Tester wins {entry.phrase}.")
        case LastingResult():
            binds = [labels.BINDS[entry.binds]] if entry.binds else []
            return EntryCard(entry.name, fill(entry.text, _STAND_INS), [labels.UNTIL[entry.until], *binds])
        case CreativeMove():
            effects = [describe.effects(book, entry.do)] if entry.do else []
            return EntryCard(entry.name, entry.text, ["Hard Move" if entry.hard else "Soft move"], effects)
        case Role():
            return EntryCard(entry.name, entry.text)


def _gimmick(book: Rulebook, gimmick: Gimmick) -> EntryCard:
    tags = [f"Base Audience {gimmick.base}", counted(gimmick.injury_boxes, "injury box", "injury boxes")]
    changes = [_change(book, each) for each in gimmick.changes if each.stats]
    lists = {
        "Then": changes,
        "Wants": gimmick.wants,
        "Advance": [gimmick.advance_trigger] if gimmick.advance_trigger else [],
        "Heat": gimmick.questions,
        "From": gimmick.home_towns,
        "Entrances": gimmick.entrances,
    }
    return EntryCard(
        gimmick.name,
        gimmick.text,
        [*tags, "Good for a first night"] if gimmick.beginner else tags,
        [f"{heading}: {' · '.join(items)}" for heading, items in lists.items() if items],
        [(book.labels[stat], getattr(gimmick.stats, stat)) for stat in labels.STATS],
    )


def _change(book: Rulebook, change: Adjustment) -> str:
    some = " or ".join(book.labels[stat] for stat in change.stats)
    return f"{signed(change.amount)} to {'any stat' if set(change.stats) == set(labels.STATS) else some}"


def move_notes(gimmick: Gimmick) -> dict[str, str]:
    """A note for each move that the Gimmick does not always hold, saying when it does."""
    notes = dict.fromkeys(gimmick.optional, f"Optional: choose {gimmick.choose}")
    return notes | ({gimmick.injured: "While injured"} if gimmick.injured else {})
