"""Changing a table's packs an entry at a time, as the editors do. Each change gives new packs, or a `FileError`."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from kayfabe.formats.problems import FileError, Problem, refusal, shown
from kayfabe.formats.shapes import convert
from kayfabe.formats.yamlfile import Document
from kayfabe.rules.book import Rulebook, option_lists, rulebook
from kayfabe.rules.checking import at_risk, count_fault, playability, size_fault
from kayfabe.rules.checking.pack_problems import problems
from kayfabe.rules.schema import PACK_FORMAT, Pack
from kayfabe.rules.vocabulary import CHOSEN, FINISHER, FIRST, SYNONYMS, EditionId, Stat
from kayfabe.text.slugs import slug

Section = Literal[
    "gimmicks", "moves", "stipulations", "stakes", "methods", "roles", "lasting", "creative_moves", "crowds"
]
SECTIONS: tuple[Section, ...] = get_args(Section)
Packs = tuple[Pack, ...]

HOUSE = Pack("house_rules", "House rules", PACK_FORMAT)
"""Holds what is written at the table."""

BOOK = Pack("our_book", "From our book", PACK_FORMAT)
"""Holds what is pasted, so that the house rules can be shared without the book's text."""

NEW = "new__"
"""With a number after it, stands for an entry or an option until saving makes an id from its name."""

_PLACEHOLDER = re.compile(rf'(?<=[":]){NEW}[0-9]+(?=")')


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """The entry `key` of `section`. `content` is laid out like a pack, and holds it and whatever was written with it.

    An id such as `new__1` asks for one to be made. `give` lists wrestlers who learn the move.

    `opened` has entries as they were when the draft began: only what differs from them is saved, and a part that has
    also changed elsewhere is refused unless you `overwrite`. Saving the same `id` again updates what it made before.
    What is new in a `pasted` draft goes into the pack From our book.
    """

    section: Section
    key: str
    content: dict[str, dict[str, Any]]
    give: tuple[str, ...] = ()
    opened: dict[str, dict[str, Any]] = {}
    overwrite: bool = False
    id: Annotated[str, Meta(max_length=100)] = ""
    pasted: bool = False


def plain(content: object) -> Any:
    """Content as the dicts and lists of a file."""
    return msgspec.json.decode(msgspec.json.encode(content))


def entries(holder: Pack | Rulebook, section: Section) -> Mapping[str, Any]:
    found: Mapping[str, Any] = getattr(holder, section)
    return found


def holder_of(section: Section, key: str, packs: Packs) -> Pack | None:
    """The table's pack whose version of an entry is in force."""
    return next((pack for pack in reversed(packs) if key in entries(pack, section)), None)


def fragment(draft: Draft) -> Pack:
    """What a draft holds, with its shapes checked and nothing else."""
    if draft.key not in draft.content.get(draft.section, {}):
        raise refusal(f"the draft does not hold {shown(draft.key)} among its {draft.section}")
    return laid_out(draft.content)


def laid_out(content: dict[str, dict[str, Any]]) -> Pack:
    if strays := sorted(content.keys() - set(SECTIONS)):
        raise refusal(f"a draft cannot hold {shown(strays[0])}: use {', '.join(SECTIONS)}")
    return convert(Document({**content, **plain(HOUSE)}), Pack, synonyms=SYNONYMS)


def new_ids(draft: Draft, book: Rulebook, *, avoid: Collection[str], earlier: Mapping[str, str]) -> dict[str, str]:
    """An id for each placeholder. One that an `earlier` save of this draft made is used again if it still exists."""
    content = _content(draft)
    made: dict[str, str] = {}
    for section, held in content.items():
        taken = {*entries(book, section), *held, *avoid, *earlier.values(), FINISHER, CHOSEN}
        for key in filter(_is_new, held):
            again = earlier.get(key) in entries(book, section)
            made[key] = earlier[key] if again else slug(held[key]["name"], {*taken, *made.values()}, "unnamed")
    if options := {key: option for key, option in _options(content) if _is_new(key) and key not in made}:
        # An added option replaces one with the same id, so a new one must differ from any that it could meet.
        others = {key for _, _, listed in option_lists(book) for key in listed} | {key for key, _ in _options(content)}
        for key, option in options.items():
            made[key] = earlier.get(key) or slug(option.get("text", ""), {*others, *made.values()}, "option")
    return made


def _content(draft: Draft) -> dict[Section, dict[str, Any]]:
    written = plain(fragment(draft))
    return {section: written[section] for section in SECTIONS if section in written}


def with_ids(draft: Draft, made: Mapping[str, str]) -> Draft:
    """The draft with `new_ids` in place of its placeholders."""
    content = _content(draft)
    text = _PLACEHOLDER.sub(lambda found: made.get(found[0], found[0]), msgspec.json.encode(content).decode())
    return replace(draft, key=made.get(draft.key, draft.key), content=msgspec.json.decode(text))


def with_draft(draft: Draft, packs: Packs, edition: EditionId = FIRST) -> Packs:
    """Each entry stays in the pack that holds it. New ones join the main entry, or else the house rules."""
    written = fragment(draft)
    home = holder_of(draft.section, draft.key, packs) or _tables_own(BOOK if draft.pasted else HOUSE, packs)
    changed = {pack.id: pack for pack in packs}
    for section in SECTIONS:
        for key, entry in entries(written, section).items():
            pack = holder_of(section, key, packs) or home
            pack = changed.get(pack.id, pack)
            changed[pack.id] = replace(pack, **{section: {**entries(pack, section), key: entry}})
    return _checked(packs, tuple(changed.values()), written, edition)


def without(section: Section, key: str, packs: Packs, edition: EditionId = FIRST) -> Packs:
    """Deletes an entry, which brings back any that it replaced."""
    if (pack := holder_of(section, key, packs)) is None:
        raise refusal(f"none of this table's packs holds {shown(key)}")
    smaller = replace(pack, **{section: {each: entry for each, entry in entries(pack, section).items() if each != key}})
    return _checked(packs, tuple(smaller if each is pack else each for each in packs), HOUSE, edition)


def with_labels(names: Mapping[Stat, str], packs: Packs, edition: EditionId = FIRST) -> Packs:
    """Renames stats, whichever pack had named them."""
    now = rulebook(packs, edition).labels
    names = {stat: name for stat, name in names.items() if name != now[stat]}
    after = [*names.values(), *(name for basis, name in now.items() if basis not in names)]
    if len({name.casefold() for name in after}) < len(after):
        raise refusal("each stat needs a name of its own")
    changed = {
        pack.id: replace(pack, stats={stat: name for stat, name in pack.stats.items() if stat not in names})
        for pack in packs
    }
    house = changed.get(HOUSE.id, HOUSE)
    renamed = {stat: name for stat, name in names.items() if name != rulebook((), edition).labels[stat]}
    changed[HOUSE.id] = replace(house, stats={**house.stats, **renamed})
    return _checked(packs, tuple(changed.values()), HOUSE, edition)


def in_place_of(packs: Packs, changed: Packs, edition: EditionId = FIRST) -> Packs:
    """Returns `changed`, after checking that the table can have those packs in place of `packs`."""
    return _checked(packs, changed, HOUSE, edition)


def _tables_own(empty: Pack, packs: Packs) -> Pack:
    return next((pack for pack in packs if pack.id == empty.id), empty)


def _checked(before: Packs, packs: Packs, written: Pack, edition: EditionId) -> Packs:
    """Checks the packs.

    Problems in what was `written` keep their paths, and any other names the entry that would break.
    """
    packs = tuple(pack for pack in packs if pack not in (HOUSE, BOOK))
    if fault := count_fault(len(packs)):
        raise refusal(fault)
    book, found = Rulebook(packs, edition), []
    for pack in at_risk(before, packs, book):
        if fault := size_fault(pack):
            found.append(Problem(0, fault))
        for path, message in problems(pack, book):
            section, key = (*path, "")[:2]
            if not key or key in getattr(written, str(section)):
                found.append(Problem(0, message, path))
            else:
                found.append(Problem(0, f"{getattr(pack, str(section))[key].name} would break: {message}"))
    if found := found or list(_unplayable(written, rulebook(before, edition))):
        raise FileError(found)
    return packs


def _unplayable(written: Pack, before: Rulebook) -> Iterator[Problem]:
    for section in SECTIONS:
        for key, entry in entries(written, section).items():
            if entry != entries(before, section).get(key):
                yield from (Problem(0, message, path) for path, message in playability.faults((section, key), entry))


def _is_new(key: str) -> bool:
    return re.fullmatch(rf"{NEW}[0-9]+", key) is not None


def _options(data: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict):
        yield from (pair for pair in data.get("options", {}).items() if isinstance(pair[1], dict))
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _options(inner)
