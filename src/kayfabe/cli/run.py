"""`kayfabe run`: play show scripts."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kayfabe.cli.files import read_file
from kayfabe.cli.options import fail

if TYPE_CHECKING:
    from kayfabe.scripting.script import Script


def run(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Show scripts, in YAML.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each step.")] = False,
    viewer: Annotated[
        str | None,
        typer.Option("--as", metavar="ID", help="Show only what this wrestler's player, or a spectator, sees."),
    ] = None,
) -> None:
    """Play show scripts. Exits with 1 if an expectation fails, and 2 for a bad file."""
    scripts = _read(files)
    if viewer not in (None, "spectator") and not any(viewer in script.start.wrestlers for _, script in scripts):
        fail(f"--as {viewer}: no script has such a wrestler. Name one, or spectator.")
    failed = sum(not _play(file, script, viewer, as_json) for file, script in scripts)
    if not as_json:
        typer.echo(f"{len(scripts) - failed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)


def _read(files: list[Path]) -> list[tuple[Path, "Script"]]:
    from kayfabe.formats.problems import FileError
    from kayfabe.formats.yamlfile import MOST_BYTES
    from kayfabe.scripting.reading import read_scripts

    scripts, problems = [], []
    for file in files:
        try:
            scripts += [(file, script) for script in read_scripts(read_file(file, MOST_BYTES), file.parent)]
        except FileError as error:
            problems += [f"{file}{f':{each.line}' if each.line else ''}: {each.message}" for each in error.problems]
    if problems:
        fail("\n".join(problems))
    return scripts


def _play(file: Path, script: "Script", viewer: str | None, as_json: bool) -> bool:
    from kayfabe import CREATIVE, SPECTATOR, Seat
    from kayfabe.scripting import running

    seat = CREATIVE if viewer is None else Seat.of(viewer) if viewer in script.start.wrestlers else SPECTATOR
    passed = True
    if not as_json:
        typer.secho(script.title or file.name, bold=True)
    for step in running.run(script, seat):
        if as_json:
            line = {"title": script.title, "step": step.number, "ok": step.error is None, "error": step.error}
            typer.echo(json.dumps({**line, "state": step.state}, ensure_ascii=False))
        else:
            for place, text in enumerate(
                [f"Refused: {step.error}"] if step.error else step.told or ["(nothing to see)"]
            ):
                typer.echo(f"{'' if place else step.number:>4}  {text}")
        for failure in step.failures:
            passed = False
            typer.secho(f"{file}:{step.line}: step {step.number}: {failure}", err=True, fg="red")
    if not as_json:
        typer.echo()
    return passed
