"""Laying a draft over what has been saved since it was opened, so that only its own changes are made."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from kayfabe.rules import labels
from kayfabe.rules.book import Rulebook
from kayfabe.rules.editing import SECTIONS, Draft, entries, fragment, laid_out, plain
from kayfabe.text.lists import listed

_PARTS = {"when": "trigger", "text": "description", "do": "effects", "needs": "conditions", "patches": "rules"}


def merged(draft: Draft, book: Rulebook) -> tuple[Draft, str]:
    """The draft with the newer edits in it, and a sentence on any that it would overwrite."""
    written, opened = fragment(draft), laid_out(draft.opened)
    content, clashes = {section: dict(held) for section, held in draft.content.items()}, []
    for section in SECTIONS:
        for key, was in entries(opened, section).items():
            mine, theirs = entries(written, section).get(key), entries(book, section).get(key)
            if mine is None or theirs == was:
                continue
            if mine == was and (section, key) != (draft.section, draft.key):
                del content[section][key]
            elif theirs is None:
                clashes.append(f"{was.name} was deleted after you opened it. Saving brings it back.")
            else:
                changes = {part: value for part, value in asdict(mine).items() if value != getattr(was, part)}
                content[section][key] = plain(replace(theirs, **changes))
                if parts := list(_clashing(changes, was, theirs)):
                    clashes.append(
                        f"{theirs.name} was changed elsewhere after you opened it. Saving replaces its {listed(parts)}."
                    )
    return replace(draft, content=content, opened={}), " ".join(clashes)


def _clashing(changes: dict[str, Any], was: object, theirs: object) -> Iterator[str]:
    names = _PARTS | {str(tier): f"{heading} result" for tier, heading in labels.TIERS.items()}
    for part, value in changes.items():
        if getattr(theirs, part) not in (value, getattr(was, part)):
            yield names.get(part, part.replace("_", " "))
