"""The base of everything that the engine stores or shows."""

from typing import Annotated

from msgspec import Meta, Struct

Pips = Annotated[int, Meta(ge=-9999, le=9999)]
"""A number that pages draw as a row of marks. The bound stops an import from asking for millions of them."""


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    """An immutable struct. A dict inside one is replaced, never changed, so no record is part of a reference cycle."""
