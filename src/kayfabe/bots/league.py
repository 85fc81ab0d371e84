"""A promotion that bots run from top to bottom."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from kayfabe.booking import surprise
from kayfabe.bots.crew import Crew
from kayfabe.engine.batches import Batch
from kayfabe.engine.history.facts import Entry, PackSaved
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.table import Table
from kayfabe.rules.schema import Pack
from kayfabe.rules.vocabulary import FIRST, EditionId

MOST_COMMANDS = 3000
"""In one Episode. It is many times the longest seen, so reaching it means that the show is going round in circles."""


class Stuck(Exception):
    """The bots could not finish an Episode."""


def found(
    name: str,
    rng: Random,
    *,
    edition: EditionId = FIRST,
    packs: Sequence[Pack] = (),
    on_entry: Callable[[Entry], None] | None = None,
) -> Table:
    """A new promotion with an automated Creative, whose dice come from `rng`."""
    dice = Random(rng.getrandbits(64))
    table = Table.new(name, edition=edition, dice=lambda: (dice.randint(1, 6), dice.randint(1, 6)), on_entry=on_entry)
    if packs:
        installed = Entry(table.seq + 1, "save_pack", "sheet", tuple(PackSaved(pack.id, pack) for pack in packs))
        table = Table([*table.entries, installed], dice=table.dice, on_entry=on_entry)
        if on_entry:
            on_entry(installed)
    table.do(CREATIVE, "automate_creative")
    return table


def new_bot(table: Table, rng: Random, gimmick: str | None = None) -> Batch:
    """Signs a wrestler, of this Gimmick or of one that nobody has, and gives them to a bot."""

    def script(copy: Table) -> Iterator[Command]:
        offers = [offer for offer in copy.offers_of(CREATIVE, "make_wrestler") if gimmick in (None, offer.item)]
        yield surprise.bot(offers, copy.view(CREATIVE).show, rng)
        yield Command(f"set_bot:{next(reversed(copy.state.wrestlers))}:on")

    return Batch("sign_bot", commands=table.rehearse(CREATIVE, script))


def sign_bot(table: Table, rng: Random, gimmick: str | None = None) -> str:
    """Submits `new_bot`, and gives the wrestler's id."""
    table.submit(CREATIVE, new_bot(table, rng, gimmick))
    return next(reversed(table.state.wrestlers))


def play_episode(table: Table, crew: Crew) -> None:
    """Has an unattended crew play until an Episode goes off the air. Raises `Stuck` or `Refused` if it cannot."""
    for _ in range(MOST_COMMANDS):
        if (act := crew.next(table)) is None:
            raise Stuck(f"Nobody has anything to do. {table.view(CREATIVE).show.waiting.text}.")
        was_on_air = table.state.episode.on_air
        table.submit(act.seat, act.command)
        if was_on_air and not table.state.episode.on_air:
            return
    raise Stuck(f"The Episode was still going after {MOST_COMMANDS} commands.")
