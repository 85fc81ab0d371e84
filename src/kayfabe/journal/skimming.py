"""Reading entries without building the facts that the reader has no use for."""

from collections.abc import Callable
from functools import cache, reduce
from operator import or_
from types import GenericAlias
from typing import Any, get_args

import msgspec

from kayfabe.engine.history.facts import Entry, Fact


class Skipped(msgspec.Struct, frozen=True, gc=False, tag_field="fact"):
    """Stands where a fact was left unread."""


@cache
def decoder(skip: frozenset[type]) -> Callable[[bytes], Entry]:
    if not skip:
        return msgspec.json.Decoder(Entry).decode
    kinds = (
        msgspec.defstruct(kind.__name__, (), bases=(Skipped,), tag=kind.__struct_config__.tag) if kind in skip else kind
        for kind in get_args(Fact)
    )
    facts: Any = GenericAlias(tuple, (reduce(or_, kinds), ...))
    skimmed: Any = msgspec.defstruct("Skimmed", [("facts", facts)], bases=(Entry,))
    return msgspec.json.Decoder(skimmed).decode
