"""`kayfabe draft`: a pack drafted from text that was copied out of a book."""

import re
from bisect import bisect_right
from pathlib import Path
from typing import Annotated, Literal

import typer

from kayfabe.cli.files import read_file
from kayfabe.cli.options import fail

_LONGEST_QUOTE = 70


def draft(
    file: Annotated[Path, typer.Argument(help="Moves or a Gimmick sheet, as plain text.", readable=False)],
    rules: Annotated[
        Literal["first", "second"] | None, typer.Option(help="The edition. Without it, Body or Wants means the second.")
    ] = None,
) -> None:
    """Draft a YAML pack from pasted text, with doubts on standard error. Exits with 2 when it finds no move."""
    from kayfabe.formats.decoding import UNICODE, decode
    from kayfabe.formats.problems import FileError
    from kayfabe.pasting.reader import MOST_CHARACTERS, read_paste
    from kayfabe.rules.editing.writing import write_pack

    most_bytes = 4 * MOST_CHARACTERS
    try:
        data = read_file(file, most_bytes)
        if len(data) > most_bytes:
            fail(f"{file}: the text is too long: the limit is {MOST_CHARACTERS:,} characters, so draft it in parts")
        if data.startswith((b"%PDF-", b"PK\x03\x04", b"{\\rtf")):
            fail(f"{file}: this is not plain text: open it, copy the text, and save that in a .txt file")
        text = decode(data, ("cp1252", *UNICODE)).text
        drafted = read_paste(text, edition=rules)
    except UnicodeError:
        fail(f"{file}: this is not a text file: save it as UTF-8")
    except FileError as error:
        fail(f"{file}: {error}")
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
    for doubt in drafted.doubts:
        words = " ".join(text[doubt.span.start : doubt.span.end][: 4 * _LONGEST_QUOTE].split())
        quote = "".join(filter(str.isprintable, words[:_LONGEST_QUOTE])) + ("…" if len(words) > _LONGEST_QUOTE else "")
        place = f"{'.'.join(map(str, doubt.path))}: " if doubt.path else ""
        line = bisect_right(line_starts, doubt.span.start)
        typer.echo(f"{file}: line {line}: {place}{doubt.message}: “{quote}”", err=True)
    typer.echo(write_pack(drafted.pack), nl=False)
