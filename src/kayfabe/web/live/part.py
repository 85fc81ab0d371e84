"""The base of the structs that say what a screen shows."""

from msgspec import Struct


class Part(Struct, frozen=True, gc=False):
    """Every field is always sent. `scripts/client_types.py` gives the browser a type of the same name."""
