"""`kayfabe demo`: a promotion to look around in."""

import typer

from kayfabe.cli.options import DEFAULT_DATA, Data, fail, seat_link


def demo(data: Data = DEFAULT_DATA) -> None:
    """Add a promotion with six Episodes already played by bots, and print how to open it."""
    from kayfabe.bots.demo import NAME, promotion
    from kayfabe.engine.model.seats import CREATIVE
    from kayfabe.journal import Folder, StorageError, stamped

    try:
        folder = Folder(data)
        code = folder.create(map(stamped, promotion()))
        with folder.open(code) as journal:
            token = journal.issue(CREATIVE)
    except StorageError as problem:
        fail(problem)
    serve = "kayfabe serve" if data == DEFAULT_DATA else f'kayfabe serve --data "{data}"'
    typer.echo(f"Added {NAME} (room {code}): six Episodes played, and the seventh booked.")
    typer.echo(f"Start the server, if it is not running:\n  {serve}")
    typer.echo("Then open this link, which makes you its Creative:")
    typer.echo(f"  {seat_link(folder.address(), code, token)}")
