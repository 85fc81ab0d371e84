"""How large a promotion can grow. Play and import apply the same limits, so whatever is played can be moved."""

from collections.abc import Sized

from msgspec.structs import astuple

from kayfabe.engine.history.facts import Entry, Signed
from kayfabe.engine.model.state import State

JOURNAL_BYTES = 1_000_000_000
"""All the entries, as lines of JSON."""
ENTRY_BYTES = 16_000_000
MOST_WRESTLERS = 1500
"""Those who have gone included."""
MOST_OF_A_KIND = 10_000
"""Titles, to-dos, plans and so on. Each change to a collection copies it."""


def why_too_long(entry_bytes: int, journal_bytes: int) -> str | None:
    if entry_bytes > ENTRY_BYTES:
        return f"one entry of a journal holds at most {ENTRY_BYTES / 10**6:,g} MB"
    if journal_bytes > JOURNAL_BYTES:
        return f"a promotion's journal holds at most {JOURNAL_BYTES / 10**6:,g} MB"
    return None


def why_too_crowded(entry: Entry, state: State) -> str | None:
    """The limit that the entry would break, if any.

    `state` follows the entry. A roster that grew past the limit in 0.1.0, which had none, can still play.
    """
    if len(state.wrestlers) > MOST_WRESTLERS and any(type(fact) is Signed for fact in entry.facts):
        return f"a promotion holds at most {MOST_WRESTLERS:,} wrestlers"
    if any(isinstance(each, Sized) and len(each) > MOST_OF_A_KIND for each in astuple(state) + astuple(state.office)):
        return f"a promotion holds at most {MOST_OF_A_KIND:,} titles, to-dos or things of any other kind"
    return None
