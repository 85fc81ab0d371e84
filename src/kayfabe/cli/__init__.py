"""The `kayfabe` command. Each subcommand is a module with a function of the same name, listed in `COMMANDS`.

Those modules import anything heavy inside that function, so that `kayfabe --help` is quick.
"""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

COMMANDS = (
    "serve",
    "demo",
    "list_",
    "link",
    "run",
    "check",
    "draft",
    "export",
    "import_",
    "restore",
    "odds",
    "simulate",
    "recap",
)

app = typer.Typer(
    help="Play World Wide Wrestling from your phones. Start with `kayfabe serve`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"kayfabe {version('kayfabe')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


for _name in COMMANDS:
    # A module named for a keyword or a built-in ends in an underscore: import_.
    app.command(_name.rstrip("_"))(getattr(import_module(f"kayfabe.cli.{_name}"), _name))


def main() -> None:
    # Windows pipes default to a code page that cannot hold every wrestler's name.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app(prog_name="kayfabe")
