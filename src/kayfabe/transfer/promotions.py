"""A whole promotion as one file: a ZIP of a manifest, the journal with its packs, the portraits and the music."""

import hashlib
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import IO, NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from kayfabe.engine.history.facts import Entry, Fact, LineStruck
from kayfabe.engine.history.struck import blanking, struck_lines
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.model.state import State
from kayfabe.formats.clips import LARGEST_CLIP, clean_clip, is_clip
from kayfabe.formats.problems import FileError, refusal, shown
from kayfabe.formats.zips import is_zip, open_zip, or_else, read_member
from kayfabe.journal import Journal, limits
from kayfabe.journal.replay import Entries
from kayfabe.journal.upgrading import FORMAT, UNREADABLE, read_entry
from kayfabe.text.slugs import episode_stem
from kayfabe.transfer import guests
from kayfabe.transfer.vetting import LARGEST_PORTRAIT, vet, vet_portrait

MOST_BYTES = limits.JOURNAL_BYTES + 400_000_000  # The rest is for portraits and music.
"""Of the file, packed or unpacked."""

_MANIFEST, _JOURNAL, _PORTRAITS, _MUSIC = "kayfabe.json", "journal.jsonl", "portraits/", "music/"
_LARGEST_MANIFEST = 1_000_000
_ALL_BUT_STRIKES = frozenset(get_args(Fact)) - {LineStruck}
_BLOB_NAME = re.compile("[0-9a-f]{1,64}")
_CLUTTER = re.compile(r"/$|^__MACOSX/|(^|/)(\.DS_Store|Thumbs\.db)$")
_DAMAGED = "the export is cut short or damaged: copy it again, or make a new one"


class _Version(msgspec.Struct):
    format: int


class _Manifest(_Version):
    sha256: dict[str, str]
    """Of every other member."""
    host: str | None = None
    """The player who keeps the game moving, where Creative is automated."""


class Export(NamedTuple):
    """`entries` and `blobs` are read from the file when they are used, so keep it open."""

    entries: Iterable[Entry]
    blobs: Mapping[str, bytes]
    founder: Seat
    state: State
    length: int
    """How many entries there are."""


class _Blobs(Mapping[str, bytes]):
    def __init__(self, archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo]) -> None:
        self._archive = archive
        self._members = members

    def __getitem__(self, name: str) -> bytes:
        return read_member(self._archive, self._members[name], max(LARGEST_PORTRAIT, LARGEST_CLIP))

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)


def file_name(state: State, suffix: str = ".kayfabe") -> str:
    return episode_stem(state.promotion.name, state.episode.number) + suffix


def why_host_must_wait(state: State) -> str | None:
    """Why a host cannot export now: the file holds tonight's finishes. Someone who plays alone always can."""
    if state.episode.on_air and len(state.players) > 1:
        return "The file would hold tonight's sealed finishes. Download it once the Episode is over."
    return None


def write_export(journal: Journal, file: IO[bytes], *, guests_too: bool = True) -> None:
    """Play can go on meanwhile. Seats and their tokens are kept apart from the entries, so they cannot come along."""
    table = journal.table()
    struck = struck_lines(journal.stream(table.seq, skip=_ALL_BUT_STRIKES))
    entries = blanking(journal.stream(table.seq), struck)
    if not guests_too:
        entries = map(guests.withholding(table.state), entries)
        table = table.seen_by(CREATIVE)
    with zipfile.ZipFile(file, "w") as archive:
        lines = (msgspec.json.encode(replace(entry, command="")) + b"\n" for entry in entries)
        digests = {_JOURNAL: _add(archive, _JOURNAL, lines)}
        uploads = {(_PORTRAITS, each.portrait) for each in table.state.wrestlers.values()}
        uploads |= {(_MUSIC, each.clip) for each in table.state.wrestlers.values()}
        for folder, name in sorted(uploads):
            # A command can name any upload, and a picture among the music would stop the import.
            if (blob := journal.blob(name)) and is_clip(blob) == (folder == _MUSIC):
                digests[folder + name] = _add(archive, folder + name, [blob])
        host = journal.founder().player
        manifest = _Manifest(FORMAT, digests, host if host in table.state.players else None)
        _add(archive, _MANIFEST, [msgspec.json.encode(manifest)])


def export_promotion(journal: Journal) -> bytes:
    """`write_export`, in memory."""
    write_export(journal, buffer := io.BytesIO())
    return buffer.getvalue()


def is_export(file: IO[bytes]) -> bool:
    """Whether the file is an export, even one that is cut short."""
    file.seek(0)
    if not is_zip(start := file.read(2**20)):
        return False
    if _JOURNAL.encode() in start or _MANIFEST.encode() in start:
        return True
    with suppress(FileError), or_else(_DAMAGED):
        return _MANIFEST in _as_exported(open_zip(file, MOST_BYTES))
    return False


def read_export(source: IO[bytes] | bytes) -> Export:
    """Reads an export and checks all of it. Nothing is saved."""
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    if file.seek(0, io.SEEK_END) > MOST_BYTES:
        raise refusal(f"the file is too large: the limit is {MOST_BYTES // 10**6:,} MB")
    if not is_export(file):
        raise refusal("this is not an exported promotion: look for a file that ends in .kayfabe")
    with or_else(_DAMAGED):
        members = _as_exported(archive := open_zip(file, MOST_BYTES))
        heading = read_member(archive, members.pop(_MANIFEST), _LARGEST_MANIFEST)
        if (found := msgspec.json.decode(heading, type=_Version).format) > FORMAT:
            raise refusal(f"a newer Kayfabe made this export (format {found}; this one reads {FORMAT}): upgrade first")
        manifest = msgspec.json.decode(heading, type=_Manifest)
        if why := limits.why_too_long(0, members[_JOURNAL].file_size):
            raise refusal(why)
        if found < 1 or manifest.sha256 != {name: _digest(archive, member) for name, member in members.items()}:
            raise refusal(_DAMAGED)
    journal = members.pop(_JOURNAL)
    named = {path.removeprefix(_PORTRAITS).removeprefix(_MUSIC): member for path, member in members.items()}
    blobs = _Blobs(archive, named)
    for name, blob in blobs.items():
        if not _BLOB_NAME.fullmatch(name):
            raise refusal(f"{shown(name)} does not belong in an export")
        if _MUSIC + name in members:
            clean_clip(blob)
        else:
            vet_portrait(name, blob)
    founder = Seat("player", player=manifest.host, host=True) if manifest.host else CREATIVE
    table = vet(entries := Entries(lambda: _entries(archive, journal, found)), founder)
    return Export(entries, blobs, founder, table.state, table.seq)


def _add(archive: zipfile.ZipFile, name: str, pieces: Iterable[bytes]) -> str:
    """Adds a member and returns its digest. It is undated, so that a promotion always gives the same bytes."""
    member, digest = zipfile.ZipInfo(name), hashlib.sha256()
    member.compress_type = zipfile.ZIP_DEFLATED
    with archive.open(member, "w") as stream:
        for piece in pieces:
            stream.write(piece)
            digest.update(piece)
    return digest.hexdigest()


def _as_exported(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The members by their original names. A file that was zipped again gains a folder, and perhaps stray files."""
    files = {each.filename: each for each in archive.infolist() if not _CLUTTER.search(each.filename)}
    folder = min((name for name in files if name.rpartition("/")[2] == _MANIFEST), key=len).removesuffix(_MANIFEST)
    return {name.removeprefix(folder): member for name, member in files.items()}


def _digest(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> str:
    digest = hashlib.sha256()
    with archive.open(member) as stream:
        while piece := stream.read(2**20):
            digest.update(piece)
    return digest.hexdigest()


def _entries(archive: zipfile.ZipFile, member: zipfile.ZipInfo, written_in: int) -> Iterator[Entry]:
    with archive.open(member) as packed, io.BufferedReader(packed, 2**20) as stream:  # type: ignore[type-var]
        for line, text in enumerate(iter(lambda: stream.readline(limits.ENTRY_BYTES + 1), b""), 1):
            if why := limits.why_too_long(len(text), 0):
                raise refusal(why, line)
            try:
                entry = read_entry(text, written_in)
            except UNREADABLE as problem:
                raise refusal(f"this entry of the journal cannot be read: {str(problem)[:200]}", line) from None
            yield replace(entry, command="")
