"""`kayfabe list`: the promotions in a data folder."""

import json
from typing import Annotated

import typer

from kayfabe.cli.options import DEFAULT_DATA, Data


def list_(
    data: Data = DEFAULT_DATA,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """List your promotions and their room codes. The server may be running or not."""
    from kayfabe.journal import Folder

    found = sorted(Folder(data).promotions(), key=lambda each: each.name.casefold())
    if as_json:
        rows = [{"code": each.code, "name": each.name, "problem": each.problem} for each in found]
        typer.echo(json.dumps(rows, ensure_ascii=False, indent=2))
    elif found:
        typer.echo("\n".join(f"{each.code}  {each.name or each.problem}" for each in found))
    else:
        typer.echo(f"There is no promotion in {data}. Found one with `kayfabe serve`, or name another --data folder.")
