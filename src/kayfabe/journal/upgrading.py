"""Where a stored entry becomes a current one, whether it comes from a database, a backup or an export."""

from collections.abc import Callable
from typing import Any

import msgspec

from kayfabe.engine.history.facts import Entry
from kayfabe.journal import skimming

FORMAT = 2
"""Of entries, and so of exports. Raise it, and add a migration, when an earlier release could not read them."""

STEPS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""Step N rewrites an entry's JSON from format N to N + 1. A format that only adds facts or fields needs none."""

UNREADABLE = (msgspec.MsgspecError, ValueError, LookupError, TypeError, RecursionError)
"""What `read_entry` raises for bytes that are not an entry."""


def read_entry(stored: bytes, written_in: int, skip: frozenset[type] = frozenset()) -> Entry:
    """Facts of the kinds in `skip` come back as `Skipped`."""
    for number in range(written_in, FORMAT):
        if step := STEPS.get(number):
            stored = msgspec.json.encode(step(msgspec.json.decode(stored)))
    return skimming.decoder(skip)(stored)
