"""`kayfabe import`: add an exported promotion to a data folder."""

from pathlib import Path
from typing import Annotated

import typer

from kayfabe.cli.files import open_file
from kayfabe.cli.options import DEFAULT_DATA, Data, fail, seat_link


def import_(
    file: Annotated[Path, typer.Argument(help="A file that `kayfabe export` or the browser made.", readable=False)],
    data: Data = DEFAULT_DATA,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="As for serve, such as promotions=500.")
    ] = None,
) -> None:
    """Add an exported promotion as a new room, and print Creative's link. The server may be running or not."""
    from kayfabe.formats.problems import FileError
    from kayfabe.journal import Folder, StorageError
    from kayfabe.transfer.promotions import MOST_BYTES, read_export
    from kayfabe.web.http.config import Limits

    folder = Folder(data)
    try:
        most = Limits.parse(limit or []).promotions
    except ValueError as problem:
        fail(problem)
    try:
        with open_file(file, MOST_BYTES) as opened:
            entries, blobs, founder, state, _ = read_export(opened)
            if len(folder.codes()) >= most:
                fail(f"Nothing was imported: {data} is at its limit of {most}. Raise that with --limit promotions=N.")
            code = folder.create(entries, blobs=blobs, founder=founder)
        with folder.open(code) as journal:
            token = journal.issue(founder)
    except FileError as error:
        fail(f"{file}: {error}\nNothing was imported.")
    except StorageError as problem:
        fail(problem)
    whose = "The host" if founder.host else "Creative"
    typer.echo(f"Imported {state.promotion.name} as room {code}.")
    typer.echo(f"{whose}'s link, which works while `kayfabe serve` is running. Keep it to yourself:")
    typer.echo(seat_link(folder.address(), code, token))
