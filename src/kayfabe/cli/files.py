"""Reading a file that someone named."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO


def read_file(path: Path, most_bytes: int) -> bytes:
    """The file's bytes, up to one past the limit, which is enough for a reader to refuse it. Raises `FileError`."""
    with _opened(path) as file:
        return file.read(most_bytes + 1)


@contextmanager
def open_file(path: Path, most_bytes: int) -> Iterator[IO[bytes]]:
    """For a reader that seeks. A pipe is copied first, to just past the limit at most. Raises `FileError`."""
    import tempfile

    with _opened(path) as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            while copy.tell() <= most_bytes and (piece := file.read(2**20)):
                copy.write(piece)
            yield copy


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    from kayfabe.formats.problems import refusal

    try:
        if not path.is_dir():
            with path.open("rb") as file:
                yield file
            return
        reason = "this is a folder: name a file inside it"
    except FileNotFoundError:
        reason = "there is no such file"
    except OSError as problem:
        reason = f"the file cannot be read: {problem.strerror}"
    raise refusal(reason)
