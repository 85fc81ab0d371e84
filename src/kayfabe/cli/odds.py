"""`kayfabe odds`: the exact chance of each tier."""

import json
from typing import Annotated

import typer


def odds(
    bonus: Annotated[int, typer.Option(metavar="B", min=-100, max=100, help="What is added to the two dice.")],
    momentum: Annotated[
        int, typer.Option(metavar="M", min=0, max=100, help="The most that the roller will spend for a better tier.")
    ] = 0,
    put_over: Annotated[bool, typer.Option("--put-over", help="The Announcer lifts the roll by a tier.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the chances as fractions of 1, in JSON.")] = False,
) -> None:
    """Show the chances of a botch, a partial hit and a full hit."""
    from kayfabe.rules.odds import odds as exact

    chances = exact(bonus, momentum, put_over)._asdict()
    if as_json:
        typer.echo(json.dumps({tier: float(chance) for tier, chance in chances.items()}))
        return
    spending = f", spending up to {momentum} Momentum" if momentum else ""
    typer.echo(f"2d6{bonus:+}{spending}{', put over' if put_over else ''}")
    for tier, chance in chances.items():
        ways = int(chance * 36)
        typer.echo(f"{tier:<8}{float(chance):>7.1%}  {ways:>2}/36  {'█' * ways}".rstrip())
