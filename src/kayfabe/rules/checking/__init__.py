"""Reading and checking packs. Every refusal is a `FileError` that lists its problems."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec.structs import asdict

from kayfabe.formats.problems import FileError, Problem, refusal
from kayfabe.formats.shapes import convert, located
from kayfabe.formats.yamlfile import MOST_BYTES, Document, read_document
from kayfabe.rules.book import Rulebook, rulebook
from kayfabe.rules.checking.pack_problems import format_fault, problems
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import FIRST, SYNONYMS, EditionId

MOST_PACKS = 40
"""At one table."""


def read_pack(data: bytes, others: tuple[Pack, ...] = (), edition: EditionId | None = None) -> Pack:
    """A pack from a YAML or JSON file, checked against an edition's built-in packs and the table's `others`.

    With no `edition`, it is the one that the pack says it was written for, or else the first.
    """
    document = read_document(data)
    return checked(pack_in(document), others, document, edition)


def pack_from_data(data: object, others: tuple[Pack, ...] = (), edition: EditionId | None = None) -> Pack:
    """As `read_pack`, for dicts and lists. Its problems have a `path` and no line."""
    document = Document(data)
    return checked(pack_in(document), others, document, edition)


def why_needed(pack_id: str, packs: tuple[Pack, ...], edition: EditionId = FIRST) -> str | None:
    """Why the table's other packs cannot do without this one."""
    rest = tuple(pack for pack in packs if pack.id != pack_id)
    book = Rulebook(rest, edition)
    broken = _broken(at_risk(packs, rest, book), book)
    return f"Deleting it would break {'; '.join(broken[:3])}." if broken else None


def at_risk(before: tuple[Pack, ...], after: tuple[Pack, ...], book: Rulebook) -> Iterator[Pack]:
    """The packs that a change could have broken: those that changed, and those that mention an entry that did."""
    old, new = ({pack.id: pack for pack in each} for each in (before, after))
    changed = {key for key in old | new if old.get(key) != new.get(key)}
    was, ids = rulebook(before, book.edition_id), set[str]()
    for pack in (each[key] for each in (old, new) for key in changed if key in each):
        for section, held in asdict(pack).items():
            if isinstance(held, dict) and section != "stats":
                were, are = getattr(was, section), getattr(book, section)
                ids.update(key for key in held if key in were and were[key] != are.get(key))
    # Whichever pack replaces a Gimmick's finisher must keep it a finisher.
    ids |= {book.gimmicks[key].finisher for key in ids if key in book.gimmicks}
    for pack in after:
        text = msgspec.json.encode(pack).decode() if ids else ""
        if pack.id in changed or any(key in text for key in ids):
            yield pack


def count_fault(count: int) -> str:
    return f"a table can hold {MOST_PACKS} packs: delete one first" if count > MOST_PACKS else ""


def size_fault(pack: Pack) -> str:
    # Half, so that the pack is still small enough to read once it has been written out with indentation.
    if len(msgspec.json.encode(pack)) > MOST_BYTES // 2:
        return f"the pack holds too much: the limit is {MOST_BYTES // 2:,} bytes as JSON, so split it in two"
    return ""


def pack_in(document: Document) -> Pack:
    """The pack that a document holds, with its shapes checked and nothing else."""
    # A newer format may have other shapes, and its number explains that better than they would.
    number = document.data.get("format") if isinstance(document.data, dict) else None
    if type(number) is int and (fault := format_fault(number)):
        raise FileError([document.problem(("format",), fault)])
    return convert(document, Pack, synonyms=SYNONYMS)


def checked(pack: Pack, others: tuple[Pack, ...], document: Document, edition: EditionId | None = None) -> Pack:
    """The pack, if it can join `others` or replace the one with its id. Problems get their lines from `document`."""
    if fault := size_fault(pack):
        raise refusal(fault, document.line())
    packs = {other.id: other for other in others} | {pack.id: pack}
    if fault := count_fault(len(packs)):
        raise refusal(fault, document.line())
    book = Rulebook(packs.values(), edition or pack.rules or FIRST)
    if found := problems(pack, book):
        other = pack.rules not in (None, book.edition_id)
        cause = f"this pack is for the {pack.rules} edition, and needs things that the {book.edition_id} does not have"
        listed = (document.problem(path, located(path, message)) for path, message in found)
        raise FileError([Problem(document.line(), cause), *listed] if other else listed)
    affected = at_risk(others, tuple(packs.values()), book)
    if broken := _broken((other for other in affected if other.id != pack.id), book):
        raise FileError(Problem(document.line(), f"this would break {each}") for each in broken)
    return pack


def _broken(packs: Iterable[Pack], book: Rulebook) -> list[str]:
    return [
        f"the pack {pack.name} ({located(path, message)})" for pack in packs for path, message in problems(pack, book)
    ]
