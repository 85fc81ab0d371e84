"""What several commands share."""

from pathlib import Path
from typing import Annotated, NoReturn

import platformdirs
import typer

DEFAULT_DATA = platformdirs.user_data_path("kayfabe", appauthor=False)
DEFAULT_PORT = 8000


def _hand_back_afterwards(context: typer.Context, data: Path) -> Path:
    """Arranges to give new files to the folder's owner, so that root leaves nothing that a service cannot write."""
    from kayfabe.journal.filesystem import hand_back

    context.call_on_close(lambda: hand_back(data))
    return data


Data = Annotated[
    Path,
    typer.Option(
        "--data",
        envvar="KAYFABE_DATA",
        metavar="DIR",
        help="The folder that holds your promotions.",
        callback=_hand_back_afterwards,
    ),
]
"""Use as `data: Data = DEFAULT_DATA`."""

Promotion = Annotated[
    str | None, typer.Argument(help="The promotion's name or room code. Leave it out when there is only one.")
]


def seat_link(address: str | None, code: str, token: str) -> str:
    """`address` is where the folder was last served, if it ever was."""
    from kayfabe.web.http.address import url
    from kayfabe.web.network import lan

    return f"{address or url(next(iter(lan.hosts()), '127.0.0.1'), DEFAULT_PORT)}/r/{code}/key#{token}"


def fail(problem: object, code: int = 2) -> NoReturn:
    """Says what is wrong, with no traceback, and exits."""
    typer.echo(str(problem), err=True)
    raise typer.Exit(code)
