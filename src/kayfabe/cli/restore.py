"""`kayfabe restore`: repair a promotion, or go back to a backup."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kayfabe.cli.options import DEFAULT_DATA, Data, Promotion, fail

if TYPE_CHECKING:
    from kayfabe.journal import Folder


def restore(
    promotion: Promotion = None,
    backup: Annotated[Path | None, typer.Option(metavar="FILE", help="Go back to this backup, whole.")] = None,
    data: Data = DEFAULT_DATA,
) -> None:
    """Repair a damaged promotion from its backups, or take a sound one back to the latest. Stop the server first."""
    from kayfabe.journal import Folder, StorageError, is_code

    folder = Folder(data)
    try:
        # A code is enough even when the promotion's own file is gone.
        code = (promotion or "").upper()
        if not (is_code(code) and (backup or folder.backups(code))):
            code = folder.find(promotion).code
        if backup or not _repair(folder, code):
            _go_back(folder, code, [backup] if backup else folder.backups(code))
    except StorageError as problem:
        fail(problem)


def _repair(folder: "Folder", code: str) -> bool:
    """Repairs the promotion and reports on it. Returns False if there is no damage."""
    from kayfabe.journal import Damaged, TooNew

    if not folder.has(code):
        return False
    with folder.serving():
        try:
            with folder.open(code) as journal:
                journal.check()
                journal.table()
        except TooNew:
            return False
        except Damaged:
            typer.echo(f"Restored room {code}. {folder.repair(code).summary()}")
            typer.echo(f"The damaged file is kept in {folder.path / 'backups' / code}.")
            return True
    return False


def _go_back(folder: "Folder", code: str, backups: list[Path]) -> None:
    """Restores the last of these backups that is sound."""
    from kayfabe.journal import Damaged

    if not backups:
        fail(f"Room {code} is not damaged, and has no backup yet. One is made every few minutes of play.")
    for file in reversed(backups):
        try:
            aside = folder.restore(code, file)
        except Damaged as problem:
            typer.echo(problem, err=True)
        else:
            typer.echo(f"Restored room {code} from {file.name}. What it replaced, with any later play, is in {aside}.")
            return
    raise typer.Exit(2)
