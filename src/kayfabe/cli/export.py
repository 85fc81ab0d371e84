"""`kayfabe export`: a promotion, or its roster, as one file."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kayfabe.cli.options import DEFAULT_DATA, Data, Promotion, fail

if TYPE_CHECKING:
    from kayfabe.journal import Journal


def export(
    promotion: Promotion = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to write. A .csv or .xlsx file gets the roster."),
    ] = None,
    data: Data = DEFAULT_DATA,
) -> None:
    """Write a whole promotion to one file, to keep or to move. The server may be running or not."""
    from kayfabe.journal import Damaged, Folder, StorageError

    folder = Folder(data)
    try:
        code = folder.find(promotion).code
        try:
            with folder.open(code) as journal:
                _write(journal, output)
        except Damaged:
            with folder.repaired_copy(code) as (journal, repair):
                said = " ".join(repair.losses()) or "Nothing is missing from the copy."
                typer.echo(f"Room {code}'s file is damaged, so this is from a repaired copy. {said}", err=True)
                _write(journal, output)
    except StorageError as problem:
        fail(problem)


def _write(journal: "Journal", output: Path | None) -> None:
    from kayfabe.transfer.promotions import file_name, write_export
    from kayfabe.transfer.roster_writing import roster_csv, roster_xlsx

    write_roster = {".csv": roster_csv, ".xlsx": roster_xlsx}.get(output.suffix.lower() if output else "")
    state = journal.table().state
    try:
        target = output if output and not output.is_dir() else (output or Path()) / file_name(state)
        if target != output and target.exists():
            fail(f"{target} is already there. Name it with --output to replace it, or name another file.")
        # An earlier export of the same name survives a full disk.
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            with Path(scratch, "draft").open("wb") as draft:
                if write_roster:
                    draft.write(write_roster(state))
                else:
                    write_export(journal, draft)
            Path(scratch, "draft").replace(target)
    except OSError as problem:
        fail(f"Cannot write {output or 'to this folder'}: {problem.strerror}.")
    what = f"the roster of {state.promotion.name}" if write_roster else state.promotion.name
    typer.echo(f"Wrote {what} to {target}. It holds Creative's secrets, so keep it from the players.")
