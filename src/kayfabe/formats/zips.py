"""Opening a ZIP file from anywhere. Workbooks and exported promotions are both one."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from kayfabe.formats.problems import FileError, refusal

MOST_MEMBERS = 2000


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


@contextmanager
def or_else(message: str, line: int = 0) -> Iterator[None]:
    """Makes any failure a refusal. Damaged bytes make parsers raise nearly every kind of exception."""
    try:
        yield
    except FileError:
        raise
    except Exception as problem:
        raise refusal(message, line) from problem


def open_zip(file: IO[bytes], most_bytes: int) -> zipfile.ZipFile:
    """Opens a ZIP that unpacks to at most `most_bytes`. No member is read past its stated size, even a false one."""
    file.seek(0)
    # Counted first, since opening it reads the whole list into memory.
    if sum(piece.count(b"PK\x01\x02") for piece in iter(lambda: file.read(2**20), b"")) > MOST_MEMBERS:
        raise refusal(f"the file has too many parts: the limit is {MOST_MEMBERS:,}")
    archive = zipfile.ZipFile(file)
    if sum(member.file_size for member in archive.infolist()) > most_bytes:
        raise refusal(f"the file is too large once unpacked: the limit is {most_bytes // 10**6:,} MB")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in archive.infolist()):
        raise zipfile.BadZipFile("Other methods cannot be unpacked a little at a time.")
    return archive


def unzip(data: bytes, most_bytes: int) -> dict[str, bytes]:
    """The bytes of every member, by name."""
    with open_zip(io.BytesIO(data), most_bytes) as archive:
        return {each.filename: read_member(archive, each, each.file_size) for each in archive.infolist()}


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most_bytes: int) -> bytes:
    """The member's bytes, up to one past the limit."""
    with archive.open(member) as stream:
        return stream.read(most_bytes + 1)


def zipped(members: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip of the members. It is undated, so that the same members always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()
