"""Founding a promotion whose Creative is automated: for one person, or for a group in which everyone wrestles."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from kayfabe.booking import surprise
from kayfabe.bots import league
from kayfabe.bots.crew import Crew
from kayfabe.bots.stories import founding
from kayfabe.engine.batches import Batch
from kayfabe.engine.errors import Illegal
from kayfabe.engine.history.facts import Entry
from kayfabe.engine.model.forms import Args, Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.table import Table
from kayfabe.rules.handbook import handbook
from kayfabe.rules.vocabulary import FIRST, EditionId

RIVALS = 4


class Founded(NamedTuple):
    entries: list[Entry]
    host: Seat


def group(rng: Random, player: str, promotion: str = "", edition: EditionId = FIRST) -> Founded:
    """A table on its first night, with only the host at it."""
    return _found(rng, player, promotion, edition)[1]


def solo(
    rng: Random, player: str, promotion: str = "", gimmick: str = "", edition: EditionId = FIRST, **wishes: str
) -> Founded:
    """A career that is already on the air: the newcomer is backstage, with a first decision to make.

    `wishes` are fields of `make_wrestler`. Whatever they leave out is rolled.
    """
    table, founded = _found(rng, player, promotion, edition)
    me = _sign(table, founded.host, rng, gimmick, wishes)
    rivals = [league.sign_bot(table, rng) for _ in range(RIVALS)]
    table.do(CREATIVE, "go_to_step", "heat")
    for one, other in zip(rivals[::2], (me, *rivals[1::2]), strict=False):
        for asker, answerer in ((one, other), (other, one)):
            table.do(Seat.of(asker), "ask_heat", answerer=answerer)
    for who in (me, *rivals):
        table.do(Seat.of(who), "done_asking")
    table.submit(CREATIVE, Batch("upkeep", commands=table.rehearse(CREATIVE, lambda copy: founding.upkeep(copy, rng))))
    table.do(CREATIVE, "start_episode")
    # It stops at the debut, or before it if the newcomer owes a roll as the show opens.
    crew = Crew(rng)
    while act := crew.next(table):
        table.submit(act.seat, act.command)
    return founded


def _found(rng: Random, player: str, promotion: str, edition: EditionId) -> tuple[Table, Founded]:
    entries: list[Entry] = []
    table = league.found(
        promotion.strip() or rng.choice(handbook().promotions), rng, edition=edition, on_entry=entries.append
    )
    table.do(CREATIVE, "add_player", name=player)
    return table, Founded(entries, Seat("player", player=next(iter(table.state.players)), host=True))


def _sign(table: Table, seat: Seat, rng: Random, gimmick: str, wishes: Args) -> str:
    offers = table.offers_of(seat, "make_wrestler")
    wanted = [offer for offer in offers if offer.item == gimmick]
    fitting = wanted if gimmick else surprise.who_wrestle(offers, table.state.book)
    if not fitting:
        raise Illegal(f"There is no such Gimmick. Choose from: {', '.join(offer.item for offer in offers)}.")
    rolled: Command = surprise.wrestler(fitting, table.view(seat).show, rng)
    table.submit(seat, replace(rolled, args=rolled.args | wishes))
    return next(reversed(table.state.wrestlers))
