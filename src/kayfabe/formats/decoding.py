"""Turning a saved file into text."""

from collections.abc import Sequence
from typing import NamedTuple

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
CODE_PAGES = {
    "cp1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac Roman)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
}
"""What spreadsheets save plain CSV in, by Python's name. Nothing in such a file says which it is."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, among: Sequence[str]) -> Decoded:
    """The text, with Unix line endings, in the likeliest of these encodings. Raises `UnicodeError`."""
    import chardet  # Slow to import, and seldom needed.

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=among, no_match_encoding=among[0], compat_names=False
    )
    if (encoding := found["encoding"]) is None:
        raise UnicodeError("The bytes are not text.")
    return Decoded(data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n"), encoding)
