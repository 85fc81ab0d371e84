"""The editions of the game, and the built-in packs of each."""

from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from kayfabe.formats.shipped import read_shipped
from kayfabe.rules.schema import Edition, Pack
from kayfabe.rules.vocabulary import FIRST, EditionId


def _read(path: str) -> Any:
    return read_shipped(files("kayfabe.rules") / path)


@cache
def editions() -> dict[EditionId, Edition]:
    return msgspec.convert(_read("editions.yaml"), dict[EditionId, Edition])


@cache
def built_in_packs(edition: EditionId = FIRST) -> tuple[Pack, ...]:
    """Each entry appears once, in the first file that has it, as the last file leaves it.

    Under `amend`, a built-in file gives only the keys that differ from an entry in an earlier file.
    """
    chosen, packs = editions()[edition], list[dict[str, Any]]()
    homes: dict[tuple[str, str], dict[str, Any]] = {}
    for name in chosen.packs:
        packs.append(pack := _read(f"packs/{name}.yaml"))
        for section, amended in pack.pop("amend", {}).items():
            for key, keys in amended.items():
                homes[section, key][key] = homes[section, key][key] | keys
        for section, entries in pack.items():
            for key in list(entries) if isinstance(entries, dict) else ():
                if (home := homes.setdefault((section, key), entries)) is not entries:
                    home[key] = entries.pop(key)
    for key in chosen.without:
        del homes["moves", key][key]
    return msgspec.convert(packs, tuple[Pack, ...])
