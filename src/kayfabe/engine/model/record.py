"""The base of everything that the engine stores or shows."""

from typing import Annotated

from msgspec import Meta, Struct

Pips = Annotated[int, Meta(ge=-9999, le=9999)]
"""A number for which a page draws that many of something. Play keeps it small, and the bound holds imports to that."""


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    """An immutable struct. A dict inside one is replaced, never changed, so no record is part of a reference cycle."""
