"""`kayfabe simulate`: bots play many Episodes, to show how the Gimmicks compare."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kayfabe.cli.files import read_file
from kayfabe.cli.options import fail

if TYPE_CHECKING:
    from kayfabe.rules.schema import Pack
    from kayfabe.rules.vocabulary import EditionId
    from kayfabe.simulation import Report


def simulate(
    episodes: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play, in seasons of ten.")] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same figures.")] = 1,
    players: Annotated[int, typer.Option(metavar="P", min=1, max=8, help="Wrestlers in each season.")] = 5,
    pack: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Content to test. Every season has one of its Gimmicks.")
    ] = None,
    rules: Annotated[Literal["first", "second"], typer.Option(help="The edition to play.")] = "first",
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, max=60, help="Processes to use.", show_default="every core")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure, as JSON.")] = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Also write a report with charts.")] = None,
) -> None:
    """Have bots play whole seasons, and compare the Gimmicks. Exits with 1 if an Episode gets stuck."""
    import msgspec
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from kayfabe import simulation
    from kayfabe.rules.book import rulebook
    from kayfabe.simulation.page import page

    packs = _read(pack or [], rules)
    if report and (report.is_dir() or not report.parent.is_dir()):
        fail(f"Cannot write {report}: {'it is a folder' if report.is_dir() else 'its folder does not exist'}.")
    errors = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=errors, redirect_stdout=False) as bar:
        task = bar.add_task("Episodes", total=episodes)
        figures = simulation.simulate(
            episodes,
            seed,
            players=players,
            packs=packs,
            edition=rules,
            jobs=jobs or _cores(),
            progress=lambda n: bar.advance(task, n),
        )
    if as_json:
        typer.echo(msgspec.json.format(msgspec.json.encode(figures)).decode())
    else:
        _print(figures)
    if report:
        try:
            report.write_text(page(figures, rulebook(packs, rules)), encoding="utf-8", newline="\n")
        except OSError as problem:
            fail(f"Cannot write {report}: {problem.strerror}.")
        typer.echo(f"Wrote {report}", err=True)
    if figures.stuck:
        fail("\n".join(figures.problems), 1)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, 60)


def _read(paths: list[Path], edition: "EditionId") -> "tuple[Pack, ...]":
    from kayfabe.formats.problems import FileError
    from kayfabe.formats.yamlfile import MOST_BYTES
    from kayfabe.rules.checking import read_pack

    packs: tuple[Pack, ...] = ()
    for path in paths:
        try:
            packs += (read_pack(read_file(path, MOST_BYTES), packs, edition),)
        except FileError as problem:
            fail("\n".join(f"{path}: {each}" for each in problem.problems))
    return packs


def _print(figures: "Report") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    console.print(
        f"{figures.episodes:,} Episodes, {figures.matches:,} matches and {figures.commands:,} commands. "
        f"{figures.stuck or 'None'} stuck."
    )
    table = Table("Gimmick", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, padding=(0, 0, 0, 1))
    for heading in ("Audience", "95% range", "Momentum\nin/out", "Advances", "Injuries", "Fired"):
        table.add_column(heading, justify="right")
    for each in sorted(figures.gimmicks.values(), key=lambda each: -each.audience.mean):
        audience = each.audience
        table.add_row(
            each.name,
            f"{audience.mean:.2f}",
            "" if audience.low is None else f"{audience.low:.2f}–{audience.high:.2f}",
            f"{each.momentum_gained.mean:.1f}/{each.momentum_spent.mean:.1f}",
            f"{each.advances.mean:.2f}",
            f"{each.injuries.mean:.2f}",
            f"{each.firings.mean:.1%}",
        )
    console.print(table)
    console.print("Each figure is a mean for one wrestler in one Episode, as played by bots.")
    for flag in figures.flags:
        console.print(f"Flagged: {flag.text}", style="bold")
    if not figures.flags:
        console.print("No Gimmick is flagged." if figures.seasons >= 10 else "Play 100 Episodes or more to compare.")
    if unused := [each.name for each in figures.moves.values() if not each.uses]:
        console.print(f"{len(unused)} of {len(figures.moves)} moves were never used. --report lists them.")
