"""`kayfabe recap`: an Episode's report, as Markdown."""

from typing import Annotated

import typer

from kayfabe.cli.options import DEFAULT_DATA, Data, Promotion, fail


def recap(
    promotion: Promotion = None,
    episode: Annotated[
        int | None, typer.Option("--episode", metavar="N", help="The Episode's number. The latest, if left out.")
    ] = None,
    data: Data = DEFAULT_DATA,
    short: Annotated[bool, typer.Option("--short", help="At most 2,000 characters, for a chat message.")] = False,
) -> None:
    """Print an Episode's recap as Markdown. The server may be running or not."""
    from kayfabe import season
    from kayfabe.journal import Folder, StorageError

    try:
        folder = Folder(data)
        with folder.open(folder.find(promotion).code) as journal:
            history = season.history_of(journal.entries())
        typer.echo(season.short_recap(history, episode) if short else season.recap(history, episode).markdown, nl=False)
    except (StorageError, season.Missing) as problem:
        fail(problem)
